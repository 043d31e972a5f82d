"""The checks of lesson 6."""

from functools import partial
from itertools import product
from math import dist
from typing import Any

import numpy as np

from ...engine.words import number
from ...problems.grid import Grid
from ...problems.hike import Hike
from ...search.rounding import cheaper
from ..grading.guard import call, need_function
from ..grading.verdict import Wrong
from .shared import agrees, exercise, sound


@exercise
def scaled_guess(answer: Any) -> str:
    need_function(answer, "dx", "dy", "costs")
    for row in [1, 1], [0.5, 0.5], [3, 3], [2, 0.25, 0.25, 4], [5, 2, 2, 3]:
        problem = Grid(costs=[row, row]).problem((0, 0), (1, len(row) - 1))
        h = problem.heuristic_from(
            partial(lambda dx, dy, row: answer(dx, dy, list(dict.fromkeys(row))), row=row)
        )
        about = f"With costs {list(dict.fromkeys(row))}"
        sound(problem, h, about)
        got, possible = call(h, problem.start), problem.heuristic(problem.start)
        if cheaper(got, possible):
            raise Wrong(
                f"{about} it guesses {number(got)} at the start, where {number(possible)} is safe."
            )
    return "It is admissible on cheap ground and still strong on costly ground."


@exercise
def travel_time(answer: Any) -> str:
    cases = [
        ((1000, [36]), 100.0),
        ((1000, [36, 72]), 50.0),
        ((500, [90, 30, 50]), 20.0),
        ((0, [50]), 0.0),
    ]
    agrees(answer, "metres speed_limits", cases)
    return "No road can beat a straight line at the highest speed."


@exercise
def uphill_guess(answer: Any) -> str:
    need_function(answer, "metres", "height", "goal_height", "climb")
    slope = np.add.outer([0, 5, 0], [0, 10, 40, 20, 30])
    for climb, (start, goal) in product([1, 8], [((0, 0), (0, 4)), ((0, 2), (2, 0))]):
        hike = Hike(slope, start, goal, climb=climb, cell_metres=10)

        def h(cell: Any, hike: Hike = hike) -> Any:
            metres = 10 * dist(cell, hike.goal)
            return answer(metres, hike.heights.item(cell), hike.heights.item(hike.goal), hike.climb)

        sound(hike, h, f"With climb = {climb}")
        got, safe = call(h, start), 10 * dist(start, goal) + climb * hike.rise(start, goal)
        if cheaper(got, safe, 1e-9):
            way = "above" if hike.rise(start, goal) else "below"
            raise Wrong(
                f"With the goal {way} you and climb = {climb}, it guesses {number(got)}, where "
                f"{number(safe)} is safe."
            )
    return "It counts the climb that cannot be avoided, and no more."
