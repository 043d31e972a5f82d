import ast
import subprocess
import sys
from importlib.util import resolve_name

import astar_lesson
from astar_lesson import exercises, views

from .helpers import ROOT

LAYERS = ["search", "engine", "problems", "formats", "views", "exercises", "fast", "app"]


def imports(layer):
    for file in (ROOT / "astar_lesson" / layer).glob("*.py"):
        for part in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(part, ast.ImportFrom):
                name = "." * part.level + (part.module or "")
                yield file.name, resolve_name(name, f"astar_lesson.{layer}").split(".")
            elif isinstance(part, ast.Import):
                yield from ((file.name, alias.name.split(".")) for alias in part.names)


def test_imports_run_one_way():
    upwards = {
        (layer, file, name[1])
        for i, layer in enumerate(LAYERS)
        for file, name in imports(layer)
        if name[0] == "astar_lesson" and name[1] not in LAYERS[: i + 1]
    }
    assert upwards == {("problems", "grid.py", "formats")}  # Grid.read and its kin, when called
    assert {name[0] for _, name in imports("search")} <= {"astar_lesson", *sys.stdlib_module_names}


def test_heavy_libraries_load_only_when_needed():
    for module, absent in [("", "matplotlib ipywidgets numba"), (".exercises", "numba")]:
        code = f"import sys, astar_lesson{module}; print(*sys.modules)"
        loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
        assert set(absent.split()).isdisjoint(loaded)


def test_every_public_name_is_in_the_reference():
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    names = [*astar_lesson.__all__, *views.__all__, *exercises.__all__]
    assert [name for name in names if f"`{name}" not in reference] == []
