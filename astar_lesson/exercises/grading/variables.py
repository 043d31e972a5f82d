"""A learner's variables: which of them a line can change, and how each reads in short."""

import ast
import linecache
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import islice
from queue import Queue
from reprlib import Repr
from typing import Any

ITEMS, LETTERS = 8, 240  # the most that is shown of one container, and of one variable
Touched = dict[str, list[str]]  # each name, with the names of the keys that are stored in it


def touched_by_line(file: str) -> dict[int, Touched]:
    return _touched("".join(linecache.getlines(file)))


@lru_cache(maxsize=50)
def _touched(source: str) -> dict[int, Touched]:
    """For each line, the names that it assigns, stores into, passes on, or calls a method of."""
    lines: dict[int, Touched] = defaultdict(dict)
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return {}
    for node in ast.walk(tree):
        for part in _changed_by(node):
            key = getattr(part, "slice", None)
            while isinstance(part, ast.Attribute | ast.Subscript):
                part = part.value
            if isinstance(part, ast.Name) and isinstance(node, ast.expr):
                for line in range(node.lineno, (node.end_lineno or 0) + 1):
                    keys = lines[line].setdefault(part.id, [])
                    keys += [key.id] if isinstance(key, ast.Name) else []
    return dict(lines)


def _changed_by(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.Call):
        yield from (part for part in node.args if not isinstance(part, ast.Subscript))
        yield from (keyword.value for keyword in node.keywords)
        if isinstance(node.func, ast.Attribute) and node.func.attr != "get":
            yield node.func.value
    elif isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        yield node


class _Careful(Repr):
    """Never goes deep or far, and shows an object that has no repr of its own by its attributes."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxother, self.maxstring, self.maxtuple = 3, 60, 40, 16

    def repr_instance(self, value: Any, level: int) -> str:
        if isinstance(value, Queue):
            return self.repr1(value.queue, level)
        if isinstance(value, dict):
            return self.repr_dict(value, level)
        slots = getattr(value, "_fields", None) or getattr(value, "__slots__", ())
        names = [*getattr(value, "__dict__", ()), *slots][:ITEMS]
        if not names or isinstance(value, Enum):
            return super().repr_instance(value, level)
        held = {name: getattr(value, name, None) for name in names}
        parts = (  # of a parent, which is its own kind, only the kind
            f"{name}={self.repr1(part, 1 if type(part) is type(value) else level - 1)}"
            for name, part in held.items()
        )
        return f"{type(value).__name__}({', '.join(parts) if level > 1 else '…'})"


_careful = _Careful().repr


def _is_plain(value: Any, level: int = 2) -> bool:
    """Is Python's own repr of it sure to be short? That is several times quicker."""
    if type(value) is tuple and level and len(value) <= 4:
        return all([_is_plain(item, level - 1) for item in value])  # noqa: C419
    return type(value) in (int, float, str, bool) or value is None


def short_form(value: Any, keys: Sequence[Any] = ()) -> str:
    """The front of a list, or the newest entries of a dict along with those for `keys`."""
    if isinstance(value, Queue):
        value = value.queue
    if not isinstance(value, dict | list | set | deque) or not value:
        return (repr(value) if _is_plain(value) else _careful(value))[:LETTERS]
    sample: Any
    if isinstance(value, dict):
        shown = list(islice(reversed(value), ITEMS if len(value) <= ITEMS else ITEMS // 2))[::-1]
        sample = {key: value[key] for key in [*shown, *keys] if key in value}
        plain = _is_plain(shown[-1]) and _is_plain(value[shown[-1]])
        items = repr(sample)[1:-1] if plain else _joined(sample.items(), ": ")
    else:
        sample = list(islice(value, ITEMS if len(value) <= ITEMS else ITEMS // 2))
        items = repr(sample)[1:-1] if _is_plain(sample[-1]) else _joined(zip(sample), "")
    whole = len(sample) == len(value) and len(items) <= LETTERS
    text = (
        items
        if whole
        else f"… {items[-LETTERS:]}"
        if isinstance(value, dict)
        else f"{items[:LETTERS]} …"
    )
    text = f"{{{text}}}" if isinstance(value, dict | set) else f"[{text}]"
    return text if whole else f"{text} ({len(value):,} in all)"


def _joined(items: Any, between: str) -> str:
    return ", ".join(between.join(map(_careful, item)) for item in items)
