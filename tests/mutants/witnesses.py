"""Problems that prove a search wrong. networkx judges them, without the tester."""

from ast import literal_eval
from itertools import pairwise
from math import inf
from random import Random

import networkx as nx


class Witness:
    def __init__(self, edges, h=None, start="S", goals=("G",)):
        if isinstance(edges, str):
            edges = [(a, b, literal_eval(c)) for a, b, c in map(str.split, edges.split(","))]
        self.graph = nx.MultiDiGraph()
        self.graph.add_nodes_from([start, *goals])
        self.graph.add_weighted_edges_from(edges)
        self.out = {a: list(self.graph.out_edges([a], data="weight")) for a in self.graph}
        self.h, self.start, self.goals, self.goal = h or {}, start, goals, goals[0]

    def is_goal(self, state):
        return state in self.goals

    def successors(self, state):
        return [((*b,) if type(b) is tuple else b, cost) for _, b, cost in self.out[state]]

    def heuristic(self, state):
        return self.h.get(state, 0)

    def is_fair(self, plain, consistent):
        """Does it keep the promises that the search may rely on?"""
        truth = nx.multi_source_dijkstra_path_length(self.graph.reverse(), set(self.goals))
        h, edges = self.heuristic, self.graph.edges(data="weight")
        return (
            all(h(state) <= cost for state, cost in truth.items())
            and not (consistent and any(h(a) > cost + h(b) for a, b, cost in edges))
            and not (plain and any(cost != 1 for *_, cost in edges))
        )

    def accepts(self, path):
        reached = nx.single_source_dijkstra_path_length(self.graph, self.start)
        best = min(reached.get(goal, inf) for goal in self.goals)
        if not path:
            return path is None and best == inf
        return (
            path[0] == self.start
            and self.is_goal(path[-1])
            and nx.is_path(self.graph, path)
            and nx.path_weight(self.graph, path, "weight") <= best * (1 + 1e-13)
        )


def line(*states):
    return Witness([(a, b, 1) for a, b in pairwise(states)], None, states[0], states[-1:])


def long(n, guided=True):
    witness = line(*range(1, n + 2))
    witness.h = {i: n + 1 - i for i in range(1, n + 2)} if guided else {}
    return witness


def wide(n, way, cost=1):
    edges = [(0, i, cost if i == way else 1) for i in range(1, n + 1)]
    return Witness([*edges, (way, -1, 1)], None, 0, (-1,))


def detour(direct, first, second, h=0):
    return Witness([("S", "G", direct), ("S", "A", first), ("A", "G", second)], {"A": h})


def late_detour(n):
    edges = [
        *((a, b, 1) for a, b in pairwise(range(n))),
        (n - 1, -1, 11),
        (n - 1, n, 1),
        (n, -1, 9),
    ]
    return Witness(edges, {i: 9 + n - i for i in range(n + 1)}, 0, (-1,))


def improving(n):
    edges = [edge for i in range(1, n + 1) for edge in [("S", f"a{i}", 1), (f"a{i}", "B", 50 - i)]]
    return Witness(
        [*edges, ("B", "C", 1), ("C", "G", 999)], {f"a{i}": 99 + i for i in range(n + 1)}
    )


def crowd(seed):
    random = Random(seed)
    edges = [(random.choice([0, 0, 1]), i % 9 + 1, random.randint(1, 20)) for i in range(18)]
    return Witness(edges, None, 0, tuple(random.sample(range(2, 10), 4)))


def scatter(seed, unit=False):
    random = Random(seed)
    n = random.randint(4, 16)
    costs = [1] if unit else range(1, 30)
    size = (2 if unit else 5) * n
    edges = [
        (random.randint(1, n), random.randint(1, n), random.choice(costs)) for _ in range(size)
    ]
    return Witness(edges, None, 1, (n,))
