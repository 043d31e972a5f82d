"""One palette for every figure and widget, built on the colour-blind-safe set of Okabe and Ito."""

import numpy as np
from matplotlib.colors import to_rgb

COLOURS = {
    "paper": "#ffffff",
    "ink": "#1b1f24",
    "faint": "#9aa3ad",
    "rule": "#dde1e6",
    "wall": "#eda93b",
    "mud": "#8a6d4b",
    "water": "#b9b0e0",
    "open": "#007a58",
    "openFill": "#d2f0e0",
    "closed": "#0060a0",
    "closedFill": "#e9f0fa",
    "closedWash": "#4f86d0",  # laid thinly over cells too small for a border
    "current": "#f0e442",
    "path": "#8fd0f7",
    "fault": "#b3124f",
}
SERIES = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#1b1f24", "#e69f00"]
MARKERS = "os^DvP"

# Terrain is one byte a cell: 0 to DARKEST shade from ground to mud.
DARKEST, WATER, WALL = 200, 254, 255
TERRAIN = np.linspace(to_rgb(COLOURS["paper"]), to_rgb(COLOURS["mud"]), 256)
TERRAIN[WATER], TERRAIN[WALL] = to_rgb(COLOURS["water"]), to_rgb(COLOURS["wall"])
