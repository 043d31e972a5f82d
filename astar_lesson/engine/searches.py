"""The searches as they are called: each pairs an algorithm from `steps` with an order."""

from collections.abc import Callable
from functools import partial
from typing import Unpack

from ..search.frontier import Branch, Frontier
from ..search.order import Order, Ties
from ..search.problem import Problem
from ..search.steps import astar_steps, bfs_steps, dfs_steps, ida_star_steps
from .result import Result
from .run import Options, limit, run
from .validation import no_guess


def bfs(problem: Problem, *, max_cost: float | None = None, **options: Unpack[Options]) -> Result:
    """Breadth-first search: the fewest moves, whatever they cost.

    To stay within `max_cost` it must also keep track of cheaper ways, as A* does.
    """
    frontier = Frontier(Order("queue"), limit("max_cost", max_cost))
    steps = bfs_steps if max_cost is None else astar_steps
    return run(steps, problem, no_guess, frontier, name="BFS", **options)


def dfs(problem: Problem, *, max_cost: float | None = None, **options: Unpack[Options]) -> Result:
    """Depth-first search: some path, often a long one. `max_cost` is as for `bfs`."""
    frontier = Frontier(Order("stack"), limit("max_cost", max_cost))
    steps = dfs_steps if max_cost is None else astar_steps
    return run(steps, problem, no_guess, frontier, name="DFS", **options)


def dijkstra(
    problem: Problem,
    *,
    ties: Ties = "deepest",
    max_cost: float | None = None,
    **options: Unpack[Options],
) -> Result:
    """Dijkstra's algorithm, which is A* with no guess: always a cheapest path."""
    frontier = Frontier(Order("g", ties=ties), limit("max_cost", max_cost))
    return run(astar_steps, problem, no_guess, frontier, name="Dijkstra", **options)


def greedy(
    problem: Problem,
    heuristic: Callable[..., float] | None = None,
    *,
    ties: Ties = "deepest",
    reopen: bool | None = None,
    max_cost: float | None = None,
    **options: Unpack[Options],
) -> Result:
    """Greedy best-first search: take the smallest h, and never mind the cost so far."""
    frontier = Frontier(Order("h", ties=ties), limit("max_cost", max_cost))
    steps = partial(astar_steps, reopen=max_cost is not None if reopen is None else reopen)
    return run(steps, problem, heuristic, frontier, name="Greedy", **options)


def astar(
    problem: Problem,
    heuristic: Callable[..., float] | None = None,
    *,
    h_weight: float = 1,
    ties: Ties = "deepest",
    reopen: bool | None = None,
    max_cost: float | None = None,
    **options: Unpack[Options],
) -> Result:
    """A*: take the smallest f = g + h_weight × h. The heuristic defaults to the problem's own.

    It reopens states unless `h_weight` is above 1, where that mostly wastes work. Under `max_cost`
    it reopens at any weight, or a costly first visit to a state could hide the only path in bounds.

    >>> from astar_lesson import Grid
    >>> astar(Grid.empty(50, 50).problem((0, 0), (49, 49)))
    A*: found, cost 98 in 98 moves; 98 expanded
    """
    if reopen is None:
        reopen = h_weight <= 1 or max_cost is not None
    frontier = Frontier(Order("f", h_weight, ties), limit("max_cost", max_cost))
    name = "A*" if h_weight == 1 else f"A* (weight {float(h_weight):g})"
    steps = partial(astar_steps, reopen=reopen)
    return run(steps, problem, heuristic, frontier, name=name, **options)


def ida_star(
    problem: Problem,
    heuristic: Callable[..., float] | None = None,
    *,
    max_cost: float | None = None,
    **options: Unpack[Options],
) -> Result:
    """IDA*: the cost that A* finds, in memory that grows only with the depth of the path."""
    stack = Branch(problem, limit("max_cost", max_cost))
    return run(ida_star_steps, problem, heuristic, stack, name="IDA*", **options)
