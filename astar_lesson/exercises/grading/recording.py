"""Running a learner's search on a stand-in for its problem, which notes every question asked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...engine.meter import Meter
from ...search.problem import Edge, Heuristic, Problem, State
from .guard import LINES, SECONDS, Printed, Trouble, guarded
from .lines import Lines

MAX_STEPS = 20_000


@dataclass(slots=True)
class Expansion:
    """One call of `successors`, made at a moment of the `Lines`."""

    state: State
    edges: list[Edge]
    moment: int


@dataclass
class Recording:
    problem: Any
    h: Heuristic
    lines: Lines = field(default_factory=Lines)
    expansions: list[Expansion] = field(default_factory=list)  # as far as they were recorded
    tests: list[tuple[State, bool, int]] = field(default_factory=list)  # with answer and moment
    guesses: dict[State, float] = field(default_factory=dict)
    expanded: int = 0  # all of them
    generated: int = 0
    repeats: int = 0  # expansions since the last of a new state
    distinct: set[State] = field(default_factory=set)
    reached: set[State] = field(default_factory=set)  # all that it was given
    asked: Any = None  # what it last passed to the problem or the heuristic
    answer: Any = None
    trouble: Trouble | None = None
    printed: Printed = field(default_factory=Printed)


class _StandIn:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._meter = recording, Meter(recording.problem)

        def heuristic(state: State) -> Any:
            guess = self._ask(recording.h, state)
            if not recording.lines.full:
                recording.guesses[state] = guess
            return guess

        heuristic.__qualname__ = "heuristic"  # what Python calls it in an error
        self.heuristic, self.start = heuristic, recording.problem.start

    def __getattr__(self, name: str) -> Any:
        return getattr(self._recording.problem, name)

    def _ask(self, function: Callable[[State], Any], state: State) -> Any:
        """The problem may be their code too, but it is not their search."""
        self._recording.asked, lines = state, self._recording.lines
        lines.paused = True
        try:
            return function(state)
        finally:
            lines.paused = False

    def is_goal(self, state: State) -> Any:
        answer, lines = self._ask(self._meter.is_goal, state), self._recording.lines
        if not lines.full:
            self._recording.tests.append((state, bool(answer), len(lines.moments) - 1))
        return answer

    def successors(self, state: State) -> list[Edge]:
        edges, recording = list(self._ask(self._meter.edges, state)), self._recording
        lines = recording.lines
        recording.repeats = recording.repeats + 1 if state in recording.distinct else 0
        recording.distinct.add(state)
        recording.reached.update([there for there, _ in edges])
        recording.expanded += 1
        recording.generated += len(edges)
        lines.full |= recording.expanded > MAX_STEPS or recording.generated > 25 * MAX_STEPS
        if not lines.full:
            recording.expansions.append(Expansion(state, edges, len(lines.moments) - 1))
        return edges[:]


def record(search: Any, problem: Problem, h: Heuristic, lines: int = LINES) -> Recording:
    recording = Recording(problem, h, reached={problem.start})
    recording.lines.hidden = stand_in = _StandIn(recording)
    limits: dict[str, Any] = {"lines": lines, "seconds": SECONDS, "printed": recording.printed}
    try:
        recording.answer = guarded(
            search, stand_in, stand_in.heuristic, observer=recording.lines.observe, **limits
        )
    except Trouble as trouble:
        recording.trouble = trouble
    return recording
