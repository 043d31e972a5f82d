import ast
import re
import sys

import nbformat
import pytest

from astar_lesson.views.widgets.controls import Tweak

from .helpers import LESSONS, ROOT, cells


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_what_is_stored(lesson):
    assert lesson.stat().st_size < 1_000_000
    assert "widgets" not in nbformat.read(lesson, as_version=4).metadata
    assert "image/png" in cells(lesson)[1].outputs[-1].data
    for cell in cells(lesson):
        for output in cell.get("outputs", []):
            assert output.output_type != "error" and output.get("name") != "stderr"
            if re.match(
                r"<(Figure|Stepper|Playground|Tweak|Game)",
                output.get("data", {}).get("text/plain", ""),
            ):
                assert output.data["image/png"] and output.metadata["image/png"]["alt"]
    prose = "\n".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")
    assert "**Predict.**" in prose
    if lesson != LESSONS[-1]:
        assert cells(lesson)[-1].source.endswith(f"({LESSONS[LESSONS.index(lesson) + 1].name})")


def test_no_link_is_dead():
    pages = {
        file: file.read_text("utf-8") for file in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    }
    pages |= {
        f: "\n".join(c.source for c in cells(f) if c.cell_type == "markdown") for f in LESSONS
    }
    links = [
        (file, link)
        for file, text in pages.items()
        for link in re.findall(r"\]\(([\w./]+\.\w+)[#)]", text)
    ]
    assert len(links) > 20
    assert [(file.name, link) for file, link in links if not (file.parent / link).exists()] == []


def run_cells(lesson):
    """Run a lesson's code here, and return the value of each cell's last line."""
    names, values = {"__name__": "lesson"}, []
    for cell in cells(lesson):
        if cell.cell_type == "code":
            *body, last = ast.parse(cell.source).body
            exec(compile(ast.Module(body, []), "cell", "exec"), names)
            if isinstance(last, ast.Expr):
                values.append(eval(compile(ast.Expression(last.value), "cell", "eval"), names))
            else:
                exec(compile(ast.Module([last], []), "cell", "exec"), names)
    return values


@pytest.mark.parametrize("number", [5, 6, 7])
def test_every_slider_across_its_range(number):
    tweaks = [value for value in run_cells(LESSONS[number]) if isinstance(value, Tweak)]
    statuses = set()
    assert tweaks
    for tweak in tweaks:
        for name, control in tweak.controls.items():
            first = getattr(control, "index", None)
            for index in range(len(getattr(control, "options", ()))):
                control.index = index
                assert tweak.message.text == "", (name, index)
                statuses.add(getattr(tweak.shown, "status", None))
            control.index = first
    if number == 5:
        assert statuses == {"found", "best_so_far", "no_path", "gave_up"}


def test_lesson_nine_without_numba(monkeypatch, capsys):
    import astar_lesson

    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.delitem(sys.modules, "astar_lesson.fast", raising=False)
    monkeypatch.delattr(astar_lesson, "fast", raising=False)
    run_cells(LESSONS[9])
    assert "pip install numba" in capsys.readouterr().out
