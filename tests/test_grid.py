from math import sqrt

from astar_lesson import Grid, astar


def test_a_diagonal_through_water_passes_no_corner_of_ground():
    assert astar(Grid.parse("W.\nWW").problem((0, 0), (1, 1), moves=8)).cost == 2
    assert astar(Grid.parse("WW\nWW").problem((0, 0), (1, 1), moves=8)).cost == sqrt(2)
    assert astar(Grid.parse("WW\nW.").problem((0, 0), (1, 1), moves=8)).cost == sqrt(2)
    assert astar(Grid.parse(".W\n..").problem((0, 0), (1, 1), moves=8)).cost == 2
