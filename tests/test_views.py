import json
from base64 import b64decode

import matplotlib.pyplot as plt
import networkx as nx
import pytest
from matplotlib.figure import Figure
from PIL import Image

from astar_lesson import (
    Coins,
    GraphProblem,
    Grid,
    Knights,
    SlidingPuzzle,
    astar,
    bfs,
    check_heuristic,
    dfs,
    dijkstra,
    greedy,
    ida_star,
    k_shortest_walks,
    manhattan,
    samples,
)
from astar_lesson.views import draw, play, playground, solution, stepper, table
from astar_lesson.views.model.replay import CLOSED, OPEN, replay_of

from .helpers import Edges, random_graph, random_grid

KNIGHTS = Knights.parse("10110 01*11 10111 01001 00000")
SEARCHES = [
    bfs,
    dfs,
    dijkstra,
    greedy,
    astar,
    lambda p, **o: astar(p, h_weight=3, reopen=True, ties="oldest", **o),
]


@pytest.mark.parametrize("make", [random_grid, random_graph])
def test_a_replays_queue_is_in_the_order_of_the_real_pops(make):
    for seed in range(60):
        for search in [*SEARCHES, lambda p, **o: ida_star(p, max_expansions=60, **o)]:
            result = search(make(seed)[0], trace=True)
            replay, sizes = replay_of(result), [0]
            for step, taken in enumerate([*replay.taken[1:], -1]):
                waiting = [
                    e for e in range(len(replay.nodes)) if replay.born[e] <= step < replay.left[e]
                ]
                sizes.append(len(waiting))
                if taken >= 0:
                    assert min(waiting, key=replay.ranks.__getitem__) == taken
            assert replay.rounds or max(sizes) == result.peak_frontier
            assert replay.expanded(replay.last_step) == result.expanded


def test_the_frame_behind_lesson_twos_first_picture():
    replay = replay_of(astar(samples.maze().problem(), trace=True))
    frame = {
        divmod(p, 6): (replay.nodes[e].g, replay.nodes[e].h, s)
        for p, (e, s) in replay.frame(9).items()
    }
    assert frame[1, 2] == (8, 6, CLOSED)
    assert {cell for cell, (*_, status) in frame.items() if status == OPEN} == {(1, 3), (2, 2)}


def test_a_trace_grows_in_proportion_to_its_steps():
    problem = Grid.empty(150, 150).problem((75, 75), (0, 0))
    small, large = (
        stepper(dijkstra(problem, max_expansions=n, trace=True)) for n in (2000, 20_000)
    )
    assert len(json.dumps(large.data)) < 13 * len(json.dumps(small.data))
    assert len(large.replays[0].result.trace) < 5.1 * 20_000


def awkward():
    lone, big = nx.empty_graph(1), nx.gnm_random_graph(600, 900, seed=0)
    return [
        astar(Grid.parse("SG").problem(goal=(0, 0)), trace=True),
        astar(Grid.parse("S#G").problem(), trace=True),
        astar(samples.maze().problem(), max_cost=1, trace=True),
        ida_star(samples.maze().problem(), trace=True),
        astar(Coins(3, (2,)), trace=True),
        astar(Coins(22), max_expansions=0, trace=True),
        ida_star(SlidingPuzzle([0, 2, 1, *range(3, 9)]), trace=True),
        ida_star(KNIGHTS, trace=True),
        astar(Edges([(None, 0, 2**70)], None, 0), trace=True),
        astar(GraphProblem(lone, 0, 0), trace=True),
        astar(GraphProblem(nx.petersen_graph(), 0, 7), trace=True),
        astar(GraphProblem(nx.grid_2d_graph(4, 5), (0, 0), (3, 4)), trace=True),
        astar(GraphProblem(big, 0, 1), trace=True),
        k_shortest_walks(samples.ferries(), 6, guided=False, trace=True),
        k_shortest_walks(samples.graph("S A 1"), 2, trace=True),
        k_shortest_walks(Coins(14), 3, trace=True),
    ]


@pytest.mark.filterwarnings("error")
def test_every_widget_has_a_picture_and_stable_text():
    others = [playground(), play(KNIGHTS), solution(ida_star(KNIGHTS))]
    for widget in [*map(stepper, awkward()), *others]:
        data, metadata = widget._repr_mimebundle_()
        assert b64decode(data["image/png"]).startswith(b"\x89PNG")
        assert "application/vnd.jupyter.widget-view+json" in data
        assert "0x" not in data["text/plain"] and metadata["image/png"]["alt"]
    assert not plt.get_fignums()


def test_draw_takes_axes_and_marks_the_checkers_cell():
    report = check_heuristic(samples.wall().problem(moves=8), manhattan)
    ax = Figure().add_subplot()
    assert draw(report, ax=ax) is ax.figure
    assert [tuple(point) for point in ax.lines[-1].get_xydata()] == [
        report.overestimate.state[::-1]
    ]


def test_compare_finds_the_first_difference():
    problem = samples.graph("S A 1, S B 3, A B 1, B G 3", {"A": 4})
    right = astar(problem, trace=True)
    assert (
        stepper(astar(problem, reopen=False, trace=True), right, compare=True).data["parting"] == 3
    )
    assert stepper(right, right, compare=True).data["parting"] is None
    with pytest.raises(ValueError, match="trace=True"):
        stepper(astar(problem))


def test_saving_and_text_that_stays_text(tmp_path):
    names = ["<b>x</b>", "$a^$", "</script><!--"]
    edges = Edges([(names[0], names[1], 1), (names[1], names[2], 1)], names[0], names[2])
    for problem in edges, GraphProblem(nx.path_graph(names), names[0], names[2]):
        result = astar(problem, trace=True)
        texts = [text.get_text() for text in draw(result).axes[0].texts]
        assert all(any(name in text for text in texts) for name in names)
        widget = stepper(result, titles=[names[1]])
        for kind in "html", "gif", "png", "svg":
            widget.save(tmp_path / f"图.{kind}", step=2)
        assert Image.open(tmp_path / "图.gif").n_frames == 4
        assert Image.open(tmp_path / "图.png").width > 600
        assert "<svg" in (tmp_path / "图.svg").read_text("utf-8")
        widget.save(tmp_path / "end.html", step=-1)
        assert '"step": 3}</script>' in (tmp_path / "end.html").read_text("utf-8")
        assert "<b>x" not in (tmp_path / "图.html").read_text("utf-8")
    assert "&lt;b&gt;" in table({names[0]: result})._repr_mimebundle_()["text/html"]
