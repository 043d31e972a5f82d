"""Finding out, by asking it, which rules a tutorial's `search(maze, start, end)` plays by."""

import gc
import traceback
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, product
from math import dist, inf
from numbers import Integral
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from ...engine.words import number
from ...problems.heuristics import SQRT2
from ...problems.moves import Cell
from .faults import QUICK_LINES
from .guard import Observer, Trouble, guarded, is_theirs
from .verdict import Wrong

Walls = list[list[bool]]
NAMES = ("wall", "x_first", "moves", "diagonal", "corners")  # the rules that one can overrule
GROUND = {1: 0, 0: 1, "#": ".", "X": " ", "W": ".", "1": "0"}  # for each kind of wall
DIAGONALS = [1, SQRT2, 1.4, 1.5, 2]  # what tutorials charge
CORNERS = {  # how many walls a diagonal may pass, and the words for that
    "never": (0, "no diagonal cuts a wall's corner"),
    "one": (1, "a diagonal may cut one wall's corner, but not squeeze between two"),
    "any": (2, "a diagonal may cut corners, even between two walls"),
}


class _Row(list[Any]):
    """A row of the maze, which notes the cells that are read from it."""

    def __init__(self, cells: list[Any], row: int, read: set[Cell]) -> None:
        super().__init__(cells)
        self.row, self.read = row, read

    def __getitem__(self, column: Any) -> Any:
        value = super().__getitem__(column)
        if isinstance(column, Integral):
            self.read.add((self.row, int(column) % len(self)))
        return value


class _Table(np.ndarray[Any, Any]):
    """The same for code that wants a NumPy array. What is cut out of it is plain."""

    read: set[Cell]

    def __getitem__(self, where: Any) -> Any:
        value = np.asarray(self)[where]
        if hasattr(self, "read") and isinstance(where, Integral):
            return _Row(value.tolist(), int(where) % len(self), self.read)
        if hasattr(self, "read") and type(where) is tuple and np.ndim(value) == 0:
            self.read.add((int(where[0]) % self.shape[0], int(where[1]) % self.shape[1]))
        return value


@dataclass(frozen=True)
class Rules:
    wall: Any = 1
    x_first: bool = False
    moves: int = 4
    diagonal: float = SQRT2
    corners: str = "never"
    array: bool = False  # the maze must be a NumPy array
    backwards: bool = False
    with_start: bool = True
    with_end: bool = True

    def maze(self, walls: Walls) -> list[list[Any]]:
        ground = GROUND.get(self.wall, 0 if isinstance(self.wall, int | float) else ".")
        return [[self.wall if cell else ground for cell in row] for row in walls]

    def theirs(self, cell: Cell) -> Cell:
        """A cell as they write it, or the other way about."""
        return (cell[1], cell[0]) if self.x_first else cell

    def ask(self, search: Any, walls: Walls, start: Cell, end: Cell, read: set[Cell]) -> Any:
        """Their answer as cells from start to end, or None. What is no path is left as it is."""
        maze: Any = [_Row(cells, row, read) for row, cells in enumerate(self.maze(walls))]
        if self.array:
            maze = np.array(self.maze(walls)).view(_Table)
            maze.read = read
        try:
            answer = search(maze, self.theirs(start), self.theirs(end))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if is_theirs(place.filename, place.name) and (place.line or "").startswith("raise "):
                return None  # its way of saying that there is no path
            raise
        cells = _cells(answer)
        if cells is None and isinstance(answer, tuple) and len(answer) > 1:  # a path, and its cost
            cells = next((c for c in map(_cells, answer) if c is not None), None)
        if cells is None:
            return answer
        if not cells and (self.with_start or self.with_end or dist(start, end) >= 2):
            return None
        cells = [self.theirs(cell) for cell in (cells[::-1] if self.backwards else cells)]
        return [start] * (not self.with_start) + cells + [end] * (not self.with_end)

    def __str__(self) -> str:
        moves = "four moves"
        if self.moves == 8:
            moves = (
                f"eight moves; a diagonal costs {number(self.diagonal)}; {CORNERS[self.corners][1]}"
            )
        left_out = [
            end for end, kept in [("start", self.with_start), ("end", self.with_end)] if not kept
        ]
        way = "from the end to the start" if self.backwards else "from the start to the end"
        return (
            f"{self.wall!r} is a wall; cells are {'(x, y)' if self.x_first else '(row, column)'}; "
            f"{moves}; the path runs {way}" + "".join(f", without the {end}" for end in left_out)
        )


def _cells(answer: Any) -> list[Cell] | None:
    """A list of pairs of whole numbers, which is empty for the usual ways of saying "no path"."""
    if (
        answer is None
        or answer is False
        or isinstance(answer, str)
        or (isinstance(answer, int | float) and answer in (-1, inf))
    ):
        return []
    with suppress(TypeError, ValueError):
        cells = [(a, b) for a, b in answer]
        if all(isinstance(n, Integral) for cell in cells for n in cell) and not isinstance(
            answer, dict | set
        ):
            return [(int(a), int(b)) for a, b in cells]
    return None


