"""The lessons that come with the package, and a learner's copies of them."""

import os
from pathlib import Path

from ..formats.text import write_whole


def lesson_files() -> list[Path]:
    """The notebooks, which are inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return sorted((inside if inside.is_dir() else package.parent / "notebooks").glob("*.ipynb"))


def copy_lessons(folder: Path) -> None:
    """Copy the lessons that `folder` lacks. A file that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lesson_files():
        if not os.path.lexists(folder / lesson.name):
            write_whole(folder / lesson.name, lesson.read_bytes())
