"""Small seeded maps and graphs for the tester, and the ways to make each smaller."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf
from random import Random

import numpy as np

from ...engine.words import count
from ...problems import samples
from ...problems.graph import GraphProblem
from ...problems.grid import MUD, Grid, GridProblem
from ...problems.moves import Cell
from ...search.distances import distances

NAMES = "ABCDEFHIJK"
Edge = tuple[str, str, int]


@dataclass(frozen=True)
class MapCase:
    costs: tuple[tuple[float, ...], ...]
    start: Cell
    goal: Cell
    moves: int

    def problem(self) -> GridProblem:
        return Grid(costs=self.costs, start=self.start, goal=self.goal).problem(moves=self.moves)

    @property
    def size(self) -> int:
        return len(self.costs) * len(self.costs[0])

    def smaller(self) -> Iterator["MapCase"]:
        """Without a row or a column; with four moves; with a cell made plain ground."""
        table = np.array(self.costs)
        for axis in (0, 1):
            for i in range(table.shape[axis]):
                if i not in (self.start[axis], self.goal[axis]):
                    start, goal = (
                        (r - (axis == 0 and r > i), c - (axis == 1 and c > i))
                        for r, c in (self.start, self.goal)
                    )
                    rows = tuple(map(tuple, np.delete(table, i, axis).tolist()))
                    yield MapCase(rows, start, goal, self.moves)
        if self.moves == 8:
            yield replace(self, moves=4)
        for row, column in np.argwhere(table != 1):
            plainer = table.copy()
            plainer[row, column] = 1
            yield replace(self, costs=tuple(map(tuple, plainer.tolist())))

    def __str__(self) -> str:
        return f"a {len(self.costs)} × {len(self.costs[0])} map with {self.moves} moves"


@dataclass(frozen=True)
class GraphCase:
    edges: tuple[Edge, ...]
    h: tuple[tuple[str, int], ...]

    def problem(self) -> GraphProblem:
        """Its heuristic is admissible, whatever `h` says."""
        names = sorted({name for edge in self.edges for name in edge[:2]} - {"S", "G"})
        short = {"S": "S", "G": "G"} | dict(zip(names, NAMES, strict=False))
        to_goal = distances("G", lambda v: [(a, cost) for a, b, cost in self.edges if b == v])
        h = {short[name]: min(h, to_goal.get(name, inf)) for name, h in self.h if name in short}
        text = ", ".join(f"{short[a]} {short[b]} {cost}" for a, b, cost in self.edges)
        return samples.graph(text, h | {"G": 0})

    @property
    def size(self) -> int:
        return len(self.edges) + 1

    def smaller(self) -> Iterator["GraphCase"]:
        """Without a node or an edge; with two nodes merged; with a lower cost or guess."""
        edges = self.edges
        if self.h:
            yield replace(self, h=())
        for name in NAMES:
            if (kept := tuple(edge for edge in edges if name not in edge)) != edges:
                yield replace(self, edges=kept)
        for i in range(len(edges)):
            yield replace(self, edges=edges[:i] + edges[i + 1 :])
        for i, (a, b, _) in enumerate(edges):
            for old, new in [(a, b), (b, a)]:
                if old not in "SG":
                    rest = edges[:i] + edges[i + 1 :]
                    merged = tuple(
                        (u.replace(old, new), v.replace(old, new), w) for u, v, w in rest
                    )
                    yield replace(self, edges=merged)
        for i, (name, h) in enumerate(self.h):
            for less in sorted({0, h // 2, h - 1} - {h, -1}):
                yield replace(self, h=(*self.h[:i], (name, less), *self.h[i + 1 :]))
        for i, (a, b, cost) in enumerate(edges):
            for less in (1, cost // 2, cost - 1) if cost > 1 else ():
                yield replace(self, edges=(*edges[:i], (a, b, less), *edges[i + 1 :]))

    def __str__(self) -> str:
        graph = self.problem().graph
        return f"a graph of {len(graph)} nodes and {count(len(self.edges), 'edge')}"


Case = MapCase | GraphCase


def random_map(random: Random, side: int, *, plain: bool = False) -> MapCase:
    """A plain map has four moves and no mud."""
    moves = 4 if plain else random.choice([4, 4, 8])
    mud = 0 if plain else random.choice([0, 0.3])
    if moves == 8 or mud:
        side = min(side, 4)  # on more, a search that remembers nothing has too many paths to try
    while True:
        rows, columns = (
            random.randint(max(1, side - 2), side),
            random.randint(max(1, side - 1), side),
        )
        kinds = [inf, MUD, 1], [0.27, mud, 0.73 - mud]
        costs = [random.choices(*kinds, k=columns) for _ in range(rows)]
        start, goal = ((random.randrange(rows), random.randrange(columns)) for _ in range(2))
        costs[start[0]][start[1]] = costs[goal[0]][goal[1]] = 1
        case = MapCase(tuple(map(tuple, costs)), start, goal, moves)
        problem = case.problem()
        reached = distances([start], problem.successors)
        if goal in reached or len(reached) <= 9:
            return case


def random_graph(random: Random, size: int, *, consistent: bool) -> GraphCase:
    """With loops, parallel edges and free edges. Unless consistent, h is only admissible."""
    names = ["S", *NAMES[: size - 2], "G"]
    costliest, cheapest = random.choice([2, 4, 9]), random.choice([0, 1, 1])
    edges = []
    for _ in range(random.randint(size - 1, 2 * size + 2)):
        a, b = random.randrange(size), random.randrange(size)
        if random.random() < 0.7:
            a = min(a, size - 2)
            b = min(size - 1, a + random.choice([1, 1, 2]))
        edges.append((names[a], names[b], random.randint(cheapest, costliest * max(1, b - a) ** 2)))
    if random.random() < 0.25:  # a fan of equal edges fills OPEN with ties
        edges = [("S", names[1], 1), *(("S", name, 3) for name in names[2:]), *edges[:size]]
        edges.append((names[1], random.choice(names[1:]), 1))
    guessed = [] if consistent or random.random() < 0.25 else names[1:-1]
    return GraphCase(tuple(edges), tuple((name, random.choice([0, 99])) for name in guessed))


def hunting_ground(seed: int, *, consistent: bool = False, plain: bool = False) -> Iterator[Case]:
    """Small cases first. `plain` keeps to maps on which every move costs 1."""
    random = Random(seed)
    for size, number in [(1, 1), (2, 20), (3, 40), (4, 100), (5, 100), (6, 100)]:
        for _ in range(number):
            yield random_map(random, size, plain=plain)
            for _ in range(0 if plain else 2):
                yield random_graph(random, size + 1, consistent=consistent)
