"""The checks of lesson 2."""

from itertools import pairwise
from math import inf
from random import Random
from types import SimpleNamespace
from typing import Any

from ...engine.searches import astar
from ...problems import samples
from ...problems.moves import Cell
from ..grading.own_search import judge_astar
from ..grading.verdict import Wrong
from .answers import same, typed_cell
from .shared import Case, agrees, exercise

QUIZ_STEP = 5  # the frame that lesson 2 shows


@exercise
def next_cell(answer: Any) -> str:
    cell, quiz = typed_cell(answer), samples.quiz().problem()
    closed: list[Cell] = []
    g: dict[Cell, float] = {quiz.start: 0}

    def noted(here: Cell) -> Any:
        if len(closed) < QUIZ_STEP:
            closed.append(here)
            for there, cost in quiz.successors(here):
                g[there] = min(g.get(there, inf), g[here] + cost)
        return quiz.successors(here)

    astar(SimpleNamespace(start=quiz.start, is_goal=quiz.is_goal, successors=noted), quiz.heuristic)
    f = {there: g[there] + quiz.heuristic(there) for there in g if there not in closed}
    if cell in closed:
        raise Wrong(f"{cell} is already closed. A* takes from OPEN: the dashed cells.")
    if cell not in f:
        raise Wrong(f"{cell} is not in OPEN. Give a dashed cell, as (row, column), counted from 0.")
    if f[cell] > min(f.values()):
        raise Wrong(f"{cell} has f = {f[cell]}, and another open cell has less.")
    if any(f[other] == f[cell] and g[other] > g[cell] for other in f):
        raise Wrong(
            f"{cell} has the smallest f, but so do others. Its g is {g[cell]}; is that largest?"
        )
    return f"Its f = {f[cell]} is smallest, and among those that tie it has the largest g."


@exercise
def walk_back(answer: Any) -> str:
    random = Random(2)
    paths: list[list[Any]] = [["S", "G"], ["S"], ["S", "B", "A", "G"], ["G", "S", "home"]]
    paths += [[0, 1, 2], [2, 0, 1], [1, 2, 0], [0], ["", "a", "ab"], [(), (1,), (1, 2)]]
    paths += [[(2, 0), (1, 0), (0, 0), (0, 1)], [3, 1, -1, -3], random.sample(range(300), 300)]
    cases: list[Case] = []
    for path in paths:
        parent = {path[0]: None} | {b: a for a, b in pairwise(path)}
        links = [*parent.items(), ("aside", path[0]), ("beyond", path[-1])]
        cases.append(((parent, path[-1]), path))
        cases.append(((dict(random.sample(links, len(links))), path[-1]), path))

    def hint(got: Any, path: list[Any]) -> str:
        if same(got, path[::-1]):
            return "Parents lead from the goal to the start, so turn the list round."
        if not all(path):
            return "Python counts a state such as 0 as false. Do you test with `is None`?"
        return "Follow parents from `goal` up to the state whose parent is None; list both ends."

    agrees(answer, "parent goal", cases, hint)
    return "Each path runs from the start to the goal."


@exercise
def write_astar(answer: Any) -> str:
    return judge_astar(answer)
