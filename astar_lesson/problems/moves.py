"""The moves on a grid, and a table of them that fills as a search asks."""

from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from .heuristics import SQRT2

Cell = tuple[int, int]  # (row, column), from 0 at the top left
Edge = tuple[Cell, float]

# Up, right, down, left, then the diagonals: (rows, columns, length).
MOVES: list[tuple[int, int, float]] = [(-1, 0, 1), (0, 1, 1), (1, 0, 1), (0, -1, 1)]
MOVES += [(r, c, SQRT2) for r, c in [(-1, 1), (1, 1), (1, -1), (-1, -1)]]
_MOVES_IN = [[move for i, move in enumerate(MOVES) if bits >> i & 1] for bits in range(256)]


def exits(walls: NDArray[np.bool_], water: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """For each cell, bit i says whether MOVES[i] is allowed.

    No diagonal cuts a corner: it is allowed only where both ways round it are, and one from water
    to water needs water on both sides.
    """
    (rows, columns), free, wet = walls.shape, np.pad(~walls, 1), np.pad(water, 1)

    def beside(table: NDArray[np.bool_], down: int, right: int) -> NDArray[np.bool_]:
        return table[1 + down : 1 + down + rows, 1 + right : 1 + right + columns]

    bits = np.zeros(walls.shape, np.uint8)
    for i, (down, right, _) in enumerate(MOVES):
        allowed = ~walls
        for step in {(down, right), (down, 0), (0, right)}:
            allowed &= beside(free, *step) & (water | ~beside(wet, *step))
            allowed &= beside(wet, *step) | ~beside(wet, down, right)
        bits |= allowed.view(np.uint8) << i
    return bits


def plain(cost: float) -> float:
    """16, not 16.0."""
    return int(cost) if cost.is_integer() else cost


class Successors(dict[Cell, tuple[Edge, ...]]):
    """The moves from each cell, worked out once, when the cell is first asked for."""

    def __init__(self, exits: NDArray[np.uint8], costs: NDArray[np.float64], moves: int) -> None:
        self._exits, self._allowed = exits.item, 2**moves - 1
        columns = list(range(costs.shape[1]))

        @cache
        def cells(row: int) -> list[Cell]:
            return list(zip(repeat(row), columns))

        @cache
        def edges_into(row: int, length: float) -> list[Edge]:
            """Made a row at a time, so that neighbours share one copy of each edge."""
            prices = (costs[row] * length).tolist()
            one_copy = {price: plain(price) if moves == 4 else price for price in set(prices)}
            return list(zip(cells(row), map(one_copy.__getitem__, prices), strict=True))

        self._edges_into = edges_into

    def __missing__(self, cell: Cell) -> tuple[Edge, ...]:
        (row, column), into = cell, self._edges_into
        moves = _MOVES_IN[self._exits(cell) & self._allowed]
        self[cell] = edges = tuple([into(row + r, length)[column + c] for r, c, length in moves])
        return edges
