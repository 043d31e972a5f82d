"""The checks of lesson 8."""

from math import inf
from random import Random
from typing import Any

from ...engine.words import short
from ...problems.knights import GOAL, Knights
from ...views.figures.boards import draw_boards
from ..grading.guard import call, need_function
from ..grading.own_search import judge_ida_star
from ..grading.verdict import Wrong
from .shared import agrees, exercise, same


@exercise
def next_bound(answer: Any) -> str:
    cases = [(([3, 4], 3), 4), (([5, 9, 7], 5), 7), (([2, 2.5, 6], 2), 2.5), (([4, 1], 4), inf)]
    agrees(answer, "f_values bound", cases)
    return "No f lies between the old bound and the new, so no path is skipped."


@exercise
def misplaced_knights(answer: Any) -> str:
    need_function(answer, "squares")
    puzzle, random, boards = Knights(GOAL), Random(1), [GOAL]
    for _ in range(200):
        boards.append(random.choice(puzzle.successors(boards[-1]))[0])
    for board in boards:
        got, right = call(answer, board), puzzle.heuristic(board)
        if not same(got, right):
            picture = draw_boards(
                puzzle, {"this board": board, "the goal": GOAL}, title="Count again"
            )
            raise Wrong(
                f"For this board you return {short(got)}, and the right count is {right}.", picture
            )
    return f"It is right on all {len(boards)} boards."


@exercise
def write_ida_star(answer: Any) -> str:
    return judge_ida_star(answer)
