import sys
import time
from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf

import pytest

from astar_lesson import astar, dijkstra, ida_star
from astar_lesson.exercises import as_search, find_bug, path_cost
from astar_lesson.exercises.grading.guard import Trouble, guarded

from .helpers import lesson_function


def with_lists(problem, heuristic):
    waiting, g = [[problem.start]], {problem.start: 0}
    while waiting:
        path = min(waiting, key=lambda path: g[path[-1]] + heuristic(path[-1]))
        waiting.remove(path)
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if g[path[-1]] + cost < g.get(state, inf):
                g[state] = g[path[-1]] + cost
                waiting = [other for other in waiting if other[-1] != state] + [[*path, state]]
    return None


def label_correcting(problem, heuristic):
    best, queue = {problem.start: (0, (problem.start,))}, deque([problem.start])
    while queue:
        g, path = best[queue.popleft()]
        for state, cost in problem.successors(path[-1]):
            if g + cost < best.get(state, [inf])[0]:
                best[state] = g + cost, (*path, state)
                queue.append(state)
    return next((path for state, (_, path) in best.items() if problem.is_goal(state)), None)


def loopless_tree_search(problem, heuristic):
    age, heap = count(), [(0, 0, 0, [problem.start])]
    while heap:
        *_, g, path = heappop(heap)
        print("chatter")
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path:
                heappush(heap, (g + cost + heuristic(state), -next(age), g + cost, [*path, state]))
    return None


@pytest.mark.parametrize(
    "search", [with_lists, label_correcting, loopless_tree_search, lambda p, h: ida_star(p, h).path]
)
def test_right_searches_pass(search, capsys):
    assert find_bug(search).passed
    assert "chatter" not in capsys.readouterr().out


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "name", ["stops_early", "never_reopens", "changes_parent", "removes_equals"]
)
def test_the_lessons_faulty_searches_are_caught_on_a_small_case(name, seed):
    search = as_search(lesson_function(4, name))
    verdict = find_bug(search, seed=seed)
    assert verdict.kind in ("wrong cost", "missed path")
    problem = verdict.problem
    path = search(problem, problem.heuristic)
    assert path is None or path_cost(problem, path) > dijkstra(problem).cost
    assert len(problem.graph) <= 6 if hasattr(problem, "graph") else problem.grid.costs.size <= 20
    assert "Yours" in verdict.picture.alt and "Right: cost" in verdict.picture.alt


def test_not_reopening_is_right_for_consistent_heuristics():
    assert find_bug(lambda p, h: astar(p, h, reopen=False).path, consistent=True).passed


def spins(problem, heuristic):
    while True: pass  # noqa: E701  # fmt: skip


def swallows(problem, heuristic):
    while True:
        try:
            while True:
                problem = [problem][0]
        except:  # noqa: E722
            pass


def forgets(problem, heuristic):
    queue = deque([problem.start])
    while queue:
        state = queue.popleft()
        if problem.is_goal(state):
            return astar(problem).path
        queue.extend(after for after, _ in problem.successors(state))
    return None


def recurses(problem, heuristic):
    return recurses(problem, heuristic)


@pytest.mark.parametrize(
    ("search", "kind"),
    [
        (lambda p, h: astar(p, h, h_weight=5).path, "wrong cost"),
        (lambda p, h: (path := astar(p).path) and path[::-1], "illegal path"),
        (lambda p, h: (path := astar(p).path) and [path[0], path[-1]], "illegal path"),
        (lambda p, h: astar(p), "illegal path"),
        (lambda p, h: [[0, 0]], "illegal path"),
        (lambda p, h: astar(p, max_cost=3).path, "missed path"),
        (lambda p, h: {}[p.start], "exception"),
        (lambda p, h: sys.exit(), "exception"),
        (recurses, "exception"),
        (spins, "never ends"),
        (swallows, "never ends"),
        (forgets, "never ends"),
    ],
)
def test_kinds_of_fault(search, kind):
    before, verdict = sys.gettrace(), find_bug(search)
    assert (verdict.passed, verdict.kind) == (False, kind)
    assert verdict.picture.png().startswith(b"\x89PNG")
    assert sys.gettrace() is before


def test_a_slow_loop_is_stopped_by_the_clock():
    def dawdles():
        while True:
            time.sleep(0.01)

    with pytest.raises(Trouble, match="in dawdles"):
        guarded(dawdles, seconds=0.05)
