"""The tester: hunt for a small map or graph on which a learner's search goes wrong."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import inf
from time import monotonic
from typing import Any, NamedTuple

from ...engine.checker import check_heuristic
from ...engine.searches import dijkstra
from ...engine.words import number, numbers_apart, short
from ...problems.grid import GridProblem
from ...search.problem import Problem, State
from ...search.rounding import cheaper
from ...views.figures.draw import draw
from .cases import Case, GraphCase, hunting_ground
from .guard import LINES, Trouble, guarded, need_function
from .verdict import NotTried, Verdict, Wrong

Search = Callable[[Any, Any], Any]
ATTEMPTS = 4  # shrinking can get stuck, so shrink a few failures and show the smallest
SHRINK_SECONDS = 5
QUICK_LINES = 20_000  # enough to suspect an endless loop while shrinking, and not to prove one


class Fault(NamedTuple):
    kind: str  # "wrong cost", "illegal path", "missed path", "exception" or "never ends"
    what: str  # completes "your search …"
    path: list[State]  # as much of the answer as can be drawn


def path_cost(problem: Problem, path: list[State]) -> float:
    """What a path really costs, by its cheapest edges; infinity if one of its moves is no move."""
    return sum(
        min((cost for state, cost in problem.successors(a) if state == b), default=inf)
        for a, b in pairwise(path)
    )


def _illegal(problem: Any, answer: Any) -> Fault | None:
    if not isinstance(answer, list | tuple) or not answer:
        what = f"returned {short(answer)}, where a list of states or None is expected"
        return Fault("illegal path", what, [])
    if isinstance(problem, GridProblem):
        grid = problem.grid
        states = [(r, c) for r in range(grid.rows) for c in range(grid.columns)]
    else:
        states = list(problem.graph)
    for state in answer:
        if not isinstance(state, tuple | str) or state not in states:
            return Fault("illegal path", f"put {short(state)} in its path, which is no state", [])
    path = list(answer)
    if path[0] != problem.start:
        backwards = " (it is backwards)" if path[-1] == problem.start else ""
        what = f"returned a path that begins at {short(path[0])}, not at the start{backwards}"
        return Fault("illegal path", what, path)
    for a, b in pairwise(path):
        if path_cost(problem, [a, b]) == inf:
            return Fault(
                "illegal path", f"went from {short(a)} to {short(b)}, which is no move", path
            )
    if not problem.is_goal(path[-1]):
        return Fault(
            "illegal path", f"returned a path that ends at {short(path[-1])}, not at the goal", path
        )
    return None


def fault_of(search: Search, case: Case, lines: int = LINES) -> Fault | None:
    given, problem = case.problem(), case.problem()  # whatever it does to its copy is harmless
    try:
        answer = guarded(
            search, given, given.heuristic, lines=lines, seconds=lines / LINES * 4 + 0.2
        )
    except Trouble as trouble:
        return Fault(trouble.kind, str(trouble), [])
    best = dijkstra(problem).cost
    if answer is None:
        return (
            None if best is None else Fault("missed path", "returned None, but there is a path", [])
        )
    if illegal := _illegal(problem, answer):
        return illegal
    cost = path_cost(problem, answer)
    if best is not None and cheaper(best, cost):
        what = "returned a path of cost {}, but the cheapest costs {}".format(
            *numbers_apart(cost, best)
        )
        return Fault("wrong cost", what, list(answer))
    return None


def shrink(search: Search, case: Case, fault: Fault) -> tuple[Case, Fault]:
    """Keep taking any smaller case that fails in the same way."""
    lines = QUICK_LINES if fault.kind == "never ends" else LINES // 10
    deadline, found = monotonic() + SHRINK_SECONDS, (case, fault)
    while monotonic() < deadline:
        for smaller in found[0].smaller():
            if (same := fault_of(search, smaller, lines)) and same.kind == fault.kind:
                found = smaller, same
                break
        else:
            break
    if fault.kind == "never ends" and found[0] != case and fault_of(search, found[0]) is None:
        return case, fault  # on the smaller case it was only slow
    return found


def hunt(search: Search, cases: Iterable[Case]) -> int:
    """Raise Wrong with a small case that fails, or return how many were tried."""
    need_function(search, "problem", "heuristic")
    tried = 0
    failures: list[tuple[Case, Fault]] = []
    for case in cases:
        tried += 1
        if fault := fault_of(search, case):
            failures.append(shrink(search, case, fault))
            if len(failures) == ATTEMPTS or fault.kind == "never ends":
                break
    if failures:
        guessing = [isinstance(case, GraphCase) and bool(case.h) for case, _ in failures]
        smallest = min(range(len(failures)), key=lambda i: (guessing[i], failures[i][0].size))
        raise _explained(*failures[smallest], blame_guess=all(guessing))
    return tried


def _explained(case: Case, fault: Fault, blame_guess: bool) -> Wrong:
    problem = case.problem()
    message = f"{fault.kind.capitalize()}: on {case}, your search {fault.what}."
    if blame_guess and not check_heuristic(problem).consistent:
        message += "\nThe heuristic here is admissible, but not consistent."
    right = dijkstra(problem)
    mine = (
        f"cost {number(path_cost(problem, fault.path))}"
        if fault.kind == "wrong cost"
        else fault.kind
    )
    titles = [
        f"Yours: {mine}",
        "Right: " + ("no path" if right.cost is None else f"cost {number(right.cost)}"),
    ]
    picture = draw(
        (problem, fault.path), (problem, right.path), titles=titles, title=f"It fails on {case}"
    )
    return Wrong(message, picture, fault.kind, problem)


def find_bug(
    search: Search, *, seed: int = 0, consistent: bool = False, picture: bool = True
) -> Verdict:
    """Try `search(problem, heuristic)`, which returns a list of states or None, on many cases.

    Heuristics are admissible, and with `consistent=True` also consistent. On failure, the
    verdict's `kind` names the fault and its `problem` is the smallest case found.
    """
    try:
        tried = hunt(search, hunting_ground(seed, consistent=consistent))
    except Wrong as wrong:
        return wrong.verdict.show(picture)
    except NotTried:
        return Verdict(None, "The search is not tried yet: it still returns `...`.").show()
    return Verdict(True, f"It gave a right answer on all {tried:,} maps and graphs.").show()
