"""OPEN: the nodes that wait to be taken."""

from collections.abc import Iterator
from fractions import Fraction
from heapq import heappop, heappush
from math import inf
from typing import Any

from ..engine.events import Dropped, Recorder
from .order import Order
from .problem import Node, Problem, State
from .rounding import NOISE, NOISE_REACHES_ONE, cheaper

Level = list[tuple[float, int, Node]]  # tie-breaker, age, node


class Frontier:
    """A priority queue of nodes, which turns away any whose g + h is over `max_cost`.

    Nodes of equal priority share a level, a small heap in the order of the tie rule. A heap cannot
    remove from its middle, so a dropped node stays in it and is skipped when it comes to the top.
    """

    def __init__(self, order: Order, max_cost: float = inf) -> None:
        self.order = order
        self.max_cost = max_cost
        self.recorder: Recorder | None = None
        self.size = self.peak = self.reopened = 0
        self._levels: dict[Any, Level] = {}
        self._priorities: list[tuple[Any, Level]] = []  # the same levels, as a heap
        self._current: Any = 0  # the priority of the node taken last
        self._current_level: Level = []
        self._age, self._tick = 0, -1 if order.newest_first else 1
        self._usual = order in (Order("f"), Order("g")) and max_cost == inf

    @property
    def added(self) -> int:
        return abs(self._age)

    def __iter__(self) -> Iterator[Node]:
        """The waiting nodes, in no particular order."""
        nodes = (node for level in self._levels.values() for *_, node in level)
        return iter([node for node in nodes if node.place == "open"])

    def add(self, node: Node, replacing: Node | None = None) -> None:
        """Let `node` wait, in place of an older node for the same state if there is one."""
        tie = node.h
        priority: Any = node.g + tie
        if not self._usual:
            least = max(priority, node.g)
            if least == inf or cheaper(self.max_cost, least):
                return self.cut_off(node)
            priority, tie = self.order.rank(node, self._current)
        if type(priority) is not int and isinstance(priority, float):
            # Keep rounding noise from splitting a level.
            if priority >= NOISE_REACHES_ONE:
                if priority == inf:
                    return self.cut_off(node)
                priority = self._exact(node, priority)
            elif abs(priority - self._current) <= priority * NOISE:
                priority = self._current
            else:
                scaled = priority * 8193.0  # Veltkamp's way to round to 40 of the 53 bits
                priority = scaled - (scaled - priority)
        self._age += self._tick
        if self.recorder is not None:
            self.recorder.offered(node, replacing, (priority, tie, self._age))
        if replacing is not None:
            self.reopened += replacing.place == "closed"
            self.size -= replacing.place == "open"
            replacing.place = "dropped"
        self.size += 1
        level = self._levels.get(priority)
        if level is None:
            level = self._levels[priority] = []
            heappush(self._priorities, (priority, level))
            self._current_level = []  # the new level may come first, so `take` must look again
        heappush(level, (tie, self._age, node))

    def take(self) -> Node | None:
        """Remove the first node in the order and mark it closed. None if no node waits."""
        if self.size > self.peak:
            self.peak = self.size
        while self._current_level or self._find_level():
            node = heappop(self._current_level)[2]
            if node.place == "open":
                node.place = "closed"
                self.size -= 1
                return node
        return None

    def _find_level(self) -> bool:
        """Move to the first level that holds anything."""
        while self._priorities:
            self._current, self._current_level = self._priorities[0]
            if self._current_level:
                return True
            del self._levels[heappop(self._priorities)[0]]
        return False

    def remove(self, node: Node) -> None:
        """Throw a waiting node away."""
        self.size -= node.place == "open"
        node.place = "dropped"
        if self.recorder is not None:
            self.recorder.note(Dropped(node))

    def clear(self) -> None:
        self._levels, self._priorities, self._current_level, self.size = {}, [], [], 0

    def cut_off(self, node: Node) -> None:
        """Turn a node away."""
        node.place = "dropped"
        if self.recorder is not None:
            self.recorder.offered(node, None, None)

    def _exact(self, node: Node, priority: float) -> Fraction | float:
        """A huge whole g plus a float h has lost digits: add them again as fractions."""
        if self.order.by == "h":
            return priority
        return Fraction(node.g) + Fraction(self.order.weight) * Fraction(node.h)

    def seen(self) -> list[Node]:
        """Where to look for a goal if the budget runs out."""
        return list(self)

    def most_held(self) -> int:
        return max(self.peak, self.size)


class Branch(Frontier):
    """A stack that also knows the path from the start to the node that was taken last."""

    def __init__(self, problem: Problem, max_cost: float = inf) -> None:
        super().__init__(Order("stack"), max_cost)
        self.path: dict[State, Node] = {}
        self._deepest = 0
        self._problem = problem
        self._goal: Node | None = None  # the cheapest goal that was cut off

    def take(self) -> Node | None:
        node = super().take()
        if node is None:
            return None
        path = self.path
        while path and next(reversed(path.values())) is not node.parent:
            path.popitem()
        path[node.state] = node
        self._deepest = max(self._deepest, len(path))
        return node

    def cut_off(self, node: Node) -> None:
        super().cut_off(node)
        promising = node.h <= 0 and node.g < (self._goal.g if self._goal else inf)
        if promising and not cheaper(self.max_cost, node.g) and self._problem.is_goal(node.state):
            self._goal = node

    def seen(self) -> list[Node]:
        return [*self, self._goal] if self._goal else [*self]

    def most_held(self) -> int:
        return self._deepest
