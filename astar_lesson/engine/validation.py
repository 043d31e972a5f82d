"""The usual slips in modelling a problem, each with a message that says what to change."""

from collections.abc import Callable, Iterable
from inspect import signature
from math import inf
from typing import Any

from ..search.problem import Heuristic, Problem, State
from .words import short


class ProblemError(ValueError, TypeError):
    """A problem or a heuristic breaks the rules that every search relies on."""


def accepts(function: Callable[..., Any], arguments: int) -> bool:
    """Can `function` be called with this many arguments?"""
    try:
        signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # some built-in functions do not tell
        return True
    return True


def check_problem(problem: Problem) -> None:
    """Raise ProblemError unless `problem` has the three members of a problem."""
    if isinstance(problem, type):
        raise ProblemError(f"{problem.__name__} is a class. Pass an object: {problem.__name__}().")
    name = type(problem).__name__
    if callable(getattr(problem, "problem", None)) and not hasattr(problem, "successors"):
        raise ProblemError(f"A {name} is not yet a problem. Pass its .problem(start, goal).")
    if not hasattr(problem, "start"):
        raise ProblemError(f"{name} has no `start`. Set self.start to the first state.")
    if getattr(problem.start, "__self__", None) is problem:
        raise ProblemError(f"{name}.start is a method. Set self.start to the first state instead.")
    for method, job in [
        ("is_goal", "returns True for a goal state"),
        ("successors", "yields (next_state, cost) pairs"),
    ]:
        function = getattr(problem, method, None)
        if not callable(function) or not accepts(function, 1):
            raise ProblemError(f"{name} needs a method `{method}(self, state)` that {job}.")
    _check_state(problem.start, "The start state")


def _check_state(state: State, what: str) -> None:
    try:
        hash(state)
    except TypeError:
        raise ProblemError(
            f"{what} {short(state)} is not hashable, so the search cannot remember it. "
            "Use a tuple in place of a list or dict, and a frozenset in place of a set."
        ) from None


def check_edges(state: State, edges: Any) -> None:
    """Raise ProblemError unless `edges`, the successors of `state`, are (state, cost) pairs."""
    source = f"successors({short(state)})"
    advice = "Yield (next_state, cost) pairs, with a cost of 1 if all moves cost the same."
    if not isinstance(edges, Iterable):
        raise ProblemError(f"{source} returned {short(edges)}. {advice}")
    for edge in edges:
        if not isinstance(edge, tuple | list) or len(edge) != 2:
            raise ProblemError(f"{source} gave {short(edge)}, which has no cost. {advice}")
        _check_state(edge[0], "The state")
        if not _at_least(edge[1], 0):
            raise ProblemError(
                f"The edge {short(state)} → {short(edge[0])} costs {short(edge[1])}. "
                "A cost must be a number, 0 or more, and come second in (next_state, cost)."
            )


def check_costs_given(state: State, edges: Any) -> None:
    """After a crash: was a state like (2, 3) given bare, and so read as state 2 with cost 3?"""
    if not (isinstance(state, tuple) and len(state) == 2 and isinstance(edges, list) and edges):
        return
    if all(_shape(edge) == _shape(state) for edge in edges):
        raise ProblemError(
            f"successors({short(state)}) gave {short(edges[0])}, which looks like a state with no "
            f"cost. Yield (next_state, cost) pairs, such as ({short(edges[0])}, 1)."
        )


def _shape(value: Any) -> Any:
    return tuple(map(_shape, value)) if isinstance(value, tuple) else type(value)


def _at_least(value: Any, least: float) -> bool:
    try:
        return bool(value >= least)  # NaN is not
    except (TypeError, ValueError):
        return False


def is_trusted(problem: Problem) -> bool:
    """Does this very class (not a parent) vouch for its costs and its own heuristic?"""
    return bool(vars(type(problem)).get("trusted"))


def no_guess(state: State) -> float:
    return 0


def heuristic_for(problem: Problem, heuristic: Callable[..., float] | None) -> Heuristic:
    """The heuristic to use, wrapped so that an answer which is not a number is an error.

    None means the problem's own, or zero. A problem with `heuristic_from`, such as one on a grid,
    also takes a formula of two arguments.
    """
    h = heuristic if heuristic is not None else getattr(problem, "heuristic", None)
    if h is None or h is no_guess:
        return no_guess
    if heuristic is None and is_trusted(problem):
        return h
    if callable(h) and not accepts(h, 1) and accepts(h, 2) and hasattr(problem, "heuristic_from"):
        h = problem.heuristic_from(h)
    if not callable(h) or not accepts(h, 1):
        raise ProblemError("A heuristic must be a function of one state: heuristic(state).")
    guess = h

    def checked(state: State) -> float:
        value: float = guess(state)
        try:
            if value > -inf:
                return value
        except (TypeError, ValueError):
            pass
        raise ProblemError(
            f"The heuristic returned {short(value)} for the state {short(state)}. "
            "It must return a number, or math.inf for a dead end."
        )

    return checked
