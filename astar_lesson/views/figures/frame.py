"""One frame of a replay, painted on matplotlib axes in the stepper's colours."""

from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PatchCollection
from matplotlib.colors import to_rgb
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from ...engine.words import number
from ..model.layout import SMALL, Points
from ..model.palette import COLOURS, TERRAIN, WALL
from ..model.replay import CLOSED, CUT, OPEN, Replay
from .edges import draw_edges

Style = dict[str, Any]
STYLES: dict[str, Style] = {
    "open": {"facecolor": COLOURS["openFill"], "edgecolor": COLOURS["open"], "linestyle": "--"},
    "closed": {"facecolor": COLOURS["closedFill"], "edgecolor": COLOURS["closed"]},
    "cut off": {"facecolor": COLOURS["paper"], "edgecolor": COLOURS["ink"], "linestyle": ":"},
    "current": {"facecolor": COLOURS["current"], "edgecolor": COLOURS["ink"], "linewidth": 2},
    "path": {"facecolor": COLOURS["path"], "edgecolor": COLOURS["closed"]},
    "": {"facecolor": COLOURS["paper"], "edgecolor": COLOURS["faint"]},
}
_NAMES = {OPEN: "open", CLOSED: "closed", CUT: "cut off"}
_HALO = [withStroke(linewidth=3.5, foreground=COLOURS["paper"])]


