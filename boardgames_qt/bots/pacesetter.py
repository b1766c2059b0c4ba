"""The computer's own game on the deal of the day."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from boardgames_qt.bots.arena import play_game
from boardgames_qt.models.daily import SEAT, pacesetters_setup


class DailyQuestion(NamedTuple):
    game: str
    day: date

    def answer(self) -> int:
        """Its total. Thinking has no time cap here, so a slow machine finds the same."""
        _, report = play_game(pacesetters_setup(self.game, self.day))
        return report.totals[SEAT]
