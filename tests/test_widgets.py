from datetime import datetime

import pytest

from astar_lesson import (
    Grid,
    Knights,
    SlidingPuzzle,
    astar,
    dijkstra,
    ida_star,
    samples,
)
from astar_lesson.views import play, playground, upload
from astar_lesson.views.widgets.formula import parse_formula

KNIGHTS = Knights.parse("10110 01*11 10111 01001 00000")


def test_every_control_of_the_playground():
    widget = playground(samples.garden())
    for control in widget.heuristic, widget.moves, widget.ties, widget.reopen:
        for index in range(len(control.options)):
            control.index = index
            assert widget.message.text == ""
    widget.heuristic.value, widget.reopen.index = "octile", 0
    for tenths in range(0, 51, 5):
        widget.weight.value = tenths / 10
        assert widget.result == astar(
            widget.grid.problem(moves=8), h_weight=tenths / 10, ties="oldest"
        )
    widget.formula.value = "2 * (DX + dy)"
    assert widget.heuristic.value == "typed" and "Admissible: no" in widget.summary.text
    row, column = widget.report.overestimate.state
    assert widget.stepper.data["panels"][0]["marks"] == [row * 22 + column]


def test_the_playground_shows_what_lesson_three_promises():
    widget = playground(samples.garden(), "Manhattan")
    widget.weight.value = 5
    assert "Cost 33, but the shortest is 21" in widget.summary.text


def test_drawing_in_the_playground(tmp_path):
    widget = playground(Grid.parse("S..\n...\n..G"))
    widget.edit("wall", [(0, 0), (0, 1), (1, 1)])
    widget.edit("mud", [(1, 0)])
    widget.edit("goal", [(0, 2)])
    widget.edit("start", [(1, 1)])
    widget.save(tmp_path / "map.txt")
    assert (tmp_path / "map.txt").read_text() == "S#G\n~#.\n...\n"
    assert widget.result.cost == 10
    before = widget.stepper.data
    widget.edit("erase", [(2, 0)])
    assert widget.stepper.data != before  # a stroke that changes nothing is still answered
    widget.edit("wall", [(2, 1)])
    assert "There is no path" in widget.summary.text


@pytest.mark.parametrize(
    "text",
    [
        "dx +",
        "dz",
        "foo(dx)",
        "dx ^ 2",
        "1 / dx",
        "9**9**9",
        "'a' * 9",
        "dx.real",
        "sqrt(-dx)",
        "",
        "x = 1",
        "min()",
        "1e999 - 1e999",
        "__import__('os')",
        "1+" * 200,
    ],
)
def test_a_bad_formula_leaves_the_last_picture(text):
    widget = playground()
    widget.formula.value = "dx"
    before = widget.stepper.data
    widget.formula.value = text
    assert 0 < len(widget.message.text) < 200 and widget.stepper.data is before
    widget.formula.value = "dy"
    assert widget.message.text == "" and widget.stepper.data is not before


@pytest.mark.parametrize(
    ("error", "message"), [(KeyError("<b>"), "KeyError"), (KeyboardInterrupt, "Interrupted")]
)
def test_a_raising_function_leaves_the_widget_usable(error, message):
    def heuristic(cell):
        raise error

    widget = playground(samples.maze(), heuristic)
    assert message in widget.message.text and "<b>" not in widget.message.value
    widget.heuristic.value = "zero"
    assert (
        widget.message.text == ""
        and widget.result.expanded == dijkstra(samples.maze().problem()).expanded
    )


def test_the_menus_formulas_are_the_built_in_heuristics():
    from astar_lesson.problems import heuristics
    from astar_lesson.views.widgets.playground import FORMULAS

    for name, text in FORMULAS.items():
        assert parse_formula(text)(3, 7) == pytest.approx(getattr(heuristics, name.lower())(3, 7))


@pytest.mark.parametrize("puzzle", [KNIGHTS, SlidingPuzzle([1, 4, 2, 3, 0, 5, 6, 7, 8])])
def test_following_the_hints_solves_a_board(puzzle):
    game, best = play(puzzle), ida_star(puzzle).cost
    game.undo.click()
    game.squares[2 if best == 7 else 0].click()
    assert game.history == [puzzle.start] and "dashed" in game.status.text
    for _ in range(best):
        game.hint.click()
        next(square for square in game.squares if square.style.button_color == "#f0e442").click()
    assert game.status.text == f"Solved in {best} moves."
    game.undo.click()
    assert len(game.history) == best
    game.restart.click()
    assert game.history == [puzzle.start]


def test_uploads(data):
    widget = upload(lambda place: astar(samples.far_apart(place), trace=True), samples.maze())

    def send(name, content):
        file = {
            "name": name,
            "type": "",
            "size": 1,
            "content": memoryview(content),
            "last_modified": datetime.now(),
        }
        widget.controls["file"].value = [file]

    for file in data / "roads/lowermanhattan.graphml", data / "movingai/den312d.map":
        send(file.name, file.read_bytes())
        assert widget.message.text == "" and widget.shown.cost > 50
    send("bad.csv", b"0,1\n0")
    assert widget.message.text.startswith("bad.csv, line 2, column 2") and widget.loaded.rows == 81
