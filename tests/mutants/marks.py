from copy import deepcopy
from types import FunctionType


def right(*exercises):
    def mark(search):
        search.exercises = exercises
        return search

    return mark


def wrong(exercise, witness, after=None):
    """`after` makes a problem that the search must be given first, for it to go wrong."""

    def mark(search):
        search.witness, search.after = witness, after
        return right(exercise)(search)

    return mark


def options(search):
    """What a search for that exercise may assume."""
    return {
        "plain": search.exercises == ("write_bfs",),
        "consistent": search.exercises == ("write_astar",),
    }


def fresh(search):
    """A copy with default arguments of its own, since some searches keep things in them."""
    return FunctionType(search.__code__, search.__globals__, None, deepcopy(search.__defaults__))
