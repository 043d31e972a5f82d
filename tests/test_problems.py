import csv
from math import inf, nan
from random import Random

import networkx as nx
import numpy as np
import pytest
from pytest import approx

from astar_lesson import (
    Coins,
    GraphProblem,
    Grid,
    Knights,
    Landmarks,
    PatternDatabase,
    ProblemError,
    SlidingPuzzle,
    astar,
    check_heuristic,
    great_circle,
    ida_star,
    read_streets,
    samples,
)
from astar_lesson.formats.judge import parse_grid
from astar_lesson.problems.table_cache import cached_table


def test_no_diagonal_cuts_a_corner():
    assert astar(Grid.parse(".#\n#.").problem((0, 0), (1, 1), moves=8)).status == "no_path"
    assert astar(Grid.parse(".#\n..").problem((0, 0), (1, 1), moves=8)).cost == 2


@pytest.mark.parametrize("end", ["start", "goal"])
@pytest.mark.parametrize(
    ("cell", "cause"),
    [((0, 1), "wall"), ((2, 0), "outside"), ((0, -1), "negative"), ((0.5, 0), "row")],
)
def test_a_bad_end_is_named(end, cell, cause):
    with pytest.raises(ValueError, match=f"The {end} .*{cause}"):
        Grid.parse(".#.\n...").problem(**{"start": (0, 0), "goal": (1, 2), end: cell})


def test_odd_shapes_and_repeated_searches():
    assert astar(Grid.parse("S").problem(goal=(0, 0))).path == [(0, 0)]
    assert astar(Grid.parse("S.G").problem()).path == [(0, 0), (0, 1), (0, 2)]
    assert astar(Grid.parse("S\n.\nG").problem()).path == [(0, 0), (1, 0), (2, 0)]
    walls = np.zeros((3, 7), int)
    grid = Grid(walls)
    first = astar(grid.problem((0, 0), (2, 6)))
    walls[:, 3] = 1
    astar(grid.problem((2, 0), (0, 5), moves=8))
    assert astar(grid.problem((0, 0), (2, 6))) == first


@pytest.mark.parametrize(
    "arrays",
    [
        {"walls": [[0, 2]]},
        {"walls": [[0], [0, 1]]},
        {"costs": [[1, 0]]},
        {"costs": [[nan]]},
        {"walls": np.zeros((2049, 2048))},
    ],
)
def test_bad_arrays_are_refused(arrays):
    with pytest.raises(ValueError, match=r"walls|cost"):
        Grid(**arrays)


def test_the_lessons_mazes_are_the_judges(data):
    for name, sample in [("grid-6", samples.maze()), ("grid-10", samples.wall())]:
        problem = parse_grid((data / f"judge/{name}.txt").read_text())
        assert (problem.start, problem.goal) == (sample.start, sample.goal)
        assert (problem.grid.walls == sample.walls).all()


def test_graph_weights():
    roads = nx.MultiDiGraph([("a", "b", {"length": "100"}), ("a", "b", {"length": "10.5"})])
    assert astar(GraphProblem(roads, "a", "b", "length")).cost == 10.5
    assert astar(GraphProblem(roads, "a", "b", None)).cost == 1
    assert astar(GraphProblem(nx.path_graph(4), 3, 0)).cost == 3
    assert (
        astar(GraphProblem(nx.cycle_graph(4), 0, 1, lambda u, v, d: None if u + v == 1 else 2)).cost
        == 6
    )
    for weight in "lenght", "weight":
        with pytest.raises(ValueError, match="The edges have: 'length'"):
            GraphProblem(roads, "a", "b", weight)
    with pytest.raises(ValueError, match="target 'c'"):
        GraphProblem(roads, "a", "c", "length")
    with pytest.raises(ProblemError, match="'A' → 'G'"):
        astar(samples.graph("S G 1, S A 2, A G -5"))


def test_manhattan_streets_match_networkx(data):
    file = data / "roads/lowermanhattan.graphml"
    streets, graph, random = read_streets(file), nx.read_graphml(file), Random(0)
    for *_, edge in graph.edges(data=True):
        edge["weight"] = float(edge["length"])
    unreachable = 0
    for _ in range(200):
        source, target = random.sample(sorted(graph), 2)
        best = nx.single_source_dijkstra_path_length(graph, source).get(target)
        result = astar(streets.problem(source, target))
        assert (result.cost, result.reopened) == (approx(best), 0)
        unreachable += best is None
    assert unreachable
    problem = streets.problem(source, target)
    assert check_heuristic(problem).consistent and streets.scale > 0.999
    assert not check_heuristic(
        problem, lambda n: great_circle(streets.places[n], streets.places[target])
    ).consistent
    assert streets.nearest(40.71406, -73.99759) == "1773060097"


