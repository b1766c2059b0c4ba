"""Fits the traits' weights so that each position's value foretells the next ones: TD(λ)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.learnt import KNOTS, WITH_RIVALS, Learnt, knot_shares
from boardgames_qt.models.ark_nova.state import State
from learning.ark_nova.practice import Career

_LAMBDA = 0.7
_SWEEPS = 12
_NOISE = 70.0  # the variance of a target, counting that neighbouring turns share their luck
_SPREAD = 0.4  # the points that a usual amount of a trait is expected to be worth, either way
_SPREAD_OF_A_CARD = 0.45
_SPREAD_WITH_RIVALS = 0.2
_SPREAD_OF_A_MAP = 1.6
_SPREAD_OF_TIME = 10.0  # these traits tell what the rest of the game will bring
_SPREAD_OF_A_SCALE = 0.3  # as a share of the reckoned feature
_SPREAD_BY_KNOT = (0.5, 0.8, 1.0, 1.1)
_LEAST_USUAL = 0.7  # or a trait that is always small could get a huge weight
_LIKE_NEXT_KNOT = 0.85  # how far a trait's weights at neighbouring knots go together
_OLDEST = 0.25  # the weight of the first game, against 1 for the latest
_AGE = "age"  # takes up how much worse the earlier games were played; it is not written
_BLOCK = 2000  # rows
_PARTICULAR = ("card_", "map_")  # too rare to be learnt apart for games with rivals


class _Row(NamedTuple):
    reckoned: float
    columns: np.ndarray
    amounts: np.ndarray


class _Rows:
    """A sparse matrix of traits, a row for each turn."""

    def __init__(self, rows: list[_Row], ages: np.ndarray, shares: np.ndarray) -> None:
        self.reckoned = np.array([row.reckoned for row in rows])
        self.columns = np.concatenate([row.columns for row in rows])
        self.amounts = np.concatenate([row.amounts for row in rows])
        self.lengths = np.array([len(row.columns) for row in rows])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.amounts[self.starts] = ages
        self.shares = shares

    def values(self, weights: np.ndarray) -> np.ndarray:
        values = self.reckoned.copy()
        for knot, of_knot in enumerate(weights.astype(np.float32)):
            sums = np.add.reduceat(of_knot[self.columns] * self.amounts, self.starts)
            values += self.shares[:, knot] * sums
        return values

    def column_sums(self, factors: np.ndarray, width: int) -> np.ndarray:
        """For each knot and trait, the sum of its amounts, each times its row's factor."""
        by_knot = (np.repeat(factors * shares, self.lengths) for shares in self.shares.T)
        return np.array([np.bincount(self.columns, self.amounts * f, width) for f in by_knot])


