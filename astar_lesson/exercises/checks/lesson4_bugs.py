"""The checks of lesson 4."""

from math import inf
from typing import Any

from ...engine.events import Offered
from ...engine.searches import astar, dijkstra
from ...engine.words import number
from ...problems import samples
from ...search.rounding import cheaper
from ...views.figures.draw import draw
from ..grading.own_search import judge_reopening_astar
from ..grading.verdict import Wrong
from .shared import exercise, sound, typed_graph


@exercise
def trap_early_stop(answer: Any) -> str:
    problem = typed_graph(answer)
    if problem.graph.has_edge("S", "G"):
        raise Wrong("Use no edge that goes straight from S to G.")
    right = dijkstra(problem, trace=True)
    if right.cost is None:
        raise Wrong("There is no path from S to G.", draw(problem))
    first = next(e.g for e in right.trace or [] if isinstance(e, Offered) and e.node.state == "G")
    if not cheaper(right.cost, first):
        raise Wrong(f"G first enters OPEN at cost {number(first)}, which is the best.", draw(right))
    return f"G first enters OPEN at cost {number(first)}, but the best is {number(right.cost)}."


@exercise
def force_reopening(answer: Any) -> str:
    if not isinstance(answer, dict) or not all(
        isinstance(h, int | float) and h > -inf for h in answer.values()
    ):
        raise Wrong('Give a dict of numbers, such as {"A": 1, "B": 2}.')
    problem = samples.diamond(answer)
    if unknown := [name for name in answer if name not in problem.graph]:
        raise Wrong(f"The graph has no node {unknown[0]!r}.")
    sound(problem, problem.heuristic, "That is not admissible")
    careless, right = astar(problem, reopen=False, trace=True), astar(problem)
    if careless.cost == right.cost:
        raise Wrong("Without reopening, A* still finds the cheapest path.", draw(careless))
    return f"Without reopening A* pays {careless.cost}, and with it {right.cost}."


@exercise
def repair(answer: Any) -> str:
    return judge_reopening_astar(answer)
