"""Which of two ways to play a turn ends better, when both meet the same deals."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from boardgames_qt.bots.playouts import Fork
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move

LEAST_GAIN = 2  # points
_FEWEST_DEALS = 8
_MOST_DEALS = 64
_SURE = 2  # standard errors
_PLAIN = 4  # standard errors, at which more deals would change nothing
_SEEDS = 1 << 62


class Comparison(NamedTuple):
    gains: list[float]  # of the other moves over those played, in final margin, deal by deal

    @property
    def gain(self) -> float:
        return fmean(self.gains)

    @property
    def error(self) -> float:
        return stdev(self.gains) / sqrt(len(self.gains))

    @property
    def is_sure(self) -> bool:
        return self.gain >= max(LEAST_GAIN, _SURE * self.error)

    @property
    def is_settled(self) -> bool:
        """Whether the gain is plain, or too small ever to become sure."""
        is_plain = self.gain >= max(LEAST_GAIN + self.error, _PLAIN * self.error)
        is_hopeless = self.gain + self.error / 2 < LEAST_GAIN
        return is_hopeless or (is_plain and len(self.gains) >= 2 * _FEWEST_DEALS)


def compare(
    fork: Fork, played: Sequence[Move], other: Sequence[Move], chance: Chance, turns: int
) -> Comparison:
    """It stops once about `turns` turns have been played in all, so that a seed repeats it."""
    comparison = Comparison([])
    for count in range(1, _MOST_DEALS + 1):
        deal = chance.below(_SEEDS)
        was, could_be = fork.play(played, deal), fork.play(other, deal)
        comparison.gains.append(could_be.margin - was.margin)
        turns -= was.turns + could_be.turns
        if count >= _FEWEST_DEALS and (turns <= 0 or comparison.is_settled):
            break
    return comparison
