"""Judging the exercises that ask for a whole search. Each returns its praise, or raises Wrong."""

from typing import Any

from ...problems.grid import Grid
from ...search.problem import State
from .cases import hunting_ground
from .guard import call
from .tester import hunt
from .verdict import Wrong


def steered(search: Any) -> None:
    """Fail a search that finds right paths without using its heuristic."""
    problem, expanded = Grid.empty(21, 21).problem((10, 5), (10, 15)), set()
    successors = problem.successors

    def counted(cell: Any) -> Any:
        expanded.add(cell)
        return successors(cell)

    problem.successors = counted
    call(search, problem, problem.heuristic, about="On an empty map")
    if len(expanded) > 11:  # only the 11 cells of the straight line have f = 10
        raise Wrong(
            "Its paths are right, but to go 10 cells in a straight line it expanded "
            f"{len(expanded)} "
            "cells, where 10 will do. Does it use g + heuristic(state)?"
        )


class _Counted(int):
    """A state that knows how many of its kind are in memory."""

    alive = most = 0

    def __init__(self, _: int) -> None:
        _Counted.alive += 1
        _Counted.most = max(_Counted.most, _Counted.alive)

    def __del__(self) -> None:
        _Counted.alive -= 1


class _BinaryTree:
    """2,047 states, ten levels deep, with the goal in the middle of the last level."""

    def __init__(self) -> None:
        self.start = _Counted(1)

    def is_goal(self, state: int) -> bool:
        return state == 1536

    def successors(self, state: int) -> list[tuple[State, int]]:
        return [(_Counted(2 * state + i), 1) for i in (0, 1) if state < 1024]


def judge_bfs(answer: Any) -> str:
    return f"It is right on all {hunt(answer, hunting_ground(0, plain=True))} maps."


def judge_astar(answer: Any) -> str:
    tried = hunt(answer, hunting_ground(0, consistent=True))
    steered(answer)
    return f"It is right on all {tried:,} maps and graphs, and the heuristic steers it."


def judge_reopening_astar(answer: Any) -> str:
    tried = hunt(answer, hunting_ground(0))
    steered(answer)
    return f"It is right on all {tried:,} maps and graphs."


def judge_ida_star(answer: Any) -> str:
    tried = hunt(answer, hunting_ground(0))
    steered(answer)
    before = _Counted.most = _Counted.alive
    call(answer, _BinaryTree(), lambda state: 0, about="On a tree ten levels deep")
    held = _Counted.most - before
    if held > 250:
        raise Wrong(
            f"Its paths are right, but on a tree ten levels deep it held {held:,} states at "
            "once. Keep only the current path."
        )
    return (
        f"It is right on all {tried:,} maps and graphs, and held {held} states of a tree of 2,047."
    )
