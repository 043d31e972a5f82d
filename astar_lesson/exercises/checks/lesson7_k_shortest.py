"""The checks of lesson 7."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from ...engine.words import number
from ...problems import samples
from ...search.distances import distances
from ...search.walks import k_shortest_walks
from ...search.yen import k_shortest_paths
from ...views.figures.draw import draw
from ..grading.cases import Edge, random_graph
from ..grading.verdict import Wrong
from .shared import agrees, exercise, typed_graph


@exercise
def walk_beats_path(answer: Any) -> str:
    problem = typed_graph(answer)
    walks, paths = k_shortest_walks(problem, 2), k_shortest_paths(problem, 2)
    if len(paths) < 2:
        raise Wrong("The graph needs two paths from S to G that repeat no node.", draw(problem))
    if walks[1].cost == paths[1].cost:
        raise Wrong(
            f"The second walk and the second path both cost {number(paths[1].cost)}.",
            draw(paths[1]),
        )
    return (
        f"The second walk costs {number(walks[1].cost)}; the second path, {number(paths[1].cost)}."
    )


def _graphs() -> list[list[Edge]]:
    random = Random(7)
    found = [
        random_graph(random, size, consistent=True).edges
        for size in (2, 3, 4, 5)
        for _ in range(25)
    ]
    return sorted(
        [[("S", "G", 1)], [("S", "A", 1), ("A", "S", 1), ("G", "S", 1)], *map(list, found)], key=len
    )


def _problem(edges: list[Edge]) -> Any:
    return samples.graph(", ".join(f"{a} {b} {cost}" for a, b, cost in edges))


def _on_graphs(answer: Any, parameters: str, cases: Iterator[tuple[tuple[Any, ...], Any]]) -> int:
    """`agrees`, with a drawing of the graph that fails."""
    tried = 0
    for (edges, *rest), right in cases:
        try:
            tried += agrees(answer, parameters, [((list(edges), *rest), right)])
        except Wrong as wrong:
            wrong.verdict.picture = draw(_problem(edges), title="The graph")
            raise
    return tried


@exercise
def distances_to(answer: Any) -> str:
    def cases() -> Iterator[tuple[tuple[Any, ...], Any]]:
        for edges in _graphs():
            into = {v: [(a, cost) for a, b, cost in edges if b == v] for v in _problem(edges).graph}
            yield (edges, "G"), distances("G", into.__getitem__)

    return f"It is right on all {_on_graphs(answer, 'edges target', cases())} graphs."


@exercise
def kth_cost(answer: Any) -> str:
    def cases() -> Iterator[tuple[tuple[Any, ...], Any]]:
        for edges, k in product(_graphs(), (1, 2, 5)):
            walks = k_shortest_walks(_problem(edges), k)
            yield (edges, "S", "G", k), walks[-1].cost if len(walks) == k else None

    return f"It is right in all {_on_graphs(answer, 'edges source target k', cases())} cases."
