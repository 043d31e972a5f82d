"""Where nodes and edges go on the page. x runs right and y runs down."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import cos, radians
from typing import Any

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from ...problems.graph import GraphProblem
from ...search.problem import State

Points = NDArray[np.float64]
Positions = Mapping[State, Any]
SMALL = 40  # a graph with at most this many nodes is drawn with names and weights


def graph_points(problem: GraphProblem, pos: Positions | None) -> tuple[Points, bool]:
    """Use `pos`, the nodes' `pos` or `x` and `y`, or a layout. True if the shape must be kept."""
    graph, nodes = problem.graph, problem.graph.nodes
    if pos is None and all("x" in data and "y" in data for data in nodes.values()):
        points = np.array([(float(data["x"]), -float(data["y"])) for data in nodes.values()])
        if np.abs(points[:, 1]).max() < 90 and np.ptp(points, axis=0).max() < 1:
            points[:, 0] *= cos(radians(points[:, 1].mean()))  # degrees east are shorter
        return points, True
    if pos is None and all("pos" in data for data in nodes.values()):
        pos = dict(nodes(data="pos"))
    if pos is None:
        pos = _automatic(graph, problem.start)
    return np.array([pos[node] for node in graph], float) * (1, -1), False


def _automatic(graph: Any, start: State) -> Positions:
    plain = nx.Graph()
    plain.add_edges_from(graph.edges())
    plain.add_nodes_from(graph)
    near_first = [*nx.dfs_preorder_nodes(plain, start)]
    order = list(dict.fromkeys([*near_first, *graph]))
    ring = {node: -point for node, point in nx.circular_layout(order).items()}
    if len(graph) <= 10:  # on a circle, no edge runs through a node
        return ring
    if len(graph) < 500 and nx.is_connected(plain):
        return dict(nx.spring_layout(plain, pos=ring, seed=0, iterations=200))
    hops = nx.single_source_shortest_path_length(plain, start)
    layers = nx.utils.groups({node: hops.get(node, -1) for node in graph})
    place = {node: i for i, node in enumerate(order)}
    return {
        node: (hop, (i + 0.5) / len(layer))
        for hop, layer in layers.items()
        for i, node in enumerate(sorted(layer, key=place.__getitem__))
    }


def spacing(points: Points) -> float:
    """The room that a node has: the least distance between two, or a typical one if many."""
    sample = points[:: max(1, len(points) // 100)]
    apart = (np.abs(points - point).max(axis=1) for point in sample)
    nearest = [row[row > 0].min() for row in apart if row.any()] or [1]
    return float(min(nearest) if len(points) <= SMALL else np.median(nearest))


def bends(ends: list[tuple[int, int]], points: Points) -> list[float]:
    """How far each edge bows sideways, as a share of its length. For a loop: its number, from 1."""
    between = Counter(frozenset(pair) for pair in ends)
    done: Counter[frozenset[int]] = Counter()
    found = []
    for tail, head in ends:
        pair = frozenset((tail, head))
        done[pair] += 1
        if tail == head:
            found.append(float(done[pair]))
            continue
        bend = (done[pair] - (between[pair] + 1) / 2) * min(0.4, 1.4 / between[pair])
        if len(points) <= SMALL and _blocked(points, tail, head):
            bend = 0.4 * done[pair]
        found.append(bend if tail < head else -bend)
    return found


def _blocked(points: Points, tail: int, head: int) -> bool:
    """Would the straight edge run through another node?"""
    z = points @ (1, 1j)
    if z[head] == z[tail]:
        return False
    along = (z - z[tail]) / (z[head] - z[tail])
    return bool(((along.real > 0.05) & (along.real < 0.95) & (abs(along.imag) < 0.08)).any())


def tree_points(parents: list[int]) -> Points:
    """A column for each depth, and children level with their parent where there is room.

    A root's parent is -1. Each root's tree begins at row 0.
    """
    children = defaultdict(list)
    for node, parent in enumerate(parents):
        children[parent].append(node)
    points = np.zeros((len(parents), 2))
    for root in children[-1]:
        column, members, depth = [root], [root], 0
        while column:
            depth += 1
            wanted = [
                (child, points[node, 1] + i - (len(children[node]) - 1) / 2)
                for node in column
                for i, child in enumerate(children[node])
            ]
            column = [child for child, _ in wanted]
            if column:  # push rows apart downwards and upwards, and take the mean of the two
                steps = np.arange(len(column))
                slack = np.array([row for _, row in wanted]) - steps
                down, up = np.maximum.accumulate(slack), np.minimum.accumulate(slack[::-1])[::-1]
                points[column, 0], points[column, 1] = depth, (down + up) / 2 + steps
                members += column
        points[members, 1] -= points[members, 1].min()
    return points
