"""What a problem is, the node that a search makes for each way to a state, and a search's form."""

from collections.abc import Callable, Generator, Iterable
from typing import Any, Protocol

State = Any  # anything hashable
Edge = tuple[State, float]  # where it leads, and its cost
Heuristic = Callable[[State], float]


class Problem(Protocol):
    """Any object with these three members is a problem; it need not inherit from this."""

    @property
    def start(self) -> State: ...

    def is_goal(self, state: State, /) -> bool: ...

    def successors(self, state: State, /) -> Iterable[Edge]: ...


class Node:
    """One way to reach `state`: it cost g, it came from `parent`, and h guesses the rest."""

    __slots__ = ("closed", "g", "h", "parent", "state", "waiting")

    def __init__(self, state: State, g: float, h: float, parent: "Node | None") -> None:
        self.state = state
        self.g = g
        self.h = h
        self.parent = parent
        self.waiting = self.closed = False  # a Frontier keeps these up to date

    @property
    def f(self) -> float:
        return self.g + self.h

    def path(self) -> list[State]:
        """Walk the parent links back to the start, then turn the walk round."""
        states = []
        node: Node | None = self
        while node is not None:
            states.append(node.state)
            node = node.parent
        return states[::-1]

    def __repr__(self) -> str:
        return f"Node({self.state!r}, g={self.g}, h={self.h})"


# A search is a generator, so that it can be watched and stopped. It yields each node that it takes,
# and perhaps remarks such as ("round", 7). It returns the goal's node, or None if there is no path.
Steps = Generator[Node | tuple[str, Any], None, Node | None]


def finish(steps: Steps) -> Node | None:
    """Run a search to its end, without watching."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
