"""The edges of a small graph, on matplotlib axes: curves, arrowheads and labels."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch

from ..model.layout import Points
from ..model.palette import COLOURS
from ..model.scene import Scene

_TIP: dict[str, Any] = {
    "arrowstyle": "-|>",
    "mutation_scale": 14,
    "shrinkA": 0,
    "shrinkB": 0,
    "lw": 0,
}
_LABEL: dict[str, Any] = {
    "ha": "center",
    "va": "center",
    "zorder": 5,
    "bbox": {"boxstyle": "round,pad=0.1", "fc": COLOURS["paper"], "lw": 0},
}


def _curve(points: Points, tail: int, head: int, bend: float, size: float) -> Points:
    """Points along an edge, from the rim of one box to the rim of the other."""
    a, b, t = points[tail], points[head], np.linspace(0, 1, 81)[:, None]
    if tail == head:
        radius, turn = size * 0.12 + 8 * bend, 2 * np.pi * t
        outwards = -1 if a[1] <= points[:, 1].mean() else 1
        rise = size * 0.36 + radius * (1 - np.cos(turn))
        curve = a + np.hstack([radius * np.sin(turn), outwards * rise])
    else:
        curve = a + (b - a) * t + 2 * t * (1 - t) * bend * (b - a)[::-1] * (1, -1)
    clear = np.minimum(*(np.abs(curve - end).max(axis=1) for end in (a, b))) > size / 2 + 1
    return np.array(curve[clear] if clear.sum() > 4 else curve)


def _label_spot(curve: Points, others: list[Points]) -> Points:
    """The middle of the edge or, if another edge crosses there, a spot further along."""
    spots = [curve[int(len(curve) * t)] for t in (0.5, 0.35, 0.65, 0.22, 0.78)]
    clear = (s for s in spots if all(np.hypot(*(other - s).T).min() > 10 for other in others))
    return np.array(next(clear, spots[0]))


def draw_edges(
    ax: Axes,
    scene: Scene,
    page: Points,
    size: float,
    strong: set[int],
    used: list[int],
    numbered: bool,
) -> None:
    """`used` lists a path's edges in order. `page` and `size` are in points of type."""
    unit = page / (np.ptp(ax.get_xlim()), np.ptp(ax.get_ylim()))  # so that curves look right
    curves = [_curve(scene.points * unit, a, b, bend, size) for a, b, _, bend in scene.edges]
    for i, (on_page, (_, _, cost, _)) in enumerate(zip(curves, scene.edges, strict=True)):
        curve, bold = on_page / unit, i in strong or i in used
        if i in used:
            ax.plot(*curve.T, color=COLOURS["path"], lw=7, solid_capstyle="butt", clip_on=False)
        ax.plot(
            *curve[:-1].T,
            color=COLOURS["closed" if bold else "faint"],
            lw=1.8 if bold else 1,
            clip_on=False,
        )
        if scene.directed:
            ink = COLOURS["closed" if bold else "ink"]
            ax.add_artist(
                FancyArrowPatch(tuple(curve[-4]), tuple(curve[-1]), color=ink, zorder=4, **_TIP)
            )
        others = curves[:i] + curves[i + 1 :] if len(curves) <= 60 else []
        x, y = _label_spot(on_page, others) / unit
        ax.text(x, y, cost, **_LABEL)
        if numbered and i in used:
            moves = " ".join(f"#{move}" for move, edge in enumerate(used, 1) if edge == i)
            bows_up = y < (curve[0, 1] + curve[-1, 1]) / 2 - 0.01
            style = {
                "textcoords": "offset points",
                "color": COLOURS["closed"],
                "weight": "bold",
                **_LABEL,
            }
            ax.annotate(moves, (x, y), (0, 13 if bows_up else -13), **style)
