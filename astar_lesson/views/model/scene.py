"""The backdrop of a picture: a map, a graph or a tree, as numbered places."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...engine.validation import accepts
from ...engine.words import name_of, number
from ...problems.graph import GraphProblem
from ...problems.grid import MUD, Grid, GridProblem
from ...search.problem import State
from .curves import Curve, Link
from .graph_layout import Points
from .palette import DARKEST, WALL, WATER

Board = list[list[str]]
LEGIBLE = 0.75  # the least scale at which a graph or a tree has its labels


def _nowhere() -> Points:
    return np.zeros((0, 2))


@dataclass
class Scene:
    kind: Literal["grid", "graph", "tree", "board"]
    place_of: Callable[[State], int] = int
    start: int = -1
    goals: list[int] = field(default_factory=list)
    # A map: its places are numbered row by row.
    terrain: NDArray[np.uint8] | None = None
    legend: dict[str, str] = field(default_factory=dict)  # palette colour to meaning
    label: Callable[[State], str] | None = None  # where a state is more than its cell
    # A graph or a tree, in pixels.
    points: Points = field(default_factory=_nowhere)
    sizes: Points = field(default_factory=_nowhere)  # of each box; 0 where only a dot has room
    names: list[str] = field(default_factory=list)  # broken into lines
    frame: Points = field(default_factory=lambda: np.array([[0.0, 0], [1, 1]]))  # two corners
    opens: Literal["whole", "following", "overview"] = "overview"
    # A graph.
    links: list[Link] = field(default_factory=list)
    curves: list[Curve] = field(default_factory=list)
    link_of: dict[tuple[int, int], int] = field(default_factory=dict)  # by tail and edge number
    guesses: list[str] = field(default_factory=list)  # for each box, where there is no search
    # A tree: a link runs from its parent's point + joints[0], by a corner if there are three
    # joints, to its own point + joints[-1].
    joints: list[tuple[float, float]] = field(default_factory=list)
    inline: bool = True  # a box's number stands beside its name, not under it
    boards: list[Board] = field(default_factory=list)

    def link(self, tail: int, edge: int | None, head: int) -> int:
        """The link that an edge is drawn as; -1 if there is none, or the graph has lost it."""
        i = self.link_of.get((tail, -1 if edge is None else edge), -1)
        return i if i >= 0 and {tail, head} == set(self.links[i][:2]) else -1

    @property
    def least_width(self) -> float:
        """Panels stand side by side only if each gets this many pixels."""
        if self.opens == "whole":
            return max(250, 0.85 * float(np.ptp(self.frame[:, 0])))
        return 400 if self.opens == "following" else 250


def offers(problem: Any, method: str) -> bool:
    """Does the problem have this method of a state? That is how it asks to be drawn."""
    found = getattr(problem, method, None)
    return callable(found) and accepts(found, 1)


def labeller(problem: Any) -> Callable[[State], str]:
    return (lambda state: name_of(problem.label(state))) if offers(problem, "label") else name_of


def on_map(problem: Any) -> bool:
    return isinstance(getattr(problem, "grid", None), Grid) and offers(problem, "cell")


def placed(problem: Any, pos: Any) -> bool:
    """Is it to be drawn as a graph?"""
    return pos is not None or offers(problem, "position") or isinstance(problem, GraphProblem)


def cell_name(cell: State) -> str:
    return "({},{})".format(*cell)


def namer(problem: Any) -> Callable[[State], str]:
    """How a state is written in a sentence."""
    bare = on_map(problem) and problem.cell(problem.start) == problem.start
    return cell_name if bare and not offers(problem, "label") else labeller(problem)


def board_of(puzzle: Any, state: State) -> Board:
    return [[str(piece) for piece in row] for row in puzzle.board(state)]


def grid_scene(grid: Grid, problem: Any = None) -> Scene:
    """A map alone, or under a problem whose `cell(state)` says where each state stands."""

    def place_of(state: State) -> int:
        row, column = problem.cell(state) if problem is not None else state
        if not (0 <= row < grid.rows and 0 <= column < grid.columns):
            raise ValueError(f"The cell of {name_of(state)}, {row, column}, is outside the map.")
        return int(row * grid.columns + column)

    terrain, legend = terrain_of(grid, getattr(problem, "heights", None))
    scene = Scene("grid", place_of, terrain=terrain, legend=legend)
    start = problem.start if problem is not None else grid.start
    scene.start = -1 if start is None else place_of(start)
    if problem is not None and (name := namer(problem)) is not cell_name:
        scene.label = name
    goal = problem.goal if isinstance(problem, GridProblem) else grid.goal
    scene.goals = [goal[0] * grid.columns + goal[1]] if goal else []
    return scene


def terrain_of(grid: Grid, heights: Any = None) -> tuple[NDArray[np.uint8], dict[str, str]]:
    """A byte for each cell, as in the palette; and what the colours mean."""
    if np.shape(heights) == grid.costs.shape:
        low, high = np.nanmin(heights), np.nanmax(heights)
        shade, meaning = (heights - low) / (high - low or 1), f"higher ground (to {high:,.0f} m)"
    else:
        low, high = grid.cheapest, grid.costs.max(initial=0, where=~grid.walls)
        shade = (np.where(grid.walls, low, grid.costs) - low) / (high - low or 1) * 0.7
        muddy = (grid.walls | (grid.costs == 1) | (grid.costs == MUD)).all()
        meaning = f"mud (costs {MUD})" if muddy else f"costlier ground (up to {number(high)})"
    terrain = (np.nan_to_num(shade) * DARKEST).astype(np.uint8)
    terrain[grid.water], terrain[grid.walls] = WATER, WALL
    present = {"wall": grid.walls.any(), "mud": high > low, "water": grid.water.any()}
    meanings = {"wall": grid.wall_name, "mud": meaning, "water": "water"}
    return terrain, {colour: meanings[colour] for colour in present if present[colour]}
