"""The checks of lesson 6."""

from itertools import product
from typing import Any

from .shared import Case, agrees, exercise, high_or_low


@exercise
def scaled_guess(answer: Any) -> str:
    offsets = [(1, 0), (0, 1), (0, 0), (1, 1), (3, 2), (2, 7), (40, 0), (300, 1999)]
    maps: list[list[float]] = [[1], [1, 5], [3], [0.5], [5, 2, 3], [2, 4, 0.25], [7, 2, 2, 7]]
    maps += [[1.5, 1.25], [10, 9], [0.001, 1], [5000, 20_000], [9, 8, 7, 6, 5, 4, 3.3]]
    cases = [((dx, dy, c), (dx + dy) * min(c)) for (dx, dy), c in product(offsets, maps)]
    hint = high_or_low(
        "That can overestimate: what if every move is onto the cheapest kind of cell?",
        "A higher guess is safe. How many moves must there be, and what is the least each costs?",
    )
    agrees(answer, "dx dy costs", cases, hint)
    return "It is admissible on cheap ground and still strong on costly ground."


@exercise
def travel_time(answer: Any) -> str:
    towns: list[list[float]] = [[36], [36, 72], [90, 30, 50], [30, 100, 50], [50, 50, 30], [5]]
    towns += [[48.3, 32.2], [20, 30, 50, 70, 300, 130]]
    trips = product([1000, 0, 1, 12.5, 333, 2_500_000], towns)
    cases = [((metres, limits), 3.6 * metres / max(limits)) for metres, limits in trips]
    units = "Mind the units: one metre a second is exactly 3.6 km/h, and nothing is rounded."
    hint = high_or_low(
        f"That can overestimate: what if a straight road has the highest limit? {units}",
        f"Not even a straight road at the highest limit is so quick. {units}",
    )
    agrees(answer, "metres speed_limits", cases, hint)
    return "No road can beat a straight line at the highest speed."


@exercise
def uphill_guess(answer: Any) -> str:
    heights = [(10, 30), (30, 10), (20, 20), (0, 5), (5, 0), (7.25, 7.5), (-30, -10), (-5, 4000)]
    cases: list[Case] = [((0, 20, 20, 8), 0)]
    for metres, climb, (here, goal) in product([100, 14.5, 90_000], [8, 1, 0, 0.5, 25], heights):
        cases.append(((metres, here, goal, climb), metres + climb * (max(here, goal) - here)))
    hint = high_or_low(
        "That can overestimate. Only going up costs extra: `climb` for each metre that you gain.",
        "A higher guess is safe. Every route pays for `metres`, and `climb` for each metre that "
        "it must gain. Going down gives nothing back.",
    )
    agrees(answer, "metres height goal_height climb", cases, hint)
    return "It counts the climb that cannot be avoided, and no more."
