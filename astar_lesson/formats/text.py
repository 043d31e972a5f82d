"""What all readers share: opening a file, numbering its lines, and saying where a fault is."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO, TypeVar

MAX_BYTES = 64 * 2**20
Parsed = TypeVar("Parsed")
Line = tuple[int, str]  # its number, from 1, and its text


class FormatError(ValueError):
    """Input that cannot be read. The message gives the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line, self.column = cause, line, column
        self.file: str | None = None

    def __str__(self) -> str:
        parts = [
            self.file,
            self.line and f"line {self.line}",
            self.column and f"column {self.column}",
        ]
        where = ", ".join(part for part in parts if part)
        return f"{where}: {self.cause}" if where else self.cause


def load(stream: BinaryIO, name: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Parse a stream of UTF-8 text, and put its name on any error."""
    try:
        data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise FormatError(f"the file is larger than the limit of {MAX_BYTES // 2**20} MB")
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise FormatError("this is not UTF-8 text; save the file as UTF-8", line) from None
        return parse(text)
    except FormatError as error:
        error.file = name
        raise


def read(path: str | PathLike[str], parse: Callable[[str], Parsed]) -> Parsed:
    with Path(path).open("rb") as stream:
        return load(stream, str(path), parse)


def write_whole(path: str | PathLike[str], data: bytes) -> None:
    """Write beside the file and then rename, so that it is never left half written."""
    file = Path(path).resolve()
    unfinished = file.with_name(f".{token_hex(8)}.part")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def lines_of(text: str) -> list[Line]:
    """The lines that hold anything. A spreadsheet saves a blank row as bare separators."""
    lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    return [(n, line) for n, line in lines if line.strip().strip(' \t,;"')]


def whole_number(word: str, what: str, low: int, high: int, line: int) -> int:
    if not (word[1:] if word.startswith(("+", "-")) else word).isdecimal():
        raise FormatError(f"{what} must be a whole number, not {word[:20]!r}", line)
    if len(word) > 40 or not low <= int(word) <= high:
        raise FormatError(f"{what} must be from {low:,} to {high:,}, not {word[:40]}", line)
    return int(word)
