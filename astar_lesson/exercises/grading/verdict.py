"""What a check says, and how it is shown."""

from dataclasses import dataclass
from textwrap import fill
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure


@dataclass(repr=False)
class Verdict:
    """`passed` is None if the exercise was not tried. The tester adds the failing case."""

    passed: bool | None
    message: str
    picture: Figure | None = None
    kind: str = ""
    problem: Any = None

    def show(self, picture: bool = True) -> "Verdict":
        print("\n".join(fill(line, 95, subsequent_indent="  ") for line in repr(self).splitlines()))
        if picture and self.picture is not None and get_ipython() is not None:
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
        self, message: str, picture: Figure | None = None, kind: str = "", problem: Any = None
    ) -> None:
        super().__init__(message)
        self.verdict = Verdict(False, message, picture, kind, problem)


class NotTried(BaseException):
    """The stub still returns `...`."""
