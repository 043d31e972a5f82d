"""What a check says, and how it is shown."""

from collections.abc import Callable
from functools import cached_property
from textwrap import fill
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure

Picture = Figure | Callable[[], Figure] | None  # a function is called when the figure is wanted


class Verdict:
    """`passed` is None if the exercise was not tried. The tester adds the failing case."""

    def __init__(
        self,
        passed: bool | None,
        message: str,
        picture: Picture = None,
        kind: str = "",
        problem: Any = None,
    ) -> None:
        self.passed, self.message, self.kind, self.problem = passed, message, kind, problem
        self._picture = picture

    @cached_property
    def picture(self) -> Figure | None:
        return self._picture() if callable(self._picture) else self._picture

    def show(self, picture: bool = True) -> "Verdict":
        print("\n".join(fill(line, 95, subsequent_indent="  ") for line in repr(self).splitlines()))
        if picture and get_ipython() is not None and self.picture is not None:
            display(self.picture)
        return self

    def __bool__(self) -> bool:
        return self.passed is True

    def __repr__(self) -> str:
        opening = {True: "✓ Passed.", False: "✗", None: "○"}[self.passed]
        return f"{opening} {self.message}"

    def _ipython_display_(self) -> None:
        """`show` has said it all, so a verdict on a cell's last line adds nothing."""


class Wrong(Exception):
    """Raised by a check at the first failing case."""

    def __init__(
        self, message: str, picture: Picture = None, kind: str = "", problem: Any = None
    ) -> None:
        super().__init__(message)
        self.verdict = Verdict(False, message, picture, kind, problem)


class NotTried(BaseException):
    """The stub still returns `...`."""
