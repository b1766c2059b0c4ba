"""Harmonies' computer players. `docs/harmonies.md` tells how they work."""

from __future__ import annotations

from functools import partial
from typing import Any

from boardgames_qt.bots.advisor import Advisor
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.harmonies.easy import greedy_move
from boardgames_qt.bots.harmonies.player import PlanningBot
from boardgames_qt.bots.registry import GameBots
from boardgames_qt.bots.weights import Profile, bot_sheet


def make_bot(profile: Profile) -> Bot:
    return PlanningBot(profile) if profile.search else partial(greedy_move, profile)


_SHEET = bot_sheet("harmonies")
BOTS = {level: make_bot(_SHEET.profile(level)) for level in _SHEET.levels}


def _load_advisor() -> Advisor[Any]:
    from boardgames_qt.bots.harmonies.advice import ADVISOR

    return ADVISOR


GAME = GameBots(BOTS, make_bot, _load_advisor)