def _probe(
    search: Any, rules: Rules, picture: str, observer: Observer = None
) -> tuple[list[Cell] | None, Cell, Cell]:
    """Its answer on a maze with the rows given, and where S and E are."""
    rows = picture.split()
    cells = {letter: (r, c) for r, row in enumerate(rows) for c, letter in enumerate(row)}
    walls = [[letter == "#" for letter in row] for row in rows]
    ends, lines = (cells["S"], cells["E"]), 10 * QUICK_LINES
    path = guarded(rules.ask, search, walls, *ends, set(), lines=lines, observer=observer)
    return path if _cells(path) else None, *ends


def _goes_round(search: Any, rules: Rules) -> bool:
    """Does it find a way through a maze that reads otherwise with rows and columns swapped?"""
    picture = "S#..# .#E.# .##.# ....# #####"
    path, start, end = _probe(search, rules, picture)
    if not path or (path[0], path[-1]) != (start, end):
        return False
    ground = {
        (r, c) for r, row in enumerate(picture.split()) for c, x in enumerate(row) if x != "#"
    }
    steps = (max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(path))
    return ground.issuperset(path) and set(steps) == {1}


def rules_of(search: Any, given: dict[str, Any]) -> Rules:
    """What is not `given` is found by probing. For a diagonal's cost, see `diagonals_of`."""
    for name, allowed in [
        ("moves", (4, 8)),
        ("corners", tuple(CORNERS)),
        ("x_first", (False, True)),
    ]:
        if given.get(name, allowed[0]) not in allowed:
            raise ValueError(f"{name} must be one of {allowed}, not {given[name]!r}.")
    if unknown := given.keys() - set(NAMES):
        raise TypeError(f"There is no rule {min(unknown)!r}. The rules are {', '.join(NAMES)}.")
    both, troubles = (False, True), []
    for array, wall, x_first in product(both, GROUND, both):
        reading = replace(Rules(wall, x_first, array=array), **given)
        try:
            for backwards, start, end in product(both, both[::-1], both[::-1]):
                rules = replace(reading, backwards=backwards, with_start=start, with_end=end)
                if _goes_round(search, rules):
                    return replace(_with_moves(search, rules), **given)
        except Trouble as trouble:
            troubles.append(trouble)
    first = f" With 1 for a wall, it {troubles[0]}." if len(troubles) > 20 else ""
    how = f"by the rules that you gave ({', '.join(given)})" if given else "however it was written"
    raise Wrong(
        f"Its rules could not be found: it gave no list of cells through a simple maze, {how}."
        f"{first} It must take (maze, start, end), where maze is a list of rows, and return the "
        "path as a list of cells. If it has its own sign for a wall, pass that: wall='@'.",
        kind="exception" if first else "missed path",
    )


def _with_moves(search: Any, rules: Rules) -> Rules:
    def steps_across(picture: str) -> bool:
        with suppress(Trouble):
            return len(_probe(search, rules, picture)[0] or ()) == 2
        return False

    for corners, middle in [("any", ".S#. .#E."), ("one", ".S#. ..E."), ("never", ".S.. ..E.")]:
        if steps_across(f".... {middle} ...."):
            return replace(rules, moves=8, corners=corners)
    return rules


def diagonals_of(search: Any, rules: Rules) -> list[float]:
    """What it may charge for a diagonal, the likeliest first.

    Paths cannot tell, since a wrong search's are cheapest by no cost. But when it returns, the
    cost of its path is among its numbers, and often every g on the way. The bend keeps an h from
    coming to the same sums.
    """
    frames: dict[str, list[Any]] = {}  # the variables of each function, as it last returned

    def on_return(frame: FrameType, event: str, _: Any) -> None:
        code = frame.f_code
        if event == "return" and is_theirs(code.co_filename, code.co_name):
            frames[code.co_name] = list(frame.f_locals.values())

    bend, path = "S...#E" + " ....#." * 3 + " ###.#." * 20 + " ###...", None
    with suppress(Trouble):
        path = _probe(search, rules, bend, on_return)[0]
    across = [dist(*step) > 1 for step in pairwise(path or ())]
    numbers, evidence = _numbers_in(frames), []
    costs = [*DIAGONALS, *(x for x in numbers if 1 < x < 2)]  # its first move may be a diagonal
    for cost, unit in product(costs if any(across) else [], (1, 10)):
        sums = accumulate(cost if diagonal else 1 for diagonal in across)
        held = [any(abs(x / unit - g) < 0.03 for x in numbers) for g in sums]
        if held[-1]:
            evidence.append((sum(held), cost))
    return list(dict.fromkeys(cost for _, cost in sorted(evidence)[::-1])) or DIAGONALS[:-1]


def _numbers_in(value: Any) -> set[float]:
    held, seen = [value], {id(value)}
    for one in held:
        if isinstance(one, np.ndarray):
            held += one.ravel().tolist()
        elif not callable(one) and not isinstance(one, ModuleType) and len(held) < 50_000:
            new = {id(part): part for part in gc.get_referents(one) if id(part) not in seen}
            held += new.values()
            seen |= new.keys()
    return {one for one in held if isinstance(one, int | float) and abs(one) < 10_000}
