"""A replay as JSON for the browser. Long columns go as base64 typed arrays."""

from base64 import b64encode
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...engine.words import number
from ...search.order import Order
from .palette import COLOURS, TERRAIN
from .replay import OUTCOMES, Replay
from .scene import Scene

Json = dict[str, Any]


def column(values: ArrayLike) -> Json:
    """The narrowest typed array that holds the values exactly."""
    array = np.asarray(values, float).ravel()
    kind = "float64"
    if (array == np.floor(array)).all():
        low, high = array.min(initial=0), array.max(initial=0)
        kinds = (
            k
            for k in ("uint8", "int16", "int32")
            if np.iinfo(k).min <= low and high <= np.iinfo(k).max
        )
        kind = next(kinds, kind)
    data = array.astype(np.dtype(kind).newbyteorder("<")).tobytes()
    return {"kind": kind, "base64": b64encode(data).decode()}


def pack(replays: list[Replay], **settings: Any) -> Json:
    return {
        "panels": [_panel(replay) for replay in replays],
        "colours": COLOURS,
        "terrainColours": column(np.round(TERRAIN * 255)),
        "outcomes": OUTCOMES,
        **settings,
    }


def _scene(scene: Scene) -> Json:
    rows, columns = (0, 0) if scene.terrain is None else scene.terrain.shape
    return {
        "kind": scene.kind,
        "start": scene.start,
        "goals": scene.goals,
        "legend": scene.legend,
        "rows": rows,
        "columns": columns,
        "terrain": column([] if scene.terrain is None else scene.terrain),
        "x": column(scene.points[:, 0]),
        "y": column(scene.points[:, 1]),
        "names": scene.names,
        "keepShape": scene.keep_shape,
        "room": scene.room,
        "directed": scene.directed,
        "edges": scene.edges,
        "boards": scene.boards,
    }


def _panel(replay: Replay) -> Json:
    result = replay.result
    order = result.order if result else Order()
    # The browser never sorts: it gets all entries in the order in which they would be taken.
    ranks = {entry: rank for entry, rank in enumerate(replay.ranks) if rank is not None}
    queue = sorted(ranks, key=ranks.__getitem__)
    level, tier = np.zeros(
        (2, len(replay.nodes))
    )  # equal in priority; equal in the tie-breaker too
    for groups, n in [(level, 1), (tier, 2)]:
        groups[queue[1:]] = list(
            accumulate(int(ranks[a][:n] != ranks[b][:n]) for a, b in pairwise(queue))
        )
    offers = np.array(replay.offers, float).reshape(-1, 3)
    on_graph = range(len(replay.nodes) if replay.scene.kind == "graph" else 0)
    return {
        "title": replay.title,
        "scene": _scene(replay.scene),
        "order": {"by": order.by, "weight": float(order.weight), "ties": order.ties},
        "status": result.status if result else "found",
        "cost": number(result.cost) if result and result.cost is not None else "",
        "expanded": result.expanded if result else 0,
        "walks": replay.walks,
        "place": column(replay.place),
        "g": column([node.g for node in replay.nodes]),
        "h": column([node.h for node in replay.nodes]),
        "parent": column(replay.parent),
        "edge": column([replay.scene_edge(entry) for entry in on_graph]),
        "born": column(replay.born),
        "left": column(replay.left),
        "fate": column(replay.fate),
        "queue": column(queue),
        "level": column(level),
        "tier": column(tier),
        "taken": column(replay.taken or [-1]),
        "firstOffer": column([*(replay.first_offer or [0]), len(offers)]),
        "offerEntry": column(offers[:, 0]),
        "offerOutcome": column(offers[:, 1]),
        "offerG": column(offers[:, 2]),
        "rounds": replay.rounds,
        "path": column(replay.path),
        "pathEdges": replay.path_edges,
        "marks": replay.marks,
        "markName": replay.mark_name,
    }
