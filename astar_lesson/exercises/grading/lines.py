"""Recording which of a learner's lines run, and what each does to their variables."""

import inspect
import linecache
from dataclasses import dataclass, field
from textwrap import dedent
from types import CodeType, FrameType, ModuleType
from typing import Any

from .guard import is_theirs
from .variables import Touched, short_form, touched_by_line

MAX_MOMENTS = 200_000
THOROUGH = 300  # for so many moments all variables are read, and later those that a line touches
Spot = tuple[str, int]  # a file, and a line of it
_UNCHANGING = frozenset([int, float, str, bool, tuple, frozenset, type(None)])
_UNSEEN = ("__lt__", "__gt__", "__le__", "__ge__", "__eq__", "__hash__")  # a heap's own business


@dataclass(slots=True)
class Call:
    """One call of one of their functions."""

    frame: FrameType
    file: str
    number: int
    depth: int
    touched: dict[int, Touched]
    line: int = 0
    has_called: bool = True  # since its variables were last read; another function may change any
    values: dict[str, Any] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)


class Lines:
    """An observer for the guard. A *moment* is one line that has just run."""

    def __init__(self) -> None:
        self.moments: list[tuple[Call, int]] = []
        self.changes: list[tuple[int, int, str, str]] = []  # moment, call, variable, its text
        self.functions: dict[CodeType, dict[int, Touched]] = {}
        self.paused = self.full = False
        self.hidden: Any = None  # a value that is not worth showing
        self.latest: Spot | None = None  # where it ran last, or raised
        self._stack: list[Call] = []
        self._generators: dict[FrameType, Call] = {}
        self._raised: BaseException | None = None

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        stack = self._stack
        if event == "call":
            self._enter(frame)
        elif not stack or frame is not (call := stack[-1]).frame:
            return
        elif event == "line":
            self.latest = call.file, (line := frame.f_lineno)
            if not self.full:
                if call.has_called or call.line in call.touched or len(self.moments) < THOROUGH:
                    self._read(call)
                self._note(call, line)
        elif event == "exception" and value[1] is not self._raised:
            self._raised, self.latest = value[1], (frame.f_code.co_filename, frame.f_lineno)
            if not self.full and not isinstance(value[1], StopIteration | GeneratorExit):
                self._read(call)
                self._note(call, frame.f_lineno)
        elif event == "return":
            stack.pop()
            if not self.full:
                self._read(call)
                if stack:  # the caller's line goes on
                    stack[-1].has_called = True
                    self._note(stack[-1], stack[-1].line)

    def _enter(self, frame: FrameType) -> None:
        code, stack = frame.f_code, self._stack
        part_of_a_line = code.co_name.startswith("<") and (stack or code.co_name != "<lambda>")
        if self.paused or part_of_a_line or code.co_name in _UNSEEN:
            return
        if code not in self.functions:
            if not is_theirs(code.co_filename, code.co_name):
                return
            self.functions[code] = touched_by_line(code.co_filename)
        call = self._generators.get(frame)
        if call is None:
            call = Call(
                frame, code.co_filename, len(self.moments), len(stack), self.functions[code]
            )
            if code.co_flags & inspect.CO_GENERATOR and not self.full:
                self._generators[frame] = call
        stack.append(call)
        if not self.full:
            self._note(call, frame.f_lineno)

    def _note(self, call: Call, line: int) -> None:
        call.line = line
        self.moments.append((call, line))
        self.full = len(self.moments) >= MAX_MOMENTS

    def _read(self, call: Call) -> None:
        """Note what has changed, as of the latest moment."""
        now, touched = len(self.moments) - 1, call.touched.get(call.line, {})
        thorough, call.has_called = call.has_called or now < THOROUGH, False
        variables, values, texts = call.frame.f_locals, call.values, call.texts
        for name in list(variables) if thorough else touched:
            value = variables.get(name, self.hidden)
            if values.get(name, self) is value and type(value) in _UNCHANGING and not thorough:
                continue
            if name == "_" or value is self.hidden or callable(value) or type(value) is ModuleType:
                continue
            try:
                text = short_form(value, map(variables.get, touched.get(name, ())))
            except Exception:  # their own __repr__ or __hash__ may fail
                text = f"a {type(value).__name__}"
            values[name] = value
            if text != texts.get(name):
                texts[name] = text
                self.changes.append((now, call.number, name, text))

    def listing(self) -> dict[Spot, str]:
        """The source of the functions that ran, in the order in which they first did."""
        rows: dict[Spot, str] = {}
        for code in self.functions:
            first, file = code.co_firstlineno, code.co_filename
            last = max((end for _, end, _, _ in code.co_positions() if end), default=first)
            if (file, first) not in rows:
                lines = [
                    linecache.getline(file, n) or "(no source)\n" for n in range(first, last + 1)
                ]
                texts = dedent("".join(lines)).splitlines()
                rows |= {(file, n): text for n, text in enumerate(texts, first)}
        return rows