class Still:
    """`width` and `height` are the points that the axes have, which decide how much detail fits."""

    def __init__(self, ax: Axes, replay: Replay, step: int, width: float, height: float) -> None:
        self.ax, self.replay, self.scene = ax, replay, replay.scene
        self.width, self.height = width, height
        step = min(step, replay.last_step)
        self.shown = replay.frame(step)
        self.path = replay.path if step == replay.last_step else []
        self.style = {place: _NAMES[status] for place, (_, status) in self.shown.items()}
        self.style |= dict.fromkeys(self.path, "path")
        if not self.path and replay.taken and replay.taken[step] >= 0:
            self.style[replay.place[replay.taken[step]]] = "current"
        self.visits = Counter(replay.place[e] for e in replay.taken[: step + 1] if e >= 0)
        self.points = self.scene.points
        self.keys = {name: STYLES[name] for name in STYLES if name in self.style.values()}
        {"grid": self._grid, "graph": self._graph}.get(self.scene.kind, self._tree)()
        if replay.rounds and "closed" in self.keys:  # IDA* has no CLOSED
            self.keys["expanded"] = self.keys.pop("closed")
        if replay.marks:
            ring: Style = {
                "ms": 20,
                "mfc": "none",
                "mec": COLOURS["fault"],
                "mew": 2.5,
                "zorder": 8,
            }
            ax.plot(*self.points[replay.marks].T, "o", path_effects=_HALO, clip_on=False, **ring)
            self.keys[replay.mark_name] = {
                "facecolor": "none",
                "edgecolor": COLOURS["fault"],
                "lw": 2,
            }

    def _text(
        self, text: str, place: int, shift: tuple[float, float] = (0, 0), **style: Any
    ) -> None:
        style = {"ha": "center", "va": "center", "color": COLOURS["ink"], "zorder": 6, **style}
        label = self.ax.annotate(
            text, tuple(self.points[place]), shift, textcoords="offset points", **style
        )
        label.set_in_layout(False)

    def _ends(self, shift: float) -> None:
        badge = {"boxstyle": "circle,pad=0.15", "fc": COLOURS["ink"], "ec": COLOURS["paper"]}
        for letter, places in [("S", [self.scene.start]), ("G", self.scene.goals)]:
            for place in places:
                named = shift and self.scene.kind == "graph" and self.scene.names[place] == letter
                if place >= 0 and not named and (self.scene.kind != "tree" or place in self.style):
                    style = {"color": "white", "weight": "bold", "size": 8, "zorder": 9}
                    self._text(letter, place, (shift, shift), bbox=badge, **style)

    def _corners(self, place: int, size: float) -> None:
        result, node = self.replay.result, self.replay.nodes[self.shown[place][0]]
        assert result is not None
        if self.replay.walks:
            visits = self.visits[place]
            self._text(
                f"{visits}×",
                place,
                (2.5 - size / 2, size / 2 - 3),
                ha="left",
                va="top",
                weight="bold",
                size=9,
            )
        font, reach = min(10, max(7.5, size * 0.26)), size / 2 - 2.5
        corners = [(node.g, -1, -1)] if not self.replay.walks else [(node.h, 1, -1)]
        if (result.order.by in ("f", "h") or self.replay.rounds) and not self.replay.walks:
            corners += [(node.g + result.order.weight * node.h, -1, 1), (node.h, 1, -1)]
        for value, x, y in corners:
            decimals = 1 if size > 38 and (value < 10 or y > 0) else None
            text = number(round(value, decimals) if 0.1 <= value < 1e15 else value)
            align = {"ha": "left" if x < 0 else "right", "va": "top" if y > 0 else "bottom"}
            weight = "bold" if y > 0 else "normal"
            self._text(
                text, place, (x * reach, y * (reach - 0.5)), size=font, weight=weight, **align
            )

    def _line(self) -> None:
        if self.path:
            border = [withStroke(linewidth=3.8, foreground=COLOURS["ink"])]
            self.ax.plot(
                *self.points[self.path].T,
                color=COLOURS["path"],
                lw=1.8,
                path_effects=border,
                zorder=5,
            )
        current = [place for place, style in self.style.items() if style == "current"]
        self.ax.plot(
            *self.points[current].T, "s", mfc=COLOURS["current"], mec=COLOURS["ink"], zorder=6
        )

    def _grid(self) -> None:
        ax, terrain = self.ax, self.scene.terrain
        assert terrain is not None
        rows, columns = terrain.shape
        self.points = np.indices((rows, columns)).reshape(2, -1).T[:, ::-1].astype(float)
        size = min(self.width / columns, self.height / rows)
        image = TERRAIN[terrain].reshape(-1, 3)
        if size < 10:
            for status, wash, share in [
                (OPEN, "open", 0.9),
                (CLOSED, "closedWash", 0.42),
                (CUT, "faint", 0.6),
            ]:
                places = [place for place, (_, s) in self.shown.items() if s == status]
                image[places] += share * (to_rgb(COLOURS[wash]) - image[places])
                if places:
                    self.keys[_NAMES[status]] = {"facecolor": COLOURS[wash], "alpha": share}
        ax.imshow(
            image.reshape(rows, columns, 3), interpolation="nearest" if size > 0.7 else "auto"
        )
        ax.set(xlabel="column", ylabel="row")
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
        for colour, meaning in self.scene.legend.items():
            self.keys[meaning] = {
                "facecolor": COLOURS[colour],
                "alpha": 0.6 if colour == "mud" else 1,
            }
        numbered = size >= 28 and bool(self.shown)
        if size >= 10:
            self._cells(numbered, size)
        if not numbered:
            self._line()
        self._ends(size / 2 - 7 if numbered else 0)

    def _cells(self, numbered: bool, size: float) -> None:
        ax, terrain = self.ax, self.scene.terrain
        assert terrain is not None
        rows, columns = terrain.shape
        ax.hlines(np.arange(rows) - 0.5, -0.5, columns - 0.5, color=COLOURS["rule"], lw=0.6)
        ax.vlines(np.arange(columns) - 0.5, -0.5, rows - 0.5, color=COLOURS["rule"], lw=0.6)
        walls = self.points[terrain.ravel() == WALL]
        slashes = np.stack([walls - (0.5, -0.5), walls + np.array((0.5, -0.5))], axis=1)
        ax.add_collection(
            LineCollection(list(slashes), color=COLOURS["mud"], lw=0.6), autolim=False
        )
        boxes, arrows = [], []
        for place, style in self.style.items():
            corner = tuple(self.points[place] - 0.45)
            boxes.append(
                Rectangle(
                    corner, 0.9, 0.9, alpha=0.55 if terrain.flat[place] else 1, **STYLES[style]
                )
            )
            if place in self.shown and (numbered or style != "path"):
                parent = self.replay.parent[self.shown[place][0]]
                if parent >= 0:
                    way = self.points[self.replay.place[parent]] - self.points[place]
                    arrows.append(
                        [*self.points[place], *way / np.hypot(*way) * (0.3 if numbered else 0.5)]
                    )
                if numbered:
                    self._corners(place, size * 0.9)
        if boxes:
            ax.add_collection(PatchCollection(boxes, match_original=True, zorder=3), autolim=False)
        if arrows:
            units: Style = {
                "angles": "xy",
                "scale_units": "xy",
                "scale": 1,
                "units": "xy",
                "width": 0.04,
            }
            ax.quiver(
                *np.transpose(arrows), pivot="middle", color=COLOURS["closed"], zorder=4, **units
            )

    def _fit(self, points: Points, pad_x: float, pad_y: float) -> None:
        """Show these points, with margins given in points of type."""
        low, high = points.min(axis=0), points.max(axis=0)
        share = np.minimum((pad_x / self.width, pad_y / self.height), 0.4)
        margin = np.where(high > low, (high - low) * share / (1 - 2 * share), 1)
        self.ax.set(
            xlim=(low[0] - margin[0], high[0] + margin[0]),
            ylim=(high[1] + margin[1], low[1] - margin[1]),
        )
        self.ax.set_axis_off()

    def _links(self) -> list[tuple[int, int]]:
        replay = self.replay
        parents = ((replay.parent[entry], place) for place, (entry, _) in self.shown.items())
        return [(replay.place[parent], place) for parent, place in parents if parent >= 0]

    def _segments(self, pairs: list[tuple[int, int]], colour: str, width: float) -> None:
        lines = [self.points[list(pair)] for pair in pairs]
        self.ax.add_collection(LineCollection(lines, color=COLOURS[colour], lw=width, zorder=1))

    def _dots(self, size: float) -> None:
        for status, colour in [(CUT, "faint"), (CLOSED, "closed"), (OPEN, "open")]:
            places = [place for place, (_, s) in self.shown.items() if s == status]
            face = COLOURS["paper" if status == OPEN else colour]
            self.ax.plot(*self.points[places].T, "s", ms=size, mfc=face, mec=COLOURS[colour])
            if places:
                self.keys[_NAMES[status]] = {"facecolor": face, "edgecolor": COLOURS[colour]}
        self._line()
        self._ends(0)

    def _graph(self) -> None:
        scene = self.scene
        if len(scene.names) > SMALL:
            self._fit(self.points, 8, 8)
            self.ax.set_aspect("equal" if scene.keep_shape else "auto")
            self._segments([edge[:2] for edge in scene.edges], "faint", 0.6)
            self._segments(self._links(), "closed", 1)
            return self._dots(1.5 if len(scene.names) > 500 else 3)
        size: float = 38 if self.shown or max(map(len, scene.names)) > 3 else 26
        size = (
            min(size, max(16, scene.room * (min(self.width, self.height) - 60) * 0.8))
            if len(scene.names) > 12
            else size
        )
        self._fit(self.points, 32, 58 if any(edge[0] == edge[1] for edge in scene.edges) else 36)
        parents = {self.replay.scene_edge(entry) for entry, _ in self.shown.values()}
        used = self.replay.path_edges if self.path else []
        numbered = len(set(self.path)) < len(self.path)
        page = np.array([self.width, self.height])
        draw_edges(
            self.ax, scene, page, size, set() if self.replay.walks else parents, used, numbered
        )
        if numbered:
            self.keys["#n: the nth move"] = {"facecolor": "none"}
        for place, (name, (x, y)) in enumerate(zip(scene.names, self.points, strict=True)):
            self.ax.scatter(
                x,
                y,
                size**2,
                marker="s",
                zorder=3,
                **STYLES[self.style.get(place, "")],
            )
            self._text(
                name[:24],
                place,
                weight="bold",
                size=10 if len(name) < 5 else 8.5,
                path_effects=_HALO if len(name) > 6 else [],
            )
            if place in self.shown and size > 30:
                self._corners(place, size)
            elif scene.guesses and not self.shown:
                below = y >= self.points[:, 1].mean()
                shift = (0, (-1 if below else 1) * (size / 2 + 8))
                self._text(
                    f"h = {scene.guesses[place]}", place, shift, path_effects=_HALO, style="italic"
                )
        return self._ends(size / 2)

    def _tree(self) -> None:
        scene, places = self.scene, list(self.style) or [0]
        columns, rows = np.ptp(self.points[places], axis=0) + 1
        longest = 4 if scene.boards else max(len(scene.names[place]) for place in places) + 5
        labelled = self.height / rows >= 14 and self.width / columns >= 6 * min(longest, 30)
        self._fit(self.points[places], self.width / columns / 2 if labelled else 10, 10)
        links = self._links() or list(zip(self.path, self.path[1:], strict=False))
        self._segments(links, "faint", 0.8 if labelled else 0.4)
        if not labelled:
            return self._dots(min(4, max(1, self.height / rows * 0.7)))
        for place in places:
            words = [] if scene.boards and self.shown else [scene.names[place][:30]]
            if place in self.shown and self.replay.result:
                node, order = self.replay.nodes[self.shown[place][0]], self.replay.result.order
                guided = order.by in ("f", "h") or self.replay.rounds
                words.append(
                    f"f {number(node.g + order.weight * node.h)}"
                    if guided
                    else f"g {number(node.g)}"
                )
            box = {"boxstyle": "round,pad=0.18", **STYLES[self.style.get(place, "")]}
            self._text(" · ".join(words), place, size=9.5, bbox=box)
        return None
