"""The checks of lesson 3."""

from itertools import pairwise, product
from numbers import Real
from random import Random
from typing import Any

from ...engine.searches import astar, dijkstra
from ...engine.words import short
from ...problems.grid import Grid, GridProblem
from ...problems.moves import Cell
from ..grading.guard import call, need_function
from ..grading.verdict import Wrong
from .shared import agrees, exercise, medal, sound


@exercise
def diagonal(answer: Any) -> str:
    offsets = sorted(product(range(7), repeat=2), key=sum)
    empty = Grid.empty(7, 7)
    cases = [((dx, dy), dijkstra(empty.problem((dy, dx), (0, 0), 8)).cost) for dx, dy in offsets]
    agrees(answer, "dx dy", cases)
    return "It equals the true distance on an empty map."


@exercise
def combine(answer: Any) -> str:
    need_function(answer, "a", "b")
    for a, b in sorted(product(range(6), repeat=2), key=sum):
        got = call(answer, a, b)
        about = f"With guesses of {a} and {b} you return {short(got)}"
        if not isinstance(got, Real):
            raise Wrong(f"{about}, which is not a number. Is `return` missing?")
        if not float(got) >= max(a, b):
            raise Wrong(f"{about}, which knows less than the guess of {max(a, b)} alone.")
        if float(got) > max(a, b):
            raise Wrong(
                f"{about}. The true distance may be just {max(a, b)}, so that overestimates."
            )
    return "It is as good as the better guess in every cell, and never overestimates."


class KnightTrip(GridProblem):
    """A chess knight on an empty board."""

    def __init__(self, side: int, start: Cell, goal: Cell) -> None:
        super().__init__(Grid.empty(side, side), start, goal, 4)
        jumps = [(r, c) for r, c in product((-2, -1, 1, 2), repeat=2) if abs(r * c) == 2]

        def successors(cell: Cell) -> Any:
            cells = ((cell[0] + r, cell[1] + c) for r, c in jumps)
            return [(there, 1) for there in cells if min(there) >= 0 and max(there) < side]

        self.successors = successors


@exercise
def knight(answer: Any) -> str:
    need_function(answer, "dx", "dy")
    for side, goal in [(4, (0, 0)), (5, (2, 2)), (8, (0, 0)), (15, (7, 7)), (30, (2, 2))]:
        trip = KnightTrip(side, (side - 1, side - 2), goal)
        sound(trip, trip.heuristic_from(answer), f"On a {side} × {side} board")
    chance = Random(3).random
    cells = [(int(30 * chance()), int(30 * chance())) for _ in range(21)]
    trips = [KnightTrip(30, start, goal) for start, goal in pairwise(cells)]
    work = sum(call(lambda t=trip: astar(t, answer), about="On 30 × 30").expanded for trip in trips)
    return medal(work, {"bronze": 3000, "silver": 700, "gold": 250})
