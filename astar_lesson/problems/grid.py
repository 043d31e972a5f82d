"""Maps made of square cells, and the problem of crossing one."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import inf
from operator import index
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..search.problem import Heuristic
from .heuristics import SQRT2, Formula
from .moves import Cell, Edge, Successors, exits, plain

MAX_CELLS = 2048 * 2048
MUD = 5  # what it costs to enter a cell of mud


class Grid:
    """A map that never changes. A move costs its length times the cost of the cell it enters.

    Give `walls` (1 or True for a wall), `costs` (infinity for a wall), or both.
    A cell marked in `water` can be entered only from other water.

    >>> Grid([[0, 1, 0], [0, 0, 0]], start=(0, 0), goal=(0, 2))
    Grid of 2 × 3 cells, 1 of them walls
    """

    wall_name = "wall"  # what a legend calls them

    def __init__(
        self,
        walls: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        *,
        water: ArrayLike | None = None,
        start: Cell | None = None,
        goal: Cell | None = None,
    ) -> None:
        if walls is None and costs is None:
            raise ValueError("A grid needs an array of walls, of costs, or both.")
        table = (
            _table(costs, "costs") if costs is not None else np.ones_like(_table(walls, "walls"))
        )
        if walls is not None:
            table[_mask(walls, "walls", table.shape)] = inf
        if not (table > 0).all():
            row, column = np.argwhere(~(table > 0))[0]
            raise ValueError(
                f"Cell ({row}, {column}) costs {table[row, column]:g}. "
                "A cell must cost more than 0, or math.inf for a wall."
            )
        self.costs: NDArray[np.float64] = table
        self.walls: NDArray[np.bool_] = np.isinf(table)
        self.water = _mask(water, "water", table.shape) if water is not None else table < 0
        for array in (self.costs, self.walls, self.water):
            array.flags.writeable = False
        self.rows: int = table.shape[0]
        self.columns: int = table.shape[1]
        self.start = None if start is None else self._free_cell(start, "start")
        self.goal = None if goal is None else self._free_cell(goal, "goal")

    @staticmethod
    def empty(rows: int, columns: int) -> "Grid":
        """Open ground."""
        return Grid(np.broadcast_to(False, (rows, columns)))

    @staticmethod
    def parse(text: str, legend: Mapping[str, str] | None = None) -> "Grid":
        """Read a typed map, a table of numbers or a Moving AI map; see docs/formats.md."""
        from ..formats.maps import parse_map

        return parse_map(text, legend)

    @staticmethod
    def read(path: str | PathLike[str], legend: Mapping[str, str] | None = None) -> "Grid":
        """Read a file in any form that `parse` takes."""
        from ..formats.maps import read_map

        return read_map(path, legend)

    def to_text(self) -> str:
        """The typed map that `parse` turns back into this grid."""
        from ..formats.cells import map_text

        return map_text(self)

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write the typed map to a file. A different file of that name is kept, unless asked."""
        from ..formats.maps import save_map

        save_map(self, path, overwrite)

    def problem(
        self, start: Cell | None = None, goal: Cell | None = None, moves: int = 4
    ) -> "GridProblem":
        """The problem of getting from start to goal, by default the map's own S and G."""
        if moves not in (4, 8):
            raise ValueError(f"moves must be 4 or 8, not {moves!r}")
        start = self._free_cell(self.start if start is None else start, "start")
        goal = self._free_cell(self.goal if goal is None else goal, "goal")
        return GridProblem(self, start, goal, moves)

    @cached_property
    def cheapest(self) -> float:
        """What the cheapest cell costs."""
        return plain(float(self.costs.min()))

    @cached_property
    def uniform(self) -> bool:
        """Do all free cells cost the same?"""
        return bool((self.walls | (self.costs == self.cheapest)).all())

    @cached_property
    def exits(self) -> NDArray[np.uint8]:
        """For each cell, a bit for each move that is allowed from it."""
        return exits(self.walls, self.water)

    @cached_property
    def _successors(self) -> dict[int, Callable[[Cell], tuple[Edge, ...]]]:
        return {moves: Successors(self.exits, self.costs, moves).__getitem__ for moves in (4, 8)}

    @cached_property
    def _straight_costs(self) -> dict[int, list[float]]:
        """The least that 0, 1, 2 … straight moves cost; as floats if diagonals will be added."""
        costs = [n * self.cheapest for n in range(max(self.rows, self.columns))]
        return {4: costs, 8: list(map(float, costs))}

    def _free_cell(self, cell: Cell | None, name: str) -> Cell:
        if cell is None:
            raise ValueError(f"This map has no {name}. Pass {name}=(row, column).")
        try:
            row, column = map(index, cell)
        except (TypeError, ValueError):
            raise ValueError(f"The {name} must be (row, column), not {cell!r}.") from None
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            why = "negative, so outside" if min(row, column) < 0 else "outside"
            raise ValueError(
                f"The {name} ({row}, {column}) is {why} the map: rows run from 0 to "
                f"{self.rows - 1} and columns from 0 to {self.columns - 1}."
            )
        if self.walls[row, column]:
            raise ValueError(f"The {name} ({row}, {column}) is on a wall.")
        return row, column

    def __repr__(self) -> str:
        return f"Grid of {self.rows} × {self.columns} cells, {self.walls.sum():,} of them walls"


