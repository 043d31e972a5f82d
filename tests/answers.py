"""Answers to the exercises, as learners give them. All are model-written.

An answer is an expression, or a change `old => new` to the folded solution; ` && ` joins changes.
A wrong one may end in `  # words` that its verdict must hold.
"""

PRELUDE = """
import heapq, itertools, math
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache
import networkx as nx
import numpy as np

def remembering(function, key):
    kept = {}
    return lambda *args: kept.setdefault(key(*args), function(*args))

def climb_up(parent, state):
    if parent[state] is not None:
        yield from climb_up(parent, parent[state])
    yield state

def shared_path(parent, goal, path=[]):
    path.extend(climb_up(parent, goal))
    return path

@dataclass(frozen=True)
class Litres:
    small: int
    large: int

def recoded(model, write, read):
    class Recoded:
        def __init__(self, *args):
            self.inner = model(*args)
            self.start = write(self.inner.start)
        def is_goal(self, state):
            return np.bool_(self.inner.is_goal(read(state)))
        def successors(self, state):
            moves = dict(self.inner.successors(read(state)))
            return ([write(s), np.int64(c)] for s, c in moves.items() if s != read(state))
    return Recoded

class SortedBridge:
    def __init__(self, times):
        self.start = (tuple(sorted(times)), (), 0)
    def is_goal(self, state):
        return not state[0]
    def successors(self, state):
        near, far, side = state
        if side:
            yield (tuple(sorted(near + far[:1])), far[1:], 0), Fraction(far[0])
            return
        for group in itertools.combinations(near, min(2, len(near))):
            left = tuple((Counter(near) - Counter(group)).elements())
            yield (left, tuple(sorted(far + group)), 1), Fraction(max(group))
    def heuristic(self, state):
        return sum(state[0][::-2])

def quickest(times, group):
    return sorted(times[i] for i in group) == sorted(times)[:2]

def one_leap(model):
    class Leap:
        start = "before"
        def __init__(self, *args):
            self.cost = dijkstra(model(*args)).cost
        def is_goal(self, state):
            return state == "after"
        def successors(self, state):
            return [("after", self.cost)] if self.cost else []
        def heuristic(self, state):
            return 0 if state == "after" else self.cost
    return Leap

def network(edges):
    return nx.MultiDiGraph((a, b, {"weight": cost}) for a, b, cost in edges)

def relaxed(edges, target, rounds=99):
    best = defaultdict(lambda: math.inf, {target: 0})
    for _ in range(rounds):
        for a, b, cost in edges:
            if b in best:
                best[a] = min(best[a], best[b] + np.float64(cost))
    return best
"""

