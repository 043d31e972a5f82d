"""Telling rounding noise from real differences.

In floating point, 1 + √2 + √2 and √2 + √2 + 1 can differ in the last digit. A search that
believed that digit would reopen states for nothing and break ties at random. So floats that agree
to about twelve digits count as equal. Integers and fractions are always compared exactly.
"""

NOISE = 2.0**-40
NOISE_REACHES_ONE = 2.0**40  # from here up, rounding would merge whole numbers


def cheaper(a: float, b: float, noise: float = NOISE) -> bool:
    """Is a less than b by more than rounding noise?

    >>> cheaper(0.3, 0.1 + 0.2), cheaper(1e-12, 2e-12), cheaper(2**60, 2**60 + 1)
    (False, True, True)
    """
    if a >= b:
        return False
    gap = b - a
    return not isinstance(gap, float) or gap >= 1 or gap > abs(b) * noise
