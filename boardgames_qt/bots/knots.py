"""A learnt weight is given at a few points of the game, its knots, and is straight between them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence


def shares_of(knots: Sequence[float], point: float) -> list[float]:
    """How much each knot's weight counts. Beyond the first or the last, that one counts alone."""
    point = max(knots[0], min(point, knots[-1]))
    after = max(bisect_left(knots, point), 1)
    shares = [0.0] * len(knots)
    shares[after] = (point - knots[after - 1]) / (knots[after] - knots[after - 1])
    shares[after - 1] = 1 - shares[after]
    return shares
