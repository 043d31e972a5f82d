"""Handing the lessons to a learner: copying them, and opening JupyterLab on the copies."""

import os
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parents[1]


def lesson_files() -> list[Path]:
    """The notebooks, which are inside the package in a wheel and beside it in a checkout."""
    inside = _PACKAGE / "notebooks"
    return sorted((inside if inside.is_dir() else _PACKAGE.parent / "notebooks").glob("*.ipynb"))


def copy_lessons(folder: Path) -> None:
    """Copy the lessons that `folder` lacks. A file that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lesson_files():
        copy = folder / lesson.name
        if not os.path.lexists(copy):
            unfinished = folder / f".{lesson.name}.part"  # so that no half lesson is ever kept
            unfinished.write_bytes(lesson.read_bytes())
            unfinished.replace(copy)


def keep_pictures(model: dict[str, Any], **_: Any) -> None:
    """Before a notebook is saved, drop the pointer to each live widget that also has a picture.

    The pointer dies with the kernel, and JupyterLab would then show an error, not the picture.
    """
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            for output in cell.get("outputs", []):
                if "image/png" in output.get("data", {}):
                    output["data"].pop("application/vnd.jupyter.widget-view+json", None)


def open_lab(folder: Path, jupyter_options: list[str]) -> None:
    """Run JupyterLab on lesson 0, until it is shut down."""
    folder = folder.expanduser().resolve()
    copy_lessons(folder)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")  # use the kernel that has this package
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{lesson_files()[0].name}",
            f"--LabApp.app_settings_dir={_PACKAGE / 'app/lab_settings'}",  # no news dialogs
            f"--ContentsManager.pre_save_hook={__name__}.keep_pictures",
            *jupyter_options,
        ]
    )
