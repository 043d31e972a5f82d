"""What a search returns."""

from dataclasses import dataclass, field
from typing import Literal

from ..search.order import Order
from ..search.problem import Problem, State
from .events import Event, Round, Taken
from .words import count, number

Status = Literal["found", "best_so_far", "no_path", "gave_up"]


@dataclass(frozen=True, repr=False)
class Result:
    """The answer of a search, and the work that it took.

    `status` is "found" (the search ran to its end), "best_so_far" (a budget ran out; the path is
    the best seen), "no_path" (none, within `max_cost`) or "gave_up" (a budget ran out; no path).
    """

    status: Status
    path: list[State] | None
    cost: float | None
    expanded: int  # calls of `successors`
    generated: int  # what those calls yielded
    reopened: int
    peak_frontier: int  # the most states waiting at once; for IDA*, on the deepest path
    algorithm: str
    problem: Problem = field(compare=False)
    order: Order = field(default=Order(), compare=False)
    trace: list[Event] | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        answer: str = self.status
        if self.path is not None and self.cost is not None:
            answer += f", cost {number(self.cost)} in {count(len(self.path) - 1, 'move')}"
        reopened = f", {self.reopened:,} reopened" if self.reopened else ""
        return f"{self.algorithm}: {answer}; {self.expanded:,} expanded{reopened}"


def rounds(result: Result) -> dict[float, int]:
    """For a traced IDA* search, the nodes expanded under each bound."""
    if result.trace is None:
        raise ValueError("This needs a traced result, such as ida_star(problem, trace=True).")
    counts: dict[float, int] = {}
    for event in result.trace:
        if isinstance(event, Round):
            counts[event.bound] = 0
        elif isinstance(event, Taken) and counts:
            counts[next(reversed(counts))] += 1
    if counts:  # the node at which a search ends is taken but not expanded
        counts[next(reversed(counts))] -= sum(counts.values()) - result.expanded
    return counts
