"""The checks of lesson 4."""

from types import SimpleNamespace
from typing import Any

import networkx as nx

from ...engine.searches import astar, dijkstra
from ...engine.words import number, numbers_apart, short
from ...problems import samples
from ...search.rounding import cheaper
from ...views.figures.draw import draw
from ..grading.own_search import judge_reopening_astar
from ..grading.verdict import Wrong
from .answers import guess_fault, read, typed_graph
from .shared import exercise


@exercise
def trap_early_stop(answer: Any) -> str:
    problem = typed_graph(answer)

    def last_edges(node: str) -> list[float]:
        return [cost for head, cost in problem.successors(node) if head == "G"]

    if last_edges("S"):
        raise Wrong("Use no edge that goes straight from S to G.")
    right = dijkstra(problem, trace=True)
    # The early stop comes at the first node taken that has an edge to G.
    hasty: Any = SimpleNamespace(start="S", is_goal=last_edges, successors=problem.successors)
    early = dijkstra(hasty)
    if right.cost is None or early.cost is None or early.path is None:
        raise Wrong("There is no path from S to G. Edges are one-way.", draw(problem))
    first = early.cost + last_edges(early.path[-1])[0]
    if not cheaper(right.cost, first):
        raise Wrong(
            f"G first enters OPEN from {early.path[-1]}, at cost {number(first)}, which is the "
            "best. Can a node that is taken sooner offer G a costlier way?",
            draw(right),
        )
    return "G first enters OPEN at cost {}, but the best is {}.".format(
        *numbers_apart(first, right.cost)
    )


@exercise
def force_reopening(answer: Any) -> str:
    guesses, diamond = read(answer), samples.diamond()
    if not isinstance(guesses, dict):
        raise Wrong('Give a dict of numbers, such as {"A": 1, "B": 2}.')
    truth = nx.shortest_path_length(
        diamond.graph, target="G", weight=lambda a, b, edges: float(edges[0]["weight"])
    )
    for node, guess in guesses.items():
        if node not in truth:
            raise Wrong(f"The graph has no node {short(node)}. It has {', '.join(diamond.graph)}.")
        if fault := guess_fault(guess, truth[node], "The guesses must stay admissible."):
            raise Wrong(f"At {node}, {fault}", draw(diamond))
    careless = astar(samples.diamond(guesses), reopen=False, trace=True)
    if careless.cost == truth["S"]:
        raise Wrong(
            "Without reopening, A* still finds the cheapest path, as it takes A before C. "
            "What f has C by way of B, and how can A's be higher?",
            draw(careless),
        )
    return f"Without reopening A* pays {careless.cost}, and with it {number(truth['S'])}."


@exercise
def repair(answer: Any) -> str:
    return judge_reopening_astar(answer)
