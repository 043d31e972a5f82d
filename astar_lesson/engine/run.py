"""What happens around an algorithm: budgets, input checks, counting and tracing."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from math import inf
from time import monotonic
from typing import Any, TypedDict, TypeVar

from ..search.frontier import Frontier
from ..search.problem import Heuristic, Node, Problem, State
from ..search.steps import Steps
from .events import Recorder, Round, Taken
from .result import Result, Status
from .validation import check_costs_given, check_edges, check_problem, heuristic_for, is_trusted

# The default budget. A* on a 1,024×1,024 map needs at most 1,048,576 and 8,388,608.
MAX_STATES = 2_000_000  # expanded or waiting
MAX_GENERATED = 10_000_000

AnyFrontier = TypeVar("AnyFrontier", bound=Frontier)


class Options(TypedDict, total=False):
    """What every search accepts. `max_expansions` takes the place of the default budget."""

    max_expansions: float | None
    max_seconds: float | None
    trace: bool


class OutOfBudget(Exception):
    """Raised through an algorithm, to stop it."""


def limit(name: str, value: float | None) -> float:
    """A bound as a number: None means no bound."""
    if value is not None and not value >= 0:
        raise ValueError(f"{name} must be 0 or more, not {value!r}")
    return inf if value is None else value


@contextmanager
def collector_paused() -> Iterator[None]:
    """Nodes form no cycles, and Python would spend a third of a search looking for some."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class Metered:
    """Stands in for a problem: counts and checks its successors, until the budget is spent."""

    def __init__(
        self,
        problem: Problem,
        frontier: Frontier,
        max_expansions: float | None = None,
        max_seconds: float | None = None,
    ) -> None:
        check_problem(problem)
        self.start, self.is_goal = problem.start, problem.is_goal
        self.expanded = self.generated = 0
        self._successors, self._frontier = problem.successors, frontier
        self._max_expansions = limit("max_expansions", max_expansions)
        self._by_default = max_expansions is None
        self._deadline = monotonic() + limit("max_seconds", max_seconds)
        self._trusted = is_trusted(problem)
        self._fetch: Any = problem.successors if self._trusted else self._checked
        self._next_look = 0  # when to look at the budget again
        self._latest: tuple[State, Any] = (None, [])
        self._first = self._latest

    def successors(self, state: State) -> Iterable[tuple[State, float]]:
        if self.expanded >= self._next_look:
            self._look_at_budget()
        fetch = self._fetch
        edges = fetch(state)
        self.expanded += 1
        self.generated += len(edges)
        return edges  # type: ignore[no-any-return]

    def _look_at_budget(self) -> None:
        if self.expanded >= self._max_expansions or monotonic() >= self._deadline:
            raise OutOfBudget
        states, recorder = self.expanded + self._frontier.size, self._frontier.recorder
        if recorder is not None:  # a trace also keeps nodes that were replaced or cut off
            states = max(states, recorder.nodes // 2)
        if self._by_default and (states > MAX_STATES or self.generated > MAX_GENERATED):
            raise OutOfBudget
        if self._trusted:  # its expansions are quick, so looking less often is enough
            self._next_look = int(min(self.expanded + 100, self._max_expansions))

    def _checked(self, state: State) -> Any:
        edges: Any = self._successors(state)
        if isinstance(edges, Iterable):
            edges = list(islice(edges, MAX_STATES + 1))
            if len(edges) > MAX_STATES:  # they may never end
                raise OutOfBudget
        self._latest = state, edges
        if not self.expanded:
            self._first = self._latest
        for _, cost in edges:
            if not cost >= 0:
                check_edges(state, edges)
        return edges

    def explain(self) -> None:
        """After a crash, raise a clearer error if a modelling slip is behind it."""
        check_costs_given(*self._first)
        check_edges(*self._latest)


def _finish(
    steps: Steps, metered: Metered, frontier: Frontier
) -> tuple[Status, list[State] | None, float | None]:
    recorder = frontier.recorder
    goal: Node | None
    try:
        while True:
            step = next(steps)
            if recorder is not None:
                recorder.note(step if isinstance(step, Round) else Taken(step))
    except StopIteration as end:
        goal = end.value
        return ("found", goal.path(), goal.g) if goal else ("no_path", None, None)
    except OutOfBudget:
        goals = (node for node in frontier.seen() if metered.is_goal(node.state))
        goal = min(goals, key=lambda node: node.g, default=None)
        return ("best_so_far", goal.path(), goal.g) if goal else ("gave_up", None, None)
    except (TypeError, ValueError, LookupError, AttributeError):
        metered.explain()
        raise


def run(
    algorithm: Callable[[Problem, Heuristic, AnyFrontier], Steps],
    problem: Problem,
    heuristic: Callable[..., float] | None,
    frontier: AnyFrontier,
    *,
    name: str,
    max_expansions: float | None = None,
    max_seconds: float | None = None,
    trace: bool = False,
) -> Result:
    """Run a generator like those in `steps` to its end, or until a budget is spent."""
    metered = Metered(problem, frontier, max_expansions, max_seconds)
    recorder = frontier.recorder = Recorder() if trace else None
    watched = recorder.watching(metered) if recorder else metered
    steps = algorithm(watched, heuristic_for(problem, heuristic), frontier)
    with collector_paused() if is_trusted(problem) else nullcontext():
        status, path, cost = (
            _finish(steps, metered, frontier)
            if getattr(problem, "solvable", True)
            else ("no_path", None, None)
        )
        peak = frontier.most_held()
        steps.close()
        frontier.clear()  # or the collector, once it is back, would go through what is left
    return Result(
        status,
        path=path,
        cost=cost,
        expanded=metered.expanded,
        generated=metered.generated,
        reopened=frontier.reopened,
        peak_frontier=peak,
        algorithm=name,
        problem=problem,
        order=frontier.order,
        trace=recorder.events if recorder else None,
    )
