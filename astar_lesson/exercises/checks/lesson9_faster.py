"""The checks of lesson 9."""

from functools import cache
from typing import Any

from ...engine.searches import astar
from ...engine.state_space import true_distances
from ...engine.validation import heuristic_for
from ...engine.words import number
from ...problems.patterns import PatternDatabase
from ...problems.sliding import SlidingPuzzle, Tiles
from ...views.figures.boards import draw_boards
from ..grading.guard import call, need_function, unless_stub
from ..grading.verdict import Wrong
from .shared import agrees, exercise, medal


@exercise
def landmark_guess(answer: Any) -> str:
    cases = [(([2], [7]), 5), (([7], [2]), 5), (([1, 9], [4, 2]), 7), (([3, 3, 8], [3, 9, 6]), 6)]
    agrees(answer, "to_cell to_goal", cases)
    return "Each landmark gives a bound, and the largest is the best."


@cache
def _eight_puzzle() -> tuple[dict[Tiles, float], list[SlidingPuzzle]]:
    """The true distance of every board, and twenty boards to solve."""
    truth = true_distances(SlidingPuzzle(range(9)))
    far = sorted(board for board, distance in truth.items() if distance == 22)
    return truth, [SlidingPuzzle(board) for board in far[:: len(far) // 20][:20]]


def _work(heuristic: Any) -> int:
    return sum(astar(puzzle, heuristic).expanded for puzzle in _eight_puzzle()[1])


@exercise
def choose_groups(answer: Any) -> str:
    try:
        database = PatternDatabase(3, answer, reflect=False)
    except (TypeError, ValueError) as error:
        raise Wrong(f"Give a list of groups, such as [(1, 2), (3, 4)]. {error}") from None
    if max(map(len, database.groups)) > 3:
        raise Wrong("Keep to at most three tiles in a group.")
    if missing := set(range(1, 9)).difference(*database.groups):
        raise Wrong(f"No group has the tiles {sorted(missing)}, so their moves count for nothing.")
    mine, plain = _work(database), _work(None)
    counts = f"A* expands {mine:,} nodes with your groups, and {plain:,} with Manhattan distance"
    if mine > 0.3 * plain:
        raise Wrong(f"{counts}. Aim for {int(0.3 * plain):,}.")
    return f"{counts}."


@exercise
def best_heuristic(answer: Any) -> str:
    need_function(answer, "tiles")
    truth, puzzles = _eight_puzzle()
    h = cache(heuristic_for(puzzles[0], unless_stub(answer)))

    def honest(tiles: Tiles) -> float:
        if h(tiles) > truth[tiles] or (h(tiles) and not truth[tiles]):
            overestimates.append(tiles)
            raise _Overestimate
        return h(tiles)

    def trial() -> int | None:
        try:
            for i, tiles in enumerate(truth):  # nearest first
                if i < 2000 or i % 40 == 0:
                    honest(tiles)
            budgeted = (astar(puzzle, honest, max_expansions=5000) for puzzle in puzzles)
            return sum(result.expanded for result in budgeted)
        except _Overestimate:
            return None

    overestimates: list[Tiles] = []
    work = call(trial, about="On the 8-puzzle", lines=60_000_000, seconds=60)
    for tiles in overestimates:
        picture = draw_boards(puzzles[0], {"": tiles}, title="Your heuristic is wrong here")
        raise Wrong(
            f"h = {number(h(tiles))} for {tiles}, whose true distance is {truth[tiles]}.", picture
        )
    plain = _work(None)
    return medal(work, {"bronze": plain, "silver": plain * 2 // 3, "gold": plain // 4})


class _Overestimate(Exception):
    """Ends the trial at the first board where a heuristic is wrong."""
