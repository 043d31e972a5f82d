from math import inf, sqrt
from random import Random

import networkx as nx
from pytest import approx, raises

from astar_lesson import (
    Coins,
    Grid,
    Knights,
    Landmarks,
    PatternDatabase,
    SlidingPuzzle,
    astar,
    check_heuristic,
    manhattan,
    samples,
    true_distances,
)

from .helpers import Edges, Endless, random_graph, random_grid, to_goal


def test_verdicts_and_counterexamples_against_the_definitions():
    seen = set()
    for seed in range(500):
        problem, graph = random_graph(seed)
        truth, random = to_goal(graph, problem.goal), Random(seed)
        h = {node: random.choice([0, 1, 2, truth.get(node, inf)]) for node in graph}
        h[problem.goal] = 0
        reached = nx.descendants(graph, problem.start) | {problem.start}
        edges = list(graph.to_directed().edges(reached, data="weight"))
        report = check_heuristic(problem, h.get)
        assert report.admissible == all(h[n] <= truth.get(n, inf) + 1e-9 for n in reached)
        assert report.consistent == all(h[a] <= cost + h[b] + 1e-9 for a, b, cost in edges)
        if not report.admissible:
            state, guess, distance = report.overestimate
            assert guess == h[state] > distance == approx(truth[state])
        if not report.consistent:
            a, b, cost, *_ = report.steep_edge
            assert (a, b, cost) in edges and h[a] > cost + h[b]
        assert true_distances(problem) == approx({n: truth[n] for n in reached if n in truth})
        seen.add((report.admissible, report.consistent))
    assert len(seen) == 3


def test_built_in_heuristics_and_landmarks_are_consistent():
    for seed in range(120):
        problem, _ = random_grid(seed)
        marks = Landmarks(problem.grid, 3, problem.moves).heuristic(problem)
        assert check_heuristic(problem).consistent and check_heuristic(problem, marks).consistent
    for problem in Coins(200), samples.hike(8), samples.town().problem(0, 215):
        assert check_heuristic(problem).consistent


def test_h_must_be_zero_at_the_goal():
    problem = Edges([("S", "G", 10), ("S", "A", 1), ("A", "G", 1)])
    report = check_heuristic(problem, lambda state: -9 * (state == "G"))
    assert (report.admissible, report.consistent) == (False, False)
    assert "must be 0" in repr(report)


def test_noise_is_no_violation_but_small_real_excess_is():
    problem = Grid.empty(60, 60).problem((0, 0), (20, 59), moves=8)
    assert check_heuristic(problem, lambda x, y: x + y + (sqrt(2) - 2) * min(x, y)).consistent
    assert not check_heuristic(
        problem, lambda cell: problem.heuristic(cell) * (1 + 1e-8)
    ).admissible
    assert not check_heuristic(Edges([("S", "G", 1e-12)]), lambda s: 2e-12 * (s == "S")).admissible
    assert not check_heuristic(
        Edges([("S", "G", 2**60)]), lambda s: (2**60 + 1) * (s == "S")
    ).admissible


def test_a_spent_budget_reports_only_what_was_proved():
    report = check_heuristic(Endless(), lambda n: 0, max_expansions=50)
    assert (report.admissible, report.consistent) == (None, None)
    report = check_heuristic(Endless(), lambda n: 9 * (n % 2), max_expansions=50)
    assert (report.admissible, report.consistent) == (None, False)
    near = Knights.parse("1*111 01111 00111 00001 00000")
    report = check_heuristic(near, lambda s: sum(map(str.__ne__, s, near.goal)), max_expansions=1)
    assert (report.admissible, report.overestimate) == (False, (near.start, 2, 1))
    assert (
        check_heuristic(samples.wall().problem(moves=8), manhattan, max_seconds=0).admissible
        is None
    )


def test_h_is_checked_at_a_goal_that_is_walled_off():
    report = check_heuristic(Grid.parse("S#G").problem(), lambda dx, dy: 100 * dx + 7)
    assert (report.admissible, report.overestimate) == (False, ((0, 2), 7, 0))


def test_a_heuristic_made_for_another_problem_is_refused():
    puzzle = SlidingPuzzle([2, 8, 3, 1, 0, 4, 7, 6, 5], goal=[1, 2, 3, 8, 0, 4, 7, 6, 5])
    assert astar(puzzle, puzzle.misplaced).cost == 4
    for h in PatternDatabase(3), SlidingPuzzle(range(9)).manhattan:
        with raises(ValueError, match="goal"):
            astar(puzzle, h)
