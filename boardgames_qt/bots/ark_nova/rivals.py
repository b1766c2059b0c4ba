"""What it is worth to end the game on the other seats."""

from __future__ import annotations

from collections.abc import Callable
from math import sqrt

from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import Horizon, horizon_of
from boardgames_qt.models.ark_nova.state import State

_LUCK_AT_THE_END = 1.5  # what stays unknown of the rivals' cards, as so many turns' luck


class Rivals:
    """`turns` is how many the seat expects after the present one, and they get one more."""

    def __init__(
        self, judge_at: Callable[[int, Horizon], Judge], view: State, seat: int, turns: float
    ) -> None:
        self._judge_at = judge_at
        self._view = view
        self._seats = view.seats_from(seat)[1:]
        self._turns = turns + 1
        self._best: dict[float, float] = {}

    def _forecast(self, seat: int, turns: float) -> float:
        return self._judge_at(seat, horizon_of(self._view, seat, turns)).value(self._view)

    def _best_score(self, turns: float) -> float:
        if turns not in self._best:
            self._best[turns] = max(self._forecast(seat, turns) for seat in self._seats)
        return self._best[turns]

    def worth_of_ending(self, depth: int, score: float) -> float:
        """The score in a game of the expected length that is as good as ending it with this one.

        A lead counts the more the less time is left to lose it in. So does a lag.
        """
        if self._view.solo or self._view.last_turns is not None:
            return score
        lead = score - self._best_score(depth + 1)
        lead *= sqrt((_LUCK_AT_THE_END + self._turns) / (_LUCK_AT_THE_END + depth + 1))
        return self._best_score(self._turns) + lead
