"""What the checks of all lessons share."""

from collections.abc import Callable, Iterable
from math import isclose
from numbers import Real
from typing import Any

from ...engine.checker import check_heuristic
from ...engine.validation import ProblemError
from ...engine.words import short
from ...formats.text import FormatError
from ...problems import samples
from ...problems.graph import GraphProblem
from ...problems.grid import Grid, GridProblem
from ...views.figures.draw import draw
from ..grading.guard import call, need_function, unless_stub
from ..grading.verdict import Wrong

Check = Callable[[Any], str]  # returns its praise, or raises Wrong
CHECKS: dict[str, Check] = {}


def exercise(check: Check) -> Check:
    """Register a check under its function's name."""
    CHECKS[check.__name__] = check
    return check


def same(a: Any, b: Any) -> bool:
    if isinstance(b, Real):
        return isinstance(a, Real) and isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(b, dict):
        return isinstance(a, dict) and a.keys() == b.keys() and all(same(a[k], b[k]) for k in b)
    return isinstance(a, type(b)) and bool(a == b)


def agrees(answer: Any, parameters: str, cases: Iterable[tuple[tuple[Any, ...], Any]]) -> int:
    """Compare a function with (arguments, right value) pairs, which come smallest first."""
    names = parameters.split()
    need_function(answer, *names)
    tried = 0
    for args, right in cases:
        tried += 1
        about = "For " + ", ".join(f"{n} = {short(a)}" for n, a in zip(names, args, strict=True))
        got = call(answer, *args, about=about)
        if not same(got, right):
            shown = f"{right:.12g}" if isinstance(right, float) else short(right)
            raise Wrong(f"{about}, you return {short(got)}, and the right answer is {shown}.")
    return tried


def sound(
    problem: Any, heuristic: Callable[[Any], Any], about: str, *, consistent: bool = False
) -> None:
    """Fail, with a picture if there is a map, unless the heuristic passes the checker."""
    report = call(
        lambda: check_heuristic(problem, unless_stub(heuristic), max_expansions=20_000), about=about
    )
    fault = report.overestimate or (report.steep_edge if consistent else None)
    if fault:
        picture = draw(report) if hasattr(problem, "grid") else None
        raise Wrong(f"{about}: {fault}.", picture)


def typed_map(answer: Any) -> GridProblem:
    if not isinstance(answer, str | Grid):
        raise Wrong("Give a typed map, between triple quotes.")
    try:
        return (Grid.parse(answer) if isinstance(answer, str) else answer).problem()
    except FormatError as error:
        raise Wrong(f"The map cannot be read: {error}.") from None
    except ValueError:
        raise Wrong("The map needs an S and a G.") from None


def typed_graph(answer: Any) -> GraphProblem:
    if not isinstance(answer, str):
        raise Wrong('Give the edges as text, such as "S A 1, A G 3".')
    try:
        problem = samples.graph(answer)
        problem.edges  # noqa: B018 (reading them checks the costs)
    except ProblemError:
        raise Wrong("Write each edge as 'from to cost', with a cost of 0 or more.") from None
    except ValueError as error:
        raise Wrong(str(error)) from None
    return problem


def medal(count: int, tiers: dict[str, int]) -> str:
    """The best tier whose limit `count` is within; the first tier is needed to pass."""
    scale = ", ".join(f"{name} {limit:,}" for name, limit in tiers.items())
    won = [name for name, limit in tiers.items() if count <= limit]
    if not won:
        raise Wrong(
            f"It never overestimated, but A* expanded {count:,} nodes. The limits: {scale}."
        )
    return f"{won[-1].capitalize()}: A* expanded {count:,} nodes. The limits: {scale}."
