"""The checks of lesson 0."""

from typing import Any

from ...engine.searches import astar, bfs
from ...problems import samples
from ...views.figures.draw import draw
from ..grading.verdict import Wrong
from .shared import exercise


@exercise
def easy_voyage(answer: Any) -> str:
    try:
        problem = samples.coast().problem(goal=answer)
    except ValueError as error:
        raise Wrong(str(error).replace("a wall", "land")) from None
    flood, guided = bfs(problem, trace=True), astar(problem, trace=True)
    counts = f"BFS expands {flood.expanded:,} cells and A* {guided.expanded:,}"
    if flood.cost is None:
        raise Wrong("No ship can get there from S.", draw(guided))
    if flood.expanded <= 10 * guided.expanded:
        raise Wrong(f"{counts}. Try a far goal with no land in the way.", draw(flood, guided))
    return f"{counts}. With nothing in the way, the guess is exact."
