"""Numbers that several parts of the package share."""

from statistics import NormalDist

import numpy as np

MAX_EDGES = 100_000_000  # no model makes more, unless it is told to
GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, which scrambles bits well


def z_for(level: float) -> float:
    """An interval with this coverage reaches so many standard errors to each side."""
    return NormalDist().inv_cdf((1 + level) / 2)


Z95 = z_for(0.95)
