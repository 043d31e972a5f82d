"""Every state that a problem can reach, with its edges turned round."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..search.distances import distances
from ..search.frontier import Frontier
from ..search.order import Order
from ..search.problem import Problem, State
from .run import Metered, OutOfBudget
from .validation import heuristic_for, no_guess


@dataclass
class StateSpace:
    """States are numbered as they are met; the other fields speak of them by number."""

    states: list[State] = field(default_factory=list)
    h: list[float] = field(default_factory=list)
    goals: list[int] = field(default_factory=list)
    tails: list[list[int]] = field(default_factory=list)  # where each state's incoming edges begin
    costs: list[list[float]] = field(default_factory=list)
    complete: bool = True

    def into(self, state: int) -> Iterator[tuple[int, float]]:
        return zip(self.tails[state], self.costs[state], strict=True)

    def distances(self) -> dict[int, float]:
        """The least cost from each state to a goal; dead ends are left out."""
        return distances(self.goals, self.into)


def explore(
    problem: Problem,
    heuristic: Callable[..., float] | None,
    max_expansions: float | None = None,
    max_seconds: float | None = None,
) -> StateSpace:
    """Visit states breadth first, beyond goals too, until none is left or the budget is spent."""
    waiting = Frontier(Order("queue"))  # only its size is used, for the budget
    metered = Metered(problem, waiting, max_expansions, max_seconds)
    h = heuristic_for(problem, heuristic)
    space = StateSpace()
    numbers: dict[State, int] = {}

    def meet(state: State) -> int:
        numbers[state] = len(space.states)
        space.states.append(state)
        space.h.append(h(state))
        space.tails.append([])
        space.costs.append([])
        if problem.is_goal(state):
            space.goals.append(numbers[state])
        return numbers[state]

    try:
        meet(problem.start)
        for tail, state in enumerate(space.states):  # the list grows as we go
            waiting.size = len(space.states) - tail
            for neighbour, cost in metered.successors(state):
                head = numbers[neighbour] if neighbour in numbers else meet(neighbour)
                space.tails[head].append(tail)
                space.costs[head].append(cost)
    except OutOfBudget:
        space.complete = False
    except (TypeError, ValueError, LookupError, AttributeError):
        metered.explain()
        raise
    return space


def true_distances(problem: Problem) -> dict[State, float]:
    """The cost of a cheapest path to a goal, from each reachable state that has one."""
    space = explore(problem, no_guess)
    if not space.complete:
        raise ValueError(f"This problem has too many states to list: over {len(space.states):,}.")
    return {space.states[i]: distance for i, distance in space.distances().items()}
