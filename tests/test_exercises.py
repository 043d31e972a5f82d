"""Each stub and folded solution is taken from its notebook."""

import pytest

import astar_lesson
from astar_lesson.exercises import check
from astar_lesson.exercises.checks import CHECKS

from .helpers import LESSONS, exercises

# Plausible slips, each as a change to the folded solution.
SLIPS = {
    "easy_voyage": [("85, 5", "33, 78"), ("85, 5", "0, 0")],
    "manhattan": [("abs(cell[0] - goal[0])", "(cell[0] - goal[0])"), (") + abs", ") * abs")],
    "fool_greedy": [("#", "."), ("S", ".")],
    "write_bfs": [("popleft", "pop"), ("seen.add(neighbour)", "pass")],
    "next_cell": [("3, 2", "3, 0"), ("3, 2", "2, 3")],
    "walk_back": [("[::-1]", ""), (" is not None", "")],
    "write_astar": [(" + heuristic(neighbour)", ""), (" or g[state] + cost < g[neighbour]", "")],
    "diagonal": [("2**0.5", "1.414"), ("abs(dx - dy)", "dx - dy")],
    "combine": [("max(a, b)", "a + b"), ("max", "min")],
    "knight": [("(dx + dy) / 3", "(dx + dy) / 2"), ("jumps + (jumps + dx + dy) % 2", "0")],
    "trap_early_stop": [("A G 9", "A G 1"), ("S A 1, A G 9", "S G 9")],
    "force_reopening": [("6", "7"), ("6", "1")],
    "repair": [(" or g < closed[path[-1]]", ""), (" + heuristic(state)", "")],
    "coin_guess": [
        ("ceil(left / max(coins))", "left // max(coins) + 1"),
        ("max(coins)", "coins[-1]"),
    ],
    "jugs": [
        ("fills + empties", "fills"),
        ("min(a, self.large - b)", "a"),
        ("(after, 1)", "after"),
    ],
    "bridge": [
        ("after, max(", "after, min("),
        (
            "max((self.times[i] for i in state[0]), default=0)",
            "sum(self.times[i] for i in state[0])",
        ),
    ],
    "scaled_guess": [("min(costs)", "costs[0]"), ("min(costs)", "min(1, *costs)")],
    "travel_time": [("max", "min"), (" / 3.6", "")],
    "uphill_guess": [
        ("max(0, goal_height - height)", "abs(goal_height - height)"),
        ("max(0, ", "("),
    ],
    "walk_beats_path": [("A S 1", "A S 99"), (", S G 9", "")],
    "distances_to": [("if head == node", "if tail == node"), ("d + cost", "d + 1")],
    "kth_cost": [("taken[node] <= k", "True"), ("taken[node] <= k", "taken[node] == 1")],
    "next_bound": [("f > bound", "f >= bound"), ("min", "max")],
    "misplaced_knights": [
        ('a not in ("*", b)', "a != b"),
        ('a not in ("*", b)', '"*" not in (a, b) and a != b'),
    ],
    "write_ida_star": [("min(cut_off)", "max(cut_off)"), ("state not in path and ", "")],
    "landmark_guess": [("max", "sum"), ("abs(a - b)", "a - b")],
    "choose_groups": [
        ("(1, 3), (2, 5, 8), (4, 6, 7)", "(1, 2, 3), (4, 5, 6), (7, 8)"),
        ("(1, 3)", "(1, 3, 5)"),
    ],
    "best_heuristic": [("max(moves, tables(tiles))", "moves + tables(tiles)"), (" if t)", ")")],
}


def verdict_of(name, code):
    """Run code in place of the stub, then the stub cell's last line."""
    names = vars(astar_lesson) | {"check": check}
    exec(code, names)
    return eval(exercises()[name][1].splitlines()[-1], names)


def test_every_check_is_used_and_every_lesson_has_three():
    assert set(exercises()) == set(CHECKS) == set(SLIPS)
    used = [lesson for lesson, *_ in exercises().values()]
    assert all(used.count(lesson) >= 3 for lesson in LESSONS[1:])


@pytest.mark.parametrize("name", SLIPS)
def test_exercise(name, capsys):
    _, stub, solution = exercises()[name]
    assert verdict_of(name, stub).passed is None
    assert "not tried yet" in capsys.readouterr().out
    assert verdict_of(name, solution).passed is True
    for right, wrong in SLIPS[name]:
        assert right in solution
        verdict = verdict_of(name, solution.replace(right, wrong))
        assert verdict.passed is False, wrong
        assert verdict.picture is None or verdict.picture.png()


@pytest.mark.parametrize("name", SLIPS)
def test_nonsense_fails_without_raising(name):
    def raises(*_):
        raise RuntimeError

    for answer in (
        42,
        "x",
        None,
        [],
        raises,
        lambda *_: None,
        lambda *_: "x",
        lambda *_: float("nan"),
    ):
        assert check(name, answer).passed is False


def test_other_right_answers_pass():
    import numpy as np

    assert check("combine", np.maximum.__call__)
    assert check("diagonal", lambda dx, dy: dx + dy - (2 - np.sqrt(2)) * min(dx, dy))
    assert check("next_cell", [3, 2])


def test_astar_is_not_ida_star():
    verdict = check("write_ida_star", lambda problem, h: astar_lesson.astar(problem, h).path)
    assert "states at once" in verdict.message


def test_linear_conflicts_earn_silver():
    solution = exercises()["best_heuristic"][2].replace("max(moves, tables(tiles))", "moves")
    assert verdict_of("best_heuristic", solution).message.startswith("Silver")
