"""The stepper's JavaScript and CSS, for a notebook or for a page with no kernel."""

import json
import re
from functools import cache
from html import escape
from pathlib import Path

from ..model.for_browser import Json

_WEB = Path(__file__).parents[1] / "web"
_MODULES = ["frames", "story", "paint", "grid", "graph", "view", "panel", "editor", "stepper"]
CSS = (_WEB / "stepper.css").read_text("utf-8")


@cache
def module() -> str:
    """The ES modules joined into one, each after those it imports."""
    sources = ((_WEB / f"{name}.js").read_text("utf-8") for name in _MODULES)
    return re.sub(r"(?m)^import .*\n", "", "\n".join(sources))


def holder(data: Json, step: int) -> str:
    """An element that `player` turns into a stepper. No `<` is left in it to end the script."""
    state = json.dumps({"data": data, "step": step}).replace("<", "\\u003c")
    return f'<div class="as-holder"><script type="application/json">{state}</script></div>'


def player() -> str:
    """The style and script that start every holder on a page."""
    return f"""<style>{CSS}</style>
<script type="module">
{module()}
for (const el of document.querySelectorAll(".as-holder")) {{
  const state = JSON.parse(el.firstElementChild.textContent);
  render({{ el, model: {{ get: (key) => state[key], set() {{}}, on() {{}}, off() {{}} }} }});
}}
</script>"""


def standalone(data: Json, step: int, title: str) -> str:
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<body style="max-width: 1000px; margin: 16px auto; padding: 0 12px">
{holder(data, step)}
{player()}
</body>
</html>
"""
