"""find_bug on a tutorial's `astar(maze, start, end)`."""

import ast
import re
from itertools import pairwise, product
from math import inf, sqrt

import networkx as nx
import pytest

from astar_lesson.exercises import find_bug

from .tutorials import tutorial, with_node_lists

ROOT = sqrt(2)


def judge(search, **rules):
    return find_bug(search, picture=False, **rules)


def backwards_without_start(path):
    return path[:0:-1]


@pytest.mark.parametrize(
    ("style", "words"),
    [
        ({}, ["1 is a wall", "(row, column)", "costs 1.41", "even between two walls"]),
        ({"h": "euclid", "passes": 0}, ["costs 1.41", "no diagonal cuts"]),
        ({"diagonal": 1, "passes": 1}, ["costs 1;", "not squeeze"]),
        ({"diagonal": 1.4}, ["costs 1.4;"]),
        ({"diagonal": 1.7, "failure": ValueError("No path")}, ["costs 1.7;"]),
        ({"moves": 4, "failure": "No path"}, ["four moves"]),
        ({"diagonal": 1.414}, ["costs 1.41;"]),
        ({"diagonal": 2, "h": "manhattan"}, ["costs 2;"]),
        ({"moves": 4, "wall": 0, "x_first": True}, ["0 is a wall", "(x, y)", "four moves"]),
        ({"moves": 4, "wall": "#", "failure": []}, ["'#' is a wall"]),
        (
            {"array": True, "shape": backwards_without_start, "failure": False},
            ["from the end to the start, without the start"],
        ),
        ({"shape": lambda path: ([list(c) for c in path], 7), "failure": (None, inf)}, []),
    ],
)
def test_a_right_search_passes_and_its_rules_are_told(style, words):
    verdict = judge(tutorial(**style))
    assert verdict.passed
    assert all(word in verdict.message for word in words), verdict.message


def graph_of(maze, moves, diagonal, passes):
    graph = nx.Graph()
    ground = [(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall]
    for (r, c), (s, d) in product(ground, ground):
        if abs(r - s) + abs(c - d) == 1:
            graph.add_edge((r, c), (s, d), weight=1)
        elif abs(r - s) == abs(c - d) == 1 and moves == 8 and maze[r][d] + maze[s][c] <= passes:
            graph.add_edge((r, c), (s, d), weight=diagonal)
    return graph


@pytest.mark.parametrize(
    ("h", "moves", "diagonal", "passes", "improves"),
    [
        *product(["squared", "manhattan"], [8], [1, ROOT], [0, 2], [True]),
        ("squared", 4, 1, 0, True),
        ("manhattan", 8, 1.4, 1, True),
        ("euclid", 8, 1, 2, True),
        ("exact", 8, ROOT, 2, False),
    ],
)
def test_a_wrong_search_is_wrong_on_the_maze_that_is_printed(h, moves, diagonal, passes, improves):
    search = tutorial(h, moves, diagonal, passes, improves=improves)
    verdict = judge(search)
    assert verdict.kind == "wrong cost"
    assert moves == 4 or f"a diagonal costs {diagonal:.3g};" in verdict.message
    maze, ends = map(
        ast.literal_eval, re.search(r"(?s)= (.*]])\s+.* = (.*?)\n", verdict.message).groups()
    )
    assert len(maze) * len(maze[0]) <= 56
    graph = graph_of(maze, moves, diagonal, passes)
    cost = sum(graph.edges[step]["weight"] for step in pairwise(search(maze, *ends)))
    assert cost > nx.dijkstra_path_length(graph, *ends) + 0.01


@pytest.mark.parametrize(
    "style",
    [{"h": "a little high", "moves": 4}, {"h": "octile", "diagonal": 1}],
)
def test_a_fault_that_needs_a_large_maze_is_caught(style):
    assert judge(tutorial(**style)).kind == "wrong cost"


def test_the_picture_has_both_paths_and_what_was_read():
    figure = judge(with_node_lists).picture
    assert [axes.get_title()[:11] for axes in figure.axes] == ["Yours: cost", "Right: cost"]
    assert "read by your code" in [text.get_text() for text in figure.legends[0].get_texts()]


def test_a_step_off_the_low_edge_is_caught():
    verdict = judge(tutorial(checks_low_edge=False))
    assert verdict.kind == "illegal path" and "-1" in verdict.message


def test_rules_can_be_overruled():
    assert judge(tutorial(), corners="never").kind == "illegal path"
    assert judge(tutorial(moves=4), moves=8).kind == "wrong cost"
    assert judge(tutorial(diagonal=1), diagonal=ROOT).kind == "wrong cost"
    assert "could not be found" in judge(tutorial(wall="@")).message
    assert judge(tutorial(wall="@", moves=4), wall="@").passed
    with pytest.raises(TypeError, match="no rule 'walls'"):
        judge(tutorial(), walls=1)
    with pytest.raises(ValueError, match="moves must be"):
        judge(tutorial(), moves=6)
