from math import inf

import networkx as nx
import numpy as np
import pytest

from astar_lesson import FormatError, Grid, astar, read_scenarios, read_streets, samples

from .helpers import random_grid

TYPED = "S.#\n~2#\n..G\n"
TABLE = "0,0,1\n0,1,1\n0,0,0\n"
COSTS = "1,0.5,#\n2,inf,1\n"
MOVING = "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n"
SCEN = "version 1\n0\tmy map.map\t3\t2\t0\t0\t1\t1\t2\n"
SAVED_AS = {
    "crlf": lambda t: t.replace("\n", "\r\n"),
    "cr": lambda t: t.replace("\n", "\r"),
    "bom": lambda t: "\ufeff" + t,
    "tabs": lambda t: t.replace(",", "\t"),
    "semicolons": lambda t: t.replace(",", ";").replace("\t", ";"),
    "spaces": lambda t: t.replace(",", "  "),
    "comma and space": lambda t: t.replace(",", ", "),
    "trailing spaces": lambda t: t.replace("\n", "  \n"),
    "indented": lambda t: "  " + t.replace("\n", "\n  "),
    "blank lines": lambda t: "\n" + t.replace("\n", "\n\n") + ",,\n",
    "no last newline": str.rstrip,
    "case": str.swapcase,
    "comments": lambda t: "# Exported: today\n# Made by: me\n" + t,
    "title": lambda t: "My little map\n" + t,
}


def content(grid):
    return grid.costs.tolist(), grid.water.tolist(), grid.start, grid.goal


def test_what_the_formats_mean():
    assert content(Grid.parse(TYPED))[::2] == ([[1, 1, inf], [5, 2, inf], [1, 1, 1]], (0, 0))
    assert Grid.parse(TABLE).costs.tolist() == [[1, 1, inf], [1, inf, inf], [1, 1, 1]]
    assert Grid.parse(COSTS).costs.tolist() == [[1, 0.5, inf], [2, inf, 1]]
    assert Grid.parse('"1,5";2;\n3;"4";\n').costs.tolist() == [[1.5, 2], [3, 4]]
    assert Grid.parse("S,1,G\n0,0,0").walls.sum() == 1
    grid = Grid.parse("type octile\nheight 1\nwidth 5\nmap\n.SWWG")
    cost = {
        (a, b): astar(grid.problem((0, a), (0, b))).cost
        for a, b in [(0, 1), (1, 2), (2, 4), (0, 4)]
    }
    assert cost == {(0, 1): 1, (1, 2): None, (2, 4): 2, (0, 4): None}


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_was_saved_changes_nothing(tmp_path, way):
    file = tmp_path / "地图 1.txt"
    for text in TYPED, TABLE, COSTS, MOVING:
        file.write_bytes(SAVED_AS[way](text).encode())
        assert content(Grid.read(file)) == content(Grid.parse(text))
    file.write_bytes(SAVED_AS[way](SCEN).encode())
    (scenario,) = read_scenarios(file, Grid.parse(MOVING))
    assert (scenario.start, scenario.goal, scenario.length) == ((0, 0), (1, 1), 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n..\n...", "line 2, column 3: this row has 2"),
        ("...\n\n  .x.", "line 3, column 4: unknown character 'x'"),
        ("..xx\n....", "line 1, column 3: unknown"),
        ("wall,0,1\n0,0,0", "line 1, column 1: unknown"),
        ("S..\n.S.", "line 2, column 2: a second start"),
        ("1,,2", "line 1, column 2: an empty cell"),
        ("1,-2", "column 2: a cost must be above 0"),
        ("1,nan", "column 2: a cost must be above 0"),
        ("0,5\n1,1", "line 1, column 1: 0 means free only"),
        ("S,1,G", "is 1 a wall or a cost"),
        ("1,000;2", "decimal mark"),
        ("2;0,5\n3;1.200", "line 2, column 2: is the point"),
        ("\n \n", "no map"),
        (
            "type octile\nheight 100000\nwidth 100000\nmap\n",
            "line 2: the map is over the limit of 4,194,304",
        ),
        (MOVING.replace("GSW", "GS"), "line 6, column 3"),
        (MOVING.replace("GSW", "G?W"), "line 6, column 2: unknown character"),
        (MOVING.replace("GSW\n", ""), "ends after 1 of its 2 rows"),
        (MOVING + "...", "line 7: one row too many"),
        (("." * 2049 + "\n") * 2048, "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_placed(text, message):
    with pytest.raises(FormatError, match=message):
        Grid.parse(text)


def test_saved_maps_come_back_whole(tmp_path):
    grids = [
        samples.garden(),
        Grid.parse(MOVING),
        Grid(costs=[[0.2], [12]]),
        Grid(costs=[[3, 1]], start=(0, 0), goal=(0, 0)),
    ]
    for seed in range(100):
        problem = random_grid(seed)[0]
        grids.append(Grid(costs=problem.grid.costs, start=problem.start, goal=problem.goal))
    for grid in grids:
        grid.save(tmp_path / "map.txt", overwrite=True)
        assert content(Grid.read(tmp_path / "map.txt")) == content(grid)
    grids[-1].save(tmp_path / "map.txt")
    with pytest.raises(FileExistsError):
        grids[0].save(tmp_path / "map.txt")


def test_the_largest_map_is_searched_to_its_last_cell():
    rows = ["." * 1024] * 1022 + ["." * 1022 + "@@", "." * 1022 + "@."]
    grid = Grid.parse("\n".join(["type octile", "height 1024", "width 1024", "map", *rows]))
    result = astar(grid.problem((0, 0), (1023, 1023)))
    assert (result.status, result.expanded) == ("no_path", 1024**2 - 4)


@pytest.mark.parametrize(
    "name",
    ["arena", "den312d", "lak303d", "brc202d", "Berlin_0_256", "32room_000", "random512-10-0"],
)
def test_published_lengths(data, name):
    grid = Grid.read(data / f"movingai/{name}.map")
    scenarios = read_scenarios(data / f"movingai/{name}.map.scen", grid)
    for scenario in scenarios[:: len(scenarios) // 12]:
        cost = astar(grid.problem(scenario.start, scenario.goal, moves=8)).cost
        assert scenario.matches(cost) and not scenario.matches(cost + 0.02)


def test_scenarios_of_version_one_point_zero(tmp_path):
    (tmp_path / "s").write_text("version 1.0\n0 m.map 3 2 0 0 1 1 1.41\n")
    (scenario,) = read_scenarios(tmp_path / "s", Grid.empty(2, 3))
    assert scenario.matches(2**0.5) and not scenario.matches(1.42)
    with pytest.raises(FormatError, match="line 2: this scenario is for a map 3 wide"):
        read_scenarios(tmp_path / "s", Grid.empty(3, 2))


def test_graphml(tmp_path):
    town, file = samples.town(), tmp_path / "town.graphml"
    nx.write_graphml(town.graph, file)
    text = file.read_text()
    for way in "crlf", "bom", "trailing spaces", "indented", "no last newline":
        file.write_bytes(SAVED_AS[way](text).encode())
        assert np.isclose(
            astar(read_streets(file).problem("0", "215")).cost, astar(town.problem(0, 215)).cost
        )
    for broken, message in [
        (text[:500], "line .* not GraphML"),
        (text.replace('"length"', '"len"'), "The edges have: 'len'"),
        (text.replace(">45.", ">4500."), "projected"),
        ("<html/>", "not valid GraphML"),
    ]:
        file.write_text(broken)
        with pytest.raises(FormatError, match=f"town.graphml.*{message}"):
            read_streets(file)
