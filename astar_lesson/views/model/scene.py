"""The backdrop of a picture: a grid, a graph or a tree, as numbered places."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ...engine.validation import no_guess
from ...engine.words import name_of, number
from ...problems.graph import GraphProblem
from ...problems.grid import MUD, Grid
from ...problems.knights import Knights
from ...problems.sliding import SlidingPuzzle
from ...search.problem import Node, Problem, State
from .layout import SMALL, Points, Positions, bends, graph_points, spacing, tree_points
from .palette import DARKEST, WALL, WATER


@dataclass
class Scene:
    kind: Literal["grid", "graph", "tree", "board"]
    place_of: Callable[[State], int]
    start: int = -1
    goals: list[int] = field(default_factory=list)
    # A grid: its places are numbered row by row.
    terrain: NDArray[np.uint8] | None = None
    legend: dict[str, str] = field(default_factory=dict)  # palette colour to meaning
    # A graph or a tree.
    points: Points = field(default_factory=lambda: np.zeros((0, 2)))
    names: list[str] = field(default_factory=list)
    keep_shape: bool = True
    room: float = 1
    directed: bool = False
    edges: list[tuple[int, int, str, float]] = field(default_factory=list)  # tail, head, cost, bend
    edge_of: dict[tuple[int, int], int] = field(default_factory=dict)  # by tail and edge number
    guesses: list[str] = field(default_factory=list)  # h at each place of a small graph
    boards: list[str] = field(default_factory=list)  # rows apart by "/", squares by ","


def board_text(puzzle: Any, state: State) -> str:
    return "/".join(map(",".join, puzzle.board(state)))


def grid_scene(grid: Grid, problem: Any = None) -> Scene:
    heights = getattr(problem, "heights", None)
    if heights is not None:
        low, high = np.nanmin(heights), np.nanmax(heights)
        shade, meaning = (heights - low) / (high - low or 1), f"higher ground (to {high:,.0f} m)"
    else:
        low, high = grid.cheapest, grid.costs.max(initial=0, where=~grid.walls)
        shade = (np.where(grid.walls, low, grid.costs) - low) / (high - low or 1) * 0.7
        muddy = set(np.unique(grid.costs)) <= {1, MUD, np.inf}
        meaning = (
            f"mud (costs {MUD})" if muddy else f"costlier ground (up to {number(float(high))})"
        )
    terrain = (np.nan_to_num(shade) * DARKEST).astype(np.uint8)
    terrain[grid.water], terrain[grid.walls] = WATER, WALL
    present = {"wall": grid.walls.any(), "mud": high > low, "water": grid.water.any()}
    meanings = {"wall": grid.wall_name, "mud": meaning, "water": "water"}

    def place_of(cell: State) -> int:
        return int(cell[0] * grid.columns + cell[1])

    start, goal = (getattr(problem or grid, end, None) for end in ("start", "goal"))
    return Scene(
        "grid",
        place_of,
        start=-1 if start is None else place_of(start),
        goals=[] if goal is None else [place_of(goal)],
        terrain=terrain,
        legend={colour: meanings[colour] for colour in present if present[colour]},
    )


def graph_scene(problem: GraphProblem, pos: Positions | None) -> Scene:
    places = {node: i for i, node in enumerate(problem.graph)}
    directed = problem.graph.is_directed()
    drawn: dict[Any, int] = {}
    ends: list[tuple[int, int]] = []
    costs, edge_of = [], {}
    for node, edges in problem.edges.items():
        for i, edge in enumerate(edges):
            pair = places[node], places[edge.head]
            identity = (pair if directed else frozenset(pair)), edge.key
            if identity not in drawn:
                drawn[identity] = len(ends)
                ends.append(pair)
                costs.append(number(edge.cost))
            edge_of[pair[0], i] = drawn[identity]
    points, keep_shape = graph_points(problem, pos)
    points = points - points.min(axis=0)
    points /= (
        points.max() or 1 if keep_shape else np.where(points.any(axis=0), points.max(axis=0), 1)
    )
    small = len(places) <= SMALL
    bows = bends(ends, points)
    guessing = small and problem.heuristic is not no_guess
    return Scene(
        "graph",
        places.__getitem__,
        start=places[problem.start],
        goals=[places[problem.goal]],
        points=points,
        names=[name_of(node) for node in places],
        keep_shape=keep_shape,
        room=spacing(points),
        directed=directed,
        edges=[(*pair, cost, bow) for pair, cost, bow in zip(ends, costs, bows, strict=True)],
        edge_of=edge_of,
        guesses=[number(problem.heuristic(node)) for node in places] if guessing else [],
    )


def tree_scene(problem: Problem, nodes: list[Node], key: Callable[[Node], Any]) -> Scene:
    """A place for each distinct `key` of the nodes, hung under the parent that first led to it."""
    places: dict[Any, int] = {}
    states: list[State] = []
    parents = []
    for node in nodes:
        if key(node) not in places:
            places[key(node)] = len(states)
            states.append(node.state)
            parents.append(-1 if node.parent is None else places[key(node.parent)])
    puzzle = problem if isinstance(problem, Knights | SlidingPuzzle) else None
    numbers = {state: i for i, state in enumerate(dict.fromkeys(states), 1)}
    return Scene(
        "tree",
        places.__getitem__,
        goals=[i for i, state in enumerate(states) if problem.is_goal(state)],
        points=tree_points(parents),
        names=[f"board {numbers[state]}" if puzzle else name_of(state) for state in states],
        keep_shape=False,
        boards=[board_text(puzzle, state) for state in states] if puzzle else [],
    )