class Experience:
    """All the turns played so far."""

    def __init__(self, weights: Mapping[str, float], believed: Learnt) -> None:
        """`weights` are the reckoned features'. Without evidence a trait stays as `believed`."""
        self._weights = weights
        self._believed = self._latest = believed
        self._columns = {_AGE: 0}
        self._reached: list[_Row] = []
        self._started: list[_Row] = []  # the same, after any nudge
        self._turns_left: list[int] = []
        self._careers: list[tuple[int, int]] = []  # where each one's rows end, and its score

    def add(self, careers: Iterable[Career]) -> None:
        for career in careers:
            self._add(career)

    def _add(self, career: Career) -> None:
        for turn in career.turns[:-1]:
            judge = turn.judge(self._weights)
            reached = self._row(judge, turn.reached)
            self._reached.append(reached)
            self._started.append(self._row(judge, turn.nudged) if turn.nudged else reached)
            self._turns_left.append(int(turn.horizon.turns))
        self._careers.append((len(self._reached), career.score))

    def _row(self, judge: Judge, state: State) -> _Row:
        amounts = {_AGE: 1.0}
        for name, amount in judge.traits(state):
            if amount:
                amounts[name] = amounts.get(name, 0) + amount
                if not state.solo and not _is_particular(name):
                    amounts[name + WITH_RIVALS] = amounts[name]
        columns = [self._columns.setdefault(name, len(self._columns)) for name in amounts]
        values = np.array(list(amounts.values()), np.float32)
        return _Row(judge.value(state), np.array(columns, np.int16), values)

    def fit(self) -> Learnt:
        width, turns_left = len(self._columns), np.array(self._turns_left)
        recency = np.linspace(0, 1, len(turns_left))
        importance = _OLDEST + (1 - _OLDEST) * recency
        shares = np.array([knot_shares(turns) for turns in range(turns_left.max() + 1)])
        ages = 5 * (1 - recency) ** 2
        reached = _Rows(self._reached, ages, shares[turns_left])
        started = _Rows(self._started, ages, shares[turns_left])

        precision = self._prior(started)
        pull = np.tensordot(precision, self._table(self._believed))
        for turns, gram in _grams(started, turns_left, importance, width):
            for one in np.flatnonzero(shares[turns]):
                for other in np.flatnonzero(shares[turns]):
                    precision[one, :, other] += shares[turns, one] * shares[turns, other] * gram
        inverse = np.linalg.inv(precision.reshape(len(KNOTS) * width, -1))

        weights = self._table(self._latest)
        for _ in range(_SWEEPS):
            targets = self._returns(reached.values(weights), started.values(weights))
            sums = started.column_sums((targets - started.reckoned) * importance, width)
            weights = (inverse @ (sums + pull).ravel()).reshape(weights.shape)
        fitted = dict(zip(self._columns, map(tuple, weights.T.tolist()), strict=True))
        del fitted[_AGE]
        self._latest = Learnt({**self._believed.weights, **fitted})
        return self._latest

    def _table(self, learnt: Learnt) -> np.ndarray:
        """By knot and trait."""
        nothing = (0.0,) * len(KNOTS)
        return np.array([learnt.weights.get(name, nothing) for name in self._columns]).T

    def _prior(self, rows: _Rows) -> np.ndarray:
        """Draws each weight towards the belief, and towards the same trait's at the other knots."""
        width, knots = len(self._columns), np.arange(len(KNOTS))
        counts = np.maximum(np.bincount(rows.columns, minlength=width), 1)
        usual = np.sqrt(np.bincount(rows.columns, rows.amounts**2, width) / counts)
        spreads = np.array(list(map(_spread_of, self._columns, np.maximum(usual, _LEAST_USUAL))))
        together = _LIKE_NEXT_KNOT ** np.abs(knots[:, None] - knots)
        of_knots = np.linalg.inv(together * np.outer(_SPREAD_BY_KNOT, _SPREAD_BY_KNOT))
        return np.einsum("ac,bd->abcd", of_knots, np.diag(_NOISE / spreads**2))

    def _returns(self, reached: np.ndarray, started: np.ndarray) -> np.ndarray:
        """What each position came to, leaving out what the later nudges gave and took."""
        values, after_nudges = reached.tolist(), started.tolist()
        targets = [0.0] * len(values)
        for (first, _), (end, score) in pairwise([(0, 0), *self._careers]):
            target = float(score)
            for row in reversed(range(first, end)):
                targets[row] = target
                target = values[row] + _LAMBDA * (target - after_nudges[row])
        return np.array(targets)


def _is_particular(name: str) -> bool:
    return any(mark in name.partition(".")[2] for mark in _PARTICULAR)


def _spread_of(name: str, usual_amount: float) -> float:
    """How far from the belief a trait's weight is expected to lie."""
    if name.endswith(".scale"):
        return _SPREAD_OF_A_SCALE
    if name.startswith("time.") or name == _AGE:
        points = _SPREAD_OF_A_MAP if _is_particular(name) else _SPREAD_OF_TIME
    elif name.endswith(WITH_RIVALS):
        points = _SPREAD_WITH_RIVALS
    else:
        points = _SPREAD_OF_A_CARD if _is_particular(name) else _SPREAD
    return points / usual_amount


def _grams(
    rows: _Rows, turns_left: np.ndarray, importance: np.ndarray, width: int
) -> Iterator[tuple[int, np.ndarray]]:
    """The products of the traits, summed over the rows with each number of turns left."""
    for turns in np.unique(turns_left):
        chosen = np.flatnonzero(turns_left == turns)
        gram = np.zeros((width, width))
        for block in np.array_split(chosen, 1 + len(chosen) // _BLOCK):
            dense = np.zeros((len(block), width))
            for line, row in zip(dense, block, strict=True):
                span = slice(rows.starts[row], rows.starts[row] + rows.lengths[row])
                line[rows.columns[span]] = rows.amounts[span] * importance[row] ** 0.5
            gram += dense.T @ dense
        yield int(turns), gram
