"""The whole course as static web pages that need neither Python nor a network."""

import os
import re
from concurrent.futures import ThreadPoolExecutor, wait
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from jinja2 import DictLoader
from latex2mathml.converter import convert
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from tqdm import tqdm

from ..formats.text import write_whole
from ..views.widgets import saved_page
from ..views.widgets.stepper import EXPORTING
from .lesson_files import lesson_files

# nbconvert's own template, less the blocks that load scripts from the web.
_TEMPLATE = """
{% extends "lab/index.html.j2" %}
{% block html_head_js %}{% endblock %}
{% block html_head_js_mathjax %}{% endblock %}
{% block html_head_js_mermaidjs %}{% endblock %}
{% block html_head_css %}
<link rel="icon" href="data:,">
<style>
main { max-width: 960px; margin: auto; }
.as-stepper td, .as-stepper tr { background: none; }
.jp-RenderedHTMLCommon .as-queue { table-layout: auto; margin: 0; }
</style>
{% endblock %}
"""
_FORMULA = re.compile(r"\$\$(.+?)\$\$|\$([^$\s][^$]*?)\$", re.DOTALL)


def run_notebook(file: Path, **variables: str) -> Any:
    """Run a notebook in a fresh kernel and an empty folder, and return it with its outputs."""
    notebook = nbformat.read(file, as_version=4)
    client = NotebookClient(
        notebook, store_widget_state=False, coalesce_streams=True, record_timing=False
    )
    started = Event()
    env = os.environ | {"TQDM_DISABLE": "1"} | variables
    # In the main thread, nbclient would take Ctrl+C for itself and report a dead kernel.
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        client.km = kernel = client.create_kernel_manager()
        client.on_cell_start = lambda **_: started.set()
        running = thread.submit(client.execute, cwd=folder, env=env)
        try:
            return running.result()
        except KeyboardInterrupt:
            client.log.disabled = True
            while not wait([running], timeout=0.1).done:
                if started.is_set() and (process := getattr(kernel.provisioner, "process", None)):
                    process.kill()
            raise


def lesson_page(notebook: Any) -> str:
    exporter = HTMLExporter(
        extra_loaders=[DictLoader({"lesson.j2": _TEMPLATE})],
        template_file="lesson.j2",
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    title = notebook.cells[0].source.splitlines()[0].lstrip("# ").replace("\\", "")
    html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})
    soup = BeautifulSoup(html, "html.parser")
    for link in soup.select("a[href]"):
        link["href"] = re.sub(r"^(\w+)\.ipynb", r"\1.html", str(link["href"]))
    for prose in soup.select(".jp-MarkdownOutput"):
        for text in prose.find_all(string=_FORMULA):
            if not text.find_parent("code"):
                text.replace_with(BeautifulSoup(_with_mathml(str(text)), "html.parser"))
    return str(soup).replace("</body>", f"{saved_page.player()}</body>")


def _with_mathml(text: str) -> str:
    """Browsers draw MathML themselves, so formulas need no script."""
    html, done = "", 0
    for found in _FORMULA.finditer(text):
        formula = convert(found[1] or found[2], display="block" if found[1] else "inline")
        html, done = html + escape(text[done : found.start()]) + formula, found.end()
    return html + escape(text[done:])


def export_course(folder: Path) -> Path:
    """Run every lesson, write a page for each, and return the first page."""
    folder.mkdir(parents=True, exist_ok=True)
    pages = []
    for lesson in tqdm(lesson_files(), unit=" lessons", disable=None, leave=False):
        pages.append(folder / f"{lesson.stem}.html")
        write_whole(pages[-1], lesson_page(run_notebook(lesson, **{EXPORTING: "1"})).encode())
    index = folder / "index.html"
    if not index.exists():
        redirect = f'<!doctype html><meta http-equiv="refresh" content="0; {pages[0].name}">\n'
        write_whole(index, redirect.encode())
    return pages[0]
