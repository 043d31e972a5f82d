"""A trace turned into columns of numbers, from which any step can be drawn directly.

An *entry* is one node that was offered to the frontier. It is born at one step and leaves at a
later one, so a frame is a filter over the entries, and scrubbing back costs what scrubbing on does.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import Any, get_args

import numpy as np

from ...engine.events import Dropped, Event, Offered, Outcome, Rank, Round, Taken
from ...engine.result import Result
from ...problems.graph import GraphProblem
from ...problems.grid import GridProblem
from ...problems.hike import Hike
from ...search.problem import Node, Problem, State
from ...search.routes import Hop
from .layout import Positions
from .scene import Scene, graph_scene, grid_scene, tree_scene

NEVER = 2**31 - 1
OUTCOMES = [*get_args(Outcome), "dropped"]
GONE, OPEN, CLOSED, CUT = range(4)  # what an entry is, at some step
MAX_TREE = 300_000  # nodes


@dataclass
class Replay:
    """Step 0 puts the start in the frontier, as does the first step of each later round."""

    title: str
    scene: Scene
    result: Result | None = None
    # For each entry.
    nodes: list[Node] = field(default_factory=list)
    place: list[int] = field(default_factory=list)
    parent: list[int] = field(default_factory=list)
    edge: list[int] = field(default_factory=list)  # its number among the parent's successors
    born: list[int] = field(default_factory=list)
    left: list[int] = field(default_factory=list)
    fate: list[int] = field(default_factory=list)  # what it is once it has left
    ranks: list[Rank | None] = field(default_factory=list)
    # For each step: the entry taken or -1, and where its offers begin.
    taken: list[int] = field(default_factory=list)
    first_offer: list[int] = field(default_factory=list)
    # For each offer: the entry, what became of it, and the g offered.
    offers: list[tuple[int, int, float]] = field(default_factory=list)
    rounds: list[tuple[int, int, float]] = field(default_factory=list)  # step, first entry, bound
    # What to show at the last step.
    path: list[int] = field(default_factory=list)
    path_edges: list[int] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    mark_name: str = ""

    @property
    def last_step(self) -> int:
        return max(0, len(self.taken) - 1)

    @property
    def walks(self) -> bool:
        """Do several nodes for one state wait at once, as in the search for the k shortest?"""
        return isinstance(self.nodes[-1], Hop) if self.nodes else False

    def scene_edge(self, entry: int) -> int:
        parent = self.parent[entry]
        return (
            -1 if parent < 0 else self.scene.edge_of.get((self.place[parent], self.edge[entry]), -1)
        )

    def frame(self, step: int) -> dict[int, tuple[int, int]]:
        """For each place that shows something at this step: its entry, and OPEN, CLOSED or CUT."""
        first = max((entry for begins, entry, _ in self.rounds if begins <= step), default=0)
        shown: dict[int, tuple[int, int]] = {}
        for entry in range(first, int(np.searchsorted(self.born, step, "right"))):
            status = OPEN if self.left[entry] > step else self.fate[entry]
            if status in (OPEN, CLOSED) or (status == CUT and self.place[entry] not in shown):
                shown[self.place[entry]] = entry, status
        return shown

    def expanded(self, step: int) -> int:
        takes = sum(entry >= 0 for entry in self.taken[: step + 1])
        return min(takes, self.result.expanded) if self.result else 0

    def doings(self, step: int) -> Any:
        """All that one step did, in a form that can be compared with another search's."""
        if step >= len(self.taken):
            return None
        begin, end = [*self.first_offer[step : step + 2], len(self.offers)][:2]
        took = self.nodes[self.taken[step]].state if self.taken[step] >= 0 else None
        return took, [(self.nodes[e].state, outcome, g) for e, outcome, g in self.offers[begin:end]]

    def _read(self, events: list[Event]) -> None:
        entries: dict[Node, int] = {}
        waiting: dict[State, int] = {}
        for event in events:
            if isinstance(event, Taken | Round) or not self.taken:
                self.taken.append(entries[event.node] if isinstance(event, Taken) else -1)
                self.first_offer.append(len(self.offers))
            step = len(self.taken) - 1
            if isinstance(event, Round):
                self.rounds.append((step, len(self.nodes), float(event.bound)))
            elif isinstance(event, Taken):
                self.left[self.taken[step]], self.fate[self.taken[step]] = step, CLOSED
            elif isinstance(event, Dropped):
                self.left[entries[event.node]] = step
                self.offers.append((entries[event.node], len(OUTCOMES) - 1, event.node.g))
            else:
                if event.outcome in ("improved", "replaced"):
                    self.left[waiting[event.node.state]] = step
                if event.outcome != "ignored":
                    entries[event.node] = len(self.nodes)
                    if event.rank is not None:
                        waiting[event.node.state] = len(self.nodes)
                    self._enter(event, step, -1 if event.parent is None else entries[event.parent])
                if event.node in entries:
                    self.offers.append(
                        (entries[event.node], OUTCOMES.index(event.outcome), event.g)
                    )

    def _enter(self, offer: Offered, step: int, parent: int) -> None:
        self.nodes.append(offer.node)
        self.parent.append(parent)
        self.edge.append(offer.edge)
        self.born.append(step)
        self.left.append(step if offer.rank is None else NEVER)
        self.fate.append(CUT if offer.rank is None else GONE)
        self.ranks.append(offer.rank)


