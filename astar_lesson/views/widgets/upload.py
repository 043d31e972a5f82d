"""A button that reads a learner's own map, and shows what a function makes of it."""

from collections.abc import Callable
from io import BytesIO
from typing import Any

from anywidget import AnyWidget
from traitlets import Int

from ...formats.graphml import parse_streets
from ...formats.maps import parse_map
from ...formats.text import MAX_BYTES, load
from .controls import Tweak
from .saved_page import bundled


class FileButton(AnyWidget):
    """Calls `on_file(name, size, content)`. The content of a file over the limit is not sent."""

    _esm = bundled("upload")
    limit = Int(MAX_BYTES).tag(sync=True)

    def __init__(self, on_file: Callable[[str, int, bytes], None]) -> None:
        super().__init__()
        self.on_file, self._content = on_file, bytearray()
        self.on_msg(self._receive)

    def _receive(self, _: Any, piece: dict[str, Any], buffers: list[memoryview]) -> None:
        self._content[piece["at"] :] = b"".join(buffers)
        if piece["last"]:
            content, self._content = bytes(self._content), bytearray()
            self.send("received")
            self.on_file(piece["name"], piece["size"], content)


class Upload(Tweak):
    """`loaded` is the map that was last read."""

    interrupted = "Interrupted."

    def __init__(self, function: Callable[[Any], Any], example: Any) -> None:
        self.loaded = example
        super().__init__(lambda: function(self.loaded), {}, queue=False)
        self.button = FileButton(lambda *file: self.guarded(lambda: self._open(*file)))
        self.children[0].children = [self.button]

    def _open(self, name: str, size: int, content: bytes) -> None:
        self.message.say()
        self._holder.layout.display = "none"  # the last answer is not this file's
        try:
            if size > MAX_BYTES:
                raise ValueError(f"{name} is larger than the limit of {MAX_BYTES // 2**20} MB.")
            if len(content) != size:
                raise ValueError(f"Only a part of {name} arrived. Upload it again.")
            self.summary.say(f"Reading {name}…")
            parse = parse_streets if name.lower().endswith((".graphml", ".xml")) else parse_map
            self.loaded = load(BytesIO(content), name, parse)
            self.summary.say(
                f"Searching {name}: {self.loaded}…",
                "Millions of cells can take minutes. To stop, interrupt the kernel.",
            )
            self._update()
        except BaseException:
            self.summary.say(f"There is no answer for {name}.")
            raise
        self.summary.say(f"{name}: {self.loaded}", self.summary.text)
        self._holder.layout.display = None


def upload(function: Callable[[Any], Any], example: Any) -> Upload:
    """A button that reads a map or GraphML file and shows `function(grid_or_streets)`.

    It shows `function(example)` until then. The widget's `loaded` is what was last read.
    """
    return Upload(function, example)
