"""The records in a trace, and the recorder that writes them.

A step is one `Taken` and what follows it. Nodes are shared between events, so `event.node is`
tells two ways to one state apart, and a trace grows in proportion to its steps.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Literal

from ..search.problem import Node, Problem, State
from ..search.rounding import cheaper

Outcome = Literal["new", "improved", "replaced", "reopened", "ignored", "cut off"]
Rank = tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Taken:
    """A node left the frontier, to be tested for the goal and then expanded."""

    node: Node


@dataclass(frozen=True, slots=True)
class Offered:
    """`parent` reached a neighbour by its edge number `edge`. The start has no parent.

    `node` is the new node or, if the offer was ignored, the one that was already known.
    Of all waiting nodes, the one with the smallest `rank` is taken next.
    """

    node: Node
    parent: Node | None
    edge: int
    cost: float
    outcome: Outcome
    rank: Rank | None = None

    @property
    def g(self) -> float:
        """What the way through `parent` costs."""
        return self.cost if self.parent is None else self.parent.g + self.cost


@dataclass(frozen=True, slots=True)
class Dropped:
    """A waiting node was thrown away without being taken."""

    node: Node


@dataclass(frozen=True, slots=True)
class Round:
    """The search starts again from nothing, and cuts off every f above `bound`."""

    bound: float


Event = Taken | Offered | Dropped | Round


class Recorder:
    """Watches the edges going into a search and the nodes coming out, and writes the events."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.nodes = 0  # how many the events keep in memory
        self._known: dict[State, Node] = {}
        self._parent: Node | None = None
        self._edge = (0, 0.0)

    def note(self, event: Event) -> None:
        self.events.append(event)
        if isinstance(event, Taken):
            self._parent = self._known[event.node.state] = event.node

    def watching(self, problem: Problem) -> Problem:
        return SimpleNamespace(
            start=problem.start,
            is_goal=problem.is_goal,
            successors=lambda state: self._watch(problem.successors(state)),
        )

    def _watch(self, edges: Iterable[tuple[State, float]]) -> Iterator[tuple[State, float]]:
        """Pass the edges on. One that leads to no event before the next is asked for is ignored."""
        for edge, (state, cost) in enumerate(edges):
            self._edge, before = (edge, cost), len(self.events)
            yield state, cost
            if len(self.events) == before:
                known = self._known.get(state) or Node(state, cost, 0, self._parent)
                self.events.append(Offered(known, self._parent, edge, cost, "ignored"))

    def offered(self, node: Node, old: Node | None, rank: Rank | None) -> None:
        """Note a node that entered the frontier or, having no rank, was cut off."""
        outcome: Outcome = "new"
        if rank is None:
            outcome = "cut off"
        elif old is not None and old.closed:
            outcome = "reopened"
        elif old is not None and old.place == "open":
            outcome = "improved" if cheaper(node.g, old.g) else "replaced"
        edge, cost = (0, 0) if node.parent is None else getattr(node, "via", self._edge)
        self._known[node.state] = node
        self.nodes += 1
        self.events.append(Offered(node, node.parent, edge, cost, outcome, rank))
