"""OPEN for the best-first searches: one heap, and a key that says who goes first."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from .problem import Node

Key = Callable[[Node], tuple[float, float]]  # a priority and a tie-breaker; the smaller goes first


class Frontier:
    """A heap cannot remove from its middle, so a removed node stays until it comes to the top."""

    def __init__(self, key: Key, newest_first: bool = True) -> None:
        self.key = key
        self.heap: list[tuple[float, float, int, Node]] = []
        self.ages = count(0, -1 if newest_first else 1)  # settles all ties, so states need no order
        self.size = 0

    def add(self, node: Node, replacing: Node | None = None) -> None:
        """Let `node` wait, in place of an older node for the same state if there is one."""
        if replacing is not None:
            self.remove(replacing)
        priority, tie = self.key(node)
        heappush(self.heap, (priority, tie, next(self.ages), node))
        node.waiting = True
        self.size += 1

    def take(self) -> Node | None:
        """Remove the node with the smallest key, and mark it closed. None if no node waits."""
        while self.heap:
            node = heappop(self.heap)[3]
            if node.waiting:
                node.waiting, node.closed = False, True
                self.size -= 1
                return node
        return None

    def remove(self, node: Node) -> None:
        self.size -= node.waiting
        node.waiting = False

    def clear(self) -> None:
        self.heap, self.size = [], 0

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Node]:
        """The waiting nodes, in no particular order."""
        return iter([node for *_, node in self.heap if node.waiting])
