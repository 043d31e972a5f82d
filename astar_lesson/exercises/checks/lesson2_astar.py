"""The checks of lesson 2."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ...engine.events import Offered, Taken
from ...engine.searches import astar
from ...engine.words import short
from ...problems import samples
from ..grading.own_search import judge_astar
from ..grading.verdict import Wrong
from .shared import agrees, exercise

QUIZ_STEP = 5  # the frame that lesson 2 shows


@exercise
def next_cell(answer: Any) -> str:
    result = astar(samples.quiz().problem(), trace=True)
    trace = result.trace or []
    taken = [i for i, event in enumerate(trace) if isinstance(event, Taken)]
    right = trace[taken[QUIZ_STEP]]
    assert isinstance(right, Taken)
    nodes = {e.node.state: e.node for e in trace[: taken[QUIZ_STEP]] if isinstance(e, Offered)}
    closed = [e.node.state for e in trace[: taken[QUIZ_STEP]] if isinstance(e, Taken)]
    cell = tuple(answer) if isinstance(answer, tuple | list) else answer
    if cell == right.node.state:
        return f"Its f = {right.node.f} is smallest, and among those that tie it has the largest g."
    if cell in closed:
        raise Wrong(f"{cell} is already closed. A* takes from OPEN: the dashed cells.")
    if cell not in list(nodes):
        raise Wrong(f"{short(cell)} is not in OPEN. Give a dashed cell, as (row, column).")
    node = nodes[cell]
    if node.f > right.node.f:
        raise Wrong(f"{cell} has f = {node.f}, and another open cell has less.")
    raise Wrong(f"{cell} has the smallest f, but so do others. Its g is {node.g}; is that largest?")


@exercise
def walk_back(answer: Any) -> str:
    def cases() -> Iterator[tuple[tuple[Any, ...], Any]]:
        paths: list[list[Any]] = [["S"], ["S", "G"], [0, 1, 2], [(2, 0), (1, 0), (0, 0), (0, 1)]]
        for path in paths:
            parent = {path[0]: None} | {b: a for a, b in pairwise(path)}
            yield (dict(parent), path[-1]), path
            yield (parent | {"elsewhere": path[0]}, path[-1]), path

    agrees(answer, "parent goal", cases())
    return "Each path runs from the start to the goal."


@exercise
def write_astar(answer: Any) -> str:
    return judge_astar(answer)
