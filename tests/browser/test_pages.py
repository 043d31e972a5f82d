"""Saved steppers and the exported course, in a browser with no network."""

import pytest
from playwright.sync_api import expect

from astar_lesson import Grid, dijkstra
from astar_lesson.app.cli import main
from astar_lesson.views import stepper

from ..helpers import LESSONS
from ..test_views import awkward


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(offline=True, viewport={"width": 1280, "height": 900}), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
    yield page
    page.close()
    assert faults == []


def test_awkward_searches_step_and_zoom(page, tmp_path):
    for result in awkward():
        widget = stepper(result)
        widget.save(tmp_path / "s.html")
        page.goto((tmp_path / "s.html").as_uri())
        for key in "ArrowRight", "End", "ArrowLeft", "End":
            page.locator("canvas").first.press(key)
            text = page.locator(".as-stepper").inner_text()
            assert "undefined" not in text and "NaN" not in text
            if page.get_by_label("Zoom in").is_visible():
                page.get_by_label("Zoom in").click()
        expect(page.locator(".as-counts")).to_contain_text(
            f"expanded {widget.replays[0].result.expanded:,}"
        )


def test_a_large_trace_scrubs_both_ways(page, tmp_path):
    problem = Grid.empty(512, 512).problem((256, 256), (0, 0))
    stepper(dijkstra(problem, max_expansions=100_000, trace=True)).save(tmp_path / "s.html")
    page.goto((tmp_path / "s.html").as_uri())
    frames = []
    for step in 40_000, 100_000, 40_000:
        page.get_by_label("Step", exact=True).fill(str(step))
        expect(page.locator(".as-counts")).to_contain_text(f"expanded {step:,}")
        frames.append(page.locator("canvas").evaluate("canvas => canvas.toDataURL()"))
    assert frames[0] == frames[2] != frames[1]


def test_the_exported_course(page, tmp_path):
    assert main(["export", str(tmp_path / "课 程")]) == 0
    page.goto((tmp_path / "课 程/index.html").as_uri())
    formulas = 0
    for number, lesson in enumerate(LESSONS):
        page.wait_for_url(f"**/{lesson.stem}.html")
        expect(page.locator(".as-holder:not(:has(.as-stepper))")).to_have_count(0)
        for view in page.locator(".as-stepper").all():
            view.locator("canvas").first.press("Home")
            view.get_by_label("Speed").select_option("100")
            view.get_by_role("button", name="Play or pause").click()
            expect(view).not_to_have_attribute("data-step", "0")
        assert "$" not in "".join(page.locator(".jp-MarkdownOutput").all_inner_texts())
        assert all(
            page.locator("img").evaluate_all("all => all.map((i) => i.alt && i.naturalWidth)")
        )
        assert (page.get_by_text("These controls need Python").count() > 0) == (
            number in (3, 5, 6, 7, 8)
        )
        formulas += page.locator("math").count()
        page.locator("a[href$='.html']").last.click()
    assert formulas >= 4