def replay_of(result: Result, pos: Positions | None = None, tree: bool = False) -> Replay:
    """Lay a result out on its map or graph or, failing that, as the tree of its own nodes."""
    problem = result.problem
    scene = None if tree else _own_scene(problem, pos)
    replay = Replay(result.algorithm, scene or Scene("tree", int), result)
    replay._read(result.trace or [])
    if scene:
        replay.place = [scene.place_of(node.state) for node in replay.nodes]
        show_path(replay, problem, result.path or [])
    else:
        _as_tree(replay, problem, result.path or [])
    ends = [e for e in replay.taken[-1:] if e >= 0 and result.status == "found"]
    if ends and replay.walks:  # the last walk may use an edge that is not the cheapest
        entry, backwards = ends[0], []
        while replay.parent[entry] >= 0:
            backwards.append(replay.scene_edge(entry))
            entry = replay.parent[entry]
        replay.path_edges = backwards[::-1]
    return replay


def path_replay(problem: Problem, path: list[State], title: str, pos: Positions | None) -> Replay:
    """A problem with a path on it, or with none, and no search."""
    scene = _own_scene(problem, pos)
    replay = Replay(title, scene or Scene("tree", int))
    if scene:
        show_path(replay, problem, path)
    else:
        _as_tree(replay, problem, path)
    return replay


def show_path(
    replay: Replay, problem: Problem, path: list[State], choices: list[int] | None = None
) -> None:
    """Where edges are parallel, the cheapest is shown, unless `choices` says which."""
    scene = replay.scene
    replay.path = [scene.place_of(state) for state in path]
    if scene.kind == "graph":
        if choices is None:
            choices = []
            for here, there in pairwise(path):
                edges = enumerate(problem.successors(here))
                costs = [(cost, i) for i, (state, cost) in edges if state == there]
                choices.append(min(costs, default=(0, -1))[1])
        hops = zip(replay.path, choices, strict=False)
        replay.path_edges = [scene.edge_of.get(hop, -1) for hop in hops]


def _own_scene(problem: Problem, pos: Positions | None) -> Scene | None:
    if isinstance(problem, GraphProblem):
        return graph_scene(problem, pos)
    if isinstance(problem, GridProblem | Hike):
        return grid_scene(problem.grid, problem)
    return None


def _as_tree(replay: Replay, problem: Problem, path: list[State]) -> None:
    if len(replay.nodes) > MAX_TREE:
        raise ValueError(
            f"This tree has {len(replay.nodes):,} nodes, and the limit to draw is {MAX_TREE:,}. "
            "Search again with max_expansions=10_000 to see its beginning."
        )
    nodes = replay.nodes
    if not nodes:  # no trace: the tree is the path alone
        nodes = []
        for state in path or [problem.start]:
            nodes.append(Node(state, 0, 0, nodes[-1] if nodes else None))
    by_state = bool(replay.nodes) and not (replay.rounds or replay.walks)
    key = attrgetter("state") if by_state else id
    replay.scene = tree_scene(problem, nodes, key)
    replay.place = [replay.scene.place_of(key(node)) for node in replay.nodes]
    arrivals = (node for node in reversed(nodes) if path and node.state == path[-1])
    candidates = [replay.nodes[replay.taken[-1]]] if replay.taken and replay.taken[-1] >= 0 else []
    last = next((node for node in [*candidates, *arrivals] if path and node.path() == path), None)
    while last is not None:
        replay.path.append(replay.scene.place_of(key(last)))
        last = last.parent
    replay.path.reverse()


def parting_step(a: Replay, b: Replay) -> int | None:
    """The first step at which two searches do something different."""
    steps = range(max(len(a.taken), len(b.taken)))
    return next((step for step in steps if a.doings(step) != b.doings(step)), None)
