"""IDA* with one slip each."""

from math import ceil

from .marks import wrong
from .witnesses import Witness, detour, improving, line, long


@wrong("write_ida_star", lambda: detour(0.9, 0.4, 0.4, 0.4))
def ida_adds_one(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound += 1


@wrong("write_ida_star", lambda: Witness("S A 1, S B 3, A B 1, B C 1, C G 9, S G 11.5", {"A": 11}))
def ida_doubles(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = max(2 * bound, min(cut_off))


@wrong("write_ida_star", lambda: Witness("S G 15, S A 1, A H 13", {"A": 2}, goals=("G", "H")))
def ida_takes_the_largest(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = max(cut_off)


@wrong("write_ida_star", lambda: detour(0.9, 0.4, 0.4, 0.4))
def ida_rounds_the_bound_up(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = ceil(min(cut_off))


@wrong("write_ida_star", lambda: detour(3e-14, 1e-14, 1e-14))
def ida_with_a_tolerance(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound + 1e-9:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: line("S", "G"))
def ida_cuts_at_the_bound(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f >= bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness("S G 15, S A 1, A H 13", {"A": 2}, goals=("G", "H")))
def ida_tests_the_goal_first(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound and not problem.is_goal(path[-1]):
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness([((0,), (1,), 1), ((1,), (0,), 1)], None, (0,), ((2,),)))
def ida_walks_in_circles(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if found := probe([*path, state], g + cost):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness([((0,), (1,), 1), ((1,), (0,), 1)], None, (0,), ((2,),)))
def ida_compares_by_identity(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if all(state is not old for old in path) and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness("S A 1, A B 1, B C 1, C A 1"))
def ida_avoids_only_the_parent(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path[-2:] and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: improving(2))
def ida_with_a_visited_set(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        seen.add(path[-1])
        for state, cost in problem.successors(path[-1]):
            if state not in seen and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off, seen = set(), set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: long(600))
def ida_to_depth_50(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if len(path) < 50 and state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: long(600))
def ida_to_depth_500(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if len(path) < 500 and state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: long(300, guided=False))
def ida_for_100_rounds(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    for _ in range(100):
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong(
    "write_ida_star",
    lambda: Witness([(max(0, i - 20), i, min(i, 20)) for i in range(1, 1006)], None, 0, (1005,)),
)
def ida_for_1000_rounds(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    for _ in range(1000):
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness([(i, (i + 1) % 9, 1) for i in range(9)], None, 0, (9,)))
def ida_avoids_the_last_8(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path[-8:] and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = min(cut_off)


@wrong("write_ida_star", lambda: Witness("S G 301, S A 299, A G 1"))
def ida_grows_by_a_hundredth(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if not cut_off:
            return None
        bound = max(min(cut_off), 1.01 * bound)


@wrong("write_ida_star", lambda: Witness([((0,), (1,), 1), ((1,), (0,), 1)], None, (0,), ((2,),)))
def ida_never_gives_up(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        bound = min(cut_off, default=bound)


@wrong("write_ida_star", lambda: detour(10**8 + 2, 1, 10**8, 10**8))
def ida_infinity_is_a_million(problem, heuristic):
    def probe(path, g):
        f = g + heuristic(path[-1])
        if f > bound:
            cut_off.add(f)
            return None
        if problem.is_goal(path[-1]):
            return path
        for state, cost in problem.successors(path[-1]):
            if state not in path and (found := probe([*path, state], g + cost)):
                return found
        return None

    bound = heuristic(problem.start)
    while True:
        cut_off = set()
        if found := probe([problem.start], 0):
            return found
        if min(cut_off, default=10**6) >= 10**6:
            return None
        bound = min(cut_off)
