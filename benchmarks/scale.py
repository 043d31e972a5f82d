"""Time and peak memory, from the size of the coast up to the largest map."""

import subprocess
import sys

from .measure import header, row

JOBS = {
    "search": "dijkstra(problem)",
    "A*, goal walled off": "astar(grid.changed(walls=corner).problem(*ends, moves=8))",
    "search with a trace": "dijkstra(problem, trace=True)",
    "trace and stepper": "stepper(dijkstra(problem, trace=True))",
    "checker": "check_heuristic(problem)",
}
SIDES = {"search": (105, 332, 1024, 2048), "A*, goal walled off": (2048,)}
# In a process of its own, which reports what the job adds to the most memory held (Linux only).
SCRIPT = """
from time import perf_counter
from astar_lesson import Grid, astar, check_heuristic, dijkstra
from astar_lesson.views import stepper
def peak():
    return int(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
n, before, began = {side} - 1, peak(), perf_counter()
grid, ends, corner = Grid.empty(n + 1, n + 1), [(0, 0), (n, n)], [(n - 1, n), (n, n - 1)]
problem = grid.problem(*ends, moves=8)
assert getattr({job}, "status", "") != "gave_up"
print(perf_counter() - began, (peak() - before) / 1000)
"""


def main() -> None:
    header("Work, on every cell", "Cells", "Seconds", "Peak MB")
    for name, job in JOBS.items():
        for side in SIDES.get(name, (105, 332)):
            code = SCRIPT.format(side=side, job=job)
            output = subprocess.check_output([sys.executable, "-c", code], text=True)
            row(name, side * side, *map(float, output.split()))
