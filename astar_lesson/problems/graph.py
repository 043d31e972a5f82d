"""Getting from one node of a networkx graph to another."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.validation import check_edges, no_guess
from ..engine.words import short
from ..search.problem import Heuristic, State

Weight = str | Callable[[State, State, Any], float | None] | None


class Edge(NamedTuple):
    """An edge out of some node. `key` tells parallel edges apart; it is None in a plain graph."""

    head: State
    cost: float
    key: Hashable


class GraphProblem:
    """A route through any networkx graph, which is read once, when it is first searched.

    `weight` is as in networkx: an attribute's name (1 where an edge lacks it), a function of
    `(u, v, data)` that may return None to hide an edge, or None for 1 an edge.

    >>> import networkx as nx
    >>> from astar_lesson import astar
    >>> roads = nx.MultiDiGraph([("a", "b", {"length": "100"}), ("a", "b", {"length": "10"})])
    >>> astar(GraphProblem(roads, "a", "b", weight="length")).cost
    10
    """

    def __init__(
        self,
        graph: Any,
        source: State,
        target: State,
        weight: Weight = "weight",
        heuristic: Heuristic | None = None,
    ) -> None:
        for name, node in [("source", source), ("target", target)]:
            if node not in graph:
                hint = f" There is a node {str(node)!r}, a string." if str(node) in graph else ""
                raise ValueError(f"The {name} {short(node)} is not a node of the graph.{hint}")
        if weight is not None and not callable(weight):
            _check_attribute(graph, weight)
        self.graph, self.start, self.goal, self.weight = graph, source, target, weight
        self.heuristic = heuristic or no_guess

    def is_goal(self, node: State) -> bool:
        return bool(node == self.goal)

    def successors(self, node: State) -> list[tuple[State, float]]:
        return [(head, cost) for head, cost, _ in self.edges[node]]

    @cached_property
    def edges(self) -> dict[State, list[Edge]]:
        """The edges out of each node, in the order of `successors`.

        All are checked at once: a negative cost that a search never reached could still make its
        answer wrong.
        """
        multi = self.graph.is_multigraph()
        edges: dict[State, list[Edge]] = {}
        for tail, neighbours in self.graph.adjacency():
            out = edges[tail] = []
            for head, between in neighbours.items():
                for key, data in between.items() if multi else [(None, between)]:
                    if callable(self.weight):
                        cost = self.weight(tail, head, {key: data} if multi else data)
                        if cost is None:
                            continue
                    else:
                        cost = data.get(self.weight, 1)
                    out.append(Edge(head, _cost(tail, head, cost), key))
        return edges

    def __repr__(self) -> str:
        return f"From {short(self.start)} to {short(self.goal)} in a {self.graph}"


def _cost(tail: State, head: State, cost: Any) -> Any:
    if isinstance(cost, str):
        with suppress(ValueError):  # the check below names the edge
            cost = int(cost) if cost.isdecimal() else float(cost)
    elif hasattr(cost, "item"):
        cost = cost.item()  # NumPy's small integers would overflow in a sum
    if type(cost) not in (int, float) or not cost >= 0:
        check_edges(tail, [(head, cost)])
    return cost


def _check_attribute(graph: Any, weight: str) -> None:
    names: set[str] = set()
    for *_, data in graph.edges(data=True):
        if weight in data:
            return
        names.update(map(repr, data))
    if names:
        raise ValueError(
            f"No edge has the attribute {weight!r}. The edges have: {', '.join(sorted(names))}. "
            "Pass one of those as weight=, or weight=None to count edges."
        )
