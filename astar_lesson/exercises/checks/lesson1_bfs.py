"""The checks of lesson 1."""

from itertools import product
from typing import Any

from ...engine.searches import astar, bfs, greedy
from ...engine.words import number
from ...problems.grid import Grid
from ...views.figures.draw import draw
from ..grading.own_search import judge_bfs
from ..grading.verdict import Wrong
from .shared import agrees, exercise, typed_map


@exercise
def manhattan(answer: Any) -> str:
    pairs = sorted(
        product(product(range(4), range(4)), product(range(4), range(4))),
        key=lambda p: sum(p[0] + p[1]),
    )
    cases = [(pair, bfs(Grid.empty(4, 4).problem(*pair)).cost) for pair in pairs]
    return (
        f"It agrees with BFS on an empty map, for all {agrees(answer, 'cell goal', cases)} pairs."
    )


@exercise
def fool_greedy(answer: Any) -> str:
    problem = typed_map(answer)
    hasty, careful = greedy(problem, trace=True), astar(problem, trace=True)
    if hasty.cost is None or careful.cost is None:
        raise Wrong("There is no path from S to G.", draw(careful))
    if hasty.cost == careful.cost:
        raise Wrong(
            f"Greedy search finds a shortest path here, of cost {number(hasty.cost)}.",
            draw(hasty, careful),
        )
    return f"Greedy search pays {number(hasty.cost)}, and A* only {number(careful.cost)}."


@exercise
def write_bfs(answer: Any) -> str:
    return judge_bfs(answer)
