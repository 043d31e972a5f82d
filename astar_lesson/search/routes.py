"""What the k-shortest searches return."""

from collections.abc import Hashable
from itertools import pairwise

from ..engine.result import Result
from ..engine.words import name_of, number
from .problem import Node, Problem, State

Way = tuple[State, float, int]  # where an edge leads, its cost, and its place in `successors`


class Hop(Node):
    """A node that knows which edge it came by: number `choice` of the `ways` out of its parent."""

    __slots__ = ("choice", "ways")

    def __init__(self, parent: Node, ways: list[Way], choice: int, h: dict[State, float]) -> None:
        self.state, cost, _ = ways[choice]
        self.g, self.h, self.parent, self.place = parent.g + cost, h[self.state], parent, "open"
        self.ways, self.choice = ways, choice

    @property
    def via(self) -> tuple[int, float]:
        """The edge's number and cost."""
        _, cost, edge = self.ways[self.choice]
        return edge, cost


class Route:
    """One way to the target. Routes share their beginnings, so `path` is built when asked for."""

    def __init__(self, problem: Problem, last: Node) -> None:
        self.problem, self.last = problem, last
        self.cost = last.g

    @property
    def path(self) -> list[State]:
        return self.last.path()

    @property
    def choices(self) -> list[int]:
        """For each move, the place of its edge among the successors."""
        choices, node = [], self.last
        while isinstance(node, Hop) and node.parent is not None:
            choices.append(node.via[0])
            node = node.parent
        return choices[::-1]

    @property
    def edges(self) -> list[tuple[State, State, Hashable]]:
        """The edges as (u, v, key), with networkx's key in a multigraph and otherwise None."""
        table = getattr(self.problem, "edges", None) if hasattr(self.problem, "graph") else None
        return [
            (u, v, table[u][choice].key if table else None)
            for (u, v), choice in zip(pairwise(self.path), self.choices, strict=True)
        ]

    def __repr__(self) -> str:
        names = [name_of(state) for state in self.path]
        shown = names if len(names) <= 14 else [*names[:8], "…", *names[-4:]]
        return f"{number(self.cost)}: {' → '.join(shown)}"


class Routes(list[Route]):
    """Routes, cheapest first. For walks, `search` holds the counts and the trace."""

    search: Result

    def __repr__(self) -> str:
        lines = [repr(route) for route in self[:12]]
        more = [f"… and {len(self) - 12:,} more"] if len(self) > 12 else []
        return "\n".join(lines + more) or "no routes"


def check_k(k: int) -> None:
    if not hasattr(k, "__index__") or k < 0:
        raise ValueError(f"k must be a whole number, 0 or more, not {k!r}")
