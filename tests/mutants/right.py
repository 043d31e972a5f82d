"""Right searches, in as many styles as learners have."""

import sys
from bisect import insort
from collections import defaultdict, deque
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from queue import PriorityQueue, Queue
from random import Random

from astar_lesson import astar, ida_star

from .marks import right

A_STAR = right("write_astar", "repair")


def walk_back(parent, state):
    path = [state]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return path[::-1]


@A_STAR
def bare_states_in_a_heap(problem, heuristic):
    g, parent, heap = {problem.start: 0}, {}, [(heuristic(problem.start), problem.start)]
    while heap:
        _, state = heappop(heap)
        if problem.is_goal(state):
            return walk_back(parent, state)
        for after, cost in problem.successors(state):
            if g[state] + cost < g.get(after, inf):
                g[after], parent[after] = g[state] + cost, state
                heappush(heap, (g[after] + heuristic(after), after))
    return None


@A_STAR
def floats_and_a_priority_queue(problem, heuristic):
    g, parent, queue = defaultdict(lambda: inf, {problem.start: 0.0}), {}, PriorityQueue()
    queue.put((0.0, problem.start))
    while not queue.empty():
        state = queue.get()[1]
        sys.stdout.write(f"chatter {state}\n")
        if problem.is_goal(state):
            return walk_back(parent, state)
        for after, cost in problem.successors(state):
            if g[state] + cost < g[after]:
                g[after], parent[after] = g[state] + cost, state
                queue.put((g[after] + heuristic(after), after))
    return None


@A_STAR
def min_over_a_set(problem, heuristic):
    g, parent, waiting = {problem.start: 0}, {}, {problem.start}
    while waiting:
        state = min(waiting, key=lambda state: g[state] + heuristic(state))
        if problem.is_goal(state):
            return walk_back(parent, state)
        waiting.remove(state)
        for after, cost in problem.successors(state):
            if after not in g or g[state] + cost < g[after]:
                g[after], parent[after] = g[state] + cost, state
                waiting.add(after)
    return None


@A_STAR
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


@A_STAR
def paths_and_a_closed_dict(problem, heuristic):
    heap, closed = [(heuristic(problem.start), 0, (problem.start,))], {}
    while heap:
        _, g, path = heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if g < closed.get(path[-1], inf):
            closed[path[-1]] = g
            for state, cost in problem.successors(path[-1]):
                heappush(heap, (g + cost + heuristic(state), g + cost, (*path, state)))
    return None


@dataclass(order=True)
class Entry:
    f: float
    g: float = field(compare=False)
    state: object = field(compare=False)
    parent: object = field(compare=False)

    def path(self):
        return [*(self.parent.path() if self.parent else []), self.state]


@A_STAR
def classes_and_a_recursive_path(problem, heuristic):
    heap, best = [Entry(0, 0, problem.start, None)], {problem.start: 0}
    while heap:
        entry = heappop(heap)
        if entry.g > best[entry.state]:
            continue
        if problem.is_goal(entry.state):
            return entry.path()
        for state, cost in problem.successors(entry.state):
            if (g := entry.g + cost) < best.get(state, inf):
                best[state] = g
                heappush(heap, Entry(g + heuristic(state), g, state, entry))
    return None


@A_STAR
def decrease_key_and_heapify(problem, heuristic):
    g, parent, heap = {problem.start: 0}, {}, [(0, problem.start)]
    while heap:
        _, state = heappop(heap)
        if problem.is_goal(state):
            return walk_back(parent, state)
        for after, cost in problem.successors(state):
            if g[state] + cost < g.get(after, inf):
                g[after], parent[after] = g[state] + cost, state
                heap = [entry for entry in heap if entry[1] != after]
                heap.append((g[after] + heuristic(after), after))
                heapify(heap)
    return None


@A_STAR
def sorted_list_with_random_ties(problem, heuristic):
    g, parent, waiting, random = {problem.start: 0}, {}, [(0, 0, problem.start)], Random(1)
    while waiting:
        state = waiting.pop(0)[2]
        if problem.is_goal(state):
            return walk_back(parent, state)
        for after, cost in reversed(problem.successors(state)):
            if g[state] + cost < g.get(after, inf):
                g[after], parent[after] = g[state] + cost, state
                insort(waiting, (g[after] + heuristic(after), random.random(), after))
    return None


@A_STAR
def pathmax(problem, heuristic):
    g, parent, heap = {problem.start: 0}, {}, [(heuristic(problem.start), problem.start)]
    while heap:
        f, state = heappop(heap)
        if problem.is_goal(state):
            return walk_back(parent, state)
        for after, cost in problem.successors(state):
            if g[state] + cost < g.get(after, inf):
                g[after], parent[after] = g[state] + cost, state
                heappush(heap, (max(f, g[after] + heuristic(after)), after))
    return None


@A_STAR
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


