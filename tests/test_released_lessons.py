"""Learners' copies are never updated, so the lessons of release 0.1.0 must go on working.

`released` holds those notebooks as they were, less their pictures and listings.
"""

import re
from itertools import pairwise

import nbformat
import pytest

from astar_lesson.app.site import run_notebook

from .helpers import ROOT


def numbers(cell):
    """The numbers that a cell printed, other than times. The prose speaks of these."""
    texts = (
        o.get("text") or o.data["text/plain"]
        for o in cell.outputs
        if "text" in o or not o.data.keys() & {"image/png", "text/markdown"}
    )
    return re.findall(r"\d+(?:[.,]\d+)*", re.sub(r"[\d.,]+ (ms|seconds)", "", "".join(texts)))


@pytest.mark.parametrize(
    "lesson", sorted(ROOT.glob("tests/released/*.ipynb")), ids=lambda f: f.stem
)
def test_it_runs_with_its_solutions_and_prints_the_same_numbers(lesson, tmp_path):
    if lesson.stem.startswith("09"):
        pytest.importorskip("numba")
    before, solved = nbformat.read(lesson, as_version=4), set()
    for stub, folded in pairwise(before.cells):
        if solution := re.search(r"Solution</summary>\s+```python\n(.*?)```", folded.source, re.S):
            *body, check = stub.source.splitlines()
            stub.source = "\n".join([*body, solution[1], check])
            solved.add(stub.id)
    assert solved
    nbformat.write(before, tmp_path / lesson.name)
    for old, new in zip(before.cells, run_notebook(tmp_path / lesson.name).cells, strict=True):
        if old.id in solved:
            assert new.outputs[0].text.startswith("✓"), new.outputs[0].text
        elif old.cell_type == "code" and "find_bug(" not in old.source:
            assert numbers(new) == numbers(old), old.source
