"""Picks the best of a few moves by playing each on, over the same deals."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from boardgames_qt.bots.deadline import time_is_up

T = TypeVar("T")

_WIN = 12  # in points: what a win is worth above an even game
_MARGIN = 0.3  # a point still counts for this much, so a decided game is played sensibly


def worth_of_lead(lead: float, doubt: float) -> float:
    """Mostly the chance to win, when the lead may be wrong by about `doubt` points."""
    outcome = math.tanh(lead / doubt) if doubt else (lead > 0) - (lead < 0)
    return _WIN * outcome + _MARGIN * lead


def race(
    field: Sequence[tuple[float, T]],
    play: Callable[[list[T]], list[float]],
    spent: Callable[[int], float],
) -> T:
    """`field` gives each entrant a head start, and `play` gives each its result on a new deal.

    `spent` is the share of the budget that is gone after so many deals. The budget is divided
    evenly among heats, and the worse half drops out after each.
    """
    totals = [start for start, _ in field]
    running = sorted(range(len(field)), key=totals.__getitem__, reverse=True)
    heats = math.ceil(math.log2(len(field)))
    deals = 0
    for heat in range(1, heats + 1):
        while spent(deals) < heat / heats and not time_is_up():
            deals += 1
            results = play([field[index][1] for index in running])
            for index, result in zip(running, results, strict=True):
                totals[index] += result
        running.sort(key=totals.__getitem__, reverse=True)
        del running[(len(running) + 1) // 2 :]
    return field[running[0]][1]
