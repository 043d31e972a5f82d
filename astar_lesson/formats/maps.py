"""Any map: find its kind and where its rows begin, and read it."""

import re
from itertools import islice, takewhile
from os import PathLike
from pathlib import Path

from ..problems.grid import MAX_CELLS, Grid
from .cells import KNOWN, Legend, check_size, grid_of, map_text, meaning
from .movingai import is_movingai, parse_movingai
from .rows import LIST, Rows, list_rows, rows_of, separator_of, split
from .text import FormatError, Line, lines_of, read, write_whole
from .titles import are_column_names, begins_with_words, without_row_numbers


def parse_map(text: str, legend: Legend | None = None) -> Grid:
    legend = _checked(legend or {})
    head = list(islice(lines_of(text), 100))
    if not head:
        raise FormatError("there is no map here: every line is blank")
    if is_movingai(head):
        return parse_movingai(text, legend)
    try:
        return _parse_below_titles(text, head, legend)
    except FormatError as error:
        line = dict(head).get(error.line or 0, "")
        if error.line == head[0][0] and re.search(r"[^\W\d]{2}", line[:200]):
            error.cause += ". If this line is a title or a header, delete it"
        raise


def _parse_below_titles(text: str, head: list[Line], legend: Legend) -> Grid:
    def wordy(line: Line) -> bool:
        return begins_with_words(line[1], legend) and not LIST.match(line[1])

    words = list(takewhile(wordy, head[:-1]))
    body = [line for _, line in head[len(words) :]]
    top = words[-1][0] if words else 0  # the last line that is no row
    if LIST.match(body[0]) and "[" not in legend:
        return grid_of(_within_limit(list_rows(text, top), text.count("]")), legend)

    separator = separator_of(body, legend)
    first = split(body[0], separator)
    below = split(body[1], separator) if body[1:] else []
    names = split(words[-1][1], separator) if words else []
    if separator and are_column_names(names, first):
        words.pop()
    elif separator and are_column_names(first, below) and first[-1] not in legend:
        names, top = first, head[len(words)][0]
    else:
        names = []

    rows = rows_of(text, top, separator, legend)
    number, _, cells = next(iter(rows))
    for at, title in words:
        padded = rows.blank_ground and separator and title.count(separator) + 1 >= len(cells)
        if padded or len(split(title, separator)) in (len(cells), len(first)):
            cause = f"unknown cells in {title.strip()[:30]!r}, which is as wide as the map"
            raise FormatError(f"{cause}; {KNOWN}", at, 1)
    numbered = bool(names) and (not names[0] or len(names) == len(cells) - 1)
    if names and not numbered and len(names) != len(cells):
        raise FormatError(f"the header names {len(names)} columns, not {len(cells)}", number)
    _within_limit(rows, text.count("\n") + text.count("\r") - text.count("\r\n") + 1, numbered)
    if rows.blank_ground:
        legend = {"": ".", " ": ".", **legend}
    return grid_of(without_row_numbers(rows) if numbered else rows, legend, separator == ";")


def _within_limit(rows: Rows, at_most: int, numbered: bool = False) -> Rows:
    """Count the rows before any is kept, if there may be too many."""
    line, _, cells = next(iter(rows), (1, 0, ""))
    if not cells:
        raise FormatError("there is no row of cells here", line)
    width = len(cells) - numbered
    if at_most * width > MAX_CELLS:
        check_size(sum(1 for _ in islice(rows.lines(), MAX_CELLS // width + 1)), width, line)
    return rows


def _checked(legend: Legend) -> Legend:
    legend = {str(word): str(cell) for word, cell in legend.items()}
    for word, cell in legend.items():
        try:
            meaning(cell)
        except ValueError:
            raise ValueError(
                f"The legend turns {word!r} into {cell!r}, which is no cell. "
                "Turn it into ., #, ~, W, S, G or a cost."
            ) from None
    return legend


def read_map(path: str | PathLike[str], legend: Legend | None = None) -> Grid:
    return read(path, lambda text: parse_map(text, legend))


def save_map(grid: Grid, path: str | PathLike[str], overwrite: bool) -> None:
    file, data = Path(path), map_text(grid).encode()
    if not overwrite and file.is_file() and file.read_bytes() != data:
        raise FileExistsError(f"{file} exists. Choose another name, or pass overwrite=True.")
    write_whole(file, data)
