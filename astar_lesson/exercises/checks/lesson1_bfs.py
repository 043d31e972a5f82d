"""The checks of lesson 1."""

from itertools import product
from typing import Any

from ...engine.searches import astar, greedy
from ...problems import heuristics
from ...views.figures.draw import draw
from ..grading.own_search import judge_bfs
from ..grading.verdict import Wrong
from .answers import typed_map
from .shared import agrees, exercise


@exercise
def manhattan(answer: Any) -> str:
    cells = [*product(range(4), repeat=2), (7, 12), (40, 3), (90, 119), (2047, 500), (9, 70_000)]
    pairs = sorted(product(cells, repeat=2), key=lambda pair: sum(pair[0] + pair[1]))
    cases = [((a, b), abs(a[0] - b[0]) + abs(a[1] - b[1])) for a, b in pairs]
    hint = "Count the rows between them and the columns between them, neither below 0, and add."
    tried = agrees(answer, "cell goal", cases, hint, ours=heuristics)
    return f"It gives the moves across an empty map, for all {tried} pairs of cells."


@exercise
def fool_greedy(answer: Any) -> str:
    problem = typed_map(answer)
    if not problem.grid.uniform or problem.grid.water.any():
        raise Wrong("Use only ground and walls, so that it is the guess that fools greedy search.")
    hasty, careful = greedy(problem, trace=True), astar(problem, trace=True)
    if hasty.path is None or careful.path is None:
        raise Wrong("There is no path from S to G. Moves are never diagonal here.", draw(careful))
    long, best = len(hasty.path) - 1, len(careful.path) - 1
    if long == best:
        raise Wrong(
            f"Greedy search finds a shortest path here, of length {best}. It always takes the "
            "open cell that looks nearest to G. Can that lead it the long way round?",
            draw(hasty, careful),
        )
    return f"Greedy search takes {long} moves, and A* only {best}."


@exercise
def write_bfs(answer: Any) -> str:
    return judge_bfs(answer)