@pytest.mark.parametrize("coins", [(2, 7, 8, 19), (1, 3, 4), (6, 10), (25, 7, 7)])
def test_coins_against_dynamic_programming(coins):
    fewest = [0]
    for amount in range(1, 300):
        fewest.append(1 + min((fewest[amount - c] for c in coins if c <= amount), default=inf))
        problem = Coins(amount, coins)
        result = astar(problem)
        assert result.cost == (None if fewest[amount] == inf else fewest[amount])
        if result.path:
            assert sum(coin * n for coin, n in problem.counts(result.path).items()) == amount


def test_published_coin_answers():
    answers = {
        0: 0,
        1: None,
        3: None,
        5: None,
        14: 2,
        20: 4,
        22: 3,
        100: 7,
        1000: 55,
        100_000: 5265,
    }
    assert {amount: astar(Coins(amount)).cost for amount in answers} == answers


def test_knights_against_breadth_first_search():
    def jumps(board):
        blank = board.index("*")
        for i in range(25):
            if {abs(i // 5 - blank // 5), abs(i % 5 - blank % 5)} == {1, 2}:
                squares = list(board)
                squares[i], squares[blank] = "*", squares[i]
                yield "".join(squares)

    layer = seen = {Knights.parse("11111 / 01111 / 00*11 / 00001 / 00000").start}
    for distance in range(9):
        for board in Random(0).choices(sorted(layer), k=20):
            assert ida_star(Knights(board)).cost == distance
            assert distance != 1 or Knights(board).heuristic(board) == 1
        layer = {after for board in layer for after in jumps(board)} - seen
        seen = seen | layer


@pytest.mark.parametrize("row", [12, 42, 55, 79])
def test_korfs_boards(data, row):
    line = list(csv.DictReader((data / "korf100.tsv").read_text().splitlines(), delimiter="\t"))[
        row - 1
    ]
    puzzle = SlidingPuzzle([int(tile) for tile in line["tiles"].split()])
    assert ida_star(puzzle).cost == ida_star(puzzle, PatternDatabase()).cost == int(line["optimal"])


@pytest.mark.parametrize("size", [9, 16])
def test_parity(size):
    random, tiles = Random(0), tuple(range(size))
    for _ in range(100):
        tiles = random.choice(SlidingPuzzle(tiles).successors(tiles))[0]
        a, b = random.sample(range(1, size), 2)
        swapped = ida_star(SlidingPuzzle([{a: b, b: a}.get(tile, tile) for tile in tiles]))
        assert SlidingPuzzle(tiles).solvable
        assert (swapped.status, swapped.expanded) == ("no_path", 0)


def test_pattern_databases_are_admissible_on_the_whole_eight_puzzle():
    puzzle, database = SlidingPuzzle(range(9)), PatternDatabase(3)
    report = check_heuristic(puzzle, database)
    assert (report.admissible, report.states) == (True, 181_440)
    singles, random = PatternDatabase(3, [(tile,) for tile in range(1, 9)]), Random(0)
    for _ in range(100):
        tiles = tuple(random.sample(range(9), 9))
        assert singles(tiles) == puzzle.manhattan(tiles) <= database(tiles)
    with pytest.raises(ValueError, match="two groups"):
        PatternDatabase(3, [(1, 2), (2, 3)])


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b[:-1] + b"\xff", lambda b: b""])
def test_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("ASTAR_LESSON_CACHE", str(tmp_path))
    builds = []

    def load():
        return cached_table("t", lambda: builds.append(1) or np.arange(9, dtype=np.uint8)).tolist()

    assert load() == load() == list(range(9)) and len(builds) == 1
    (tmp_path / "t.bin").write_bytes(damage((tmp_path / "t.bin").read_bytes()))
    assert load() == load() == list(range(9)) and len(builds) == 2


def test_landmarks_refuse_another_map():
    with pytest.raises(ValueError, match="another map"):
        Landmarks(samples.maze()).heuristic(samples.wall().problem())
