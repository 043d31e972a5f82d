"""Writing a trace, by watching the edges that go into a search and the nodes that come out."""

from collections.abc import Sequence

from ..search.problem import Edge, Node, State
from ..search.rounding import cheaper
from ..search.walks import Hop
from .events import (
    Changed,
    Dropped,
    Event,
    Expanded,
    Ignored,
    Offered,
    Outcome,
    Rank,
    Round,
    Said,
    Taken,
)
from .meter import edge_number
from .orders import Order
from .words import number

MAX_EVENTS = 10_000_000  # the search goes on beyond these, unrecorded


class Recorder:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.full = False
        self._known: dict[State, Node] = {}  # the latest node of each state
        self._taken: Node | None = None
        self._popped: Node | None = None  # off a stack, and not yet taken
        self._edges: Sequence[Edge] = ()
        self._unused: dict[State, list[int]] = {}  # those of the edges that have led to no node

    def note(self, event: Node | Event) -> None:
        """Write an event down. A bare node is one that was taken."""
        if event is self._popped:
            self._popped = None
        if isinstance(event, Node | Round | Changed):
            self.end_step()
        if self.full:
            return
        if not self.events and not isinstance(event, Round):
            self.events.append(Round("The search begins with the start."))
        if isinstance(event, Node):
            self._taken = self._known[event.state] = event
            event = Taken(event)
        elif isinstance(event, Round):
            self._known = {}
        self.events.append(event)

    def popped(self, node: Node) -> None:
        """One that comes off a stack and is not then taken was stale."""
        if self._popped:
            self.note(Dropped(self._popped))
        self._popped = node

    def expanded(self, state: State, edges: Sequence[Edge]) -> None:
        self.note(Expanded(state))
        self._edges, self._unused = edges, {}
        for i, (head, _) in enumerate(edges):
            self._unused.setdefault(head, []).append(i)

    def offered(self, node: Node, order: Order, rank: Rank | None, old: Node | None = None) -> None:
        """A node joins a queue, in place of `old`; or, having no rank, is cut off."""
        if self.full:
            return
        outcome: Outcome = "new"
        note = ""
        if rank is None:
            outcome, note = "cut off", f"at {'g + h' if node.h else 'g'} = {number(node.f)}"
        elif old is not None and old.closed:
            outcome, note = "reopened", f"with g = {number(node.g)}"
        elif old is not None and old.waiting:
            outcome = "improved" if cheaper(node.g, old.g) else "replaced"
            note = f"to g = {number(node.g)}" if outcome == "improved" else ""
        self._known[node.state] = node
        numbers, edge = order.numbers(node), self._edge_to(node)
        old = old if old is not None and old.waiting else None
        self.note(Offered(node, node.parent, order.queue, numbers, rank, outcome, edge, old, note))

    def _edge_to(self, node: Node) -> int | None:
        if isinstance(node, Hop):  # the edges that it passes over are kept for later, not ignored
            self._unused = {}
            return edge_number(node.ways, node.choice)
        unused = self._unused.get(node.state)
        if not unused or node.parent is None or node.parent is not self._taken:
            return None
        g = node.parent.g
        i = next((i for i in unused if g + self._edges[i][1] == node.g), unused[0])
        unused.remove(i)
        return edge_number(self._edges, i)

    def end_step(self) -> None:
        """The edges that led to no node were ignored."""
        for state, unused in self._unused.items():
            if unused and self._taken and (known := self._known.get(state)):
                g = self._taken.g + min(self._edges[i][1] for i in unused)
                note = f"(though g = {number(g)} is cheaper)" if cheaper(g, known.g) else ""
                self.note(Ignored(known, note))
        if self._popped:
            self.note(Dropped(self._popped))
        self._unused, self._popped = {}, None
        if len(self.events) >= MAX_EVENTS and not self.full:
            self.note(Said("The recording stops here, though the search went on."))
            self.full = True
