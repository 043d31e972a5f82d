"""The algorithms. Each yields the nodes that it takes, and returns the goal's node or None.

Budgets, input checks, counting and tracing happen around them, in `run`.
"""

from collections.abc import Generator
from math import inf

from ..engine.events import Round
from .frontier import Branch, Frontier
from .problem import Heuristic, Node, Problem
from .rounding import cheaper

Steps = Generator[Node | Round, None, Node | None]


def bfs_steps(problem: Problem, h: Heuristic, frontier: Frontier) -> Steps:
    """Breadth-first search. The frontier is a queue, and the first way to a state is kept."""
    seen = {problem.start}
    frontier.add(Node(problem.start, 0, 0, None))
    while node := frontier.take():  # the one that has waited longest
        yield node
        if problem.is_goal(node.state):
            return node
        for state, cost in problem.successors(node.state):
            if state not in seen and cost < inf:
                seen.add(state)
                frontier.add(Node(state, node.g + cost, 0, node))
    return None


def dfs_steps(problem: Problem, h: Heuristic, frontier: Frontier) -> Steps:
    """Depth-first search. The frontier is a stack, and a state met again moves to its top."""
    latest = {problem.start: Node(problem.start, 0, 0, None)}
    frontier.add(latest[problem.start])
    while node := frontier.take():
        yield node
        if problem.is_goal(node.state):
            return node
        for state, cost in problem.successors(node.state):
            old = latest.get(state)
            if (old is None or not old.closed) and cost < inf:
                latest[state] = Node(state, node.g + cost, 0, node)
                frontier.add(latest[state], replacing=old)
    return None


def astar_steps(
    problem: Problem,
    h: Heuristic,
    frontier: Frontier,
    reopen: bool = True,
) -> Steps:
    """A*. The frontier is OPEN: it hands out the node with the smallest f = g + h."""
    start = Node(problem.start, g=0, h=h(problem.start), parent=None)
    best = {start.state: start}  # the cheapest known way to each state
    frontier.add(start)
    while node := frontier.take():  # the smallest f moves from OPEN to CLOSED
        yield node  # one step of the stepper
        if problem.is_goal(node.state):
            return node  # its parent links are the path
        for state, cost in problem.successors(node.state):
            g = node.g + cost
            old = best.get(state)
            if old is None:  # a new neighbour
                best[state] = child = Node(state, g, h(state), node)
                frontier.add(child)
            elif g < old.g and cheaper(g, old.g):  # by more than rounding noise
                if old.closed and not reopen:
                    continue
                best[state] = child = Node(state, g, old.h, node)
                frontier.add(child, old)  # in place of the old node: improved, or reopened
    return None  # OPEN is empty: there is no path


def ida_star_steps(problem: Problem, h: Heuristic, stack: Branch) -> Steps:
    """IDA*. Search depth first within a bound on f; raise the bound; start again."""
    bound = h(problem.start)
    while bound < inf and not cheaper(stack.max_cost, bound):
        yield Round(bound)
        next_bound = inf
        stack.add(Node(problem.start, g=0, h=h(problem.start), parent=None))
        while node := stack.take():
            yield node
            if problem.is_goal(node.state):
                return node
            for state, cost in problem.successors(node.state):
                if state in stack.path:
                    continue  # never walk in a circle
                child = Node(state, node.g + cost, h(state), node)
                f = child.g + child.h
                if cheaper(bound, f):
                    next_bound = min(next_bound, f)  # the least f that was cut off
                    stack.cut_off(child)
                else:
                    stack.add(child)
        bound = next_bound
    return None  # nothing is left to try