class GridProblem:
    """Getting from one cell to another. Made by `Grid.problem`.

    Its `heuristic` is the cost if there were no walls and every cell were the cheapest.
    """

    trusted = True  # the grid has checked its costs

    def __init__(self, grid: Grid, start: Cell, goal: Cell, moves: int) -> None:
        self.grid, self.start, self.goal, self.moves = grid, start, goal, moves
        self.successors = grid._successors[moves]
        self.is_goal: Callable[[Cell], bool] = {goal}.__contains__
        far = grid._straight_costs[moves]
        dy = far[goal[0] : 0 : -1] + far[: grid.rows - goal[0]]  # for each row
        dx = far[goal[1] : 0 : -1] + far[: grid.columns - goal[1]]

        def manhattan(cell: Cell) -> float:
            return dy[cell[0]] + dx[cell[1]]

        def octile(cell: Cell) -> float:
            y, x = dy[cell[0]], dx[cell[1]]
            return x - y + SQRT2 * y if x > y else y - x + SQRT2 * x

        self.heuristic = manhattan if moves == 4 else octile

    def heuristic_from(self, formula: Formula) -> Heuristic:
        """Turn a formula in dx and dy, the offsets to the goal, into a function of the cell."""
        row, column = self.goal
        return lambda cell: formula(abs(cell[1] - column), abs(cell[0] - row))

    def __repr__(self) -> str:
        return f"From {self.start} to {self.goal} with {self.moves} moves. {self.grid}"


def _table(values: Any, name: str) -> NDArray[np.float64]:
    try:
        array = np.asarray(values)
        if array.ndim == 2 and 0 < array.size <= MAX_CELLS:
            return array.astype(float, order="C")
    except ValueError:
        raise ValueError(f"{name} must be rows of numbers, all of one length.") from None
    raise ValueError(
        f"{name} must be a table of 1 to {MAX_CELLS:,} cells (2,048 × 2,048), but its shape is "
        f"{array.shape}. For a typed map, use Grid.parse(text)."
    )


def _mask(values: ArrayLike, name: str, shape: tuple[int, ...]) -> NDArray[np.bool_]:
    table = _table(values, name)
    if table.shape != shape:
        raise ValueError(f"{name} has the shape {table.shape}, but the map has {shape}.")
    if not ((table == 0) | (table == 1)).all():
        raise ValueError(f"{name} may hold only 0 and 1. For terrain, use Grid(costs=...).")
    return table.astype(bool)
