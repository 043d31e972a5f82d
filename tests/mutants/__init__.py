"""Searches to measure the tester with, each a plain `search(problem, heuristic)`.

A wrong one is marked with the exercise that it answers and a witness on which it goes wrong.
A right one is marked with the exercises that it must pass; `find_bug` must pass it too.
"""

from . import right, wrong_astar, wrong_bfs, wrong_ida_star


def _marked(*modules):
    return [f for module in modules for f in vars(module).values() if hasattr(f, "exercises")]


RIGHT = _marked(right)
WRONG = _marked(wrong_astar, wrong_bfs, wrong_ida_star)
