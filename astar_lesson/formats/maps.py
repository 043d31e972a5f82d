"""Any map: tell a Moving AI file from a typed map or a table."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from ..problems.grid import Grid
from .movingai import is_movingai, parse_movingai
from .text import FormatError, lines_of, read, write_whole
from .typed import parse_typed


def parse_map(text: str, legend: Mapping[str, str] | None = None) -> Grid:
    lines = lines_of(text)
    if not lines:
        raise FormatError("there is no map here: every line is blank")
    return parse_movingai(lines) if is_movingai(lines) else parse_typed(lines)


def read_map(path: str | PathLike[str], legend: Mapping[str, str] | None = None) -> Grid:
    return read(path, lambda text: parse_map(text, legend))


def save_map(grid: Grid, path: str | PathLike[str], overwrite: bool) -> None:
    file, data = Path(path), grid.to_text().encode()
    if not overwrite and file.exists() and file.read_bytes() != data:
        raise FileExistsError(f"{file} exists. Choose another name, or pass overwrite=True.")
    write_whole(file, data)
