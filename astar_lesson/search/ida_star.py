"""IDA* (Korf, 1985): depth-first search within a bound on f, again and again.

Run it as `finish(ida_star_steps(problem, h, []))`.
"""

from math import inf

from .problem import Heuristic, Node, Problem, State, Steps
from .rounding import cheaper


def ida_star_steps(problem: Problem, h: Heuristic, stack: list[Node]) -> Steps:
    """IDA*. Search depth first within a bound on f; raise the bound; start again."""
    bound = h(problem.start)
    while bound < inf:
        yield "round", bound
        next_bound = inf
        path: dict[State, Node] = {}  # from the start to the node in hand
        stack.append(Node(problem.start, g=0, h=h(problem.start), parent=None))
        while stack:
            node = stack.pop()
            while path and next(reversed(path.values())) is not node.parent:
                path.popitem()  # back out of the branch that is finished
            path[node.state] = node
            yield node
            if problem.is_goal(node.state):
                return node
            for state, cost in reversed(list(problem.successors(node.state))):  # the first on top
                if state in path:
                    continue  # never walk in a circle
                child = Node(state, node.g + cost, h(state), node)
                f = child.g + child.h
                if cheaper(bound, f):
                    next_bound = min(next_bound, f)  # the least f that was cut off
                    yield "cut off", child
                else:
                    stack.append(child)
        bound = next_bound
    return None  # nothing is left to try
