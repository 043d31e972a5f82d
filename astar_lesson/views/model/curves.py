"""The way that each edge of a graph takes between the boxes, and a clear spot for its label."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from .graph_layout import MOVABLE, Points
from .lettering import LINE, width

_T = np.linspace(0, 1, 65)[:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])
Rectangle = tuple[float, float, float, float]  # its centre, width and height


class Link(NamedTuple):
    tail: int
    head: int
    label: str
    arrows: int  # none; one, at the head; or two


class Curve(NamedTuple):
    controls: Points  # the four points of a cubic Bézier curve, whose ends lie under the boxes
    tips: list[tuple[float, float, float]]  # each arrowhead's point and angle
    label_at: tuple[float, float] | None  # None where there is no room for it
    blocked: bool  # it could not be kept from running behind a box


class Sheet:
    """The rectangles that are taken, filed by the squares of the page that they touch."""

    def __init__(self) -> None:
        self.badges: dict[int, Points] = {}  # the middle of each, by its place
        self._taken: dict[tuple[int, int], list[Rectangle]] = defaultdict(list)

    def _squares(self, x: float, y: float, w: float, h: float) -> Iterator[list[Rectangle]]:
        across = range(int((x - w / 2) // 100), int((x + w / 2) // 100) + 1)
        down = range(int((y - h / 2) // 100), int((y + h / 2) // 100) + 1)
        return (self._taken[square] for square in product(across, down))

    def free(self, x: float, y: float, w: float, h: float) -> bool:
        near = (other for square in self._squares(x, y, w, h) for other in square)
        return all(abs(x - a) * 2 >= w + c or abs(y - b) * 2 >= h + d for a, b, c, d in near)

    def take(self, x: float, y: float, w: float, h: float) -> None:
        for square in self._squares(x, y, w, h):
            square.append((x, y, w, h))


def curves_of(links: list[Link], points: Points, sizes: Points, sheet: Sheet) -> list[Curve]:
    """`sheet` holds the boxes. Loops go last, to the side that the other edges leave free."""
    careful = len(points) <= MOVABLE and len(links) <= 2 * MOVABLE
    twins = Counter(frozenset(link[:2]) for link in links)
    used: dict[frozenset[int], set[int]] = defaultdict(set)
    lines: dict[int, Points] = {}
    controls, blocked = {}, {}
    for i in sorted(range(len(links)), key=lambda i: links[i].tail == links[i].head):
        tail, head = links[i][:2]
        pair = frozenset((tail, head))
        ways = _ways(links[i], points, sizes, twins[pair])
        others = np.concatenate([*lines.values(), [[1e9, 1e9]]]) if careful and tail == head else ()
        tries = []
        for n, way in enumerate(ways):
            if n not in used[pair]:
                line = _outside(_BEZIER @ way, points[[tail, head]], sizes[[tail, head]])
                hits = _inside(line, points, sizes + 8, [tail, head]) if careful else 0
                near = (
                    _inside(np.array(others), line[::8], np.full((1, 2), 24)) if len(others) else 0
                )
                tries.append((hits, near, n, way, line))
                if not hits + near:
                    break
        blocked[i], _, n, controls[i], lines[i] = min(tries, key=lambda attempt: attempt[:3])
        used[pair].add(n)

    tips = {
        i: [
            _tip(lines[i], sheet.badges.get(link.head)),
            _tip(lines[i][::-1], sheet.badges.get(link.tail)),
        ][: link.arrows]
        for i, link in enumerate(links)
    }
    for x, y, angle in (tip for some in tips.values() for tip in some):
        sheet.take(x - 5 * np.cos(angle), y - 5 * np.sin(angle), 8, 8)
    spots = {}
    for i in sorted(lines, key=lambda i: np.ptp(lines[i], axis=0).sum()):  # short ones have least
        crossing = [line for j, line in lines.items() if j != i] if careful else []
        spots[i] = _spot(links[i].label, lines[i], np.concatenate([*crossing, [[1e9, 1e9]]]), sheet)
    return [Curve(controls[i], tips[i], spots[i], bool(blocked[i])) for i in range(len(links))]


def _ways(link: Link, points: Points, sizes: Points, twins: int) -> Iterator[Points]:
    """Curves to try, the plainest first."""
    a, b = points[link.tail], points[link.head]
    if link.tail == link.head:
        for lap, side in product(range(twins), (-2, 2, 0, 4, -1, -3, 1, 3)):
            turns = side * np.pi / 4 + np.array([-0.5, 0.5])
            reach = sizes[link.tail] * 0.8 + 42 + 30 * lap
            yield np.array([a, *(a + reach * np.column_stack([np.cos(turns), np.sin(turns)])), a])
        return
    across = (b - a)[::-1] * (1, -1) / (np.hypot(*(b - a)) or 1)
    across *= 1 if link.tail < link.head else -1  # the same side, whichever way the edge runs
    for n in range(twins + 12):
        steps = (n + 1) // 2 * (-1) ** n if twins % 2 else (n // 2 + 0.5) * (-1) ** n
        bow = across * steps * (44 if twins > 1 else 30)
        yield np.array([a, a + (b - a) / 3 + bow, b - (b - a) / 3 + bow, b])


def _within(line: Points, centres: Points, sizes: Points) -> Points:
    return np.array((np.abs(line[:, None] - centres) * 2 < sizes).all(axis=2))


def _inside(line: Points, centres: Points, sizes: Points, spared: list[int] | None = None) -> int:
    """How many times a point of the line is in a box."""
    return int(np.delete(_within(line, centres, sizes), spared or [], axis=1).sum())


def _outside(line: Points, centres: Points, sizes: Points) -> Points:
    """The part of the line between the rims of its two boxes."""
    clear = np.flatnonzero(~_within(line, centres, sizes + 2).any(axis=1))
    if len(clear) < 3:
        return line
    first, last = max(1, clear[0]), min(len(line) - 2, clear[-1])
    line = line[first - 1 : last + 2].copy()
    for end, next_to, box in [(0, 1, 0), (-1, -2, 1)]:  # from inside the box, out to its very rim
        step = line[next_to] - line[end]
        to_rim = (sizes[box] + 2) / 2 - (line[end] - centres[box]) * np.sign(step)
        line[end] += step * np.clip((to_rim / (np.abs(step) + 1e-9)).min(), 0, 1)
    return line


def _tip(line: Points, badge: Points | None) -> tuple[float, float, float]:
    """At the end of the line or, if a badge would hide it there, just before the badge."""
    while badge is not None and len(line) > 3 and np.hypot(*(line[-1] - badge)) < 11:
        line = line[:-1]
    (x, y), (dx, dy) = line[-1], line[-1] - line[-3]
    return float(x), float(y), float(np.arctan2(dy, dx))


def _spot(label: str, line: Points, others: Points, sheet: Sheet) -> tuple[float, float] | None:
    """Near the middle of the line, where no other line crosses; failing that, just beside it."""
    w, h = width(label) + 4, LINE
    along = [line[int(len(line) * t / 20)] for t in sorted(range(2, 19), key=lambda t: abs(t - 10))]
    for shifts in [(0, 0)], [(0, -h / 2), (0, h / 2), (-w / 2, 0), (w / 2, 0)]:
        crossed = []
        for spot in (point + shift for point in along for shift in shifts):
            if sheet.free(spot[0], spot[1], w, h):
                crossed.append((_inside(others, spot[None], np.array([[w + 14, h + 14]])), spot))
                if not crossed[-1][0]:
                    break
        if crossed:
            x, y = min(crossed, key=lambda found: found[0])[1].tolist()
            sheet.take(x, y, w, h)
            return x, y
    return None


def bounds(points: Points, sizes: Points, links: list[Link], curves: list[Curve]) -> Points:
    """The top left and the bottom right of everything, with a margin."""
    parts = [points - sizes / 2, points + sizes / 2, *(_BEZIER[::8] @ c.controls for c in curves)]
    for link, curve in zip(links, curves, strict=False):
        if curve.label_at:
            parts.append(curve.label_at + np.outer([-0.5, 0.5], [width(link.label), LINE]))
    everything = np.concatenate(parts)
    return np.array([everything.min(axis=0) - 14, everything.max(axis=0) + 14])
