"""The stepper inside JupyterLab: its keys, its strokes, and what Python can tell it."""

import nbformat
from nbformat import v4
from playwright.sync_api import expect

from astar_lesson import astar, samples
from astar_lesson.views import stepper
from tools.lab import run_code

from .test_lab import centre

IMPORTS = "from astar_lesson import *\nfrom astar_lesson.views import *\n"


def notebook(lab, name, code):
    cells = [v4.new_markdown_cell("# A section"), v4.new_code_cell(IMPORTS + code)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        v4.new_notebook(cells=[*cells, v4.new_code_cell("1")], metadata=kernel), lab.folder / name
    )
    return name


def test_it_takes_its_own_keys_and_no_others(lab, open_lesson):
    code = "runs = globals().get('runs', 0) + 1\n"
    code += "(view := stepper(ida_star(samples.romania(), trace=True)))"
    page = open_lesson(notebook(lab, "keys.ipynb", code))
    view = page.locator(".as-stepper")
    view.get_by_label("Bound", exact=True).focus()
    for key, number in [("ArrowRight", 2), ("ArrowUp", 3), ("ArrowLeft", 2), ("ArrowDown", 1)]:
        page.keyboard.press(key)
        expect(view.locator(".as-round")).to_contain_text(f"round {number} of 6")
    view.get_by_label("Speed").select_option("100")
    view.get_by_label("Speed").focus()
    for key, speed in [("ArrowDown", "300"), ("ArrowLeft", "100"), ("ArrowUp", "30")]:
        page.keyboard.press(key)
        expect(view.get_by_label("Speed")).to_have_value(speed)
    view.locator("canvas").click()
    for key in "Home", "ArrowLeft", "ArrowRight":
        page.keyboard.press(key)
    expect(view).to_have_attribute("data-step", "1")
    expect(view).to_be_visible()  # the section was not folded away

    with page.expect_response(
        lambda response: response.request.method == "PUT" and "keys.ipynb?" in response.url
    ):
        page.keyboard.press("Control+s")
    view.locator("canvas").click()
    page.keyboard.press("Shift+Enter")
    expect(view).to_have_attribute("data-step", "0")
    assert run_code(page, "print(runs)") == "2\n"

    last = run_code(page, "print(view.last_step)").strip()
    for _ in range(2):
        view.locator("canvas").press("End")
        run_code(page, "view.step = 0")
        expect(view).to_have_attribute("data-step", "0")
    run_code(page, "view.step = -1")
    expect(view).to_have_attribute("data-step", last)


def test_a_stroke_outlives_an_answer_that_arrives_during_it(lab, open_lesson):
    page = open_lesson(notebook(lab, "stroke.ipynb", "p = playground(samples.garden())\np"))
    view, canvas = page.locator(".as-stepper"), page.locator(".as-stepper canvas")
    shown = int(view.get_attribute("data-shown"))
    page.locator(".jp-OutputArea input[type=text]").fill("2 * dx")
    x, y = centre(canvas, 22, 11, 1)
    page.mouse.move(x, y)
    page.mouse.down()
    expect(view).to_have_attribute("data-shown", str(shown + 1))
    page.mouse.move(*centre(canvas, 22, 11, 0))
    page.mouse.move(x - 150, y)
    page.mouse.up()
    expect(view).to_have_attribute("data-shown", str(shown + 2))
    before = canvas.evaluate("canvas => canvas.toDataURL()")
    page.mouse.move(*centre(canvas, 22, 1, 5), steps=5)
    assert canvas.evaluate("canvas => canvas.toDataURL()") == before
    assert run_code(page, "print(p.grid.to_text())").splitlines()[11] == "##" + "." * 20


def test_a_saved_page_that_is_not_trusted_shows_its_picture(lab, open_lesson):
    stepper(astar(samples.maze().problem(), trace=True)).save(lab.folder / "maze.html")
    page = open_lesson(notebook(lab, "empty.ipynb", ""), run=False)
    page.evaluate("void jupyterapp.commands.execute('docmanager:open', { path: 'maze.html' })")
    inside = page.frame_locator(".jp-HTMLViewer iframe")
    expect(inside.get_by_role("img")).to_be_visible()
    expect(inside.get_by_text("Trust HTML")).to_be_visible()
    page.get_by_role("button", name="Trust HTML").click()
    inside.get_by_label("One step forward").click()
    expect(inside.locator(".as-sentence")).to_contain_text("Took (5,0)")
    lab.errors[:] = [error for error in lab.errors if "Blocked script execution" not in error]
    page.get_by_role("tab", name="empty.ipynb").click()
