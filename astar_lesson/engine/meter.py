"""Standing between a search and its problem: to check, to count, and to keep to the budget."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import inf
from time import monotonic
from typing import Any

from ..search.problem import Edge, Heuristic, Problem, State
from .validation import (
    Finite,
    as_python,
    check_costs_given,
    check_edges,
    check_problem,
    heuristic_for,
    is_trusted,
    no_guess,
)

# The default budget. A map or a graph gets enough for two whole searches on top of it.
MAX_STATES = 2_000_000  # expanded or waiting
MAX_GENERATED = 10_000_000
SLIPS = (TypeError, ValueError, LookupError, AttributeError)  # what a slip in a model may raise
_LARGE = 2**31  # sums of whole costs above this may have more digits than a float holds


class OutOfBudget(Exception):
    """Raised through an algorithm, to stop it."""


class Chosen(list[Edge]):
    """Some of a state's edges, in any order. `numbers` has their places among its successors."""

    def __init__(self, edges: Sequence[Edge], chosen: Sequence[int]) -> None:
        super().__init__([edges[i] for i in chosen])
        self.numbers = [edge_number(edges, i) for i in chosen]


def edge_number(edges: Sequence[Edge], i: int) -> int:
    return edges.numbers[i] if isinstance(edges, Chosen) else i


def limit(name: str, value: float | None) -> float:
    """A bound as a number: None means no bound."""
    if value is None:
        return inf
    bound: float = as_python(value)
    if not bound >= 0:
        raise ValueError(f"{name} must be 0 or more, not {value!r}")
    return bound


class Meter:
    """A problem whose costs are Python's own numbers, and whose closed edges are left out."""

    def __init__(
        self,
        problem: Problem,
        max_expansions: float | None = None,
        max_seconds: float | None = None,
    ) -> None:
        check_problem(problem)
        self.problem, self.start, self.is_goal = problem, problem.start, problem.is_goal
        self.expanded = self.generated = self.peak = 0
        self.waiting: Callable[[], int] = int  # how many nodes wait
        self.listener: Callable[[State, Sequence[Edge]], None] | None = None
        self.trusted = is_trusted(problem)
        self.edges: Callable[[State], Any] = problem.successors if self.trusted else self._checked
        self._max_expansions = limit("max_expansions", max_expansions)
        self._by_default = max_expansions is None
        self._deadline = monotonic() + limit("max_seconds", max_seconds)
        self._next_look = 0  # when to look at the budget again
        self._large = self._decimal = False  # whether such costs have been seen
        self._first: tuple[State, Any] | None = None
        self._latest: tuple[State, Any] = (None, [])

    def successors(self, state: State) -> Sequence[Edge]:
        if self.expanded >= self._next_look:
            self._look_at_budget()
        if (waiting := self.waiting()) >= self.peak:
            self.peak = waiting + 1  # the node in hand waited too
        edges: Sequence[Edge] = self.edges(state)
        self.expanded += 1
        self.generated += len(edges)
        if self.listener:
            self.listener(state, edges)
        return edges

    def heuristic(self, given: Callable[..., float] | None) -> Heuristic:
        """The checked heuristic. Beside large whole costs it is a fraction, so g + h is exact."""
        h = heuristic_for(self.problem, given)

        def exact(state: State) -> Any:
            value = h(state)
            return Fraction(value) if self._large and value < inf else value

        return h if self.trusted or h is no_guess else exact

    def as_given(self, cost: Any) -> Any:
        """Decimals do not mix with floats, so they are searched as fractions. This turns back."""
        if self._decimal and isinstance(cost, Fraction):
            return Decimal(cost.numerator) / cost.denominator
        return cost

    def explain(self) -> None:
        """After a crash, raise a clearer error if a modelling slip is behind it."""
        check_costs_given(*self._first or self._latest)
        check_edges(*self._latest)

    @cached_property
    def _extent(self) -> tuple[int, int]:
        return self.problem.extent() if isinstance(self.problem, Finite) else (0, 0)

    def _look_at_budget(self) -> None:
        if self.expanded >= self._max_expansions or monotonic() >= self._deadline:
            raise OutOfBudget
        held = self.expanded + self.waiting()
        if self._by_default and (held > MAX_STATES or self.generated > MAX_GENERATED):
            states, edges = self._extent
            if (
                not states
                or self.expanded > MAX_STATES + 2 * states
                or self.generated > MAX_GENERATED + 2 * edges
            ):
                raise OutOfBudget
        if self.trusted:  # its expansions are quick, so looking less often is enough
            self._next_look = int(min(self.expanded + 100, self._max_expansions))

    def _checked(self, state: State) -> Any:
        edges: Any = self.problem.successors(state)
        if isinstance(edges, Iterable):
            edges = list(islice(edges, MAX_STATES + 1))
            if len(edges) > MAX_STATES:  # they may never end
                raise OutOfBudget
        self._latest = state, edges
        self._first = self._first or self._latest
        for _, cost in edges:
            if type(cost) not in (int, float) or not 0 <= cost < _LARGE:
                return self._converted(state, edges)
        return edges

    def _converted(self, state: State, given: list[Edge]) -> Chosen:
        check_edges(state, given)
        edges = [(head, as_python(cost)) for head, cost in given]
        self._decimal |= any(isinstance(cost, Decimal) for _, cost in given)
        self._large |= any(type(cost) is int and cost >= _LARGE for _, cost in edges)
        return Chosen(edges, [i for i, (_, cost) in enumerate(edges) if cost < inf])
