"""Yen against networkx, and `solve kth` at the limits of POJ 2449."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

import networkx as nx

from astar_lesson import GraphProblem, k_shortest_paths, read_streets

from .measure import DATA, Rival, header, race, row, target, timed

# The command in a process of its own, which reports the most memory that it held (Linux only).
SOLVE = """
from astar_lesson.app.cli import main
main(["solve", "kth"])
print(next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1])
"""


def _yen() -> None:
    streets = read_streets(DATA / "roads" / "lowermanhattan.graphml")
    graph = nx.DiGraph()  # networkx refuses parallel edges, so each extra one gets a middle node
    for u, v, key, metres in streets.graph.edges(keys=True, data="length"):
        stops = [u, (u, v, key), v] if graph.has_edge(u, v) else [u, v]
        nx.add_path(graph, stops, length=float(metres) / (len(stops) - 1))
    nodes = sorted(max(nx.strongly_connected_components(streets.graph), key=len))
    random = Random(0)

    def theirs(source: str, goal: str) -> Any:
        return list(islice(nx.shortest_simple_paths(graph, source, goal, "length"), 50))

    rivals = {
        "ours": Rival(
            lambda a, b: k_shortest_paths(GraphProblem(streets.graph, a, b, "length"), 50),
            lambda routes: sum(route.cost for route in routes),
        ),
        "networkx": Rival(
            theirs, lambda paths: sum(nx.path_weight(graph, p, "length") for p in paths)
        ),
    }
    ours, networkx = race(rivals, [random.sample(nodes, 2) for _ in range(8)], 2).values()
    print(f"Yen, k = 50: {ours / 8 * 1000:.0f} ms a query, against {networkx / 8 * 1000:.0f} ms")
    target("Yen, × networkx", networkx / ours, at_least=10)


def _graphs() -> Iterator[tuple[str, list[tuple[int, int, int]]]]:
    between, m = Random(0).randint, 100_000
    yield "random", [(between(1, 1000), between(1, 1000), between(1, 100)) for _ in range(m)]
    for width in (1, 10):
        tails = [1] * width + [between(2, 999 - width) for _ in range(m - 2 * width)]
        heads = (
            min(999, 2 + ((u - 2) // width + 1) * width + between(0, width - 1)) for u in tails
        )
        edges = [(u, v, between(1, 100)) for u, v in zip(tails, heads, strict=True)]
        yield f"layered, {width} wide", edges + [(999 - i, 1000, 1) for i in range(width)]
    ring = [(u, u % 1000 + 1, 100) for u in range(1, 1001)]
    yield "ring", ring
    back = [(u, between(1, u), 100) for u in range(1, 1001) for _ in range(99)]
    yield "ring with 99,000 edges back", [(u, v, 1) for u, v, _ in ring] + back


def main() -> None:
    _yen()
    inputs = {
        name: "\n".join(
            [f"1000 {len(edges)}", *(f"{u} {v} {w}" for u, v, w in edges), "1 1000 1000"]
        )
        for name, edges in _graphs()
    }
    seconds: dict[str, float] = {}
    printed = {}
    for name, text in [*inputs.items()] * 3:
        job = partial(subprocess.check_output, [sys.executable, "-c", SOLVE], input=text, text=True)
        took, output = timed(job)
        seconds[name], printed[name] = (
            min(took, seconds.get(name, took)),
            list(map(int, output.split())),
        )
    header("solve kth", "Answer", "Seconds", "× random", "Peak MB")
    for name, (answer, kilobytes) in printed.items():
        assert answer > 0
        row(name, answer, seconds[name], seconds[name] / seconds["random"], kilobytes / 1000)
    print()
    target("solve kth, slowest × random", max(seconds.values()) / seconds["random"], at_most=5)
    target("solve kth, most MB", max(kb for _, kb in printed.values()) / 1000, at_most=500)
