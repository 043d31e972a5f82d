"""Running a learner's code so that it cannot run for ever.

A trace function counts lines and looks at the clock. It needs no signals, threads or processes, so
it works the same on every system. It cannot cut short one long call into C, such as `sum(count())`.
"""

import dis
import os
import sys
import sysconfig
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import lru_cache
from pathlib import Path
from time import monotonic
from types import CodeType, FrameType
from typing import Any

from ...engine.validation import ProblemError, accepts
from ...engine.words import short
from .verdict import NotTried, Wrong

LINES, SECONDS = 3_000_000, 10
_OURS = str(Path(__file__).resolve().parents[2]) + os.sep
_LIBRARIES = (_OURS, "<frozen", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


class Trouble(Exception):
    """The code raised, or did not stop. `kind` is "exception" or "never ends"."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class _Stop(BaseException):
    """Python drops a trace function that raises. If a bare `except:` swallows this, put it back."""

    def __init__(self, rearm: Callable[[], None]) -> None:
        self._rearm = rearm

    def __del__(self) -> None:
        self._rearm()


@lru_cache(maxsize=1000)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass`, on one line, never starts a new line, so it must be watched closer."""
    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))


class _Watch:
    def __init__(self, lines: int, seconds: float) -> None:
        self.lines_left, self.deadline = lines, monotonic() + seconds
        self.active, self.stopped_at = True, ""

    def __call__(self, frame: FrameType, event: str, _: Any) -> Any:
        if not self.active:
            return None
        if event == "call":
            if frame.f_code.co_filename.startswith(_OURS):
                return None
            frame.f_trace = self
            frame.f_trace_opcodes = _jumps_on_the_spot(frame.f_code)
            return self
        self.lines_left -= 1
        if self.lines_left < 0 or monotonic() > self.deadline:
            self.stopped_at = self.stopped_at or _where(traceback.extract_stack(frame))
            if event != "exception" and event != "return":
                raise _Stop(self.rearm)
        return self

    def rearm(self) -> None:
        if self.active:
            frame: FrameType | None = sys._getframe()
            while frame is not None and frame.f_code is not guarded.__code__:
                if not frame.f_code.co_filename.startswith(_OURS):
                    frame.f_trace = self
                frame = frame.f_back
            sys.settrace(self)


def _where(stack: traceback.StackSummary) -> str:
    """The innermost line that the learner wrote."""
    for frame in reversed(stack):
        if frame.filename == __file__ and frame.name == "guarded":
            break
        if not frame.filename.startswith(_LIBRARIES):
            return f" in {frame.name}, at `{frame.line}`" if frame.line else f" in {frame.name}"
    return ""


def guarded(
    function: Callable[..., Any], *args: Any, lines: int = LINES, seconds: float = SECONDS
) -> Any:
    """Call `function`, discarding what it prints. Raises Trouble, or NotTried for a stub."""
    watch, before = _Watch(lines, seconds), sys.gettrace()
    try:
        with redirect_stdout(None):
            sys.settrace(watch)
            try:
                value = function(*args)
            finally:
                watch.active = False
                sys.settrace(before)
    except (NotTried, KeyboardInterrupt):
        raise
    except BaseException as error:
        if not watch.stopped_at and not isinstance(error, _Stop):
            if isinstance(error, ProblemError):
                raise Trouble("exception", f"breaks a rule. {str(error).rstrip('.')}") from None
            where = _where(traceback.extract_tb(error.__traceback__))
            cause = f"{type(error).__name__}: {str(error)[:200]}".rstrip(": ")
            raise Trouble("exception", f"raised {cause}{where}") from None
        value = None
    if watch.stopped_at or watch.lines_left < 0 or monotonic() > watch.deadline:
        raise Trouble("never ends", f"did not finish, and was stopped{watch.stopped_at}")
    if value is Ellipsis:
        raise NotTried
    return value


def need_function(answer: Any, *parameters: str) -> None:
    if not callable(answer) or not accepts(answer, len(parameters)):
        raise Wrong(f"Pass a function of ({', '.join(parameters)}) itself, without calling it.")


def call(function: Callable[..., Any], *args: Any, about: str = "", **limits: Any) -> Any:
    """`guarded` for checks: any trouble fails the exercise."""
    try:
        return guarded(function, *args, **limits)
    except Trouble as trouble:
        about = about or f"For {', '.join(map(short, args))}"
        raise Wrong(f"{about}, your code {trouble}.", kind=trouble.kind) from None


def unless_stub(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a heuristic that a search will call, so that a stub is noticed as one."""

    def heuristic(state: Any) -> Any:
        value = function(state)
        if value is Ellipsis:
            raise NotTried
        return value

    return heuristic
