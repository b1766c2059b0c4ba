"""Harmonies' computer players. `docs/harmonies.md` tells how they work."""

from functools import partial

from boardgames_qt.bots.harmonies.easy import greedy_move
from boardgames_qt.bots.harmonies.player import PlanningBot
from boardgames_qt.bots.levels import Bot
from boardgames_qt.bots.weights import Profile, bot_sheet


def make_bot(profile: Profile) -> Bot:
    return PlanningBot(profile) if profile.search else partial(greedy_move, profile)


_SHEET = bot_sheet("harmonies")
BOTS = {level: make_bot(_SHEET.profile(level)) for level in _SHEET.levels}