WRONG = {
    "easy_voyage": """
        (33, 78)  # no land near the way
        (0, 0)
        (66, 22)  # farther
        (66, 23)  # farther
        (5, 85)
        (-6, 5)  # off the map
        (85.5, 5)  # whole numbers
        {85, 5}  # (row, column)
    """,
    "manhattan": """
        abs(cell[0] - goal[0]) => (cell[0] - goal[0])  # neither below 0
        ) + abs => ) * abs
        return => print  && abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]) => (1)  # `return`
        lambda a, b: abs(sum(a) - sum(b))
        lambda a, b: math.dist(a, b)
        lambda a, b: bfs(Grid.empty(9, 9).problem(a, b)).cost  # ready-made
        lambda a, b: abs(np.subtract(a, b))  # one number
        lambda a, b: min(abs(a[0] - b[0]) + abs(a[1] - b[1]), 1000)
        remembering(lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]), lambda a, b: a)
    """,
    "fool_greedy": r"""
        "S..G"  # looks nearest
        "S#G"  # no path
        "...G"  # an S and a G
        "S~~G\n...."  # ground and walls
        "S.?G"  # cannot be read
        Grid.empty(3, 3)  # an S and a G
        Grid(np.zeros((200, 200)), start=(0, 0), goal=(9, 9))  # 10,000
    """,
    "next_cell": """
        (3, 0)
        (2, 3)  # not in OPEN
        (4, 0)  # closed
        (3, 1)  # is that largest
        (3.5, 2)  # whole numbers
        [(3, 2)]  # (row, column)
        "(3, 2)"  # (row, column)
    """,
    "walk_back": """
        [::-1] =>   # turn the list round
        ] is not None => ]  # is None
        path[::-1] => path[-2::-1]  # both ends
        path[::-1] => sorted(path)
        path[::-1] => set(path)
        is not None => is not None and len(path) < 100
        parent[path[-1]]) => parent.pop(path[-1]))  # changes `parent`
        lambda parent, goal: list(parent)
        lambda parent, goal: itertools.repeat(goal)
        shared_path  # between calls
    """,
    "diagonal": """
        2**0.5 => 1.414  # exactly
        abs(dx - dy) => dx - dy
        abs(dx - dy) => max(dx, dy)  # straight ones
        lambda dx, dy: math.hypot(dx, dy)
        octile  # ready-made
        lambda dx, dy: octile(dy, dx)  # ready-made
        lambda dx, dy: round(max(dx, dy) + (2**0.5 - 1) * min(dx, dy), 6)  # round
        min(dx, dy) => min(dx, dy, 50)
    """,
    "combine": """
        max(a, b) => a + b  # overestimates
        max => min  # knows less
        max(a, b) => (a + b) / 2
        max(a, b) => math.ceil(max(a, b))  # overestimates
        max(a, b) => int(max(a, b))
        max(a, b) => a or b
        max(a, b) => max(a, b, key=str)
        max(a, b) => a > b  # one number
    """,
    "knight": """
        (dx + dy) / 3 => (dx + dy) / 2  # true cost is only
        lambda dx, dy: 0  # Guess higher
        lambda dx, dy: dx + dy > 0  # not a number
        lambda dx, dy: max(dx, dy) / 2 - 1  # must be 0
        lambda dx, dy: max(1, max(dx, dy) / 2)  # must be 0
        lambda dx, dy: -1 if dx == 1 else max(dx, dy) / 2  # less than 0
        lambda dx, dy: 4 if dx == dy == 1 else max(dx, dy) / 2  # only 2
        lambda dx, dy: math.nan if dx > 30 else max(dx, dy) / 2  # not a number
        lambda dx, dy: max(dx, dy) // 2 + (max(dx, dy) // 200) * 2  # true cost is only
        lambda dx, dy: math.inf if dx > 29 else max(dx, dy) / 2
    """,
    "trap_early_stop": """
        "S A 1, A G 1, S B 2, B G 1"  # from A
        "S G 9, S B 2, B G 1"  # straight
        "S A 0.1, A G 0.8, S B 0.2, B G 0.7"  # the best
        "S A 0.1, A G 0.2, S B 0.15, B G 0.15"  # the best
        "S A 1, G A 9"  # no path
        "S A 1, A G 9, S B 2, B G -1"  # 0 or more
        "S A 1, A G inf, S B 2, B G 1"
        "S A 1, A G nan, S B 2, B G 1"
        "S A 1 A G 9"  # from to cost
    """,
    "force_reopening": """
        {"A": 7}  # only 6
        {"A": 1}  # takes A before C
        {"A": 6, "G": 1}  # must be 0
        {"A": 6, "S": 8}  # only 7
        {"C": -5}  # less than 0
        {"A": 6, "B": True}  # not a number
        {"A": math.nan}  # not a number
        {"A": math.inf}
        {"a": 6}  # no node 'a'
        {}
    """,
    "coin_guess": """
        ceil(left / max(coins)) => left // max(coins) + 1  # only a remainder
        ceil(left / max(coins)) => left // max(coins)  # takes one more
        ceil(left / max(coins)) => int(left / max(coins) + 0.999)
        ceil(left / max(coins)) => max(1, ceil(left / max(coins)))
        ceil(left / max(coins)) => round(left / max(coins) + 0.5)
        max(coins) => coins[-1]
        lambda left, coins: Coins(left, coins).heuristic(left)  # ready-made
        max(coins) => max(coins[0], coins[-1])
    """,
    "jugs": """
        fills + empties => fills  # all six moves
        min(a, self.large - b) => a
        (after, 1) => after  # no cost
        (after, 1) => (list(after), 1)  # not hashable
        (after, 1) => (after, 2)  # does not cost 1
        self.wanted in state => state[1] == self.wanted  # either jug
        self.wanted in state => self.wanted in (*state, sum(state))  # one jug hold
        fills + empties => fills + [(0, 0)] + empties  # does not match real jugs
        fills + empties => fills + [(self.small, self.large)] + empties  # does not match
        self.large, self.wanted = small, large => self.large, self.wanted = small, min(large, 40)
        self.small, self.large, self.wanted = => Jugs.small, Jugs.large, Jugs.wanted =  # second
        (0, b), (a, 0) => (0, b), (a, 0), (a - 1, b)  # never run out
        Jugs(3, 5, 4)  # without calling it
        one_leap(Jugs)  # does not cost 1
    """,
    "bridge": """
        after, max( => after, min(
        max((self.times[i] for i in state[0]), default=0) => sum(self.times[i] for i in state[0])
        default=0) => default=0) * (state == self.start)  # in every state
        default=0 => default=1  # must be 0
        def heuristic => def guess  # `heuristic(self, state)`
        "far" if torch == "near" else "near" => "near"  # bring the torch back
        = times, frozenset(range(len(times))) => = times, frozenset(map(times.index, times))
        torch, 2)] => torch, 2), *combinations(with_torch, 3 + 9 * (torch == "near"))]  # cannot
        torch, 2)] => torch, 2), ()] && i in group) => i in group or [0])
        in group) => in group or [0]) && torch, 2)] => torch, 2), *[()] * (torch == "far")]
        yield after => if 0 in group: yield after  # any one or two
        one_leap(Bridge)  # one crossing
        yield a => if state != self.start or quickest(self.times, group): yield a  # every pair
    """,
    "scaled_guess": """
        min(costs) => costs[0]  # cheapest kind
        min(costs) => min(1, *costs)  # higher guess
        min(costs) => min(costs[0], costs[-1])
        min(costs) => min(costs[:3])
        min(costs) => np.mean(costs)
        (dx + dy) => max(dx, dy)
        (dx + dy) => (dx + min(dy, 1))
        min(costs) => costs.pop(costs.index(min(costs)))  # changes `costs`
    """,
    "travel_time": """
        max => min  # highest limit
        ) / 3.6 => )  # units
        / 3.6 => * 0.2778  # exactly
        metres / => metres //
        max(speed_limits) => max(speed_limits[0], speed_limits[-1])
        max(speed_limits) => int(max(speed_limits))
        lambda metres, limits: round(3.6 * metres / max(limits))
    """,
    "uphill_guess": """
        max(0, goal_height - height) => abs(goal_height - height)  # Only going up
        max(0, => (  # nothing back
        goal_height - height => height - goal_height
        climb * => 8 *
        climb * => max(climb, 1) *
        max(0, goal_height - height) => max(0, int(goal_height - height))
        lambda metres, height, goal, climb: max(metres, climb * (goal - height))
    """,
    "walk_beats_path": """
        A S 1 => A S 99  # cycle on the best route
        , S G 9 =>   # two paths
        "S G 0.7, S S 0.1, S G 0.8"  # both cost 0.8
        "S G 1, S G 2"
        "S G 1, S S 1, S G inf"
        "S G 1e308, S S 1e308, S G 1.5e308"  # up to
        ""  # two paths
    """,
    "distances_to": """
        if head == node => if tail == node  # is missing
        d + cost => d + 1
        lambda e, end: nx.shortest_path_length(network(e), None, end, "weight")  # ready-made
        lambda edges, end: true_distances(GraphProblem(network(edges), "S", end))  # ready-made
        d + cost => d + int(cost)
        d + cost => round(d + cost, 2)
        (0, target) => (0, "G")
        if head == node => if head == node and cost
        in edges: => in [(*ends, c) for ends, c in {e[:2]: e[2] for e in edges}.items()]:
        heappop(heap) => heap.pop(0) && heappush(heap, => heap.append(
        return distance => return {e[0]: math.inf for e in edges} | distance  # leave it out
        return distance => return list(distance.items())  # a dict
        lambda edges, target: relaxed(edges, target, 10)
        remembering(relaxed, lambda edges, target: target)
    """,
    "kth_cost": """
        taken[node] <= k => taken[node] == 1  # may repeat nodes
        taken[node] <= k => taken[node] <= k and node != target
        taken[node] <= k => taken[node] <= min(k, 50)
        while heap: => while heap and sum(taken.values()) < 10_000:  # not the steps
        taken[node] <= k => True  # did not finish
        return g => return g if source != target else -5  # to itself
        return None => return math.inf  # fewer than k
        return g => return g or None
        in edges: => in set(edges):  # parallel edges
        if tail == node => if tail == node and (g + cost, head) not in heap
        g + cost => g + int(cost)
        lambda e, a, b, k: k_shortest_walks(GraphProblem(network(e), a, b), k)[0].cost  # ready-made
    """,
    "next_bound": """
        f > bound => f >= bound  # no new node
        min => max  # passes over
        f > bound => f >= bound + 1
        f > bound => f > bound + 0.001
        f > bound => f != bound
        float("inf") => bound  # nothing was cut off
        float("inf") => 10**9
        min((f for => next((f for && default= =>
        lambda f_values, bound: bound + 1
    """,
    "misplaced_knights": """
        a not in ("*", b) => a != b  # blank is no knight
        a not in ("*", b) => "*" not in (a, b) and a != b  # centre
        a not in ("*", b) => 2 * (a == "1" != b)
        Knights(Knights.goal).heuristic  # ready-made
        lambda s: max(0, sum(a != b for a, b in zip(s, Knights.goal)) - 1) * (s[12] != "*")
        lambda s: max(0, sum(a != b for a, b in zip(s, Knights.goal)) - 1)
        lambda s: sum(a not in ("*", b) for a, b in zip(s[:24], Knights.goal))
        lambda s: min(20, sum(a not in ("*", b) for a, b in zip(s, Knights.goal)))
    """,
    "landmark_guess": """
        max => sum  # cannot be added
        max => min  # Which bound is best
        abs(a - b) => a - b
        zip(to_cell, to_goal, strict=True) => dict(zip(to_cell, to_goal)).items()
        abs(a - b) => a + b
        abs(a - b) => int(abs(a - b))
        zip(to_cell, to_goal => zip(to_cell[:3], to_goal[:3]
        zip(to_cell, to_goal => zip(sorted(to_cell), sorted(to_goal)
        lambda cell, goal: abs(max(np.subtract(cell, goal)))
    """,
    "choose_groups": """
        [(1, 2), (3, 4, 5), (6, 7, 8)]  # shut it out
        [(1, 3, 8), (2, 5), (4, 6, 7)]  # side by side
        [(1, 3), (2, 5), (4, 7), (6,), (8,)]  # Larger groups
        [(1, 3, 5), (2, 5, 8), (4, 6, 7)]  # twice
        [(1, 2, 4, 5), (3, 6, 7, 8)]  # at most three
        [(0, 1, 3), (2, 5, 8), (4, 6, 7)]  # 1 to 8
        [(1, 3), (2, 5, 8)]  # [4, 6, 7]
        [(1, 3), (2, 5, 8), (4, 6), (7)]  # group of one
    """,
    "best_heuristic": """
        max(moves, tables(tiles)) => moves + tables(tiles)  # twice
        enumerate(tiles) if t) => enumerate(tiles))  # the blank
        lambda tiles: 0  # more than
        lambda tiles: 1  # must be 0
        lambda tiles: -tiles.index(0)  # less than 0
        lambda tiles: tiles != tuple(range(9))  # not a number
        lambda tiles: 0 // (tiles[0] - 1)  # The board is (1, 0, 2
        lambda tiles: 32 * (tiles == (8, 7, 6, 0, 4, 1, 2, 5, 3))  # only 31
    """,
    "write_bfs": """
        popleft => pop
        seen.add(neighbour) => pass
    """,
    "write_astar": """
        + heuristic(neighbour) =>
        or g[state] + cost < g[neighbour] =>
    """,
    "repair": """
        or g < closed[path[-1]] =>
        + heuristic(state) =>
    """,
    "write_ida_star": """
        min(cut_off) => max(cut_off)
        state not in path and =>
    """,
}

