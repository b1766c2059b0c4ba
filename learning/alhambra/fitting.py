"""Fits the weights so that a seat's lead after each turn foretells its later leads: LSTD(λ)."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from boardgames_qt.bots.alhambra.stages import KNOTS, Learnt
from boardgames_qt.bots.knots import shares_of
from learning.alhambra.practice import Game

_LAMBDA = 0.8
_NOISE = 150.0  # the variance of a target, counting that neighbouring turns share their luck
_LIKE_NEXT_KNOT = 0.8  # how far a feature's weights at neighbouring knots go together
_EXACT = ("points", "majorities")  # in points already, so their weights stay
# How far from its reasoned weight each of the others is expected to be.
_SPREADS = {
    "wall": 0.3,
    "loose_wall": 0.2,
    "fit": 2,
    "room": 2,
    "walled_in": 2,
    "reserve": 0.5,
    "coins": 0.3,
    "hoard": 0.3,
    "exact_odds": 1,
    "cards": 1,
    "leftovers": 1.5,
    "exact_in_reach": 0.3,
    "tile_in_reach": 0.2,
}
_SPREAD_OF_THE_MOVE = 5  # what it is worth to move next; it is fitted too, but not written


class Experience:
    """The sums from which the weights follow."""

    def __init__(self, reasoned: Mapping[str, float]) -> None:
        self._reasoned = np.array([reasoned[name] for name in _SPREADS])
        self._exact = np.array([reasoned[name] for name in _EXACT])
        size = (len(_SPREADS) + 1) * len(KNOTS)
        self._matrix, self._vector = np.zeros((size, size)), np.zeros(size)

    def add(self, game: Game) -> None:
        """Arrays go by turn, then by seat."""
        seats = len(game.scores)
        amounts, exact = _amounts(game, tuple(_SPREADS)), _amounts(game, _EXACT)
        values = _leads(np.vstack([amounts @ self._reasoned + exact @ self._exact, game.scores]))
        waits = [(np.arange(seats) - moment.mover - 1) % seats / seats for moment in game.moments]
        shares = np.array([shares_of(KNOTS, moment.tiles) for moment in game.moments])
        columns = _leads(np.dstack([amounts, waits]))
        rows = np.einsum("tsf,tk->tsfk", columns, shares).reshape(len(shares), seats, -1)

        traces, changes = rows.copy(), rows.copy()
        changes[:-1] -= rows[1:]
        for turn in range(1, len(traces)):
            traces[turn] += _LAMBDA * traces[turn - 1]
        flat = traces.reshape(-1, len(self._vector)).T
        self._matrix += flat @ changes.reshape(-1, len(self._vector))
        self._vector += flat @ np.diff(values, axis=0).ravel()

    def fade(self, share: float) -> None:
        """Keeps that share of the games so far, which an older player played."""
        self._matrix *= share
        self._vector *= share

    def fit(self) -> Learnt:
        knots = np.arange(len(KNOTS))
        likeness = _LIKE_NEXT_KNOT ** abs(knots[:, None] - knots)
        spreads = np.array([*_SPREADS.values(), _SPREAD_OF_THE_MOVE])
        prior = np.linalg.inv(np.kron(np.diag(spreads**2), likeness))
        changes = np.linalg.solve(self._matrix + _NOISE * prior, self._vector)
        weights = self._reasoned[:, None] + changes.reshape(-1, len(KNOTS))[:-1]
        return dict(zip(_SPREADS, map(tuple, weights.round(2).tolist()), strict=True))


def _amounts(game: Game, names: tuple[str, ...]) -> np.ndarray:
    return np.array(
        [[[seat[name] for name in names] for seat in moment.features] for moment in game.moments]
    )


def _leads(amounts: np.ndarray) -> np.ndarray:
    return amounts - amounts.mean(axis=1, keepdims=True)
