"""The playground: change the heuristic or the map, and see at once what A* makes of it."""

from collections.abc import Callable
from math import inf
from os import PathLike
from typing import Any

import ipywidgets as widgets
import numpy as np

from ...engine.checker import check_heuristic
from ...engine.searches import astar
from ...engine.words import number, numbers_apart
from ...problems import heuristics, samples
from ...problems.grid import MUD, Grid, GridProblem
from ...problems.moves import Cell
from ...search.rounding import cheaper
from ..figures.draw import mark_fault, picture_of
from ..figures.notebook_figure import Picture
from ..model.replay import replay_of
from .controls import Note, Panel, row
from .formula import parse_formula
from .stepper import Stepper

FORMULAS = {
    "zero": "0",
    "Manhattan": "dx + dy",
    "Chebyshev": "max(dx, dy)",
    "octile": "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)",
    "Euclidean": "sqrt(dx**2 + dy**2)",
}
DEFAULT, TYPED, FUNCTION = "the map's own", "typed", "your function"
INKS = {"wall": inf, "mud": MUD, "erase": 1}
CHECK_SECONDS = 3


class Playground(Panel):
    """`grid` is the map as drawn, with its start and goal; `result` and `report` are the latest."""

    def __init__(self, problem: GridProblem, heuristic: Callable[..., float] | str | None) -> None:
        self.grid = _remade(problem.grid, problem.grid.costs, problem.start, problem.goal)
        built_in = {getattr(heuristics, name.lower()): name for name in FORMULAS}
        by_name = {name.lower(): name for name in FORMULAS}
        self._function, typed = None, ""
        if heuristic is None:
            first = DEFAULT
        elif isinstance(heuristic, str):
            first, typed = by_name.get(heuristic.lower(), TYPED), heuristic
        else:
            first = built_in.get(heuristic, FUNCTION)
            self._function = heuristic if first == FUNCTION else None
        names = [DEFAULT, *FORMULAS, TYPED, *([FUNCTION] if self._function else [])]

        def menu(label: str, options: Any, width: int, **more: Any) -> Any:
            return widgets.Dropdown(
                description=label, options=options, layout={"width": f"{width}px"}, **more
            )

        self.heuristic = menu("heuristic", names, 210, value=first)
        self.formula = widgets.Text(
            FORMULAS.get(first, typed),
            description="h =",
            placeholder="type a formula in dx and dy, then press Enter",
            continuous_update=False,
            layout={"width": "420px"},
        )
        self.weight = widgets.FloatSlider(
            1,
            min=0,
            max=5,
            step=0.1,
            description="weight",
            continuous_update=False,
            readout_format=".1f",
            layout={"width": "260px"},
        )
        self.moves = menu("moves", [4, 8], 105, value=problem.moves)
        self.ties = menu("ties", ["deepest", "newest", "oldest"], 130)
        self.reopen = menu(
            "reopen", [("if weight ≤ 1", None), ("always", True), ("never", False)], 180
        )
        self.summary = Note()
        self.stepper: Stepper | None = None
        self._picture_slot, self._syncing = widgets.VBox(), False
        settings = [self.weight, self.moves, self.ties, self.reopen]
        super().__init__(
            [row(self.heuristic, self.formula), row(*settings)], [self.summary, self._picture_slot]
        )
        self.refresh()
        if self.stepper is None:  # the first heuristic failed: keep its message, and show the map
            self._search(None)
        self.heuristic.observe(self._picked, "value")
        self.formula.observe(self._typed, "value")
        for control in settings:
            control.observe(lambda _: self.refresh(), "value")

    def refresh(self) -> None:
        self.guarded(lambda: self._search(self._chosen()))

    def edit(self, tool: str, cells: list[Cell]) -> None:
        """Draw "wall", "mud" or "erase" on cells, or move the "start" or "goal" to the last."""
        costs, ends = self.grid.costs.copy(), {"start": self.grid.start, "goal": self.grid.goal}
        for cell in cells:
            if tool in INKS and not (tool == "wall" and cell in ends.values()):
                costs[cell] = INKS[tool]
            elif tool in ends and costs[cell] < inf:
                ends[tool] = cell
        self.grid = _remade(self.grid, costs, ends["start"], ends["goal"])
        self.refresh()

    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Save the drawn map as a typed map, which `Grid.read` opens."""
        self.grid.save(path, overwrite=overwrite)

    def picture(self) -> Picture:
        assert self.stepper is not None
        return picture_of(self.stepper.replays, title="Playground")

    def _chosen(self) -> Callable[..., float] | None:
        name = self.heuristic.value
        if name in FORMULAS:
            return getattr(heuristics, name.lower())  # type: ignore[no-any-return]
        return (
            parse_formula(self.formula.value)
            if name == TYPED
            else self._function
            if name == FUNCTION
            else None
        )

    def _picked(self, _: Any) -> None:
        if self.heuristic.value == TYPED:
            self._sync(self.formula, self.formula.value or "dx + dy")
        else:
            self._sync(self.formula, FORMULAS.get(self.heuristic.value, ""))

    def _typed(self, _: Any) -> None:
        self._sync(self.heuristic, TYPED)

    def _sync(self, other: Any, value: str) -> None:
        """The menu and the text box follow each other, and cause one search between them."""
        if not self._syncing:
            self._syncing = True
            other.value = value
            self._syncing = False
            self.refresh()

    def _drawn(self, _: Any, stroke: dict[str, Any], __: Any) -> None:
        self.edit(stroke["tool"], [divmod(place, self.grid.columns) for place in stroke["places"]])

    def _search(self, heuristic: Callable[..., float] | None) -> None:
        problem = self.grid.problem(moves=self.moves.value)
        weight = round(self.weight.value, 6)
        result = astar(
            problem,
            heuristic,
            h_weight=weight,
            ties=self.ties.value,
            reopen=self.reopen.value,
            trace=True,
        )
        report = check_heuristic(problem, heuristic, max_seconds=CHECK_SECONDS)
        shortest = astar(problem).cost
        replay = replay_of(result)
        mark_fault(replay, report)
        if self.stepper is None:
            self.stepper = Stepper([replay], -1, editable=True)
            self.stepper.on_msg(self._drawn)
            self._picture_slot.children = [self.stepper]
        else:
            self.stepper.show([replay])
        self.result, self.report = result, report
        work = f"Expanded {result.expanded:,}" + (
            f", reopened {result.reopened:,}" if result.reopened else ""
        )
        verdicts = repr(report).splitlines()[: 2 if report.complete else 3]
        self.summary.say(f"{work}. {_costs(result.cost, shortest)}", *verdicts)


def _costs(cost: float | None, shortest: float | None) -> str:
    if shortest is None:
        return "There is no path."
    if cost is None:
        return f"No path found, but the shortest costs {number(shortest)}."
    if not cheaper(shortest, cost):
        return f"Cost {number(cost)}; the shortest is {number(shortest)}."
    return "Cost {}, but the shortest is {}: {:.1%} too long.".format(
        *numbers_apart(cost, shortest), cost / shortest - 1
    )


def _remade(grid: Grid, costs: Any, start: Cell | None, goal: Cell | None) -> Grid:
    new = Grid(costs=costs, water=grid.water & (costs == grid.costs), start=start, goal=goal)
    new.wall_name = grid.wall_name
    return new


def playground(
    grid: Grid | GridProblem | None = None,
    heuristic: Callable[..., float] | str | None = None,
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    moves: int = 4,
) -> Playground:
    """Try heuristics on a map that you can draw on.

    `heuristic` is a formula as text, a function of (dx, dy), or a function of the cell. On a map
    with no start or goal, they begin at its first and last free cells.
    """
    grid = samples.garden() if grid is None else grid
    if isinstance(grid, Grid):
        free = [(int(r), int(c)) for r, c in np.argwhere(~grid.walls)]
        if not free:
            raise ValueError("This map is all walls.")
        grid = grid.problem(start or grid.start or free[0], goal or grid.goal or free[-1], moves)
    return Playground(grid, heuristic)
