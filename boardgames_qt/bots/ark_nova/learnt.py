"""What self-play has learnt: the points that each trait of a position adds to its evaluation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache

from boardgames_qt.bots.knots import shares_of
from boardgames_qt.models.core.data import load_data

LEARNT_FILE = "ark_nova/learnt.yaml"
KNOTS = (2, 7, 15, 27)  # the turns left for which a trait's weights are given; with none, it is 0
WITH_RIVALS = "+rivals"  # ends the name of what a trait is worth besides, in a game with rivals

# Its name, which begins with that of the feature that it corrects, and its amount.
Trait = tuple[str, float]
Corrections = Mapping[str, float]


def knot_shares(turns: float) -> list[float]:
    return shares_of((0, *KNOTS), turns)[1:]


def weighed(corrections: Corrections, traits: Iterable[Trait]) -> float:
    weight_of = corrections.get
    return sum([weight_of(name, 0.0) * amount for name, amount in traits])


class Learnt:
    def __init__(self, weights: Mapping[str, tuple[float, ...]]) -> None:
        self.weights = weights
        self._corrections: dict[tuple[float, bool], Corrections] = {}

    def at(self, turns: float, has_rivals: bool) -> Corrections:
        """Each trait's weight, to the nearest half turn."""
        key = round(2 * turns) / 2, has_rivals
        if key not in self._corrections:
            self._corrections[key] = self._interpolated(*key)
        return self._corrections[key]

    def _interpolated(self, turns: float, has_rivals: bool) -> Corrections:
        shares = [(knot, share) for knot, share in enumerate(knot_shares(turns)) if share]
        corrections: dict[str, float] = {}
        for name, weights in self.weights.items() if shares else ():
            trait = name.removesuffix(WITH_RIVALS) if has_rivals else name
            weight = sum([weights[knot] * share for knot, share in shares])
            corrections[trait] = corrections.get(trait, 0.0) + weight
        return corrections


@cache
def shipped() -> Learnt:
    return Learnt(load_data(LEARNT_FILE, dict[str, tuple[float, float, float, float]]))