@right("write_astar")
def closed_set_for_consistent_h(problem, heuristic):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        _, g, path = heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for state, cost in problem.successors(path[-1]):
                heappush(heap, (g + cost + heuristic(state), g + cost, [*path, state]))
    return None


@right()
def ignores_h(problem, heuristic):
    return bare_states_in_a_heap(problem, lambda state: 0)


@right()
def label_correcting(problem, heuristic):
    best, queue = {problem.start: (0, (problem.start,))}, deque([problem.start])
    while queue:
        g, path = best[queue.popleft()]
        for state, cost in problem.successors(path[-1]):
            if g + cost < best.get(state, [inf])[0]:
                best[state] = g + cost, (*path, state)
                queue.append(state)
    found = [entry for state, entry in best.items() if problem.is_goal(state)]
    return min(found)[1] if found else None


@right()
def bellman_ford(problem, heuristic):
    g, parent, changed = {problem.start: 0}, {}, True
    while changed:
        changed = False
        for state in list(g):
            for after, cost in problem.successors(state):
                if g[state] + cost < g.get(after, inf):
                    g[after], parent[after], changed = g[state] + cost, state, True
    goals = [state for state in g if problem.is_goal(state)]
    return walk_back(parent, min(goals, key=g.get)) if goals else None


@right()
def branch_and_bound(problem, heuristic):
    best = [inf, None]

    def visit(path, g):
        if g + heuristic(path[-1]) < best[0]:
            if problem.is_goal(path[-1]):
                best[:] = g, path
            for state, cost in problem.successors(path[-1]):
                if state not in path:
                    visit([*path, state], g + cost)

    visit([problem.start], 0)
    return best[1]


@right()
def the_packages_astar(problem, heuristic):
    return astar(problem, heuristic).path


@right()
def the_packages_ida_star(problem, heuristic):
    return ida_star(problem, heuristic, max_expansions=10**7).path


@right("write_ida_star")
def ida_star_as_on_wikipedia(problem, heuristic):
    def search(g, bound):
        f = g + heuristic(path[-1])
        if f > bound:
            return f
        if problem.is_goal(path[-1]):
            return "found"
        least = inf
        for state, cost in problem.successors(path[-1]):
            if state not in path:
                path.append(state)
                if (t := search(g + cost, bound)) == "found":
                    return t
                least = min(least, t)
                path.pop()
        return least

    path, bound = [problem.start], heuristic(problem.start)
    while bound != inf:
        if (bound := search(0.0, bound)) == "found":
            return path
    return None


@right("write_ida_star")
def ida_star_with_a_stack(problem, heuristic):
    bound = 0
    while bound < inf:
        stack, least = [(0, (problem.start,))], inf
        while stack:
            g, path = stack.pop()
            if (f := g + heuristic(path[-1])) > bound * (1 + 1e-14):
                least = min(least, f)
            elif problem.is_goal(path[-1]):
                return list(path)
            else:
                moves = problem.successors(path[-1])
                stack += [(g + cost, (*path, state)) for state, cost in moves if state not in path]
        bound = least
    return None


@right("write_ida_star")
def ida_star_with_generators(problem, heuristic):
    def leaves(path, g):
        f = g + heuristic(path[-1])
        if f > bound or problem.is_goal(path[-1]):
            yield f, path
            return
        for state, cost in sorted(problem.successors(path[-1]), key=lambda move: move[1]):
            if state not in path:
                yield from leaves([*path, state], g + cost)

    bound = heuristic(problem.start)
    while bound < inf:
        least = inf
        for f, path in leaves([problem.start], 0):
            if f <= bound:
                return path
            least = min(least, f)
        bound = least
    return None


@right("write_bfs")
def bfs_with_an_early_goal_test(problem, heuristic):
    if problem.is_goal(problem.start):
        return [problem.start]
    queue, parent = Queue(), {}
    queue.put(problem.start)
    while not queue.empty():
        state = queue.get()
        for after, _ in problem.successors(state):
            if after != problem.start and after not in parent:
                parent[after] = state
                if problem.is_goal(after):
                    return walk_back(parent, after)
                queue.put(after)
    return None


@right("write_bfs")
def bfs_ring_by_ring(problem, heuristic):
    ring, seen = {problem.start: [problem.start]}, set()
    while ring:
        seen.update(ring)
        for state, path in ring.items():
            if problem.is_goal(state):
                return path
        ring = {
            after: [*path, after]
            for state, path in ring.items()
            for after, _ in problem.successors(state)
            if after not in seen
        }
    return None


@right("write_bfs")
def bfs_that_marks_late_in_a_list(problem, heuristic):
    paths, visited = [[problem.start]], []
    while paths:
        path = paths.pop(0)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in visited:
            visited.append(path[-1])
            paths += [[*path, after] for after, _ in problem.successors(path[-1])]
    return None