RIGHT = {
    "easy_voyage": """
        np.array([85, 5])
        [44.0, 22]  # guessed 22 moves, and the voyage takes 24
    """,
    "manhattan": """
        lambda a, b: np.abs(np.subtract(a, b)).sum()
        lambda a, b: sum(math.fabs(x - y) for x, y in zip(a, b))
    """,
    "fool_greedy": r"""
        Grid.parse(my_map)
        "\r\n".join(row[::-1] for row in my_map.split())
    """,
    "next_cell": """
        np.array([3, 2])
        [3, np.int8(2)]
    """,
    "walk_back": """
        climb_up
        path[::-1] => tuple(path[::-1])
        path[::-1] => deque(reversed(path))
    """,
    "diagonal": """
        lambda dx, dy: dx + dy - (2 - np.sqrt(2)) * min(dx, dy)
        2**0.5 => Decimal(2).sqrt()
    """,
    "combine": """
        np.maximum
        lambda a, b: (a + b + abs(a - b)) / 2
        lambda a, b: sorted([a, b])[-1]
    """,
    "knight": """
        lambda dx, dy: Fraction(dx + dy, 3)  # Bronze
        lambda dx, dy: np.ceil(max(dx / 2, dy / 2, (dx + dy) / 3))  # Silver
        return jumps + => return 3 if dx + dy == 1 else jumps +  # Gold
    """,
    "trap_early_stop": r"""
        "S A 0.5\nA G 1.002\nS B 0.75\nB G 0.75"  # 1.502, but the best is 1.5
        "S A 1, A G 5, A B 1, B G 1,"
    """,
    "force_reopening": """
        {"A": np.int64(6), "G": 0.0}
        defaultdict(int, A=Fraction(7, 2), S=7)
    """,
    "coin_guess": """
        lambda left, coins: -(-left // sorted(coins)[-1])
        lambda left, coins: np.ceil(left / np.max(coins))
    """,
    "jugs": """
        recoded(Jugs, lambda s: Litres(*s), lambda s: (s.small, s.large))
        recoded(Jugs, lambda s: 100 * s[0] + s[1], lambda s: divmod(s, 100))
        recoded(Jugs, lambda s: s[::-1], lambda s: s[::-1])
    """,
    "bridge": """
        SortedBridge
        after, max(self.times[i] for i in group) => after, np.max([self.times[i] for i in group])
    """,
    "scaled_guess": """
        lambda dx, dy, costs: np.min(costs) * (dx + dy)
        lambda dx, dy, costs: costs.sort() or Fraction(costs[0]) * (dx + dy)
    """,
    "travel_time": """
        lambda metres, limits: metres / 1000 / max(limits) * 3600
        lambda metres, limits: (metres / (np.array(limits) * 5 / 18)).min()
    """,
    "uphill_guess": """
        lambda metres, height, goal, climb: metres + climb * np.clip(goal - height, 0, None)
        lambda metres, height, goal, climb: metres + (goal > height) * (goal - height) * climb
    """,
    "walk_beats_path": """
        "S G 0.7, S S 0.1, S G 0.801"  # 0.801
        "S G 1, G G 0, S G 2"
    """,
    "distances_to": """
        relaxed
        d + cost => d + Fraction(cost)
    """,
    "kth_cost": """
        return g => return np.float64(g)
        taken[node] <= k => taken[node] <= k + 1 && g + cost => g + Decimal(str(cost))
    """,
    "next_bound": """
        lambda fs, bound: np.where(np.array(fs) > bound, fs, np.inf).min()
        lambda fs, bound: fs.sort() or next((f for f in fs if f > bound + 1e-9), math.inf)
    """,
    "misplaced_knights": """
        lambda s: np.sum((np.array([*s]) != [*Knights.goal]) & (np.array([*s]) != "*"))
        lambda s: sum(a != b for a, b in zip(s, Knights.goal)) - (s[12] != "*")
    """,
    "landmark_guess": """
        lambda cell, goal: np.abs(np.subtract(cell, goal)).max()
        lambda cell, goal: max(max(a - b, b - a) for a, b in zip(cell, goal))
    """,
    "choose_groups": """
        [{1, 3}, {2, 4, 5}, range(6, 9)]
        (np.array(group) for group in [(1, 3, 4), (5, 2), (6, 7, 8)])
    """,
    "best_heuristic": """
        SlidingPuzzle(range(9)).manhattan  # Bronze
        max(moves, tables(tiles)) => np.float32(moves)  # Silver
    """,
}
