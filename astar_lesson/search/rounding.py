"""Telling rounding noise from real differences.

In floating point, 1 + √2 + √2 and √2 + √2 + 1 can differ in the last digit. A search that
believed that digit would reopen states for nothing and break ties at random. So floats that agree
to about twelve digits count as equal. Integers and fractions are always compared exactly.
"""

NOISE = 2.0**-40


def cheaper(a: float, b: float, noise: float = NOISE) -> bool:
    """Is a less than b by more than rounding noise?

    >>> cheaper(0.3, 0.1 + 0.2), cheaper(1e-12, 2e-12), cheaper(2**60, 2**60 + 1)
    (False, True, True)
    """
    if a >= b:
        return False
    gap = b - a
    return not isinstance(gap, float) or gap >= 1 or gap > abs(b) * noise


def rounded(x: float) -> float:
    """x without its noise, for sorting by. Whole numbers never merge, however large.

    >>> rounded(0.1 + 0.2) == rounded(0.3), rounded(1e15 + 1) == rounded(1e15)
    (True, False)
    """
    if type(x) is float and abs(x) < 2.0**40:
        scaled = x * 8193.0  # 2¹³ + 1: Veltkamp's way to drop the last 13 of a float's 53 bits
        return scaled - (scaled - x)
    return x
