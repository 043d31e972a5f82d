"""What every widget shares: a picture for when it cannot run, and tidying up after a re-run."""

from typing import Any

from IPython.core.getipython import get_ipython

from ..figures.notebook_figure import Bundle, Picture

_made: dict[str, tuple[int, list[Any]]] = {}  # by cell: which run of it, and that run's widgets


class Pictured:
    """A widget that also shows as a picture: unrun, untrusted, exported or on GitHub."""

    def picture(self) -> Picture:
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Bundle:
        picture = self.picture()
        data, metadata = picture._repr_mimebundle_()
        del data["text/html"]
        data["text/plain"] = f"<{type(self).__name__}: {picture.alt}>"
        live = super()._repr_mimebundle_(**options) or {}  # type: ignore[misc]
        return (live[0] if isinstance(live, tuple) else live) | data, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def close_on_rerun(widget: Any) -> None:
    """ipywidgets keeps every widget for ever, so close those from a cell's previous run."""
    shell: Any = get_ipython()
    cell = getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId")
    if cell is None:
        return
    run, widgets = _made.get(cell, (None, []))
    if run != shell.execution_count:
        for old in widgets:
            _close(old)
        widgets = []
    _made[cell] = shell.execution_count, [*widgets, widget]


def _close(widget: Any) -> None:
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", []), *filter(None, parts)]:
        _close(part)
    widget.close()
