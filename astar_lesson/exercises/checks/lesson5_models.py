"""The checks of lesson 5."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from ...engine.searches import dijkstra
from ...engine.validation import no_guess
from ...engine.words import number, short
from ...search.distances import distances
from ...views.figures.draw import draw
from ..grading.guard import call, need_function
from ..grading.verdict import NotTried, Wrong
from .shared import agrees, exercise, sound


@exercise
def coin_guess(answer: Any) -> str:
    def cases() -> Iterator[tuple[tuple[Any, ...], int]]:
        for left, coins in product(range(45), [(2, 7, 8, 19), (5, 1, 3)]):
            yield (left, coins), next(n for n in range(46) if n * max(coins) >= left)

    agrees(answer, "left coins", cases())
    return "It is the fewest of the largest coin that would cover the amount."


def _solved(model: Any, args: tuple[Any, ...], right: float | None, unit: str) -> Any:
    """Build the learner's problem, and compare its cheapest cost with the right one."""
    about = f"For {getattr(model, '__name__', 'your class')}({', '.join(map(short, args))})"
    problem = call(model, *args, about=about)
    if getattr(problem, "start", None) is Ellipsis:
        raise NotTried
    result = call(lambda: dijkstra(problem, max_expansions=5000), about=about)
    if result.status not in ("found", "no_path"):
        raise Wrong(f"{about}, the states never run out. Does a move allow something impossible?")
    if result.cost != right:
        yours = (
            "no solution"
            if result.path is None
            else f"{number(result.cost)} {unit}, by {short(result.path)}"
        )
        truth = "there is none" if right is None else f"the best takes {number(right)}"
        picture = None
        if result.expanded <= 25:
            picture = draw(
                call(lambda: dijkstra(problem, trace=True), about=about),
                title="The states of your model",
            )
        raise Wrong(f"{about}, your model gives {yours}, but {truth}.", picture)
    return problem


def _fewest_pourings(small: int, large: int, wanted: int) -> float | None:
    def moves(jugs: tuple[int, int]) -> list[tuple[tuple[int, int], int]]:
        (a, b), total = jugs, sum(jugs)
        right, left = min(total, large), min(total, small)
        return [
            (s, 1)
            for s in [
                (small, b),
                (a, large),
                (0, b),
                (a, 0),
                (total - right, right),
                (left, total - left),
            ]
        ]

    return min(
        (n for jugs, n in distances([(0, 0)], moves).items() if wanted in jugs), default=None
    )


@exercise
def jugs(answer: Any) -> str:
    need_function(answer, "small", "large", "wanted")
    sizes = [
        (a, b, wanted) for b in range(2, 10) for a in range(1, b) for wanted in range(1, b + 1)
    ]
    for size in sizes:
        _solved(answer, size, _fewest_pourings(*size), "moves")
    return f"It gives the fewest moves for all {len(sizes)} puzzles, the impossible ones too."


def _quickest_crossing(times: tuple[int, ...]) -> int:
    """Rote (2002): send the two slowest over, escorted in whichever of two ways is quicker."""
    t = sorted(times)
    if len(t) <= 3:
        return sum(t) if len(t) == 3 else t[-1]
    return min(t[0] + 2 * t[1] + t[-1], 2 * t[0] + t[-2] + t[-1]) + _quickest_crossing(
        tuple(t[:-2])
    )


@exercise
def bridge(answer: Any) -> str:
    need_function(answer, "times")
    for times in [(3,), (1, 2), (2, 2), (1, 2, 5), (1, 2, 5, 10), (5, 1, 5, 4), (1, 3, 6, 8, 12)]:
        problem = _solved(answer, (times,), _quickest_crossing(times), "minutes")
        h = getattr(problem, "heuristic", no_guess)
        sound(problem, h, f"For the times {times}")
        if call(h, problem.start) < max(times):
            raise Wrong(
                f"The model is right. Now the heuristic: for the times {times}, make it at least "
                f"{max(times)} at the start."
            )
    return "The model is right, and its heuristic is admissible."
