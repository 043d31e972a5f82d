import csv
import runpy
import sys
from fractions import Fraction
from itertools import pairwise
from random import Random
from types import ModuleType

import networkx as nx
import numpy as np
import pytest
from pytest import approx

from astar_lesson import (
    Grid,
    Landmarks,
    PatternDatabase,
    SlidingPuzzle,
    astar,
    ida_star,
    read_scenarios,
)

from .helpers import assert_is_path, random_grid

fast = pytest.importorskip(
    "astar_lesson.fast", reason="numba is not installed", exc_type=ImportError
)


def test_grids_against_the_plain_astar():
    for seed in range(600):
        problem, graph = random_grid(seed, 14)
        plain, marks = astar(problem), fast.landmarks(problem.grid, 1 + seed % 9, problem.moves)
        for result in (
            fast.astar(problem),
            fast.astar(problem, marks),
            fast.astar(problem, marks, compiled=seed > 80),
            fast.astar(problem, compiled=seed > 40),
        ):
            assert (result.status, result.cost) == (plain.status, approx(plain.cost))
            if result.path:
                assert_is_path(graph, result.path, problem)
                assert nx.path_weight(graph, result.path, "weight") == approx(plain.cost)
        if not plain.path:
            assert (result.expanded, result.generated) == (plain.expanded, plain.generated)


def test_one_way_water():
    for seed in range(200):
        random = np.random.default_rng(seed)
        grid = Grid(np.zeros((6, 6)), water=random.random((6, 6)) < 0.35)
        problem = grid.problem(*random.integers(6, size=(2, 2)), moves=4 + 4 * (seed % 2))
        marks = Landmarks(grid, 3, problem.moves)
        costs = [
            fast.astar(problem).cost,
            fast.astar(problem, marks).cost,
            astar(problem, marks.heuristic(problem)).cost,
        ]
        assert costs == [approx(astar(problem).cost)] * 3


def test_distances_beyond_sixteen_bits():
    grid = Grid.empty(1, 40_000)
    assert fast.astar(grid.problem((0, 1), (0, 39_000)), fast.landmarks(grid, 2)).cost == 38_999


def test_published_lengths(data):
    for file in sorted(data.glob("movingai/*.map")):
        grid = Grid.read(file)
        for scenario in read_scenarios(f"{file}.scen", grid)[::25]:
            assert scenario.matches(fast.astar(grid.problem(scenario.start, scenario.goal, 8)).cost)


@pytest.mark.parametrize("groups", [None, [(1, 2), (5, 7, 8)]])
def test_puzzles_against_the_plain_ida_star(groups):
    random, database = Random(0), PatternDatabase(3, groups, reflect=groups is None)
    for _ in range(40 if groups is None else 10):
        puzzle = SlidingPuzzle(random.sample(range(9), 9))
        plain, result = ida_star(puzzle), fast.ida_star(puzzle, database)
        assert (result.status, result.cost) == (plain.status, plain.cost)
        if result.path:
            assert (result.path[0], result.path[-1]) == (puzzle.start, puzzle.goal)
            assert all((b, 1) in puzzle.successors(a) for a, b in pairwise(result.path))
            assert fast.ida_star(puzzle, max_cost=plain.cost - 1).status == "no_path"
            assert fast.ida_star(puzzle, max_expansions=2).status == "gave_up"


def test_korfs_hundred(data):
    rows = list(csv.DictReader((data / "korf100.tsv").read_text().splitlines(), delimiter="\t"))
    results = [fast.ida_star(SlidingPuzzle(list(map(int, row["tiles"].split())))) for row in rows]
    assert [result.cost for result in results] == [int(row["optimal"]) for row in rows]
    assert 300 * sum(result.generated for result in results) <= 35_911_891_875


@pytest.mark.parametrize(
    "prices", [[1, 5, 1e15], [1, 2, 3, 1e13], [1e13, 1e13 + 1, 1e13 + 3], [1, 5, 1e18], [0.3, 1e15]]
)
def test_extreme_costs_against_exact_arithmetic(prices):
    for seed in range(150):
        random = np.random.default_rng(seed)
        costs = random.choice(prices, (5, 6))
        graph = nx.grid_2d_graph(5, 6).to_directed()
        start, goal = map(tuple, random.integers(5, size=(2, 2)).tolist())
        for _, cell, data in graph.edges(data=True):
            data["weight"] = Fraction(costs[cell])
        best = nx.dijkstra_path_length(graph, start, goal)
        problem = Grid(costs=costs).problem(start, goal)
        marks = (Landmarks if seed % 2 else fast.landmarks)(problem.grid, 3)
        plain = astar(problem, marks.heuristic(problem))
        for result in plain, fast.astar(problem), fast.astar(problem, marks):
            exact = approx(best, rel=1e-14) if 0.3 in prices else best
            assert nx.path_weight(graph, result.path, "weight") == exact


def test_landmarks_beside_huge_costs():
    problem = Grid(costs=[[1, 1e15, 1e15], [5, 5, 1e15]]).problem((0, 1), (1, 0))
    for marks in Landmarks(problem.grid), fast.landmarks(problem.grid):
        assert astar(problem, marks.heuristic(problem)).cost == 6 == fast.astar(problem, marks).cost


def test_uncompiled_with_landmarks_and_no_path():
    grid = Grid.parse("S.#....\n..#...G")
    result = fast.astar(grid.problem(moves=8), Landmarks(grid, 2, 8), compiled=False)
    assert result.status == "no_path"


@pytest.mark.parametrize("shape", [(1, 3), (2, 2), (2, 3), (4, 2), (3, 3), (3, 4), (4, 4)])
def test_puzzles_with_any_goal(shape):
    random, size = Random(1), shape[0] * shape[1]
    for blank in 0, size // 2, size - 2, size - 1:
        goal = random.sample(range(1, size), size - 1)
        goal.insert(blank, 0)
        puzzle = SlidingPuzzle(goal, np.reshape(goal, shape))
        groups = [range(i, min(i + 3, size)) for i in range(1, size, 3)]
        database = None if size in (3, 4, 8, 9) else PatternDatabase(puzzle, groups)
        for _ in range(6):
            for _ in range(11):
                puzzle.start = random.choice(puzzle.successors(puzzle.start))[0]
            result = fast.ida_star(puzzle, database)
            assert result.cost == astar(puzzle).cost == ida_star(puzzle, database).cost
            assert result.path[-1] == puzzle.goal


def test_a_database_for_another_goal_is_refused():
    with pytest.raises(ValueError, match="this puzzle has another"):
        fast.ida_star(SlidingPuzzle(range(9), [*range(1, 9), 0]), PatternDatabase(3))


def test_trouble_with_numbas_cache_only_means_compiling_again(tmp_path, monkeypatch):
    from numba.core import caching, config

    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setitem(sys.modules, "kernel", ModuleType("kernel"))
    source = tmp_path / "kernel.py"
    source.write_text("def double(x):\n    return 2 * x\n")
    function = runpy.run_path(str(source), run_name="kernel")["double"]

    def compiles():
        double = fast.jit.compiled(function)
        assert double(21) == 42
        return not double.stats.cache_hits

    def refuse(*_):
        raise PermissionError

    assert compiles() and not compiles()
    for pattern in "*.nbi", "*.nbc":
        for damage in lambda b: b[:20], lambda b: b[:-200] + bytes(20) + b[-180:]:
            for file in tmp_path.rglob(pattern):
                file.write_bytes(damage(file.read_bytes()))
            assert compiles() and not compiles()
    monkeypatch.setattr(caching, "open", refuse, raising=False)
    assert compiles()
    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    assert compiles()
