"""`draw`: a still picture of maps, problems, results, routes and the checker's reports."""

from collections.abc import Sequence
from math import ceil
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from ...engine.checker import Report
from ...engine.result import Result
from ...engine.validation import check_problem
from ...engine.words import number
from ...problems.grid import Grid
from ...search.problem import State
from ...search.routes import Route, Routes
from ..model.layout import SMALL, Positions
from ..model.replay import Replay, path_replay, replay_of, show_path
from ..model.scene import grid_scene
from .frame import Still
from .notebook_figure import WIDTH, Picture, course_style


def draw(
    *things: Any,
    step: int | None = None,
    title: str = "",
    titles: Sequence[str] | None = None,
    pos: Positions | None = None,
    tree: bool = False,
    ax: Axes | None = None,
) -> Figure:
    """Draw things side by side: grids, problems, results, routes, reports, or (problem, path).

    A traced result is drawn at `step`, by default its last. `pos` gives a graph's coordinates.
    """
    replays = replays_of(things, titles, pos, tree)
    if ax is None:
        return picture_of(replays, step, title)
    if len(replays) != 1:
        raise ValueError("With ax=, draw one thing at a time.")
    with course_style():
        width, height = (pixels * 72 / ax.figure.dpi for pixels in (ax.bbox.width, ax.bbox.height))
        keys = _panel(ax, replays[0], step, width, height)
        if title:
            ax.set_title(title)
        ax.legend(handles=_handles(keys), loc="upper left", bbox_to_anchor=(1, 1))
    return ax.figure.figure


def replays_of(
    things: Sequence[Any], titles: Sequence[str] | None, pos: Positions | None, tree: bool
) -> list[Replay]:
    if len(things) == 1 and type(things[0]) is list:
        things = things[0]
    if not things or (titles is not None and len(titles) != len(things)):
        raise ValueError("Give at least one thing to show and, if you give titles, one for each.")
    replays = [_replay(thing, pos, tree) for thing in things]
    for replay, title in zip(replays, titles or [], strict=False):
        replay.title = title
    return replays


def _replay(thing: Any, pos: Positions | None, tree: bool) -> Replay:
    if isinstance(thing, Routes):
        if not hasattr(thing, "search"):
            raise ValueError(
                "Loopless paths have no single trace. Draw one route: draw(routes[0])."
            )
        thing = thing.search
    if isinstance(thing, Result):
        return replay_of(thing, pos, tree)
    if isinstance(thing, Grid):
        return Replay("", grid_scene(thing))
    if isinstance(thing, Route):
        replay = path_replay(thing.problem, thing.path, f"cost {number(thing.cost)}", pos)
        if replay.scene.kind == "graph":
            show_path(replay, thing.problem, thing.path, thing.choices)
        return replay
    if isinstance(thing, Report):
        fault = thing.overestimate or thing.steep_edge
        replay = path_replay(thing.problem, [], str(fault or repr(thing).replace("\n", " ")), pos)
        mark_fault(replay, thing)
        return replay
    problem, path = thing if isinstance(thing, tuple) else (thing, [])
    check_problem(problem)
    return path_replay(problem, path or [], "", pos)


def mark_fault(replay: Replay, report: Report) -> None:
    """Ring the state that the checker objects to, or both ends of the edge."""
    states: list[State] = []
    if report.overestimate:
        states, replay.mark_name = [report.overestimate.state], "h is wrong here"
    elif report.steep_edge:
        states, replay.mark_name = list(report.steep_edge[:2]), "h falls too fast here"
    if replay.scene.kind != "tree":
        replay.marks = [replay.scene.place_of(state) for state in states]


@course_style()
def picture_of(replays: list[Replay], step: int | None = None, title: str = "") -> Picture:
    across = min(len(replays), 2 if len(replays) == 4 else 3)
    down = ceil(len(replays) / across)
    width, height = map(max, zip(*(_size(r, WIDTH / across) for r in replays), strict=True))
    captions = [
        _caption(replay, step).replace("\n", ": ").replace("\N{NBSP}", " ") for replay in replays
    ]
    alt = (
        ". ".join(filter(None, [title, *captions])).replace("?.", "?")
        or f"A {replays[0].scene.kind} to search"
    )
    total = min(WIDTH, max(6.4, across * (width + 0.8)))
    heading = fill(title, int(total * 9.3))
    axes_room = 0.5 if replays[0].scene.kind == "grid" else 0.05
    extra = 0.3 + 0.26 * len(heading.splitlines()) + down * (axes_room + 0.5 * any(captions))
    picture = Picture(down * height + extra, alt, total)
    keys: dict[str, Any] = {}
    for i, replay in enumerate(replays, 1):
        room = width if replay.scene.kind == "grid" else total / across - 0.1
        keys |= _panel(
            picture.add_subplot(down, across, i),
            replay,
            step,
            room * 72,
            height * 72,
            len(replays) > 1,
        )
    if title:
        picture.suptitle(heading)
    if keys:
        picture.legend(
            handles=_handles(keys),
            loc="outside lower center",
            ncols=6,
            columnspacing=1.2,
            handlelength=1.3,
        )
    return picture


def _size(replay: Replay, room: float) -> tuple[float, float]:
    """Inches for one panel's axes."""
    scene = replay.scene
    if scene.terrain is not None:
        rows, columns = scene.terrain.shape
        cell = min(0.6 if replay.nodes else 0.42, (room - 0.7) / columns, 4.4 / rows)
        return columns * cell, rows * cell
    if scene.kind == "graph":
        return min(room, 6) - 0.1, 2.3 if len(scene.names) <= 3 else 3.1 if len(
            scene.names
        ) <= SMALL else 4.4
    return room - 0.1, min(5, max(0.8, 0.32 * (scene.points[:, 1].max(initial=0) + 1)))


def _caption(replay: Replay, step: int | None) -> str:
    result = replay.result
    if result is None:
        return replay.title
    if step is not None and step < replay.last_step:
        return f"{replay.title}\nstep {step:,}, {replay.expanded(step):,} expanded"
    ending = (
        result.status.replace("_", " ")
        if result.cost is None
        else f"cost\N{NBSP}{number(result.cost)}"
    )
    return f"{replay.title}\n{result.expanded:,} expanded, {ending}"


def _panel(
    ax: Axes, replay: Replay, step: int | None, width: float, height: float, shared: bool = True
) -> dict[str, Any]:
    letters = max(26, int(width / 5.6)) if shared else 70
    caption = _caption(replay, step) if shared else _caption(replay, step).replace("\n", ": ")
    ax.set_title("\n".join(fill(line, letters) for line in caption.splitlines()))
    return Still(ax, replay, replay.last_step if step is None else step, width, height).keys


def _handles(keys: dict[str, Any]) -> list[Patch]:
    return [Patch(label=label, **style) for label, style in keys.items()]
