"""Plots and heat maps, so that lessons need no plotting code."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullFormatter

from ...engine.state_space import true_distances
from ...engine.validation import heuristic_for
from ...engine.words import number
from ...problems.grid import GridProblem
from ...problems.moves import Cell
from ..model.palette import COLOURS, MARKERS, SERIES
from .notebook_figure import Picture, course_style


def _chart(title: str, xlabel: str, ylabel: str, height: float) -> tuple[Picture, Axes]:
    picture = Picture(
        height, f"{title}. Plot of {f'{ylabel} against ' if ylabel else ''}{xlabel}", 7.4
    )
    picture.suptitle(fill(title, 68))
    ax = picture.add_subplot(xlabel=xlabel, ylabel=ylabel, axisbelow=True)
    ax.spines[["top", "right"]].set_visible(False)
    return picture, ax


def _plain_numbers(axis: Any) -> None:
    axis.set_major_formatter(FuncFormatter(lambda value, _: number(float(value))))
    axis.set_minor_formatter(NullFormatter())


@course_style()
def plot(
    series: Mapping[str, Mapping[float, float]],
    *,
    title: str,
    x: str,
    y: str,
    log: bool = False,
    notes: Sequence[str] = (),
) -> Picture:
    """A line for each `{x: y}` in `series`. `notes` label the points of the first."""
    picture, ax = _chart(title, x, y, 3.9)
    for i, (name, points) in enumerate(series.items()):
        style = {"color": SERIES[i % len(SERIES)], "marker": MARKERS[i % len(MARKERS)]}
        ax.plot(list(points), list(points.values()), label=name, **style)  # type: ignore[arg-type]
    for note, point in zip(notes, next(iter(series.values())).items(), strict=False):
        ax.annotate(note, point, (5, 6), textcoords="offset points", size=9)
    ax.set_yscale("log" if log else "linear")
    ax.margins(0.08)
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    _plain_numbers(ax.xaxis)
    _plain_numbers(ax.yaxis)
    ax.grid(color=COLOURS["rule"])
    ax.legend()
    return picture


@course_style()
def bars(values: Mapping[str, float], *, title: str, x: str) -> Picture:
    """A labelled bar for each value."""
    picture, ax = _chart(title, x, "", 1.2 + 0.38 * len(values))
    drawn = ax.barh(range(len(values)), list(values.values()), color=SERIES[0], height=0.6)
    ax.set_yticks(range(len(values)), list(values))
    ax.bar_label(drawn, [number(value) for value in values.values()], padding=4)
    ax.invert_yaxis()
    ax.margins(x=0.12)
    _plain_numbers(ax.xaxis)
    return picture


@course_style()
def heat_maps(
    problem: GridProblem,
    heuristics: Mapping[str, Callable[..., float]],
    *,
    title: str,
    marks: Sequence[Cell] = (),
) -> Picture:
    """Each heuristic's guess in every cell, beside the true distance, on one colour scale."""
    grid, truth = problem.grid, true_distances(problem)
    tables = {}
    for name, heuristic in [*heuristics.items(), ("true distance", truth.__getitem__)]:
        h = heuristic_for(problem, heuristic)
        tables[name] = np.full(grid.walls.shape, np.nan)
        for cell in truth:
            tables[name][cell] = h(cell)
    across = 2 if len(tables) == 4 else min(3, len(tables))
    down = ceil(len(tables) / across)
    height = min(
        3.2 if down == 1 else 1.9 if across == 3 else 2.4, 7 / across * grid.rows / grid.columns
    )
    picture = Picture(down * (height + 0.5) + 1.25, f"{title}. Heat maps of {', '.join(tables)}")
    picture.suptitle(fill(title, 80))
    top = max(np.nanmax(table, initial=1) for table in tables.values())
    axes = []
    cross: dict[str, Any] = {
        "marker": "X",
        "ls": "",
        "ms": 8,
        "color": COLOURS["fault"],
        "mec": "white",
        "clip_on": False,
    }
    for i, (name, table) in enumerate(tables.items()):
        axes.append(ax := picture.add_subplot(down, across, i + 1))
        ax.imshow(
            np.where(grid.walls, 1, np.nan),
            cmap=ListedColormap([COLOURS["wall"]]),
            interpolation="nearest",
        )
        image = ax.imshow(table, cmap=colormaps["Blues"], vmin=0, vmax=top, interpolation="nearest")
        if min(table.shape) > 1 and np.nanmax(table, initial=0) > 0:
            ax.contour(
                table, MaxNLocator(9).tick_values(0, top)[1:], colors=COLOURS["ink"], linewidths=0.5
            )
        badge = {"boxstyle": "circle,pad=0.15", "fc": COLOURS["ink"], "ec": "white"}
        for letter, (row, column) in [("S", problem.start), ("G", problem.goal)]:
            ax.text(
                column,
                row,
                letter,
                color="white",
                size=8,
                weight="bold",
                ha="center",
                va="center",
                bbox=badge,
            )
        for row, column in marks:
            ax.plot(column, row, **cross)
        ax.set_title(f"{name}\n{number(float(table[problem.start]))} at S")
        ax.set(xlabel="column", ylabel="row")
        ax.locator_params(integer=True, nbins=6)
        ax.label_outer()
    picture.colorbar(image, ax=axes, label="cost to the goal", shrink=0.9)
    keys = [
        Patch(color=COLOURS["wall"], label=grid.wall_name),
        Line2D([], [], color=COLOURS["ink"], lw=0.8, label="equal cost"),
    ]
    if marks:
        keys.append(Line2D([], [], label="landmark", **cross))
    picture.legend(handles=keys, loc="outside lower center", ncols=3)
    return picture


@course_style()
def table_map(
    values: Any, *, title: str, x: str, y: str, label: str, blanks: Sequence[str] = ()
) -> Picture:
    """A small table of numbers, shaded by value. `blanks` label the places that hold None."""
    table, words = np.array(values, float), iter(blanks)
    picture = Picture(4.2, title, 6.4)
    picture.suptitle(fill(title, 58))
    ax = picture.add_subplot(
        xlabel=x, ylabel=y, xticks=range(table.shape[1]), yticks=range(len(table))
    )
    image = ax.imshow(table, cmap=colormaps["Blues"].with_extremes(bad=COLOURS["wall"]))
    for (row, column), value in np.ndenumerate(table):
        colour = "white" if value > (np.nanmin(table) + np.nanmax(table)) / 2 else COLOURS["ink"]
        text = next(words, "") if np.isnan(value) else number(float(value))
        ax.text(column, row, text, ha="center", va="center", color=colour, size=13)
    picture.colorbar(image, label=label, ticks=MaxNLocator(integer=True))
    return picture
