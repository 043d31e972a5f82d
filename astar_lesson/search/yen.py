"""The k shortest paths without repeated nodes (Yen, 1971, with Lawler's saving, 1972)."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from ..engine.state_space import true_distances
from .frontier import Frontier
from .order import Order
from .problem import Node, Problem, State
from .routes import Hop, Route, Routes, Way, check_k
from .steps import astar_steps
from .walks import best_ways


@dataclass
class Detour:
    """A problem: go on from `root` without its earlier states, and first by no `banned` edge."""

    problem: Problem
    ways: dict[State, list[Way]]
    root: Node
    banned: frozenset[int]

    def __post_init__(self) -> None:
        self.start = self.root.state
        self._behind = set(self.root.path())

    def is_goal(self, state: State) -> bool:
        return self.problem.is_goal(state)

    def allowed(self, state: State) -> list[Way]:
        banned = self.banned if state == self.start else ()
        return [
            way for way in self.ways[state] if way[0] not in self._behind and way[2] not in banned
        ]

    def successors(self, state: State) -> list[tuple[State, float]]:
        return [(head, cost) for head, cost, _ in self.allowed(state)]

    def solve(self, h: dict[State, float], max_cost: float) -> Node | None:
        """The cheapest such path within `max_cost`, by A*, as hops that continue `root`."""
        frontier = Frontier(Order(), max_cost * (1 + 1e-9) - self.root.g)
        for found in astar_steps(self, h.__getitem__, frontier):
            if isinstance(found, Node) and self.is_goal(found.state):
                node = self.root
                for here, there in pairwise(found.path()):
                    parallel = [way for way in self.allowed(here) if way[0] == there]
                    node = Hop(node, [min(parallel, key=lambda way: way[1])], 0, h)
                return node
        return None

    def split(self, last: Node) -> Iterator["Detour"]:
        """Every other path of this problem leaves the one ending in `last` at some first hop."""
        while last is not self.root and isinstance(last, Hop) and last.parent:
            inherited = self.banned if last.parent is self.root else frozenset()
            yield Detour(self.problem, self.ways, last.parent, inherited | {last.via[0]})
            last = last.parent


def k_shortest_paths(problem: Problem, k: int) -> Routes:
    """The k cheapest paths that visit no node twice; fewer if there are no more.

    >>> from astar_lesson import samples
    >>> [route.cost for route in k_shortest_paths(samples.ferries(), 4)]
    [7, 8, 9, 12]
    """
    check_k(k)
    h = true_distances(problem)  # removing edges only lengthens paths, so h stays consistent
    routes = Routes()
    if problem.start not in h:
        return routes
    start = Node(problem.start, 0, h[problem.start], None)
    detours = iter([Detour(problem, best_ways(problem, h), start, frozenset())])
    candidates: list[tuple[Node, Detour]] = []  # cheapest first
    while (needed := k - len(routes)) > 0:
        for detour in detours:
            good_enough = candidates[needed - 1][0].g if len(candidates) >= needed else inf
            if last := detour.solve(h, good_enough):
                insort(candidates, (last, detour), key=lambda candidate: candidate[0].g)
                del candidates[needed:]
        if not candidates:
            break
        last, detour = candidates.pop(0)
        routes.append(Route(problem, last))
        detours = detour.split(last)
    return routes
