"""The k shortest walks: A* that does not stop at the goal."""

from collections.abc import Iterator
from math import inf

from ..engine.events import Recorder, Taken
from ..engine.result import Result
from ..engine.run import MAX_STATES, collector_paused
from ..engine.state_space import true_distances
from .frontier import Frontier
from .order import Order
from .problem import Node, Problem, State
from .routes import Hop, Route, Routes, Way, check_k


def walk_steps(
    start: State,
    ways: dict[State, list[Way]],
    h: dict[State, float],
    k: int,
    frontier: Frontier,
) -> Iterator[Node]:
    """Take walks in order of f. `ways` has each state's edges, least detour first."""
    taken = dict.fromkeys(ways, 0)
    frontier.add(Node(start, g=0, h=h[start], parent=None))
    while node := frontier.take():
        wanted = taken[node.state] < k  # a later arrival cannot begin one of the k best
        if wanted:
            taken[node.state] += 1
            yield node
        else:
            frontier.remove(node)
        if isinstance(node, Hop) and node.parent and node.choice + 1 < len(node.ways):
            frontier.add(Hop(node.parent, node.ways, node.choice + 1, h))  # the runner-up
        if wanted and ways[node.state]:
            frontier.add(Hop(node, ways[node.state], 0, h))  # its own best edge


def best_ways(problem: Problem, h: dict[State, float]) -> dict[State, list[Way]]:
    """The edges between states that can reach the target, in order of cost + h.

    Among equals, the state that Dijkstra settled first comes first, so following first edges
    leads to the target even where cycles cost nothing.
    """
    settled = {state: i for i, state in enumerate(h)}
    ways = {}
    for state in h:
        edges = enumerate(problem.successors(state))
        ways[state] = [(head, cost, i) for i, (head, cost) in edges if head in h and cost < inf]
        ways[state].sort(key=lambda way: (way[1] + h[way[0]], settled[way[0]]))
    return ways


@collector_paused()
def k_shortest_walks(
    problem: Problem,
    k: int,
    *,
    guided: bool = True,
    max_expansions: float = MAX_STATES,
    trace: bool = False,
) -> Routes:
    """The k cheapest walks, which may repeat nodes and edges; fewer if there are no more.

    The heuristic is the true distance, by Dijkstra from the target over reversed edges;
    `guided=False` uses 0, for comparison. A short list always means that no more walks exist,
    so needing over `max_expansions` is an error.

    >>> from astar_lesson import samples
    >>> [route.cost for route in k_shortest_walks(samples.ferries(), 4)]
    [7, 8, 9, 11]
    """
    check_k(k)
    h = true_distances(problem)
    if not guided:
        h = dict.fromkeys(h, 0)
    frontier, routes, taken = Frontier(Order()), Routes(), 0
    recorder = frontier.recorder = Recorder() if trace else None
    if k and problem.start in h:
        goals = set(filter(problem.is_goal, h))
        for node in walk_steps(problem.start, best_ways(problem, h), h, k, frontier):
            if recorder is not None:
                recorder.note(Taken(node))
            if node.state in goals:
                routes.append(Route(problem, node))
                if len(routes) == k:
                    break
            taken += 1
            if taken > max_expansions:
                raise ValueError(
                    f"Only {len(routes):,} of {k:,} walks were found in {max_expansions:,} "
                    "expansions. Ask for fewer, or raise max_expansions."
                )
    routes.search = Result(
        "found" if routes else "no_path",
        path=routes[-1].path if routes else None,
        cost=routes[-1].cost if routes else None,
        expanded=taken,
        generated=max(0, frontier.added - 1),
        reopened=0,
        peak_frontier=frontier.most_held(),
        algorithm=f"{k} shortest walks" + ("" if guided else " (h = 0)"),
        problem=problem,
        trace=recorder.events if recorder else None,
    )
    return routes
