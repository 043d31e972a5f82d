import tracemalloc
from copy import deepcopy
from math import sqrt
from pickle import dumps, loads

import numpy as np
import pytest

from astar_lesson import Grid, GridProblem, ProblemError, astar, samples


def test_a_diagonal_through_water_passes_no_corner_of_ground():
    assert astar(Grid.parse("W.\nWW").problem((0, 0), (1, 1), moves=8)).cost == 2
    assert astar(Grid.parse("WW\nWW").problem((0, 0), (1, 1), moves=8)).cost == sqrt(2)
    assert astar(Grid.parse("WW\nW.").problem((0, 0), (1, 1), moves=8)).cost == sqrt(2)
    assert astar(Grid.parse(".W\n..").problem((0, 0), (1, 1), moves=8)).cost == 2


def searched():
    grid = Grid.parse("S..\n..G")
    assert astar(grid.problem()).cost == 3
    return grid


@pytest.mark.parametrize("copier", [lambda x: x, deepcopy, lambda x: loads(dumps(x))])
def test_an_edit_is_refused_with_the_way_to_make_it(copier):
    result = copier(astar(searched().problem(), trace=True))
    problem, grid = result.problem, result.problem.grid
    for name in "walls", "costs", "water":
        with pytest.raises(ValueError, match=r"grid\.changed\("):
            getattr(grid, name)[0, 1] = 1
        with pytest.raises(ValueError, match=r"grid\.changed\("):
            getattr(grid, name)[0][1] = 1
        with pytest.raises(AttributeError, match=r"grid\.changed\("):
            setattr(grid, name, np.ones((2, 3)))
    for name in "start", "goal", "moves", "grid":
        with pytest.raises(AttributeError, match=r"grid\.problem\("):
            setattr(problem, name, (0, 2))
    assert astar(problem) == result


def test_the_ways_to_a_changed_grid():
    grid = searched()
    assert astar(grid.changed(walls=[(0, 1), (1, 1)]).problem()).status == "no_path"
    assert astar(grid.changed(walls=[(0, 1), (1, 1)]).changed(free=[(1, 1)]).problem()).cost == 3
    costs = grid.costs.copy()
    costs[:, 1] = 5
    assert astar(Grid(costs=costs).problem(grid.start, grid.goal)).cost == 7
    grid.goal = (0, 2)
    assert astar(grid.problem()).cost == 2
    for cell, cause in [((0, -1), "negative"), ((0, 0), "start .* wall")]:
        with pytest.raises(ValueError, match=cause):
            grid.changed(walls=[cell])


def test_an_override_takes_effect_and_is_checked():
    class Tolls(GridProblem):
        toll = 10

        def successors(self, cell):
            return [(there, cost + self.toll) for there, cost in super().successors(cell)]

    problem = Tolls(searched(), (0, 0), (1, 2), 4)
    assert astar(problem).cost == 33
    problem.toll = -5
    plain = searched().problem()
    plain.successors = problem.successors
    for broken in problem, plain:
        with pytest.raises(ProblemError, match="costs -4"):
            astar(broken)


def test_results_with_long_paths_and_other_problems_pickle():
    problems = [Grid.empty(1, 3000).problem((0, 0), (0, 2999)), samples.hike(), samples.romania()]
    for problem in problems:
        result = astar(problem, trace=True)
        copy = loads(dumps(result))
        assert copy == result == astar(copy.problem) and len(copy.trace) == len(result.trace)


@pytest.mark.parametrize("shape", [(2048, 2048), (1, 2048**2)])
def test_a_short_search_of_the_largest_map_takes_little_memory(shape):
    grid = Grid.empty(*shape)
    assert grid.exits.any() and grid.cheapest == 1
    tracemalloc.start()
    assert astar(grid.problem((0, 0), (0, 100), moves=8)).cost == 100
    assert tracemalloc.get_traced_memory()[1] < 500_000
    tracemalloc.stop()


def test_past_the_limit_no_memory_is_taken():
    tracemalloc.start()
    with pytest.raises(ValueError, match="4,194,304"):
        Grid.empty(2049, 2048)
    assert tracemalloc.get_traced_memory()[1] < 100_000
    tracemalloc.stop()
