"""Street networks: graphs whose nodes are places on the Earth."""

from math import asin, cos, radians, sin, sqrt
from typing import Any

from ..engine.words import short
from ..search.problem import State
from .graph import GraphProblem

EARTH_RADIUS = 6_371_009  # metres, the mean radius, which OSMnx also uses
Place = tuple[float, float]  # latitude and longitude, in degrees


def great_circle(a: Place, b: Place) -> float:
    """Metres between two places, by the haversine formula.

    >>> round(great_circle((0, 0), (1, 0)))
    111195
    """
    north, east = radians(b[0] - a[0]), radians(b[1] - a[1])
    half_chord = sin(north / 2) ** 2 + cos(radians(a[0])) * cos(radians(b[0])) * sin(east / 2) ** 2
    return 2 * EARTH_RADIUS * asin(min(1, sqrt(half_chord)))


class Streets:
    """A networkx graph whose nodes have `y` (latitude) and `x` (longitude), as in OSMnx.

    The heuristic is `scale` × the great-circle distance, where `scale` is the least that any edge
    costs per metre between its ends. No edge beats that rate, so it is consistent in any unit,
    and also when lengths were rounded down.
    """

    def __init__(self, graph: Any, weight: str = "length") -> None:
        if not len(graph):
            raise ValueError("The graph has no nodes.")
        self.graph, self.weight = graph, weight
        self.places = {node: _place(node, data) for node, data in graph.nodes(data=True)}
        any_node = next(iter(graph))
        self._edges = GraphProblem(graph, any_node, any_node, weight).edges
        for tail, head, cost in graph.edges(data=weight):
            if cost is None:
                raise ValueError(f"The edge {short(tail)} → {short(head)} has no {weight!r}.")
        rates = [
            cost / metres
            for tail, edges in self._edges.items()
            for head, cost, _ in edges
            if (metres := great_circle(self.places[tail], self.places[head]))
        ]
        self.scale = min(rates, default=0) * (1 - 1e-7)  # a margin for the formula's own rounding

    def nearest(self, latitude: float, longitude: float) -> State:
        """The node nearest to a place."""
        place = _place("asked for", {"y": latitude, "x": longitude})
        return min(self.places, key=lambda node: great_circle(self.places[node], place))

    def problem(self, source: State, target: State) -> GraphProblem:
        """The route between two nodes, with the great-circle heuristic."""

        def heuristic(node: State) -> float:
            return self.scale * great_circle(self.places[node], self.places[target])

        problem = GraphProblem(self.graph, source, target, self.weight, heuristic)
        problem.edges = self._edges
        return problem

    def __repr__(self) -> str:
        return f"Streets: {len(self.places):,} nodes and {self.graph.number_of_edges():,} edges"


def _place(node: State, data: dict[str, Any]) -> Place:
    try:
        latitude, longitude = float(data["y"]), float(data["x"])
    except (KeyError, TypeError, ValueError):
        cause = "needs numbers for x (longitude) and y (latitude)"
        raise ValueError(f"The node {short(node)} {cause}.") from None
    if not (abs(latitude) <= 90 and abs(longitude) <= 360):
        raise ValueError(
            f"The node {short(node)} is at latitude {latitude:g}, longitude {longitude:g}, which "
            "is not on Earth. Are the two swapped, or is the graph projected into metres?"
        )
    return latitude, longitude
