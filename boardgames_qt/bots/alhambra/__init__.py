"""Alhambra's computer players."""

from __future__ import annotations

from typing import Any

from boardgames_qt.bots.advisor import Advisor
from boardgames_qt.bots.alhambra.easy import choose_move
from boardgames_qt.bots.alhambra.expert import make_expert
from boardgames_qt.bots.alhambra.search import make_bot
from boardgames_qt.bots.registry import GameBots
from boardgames_qt.bots.weights import profile_of

BOTS = {
    "easy": choose_move,
    "normal": make_bot(profile_of("alhambra", "normal")),
    "hard": make_bot(profile_of("alhambra", "hard")),
    "expert": make_expert(profile_of("alhambra", "expert")),
}


def _load_advisor() -> Advisor[Any]:
    from boardgames_qt.bots.alhambra.advice import ADVISOR

    return ADVISOR


GAME = GameBots(BOTS, make_bot, _load_advisor)

__all__ = ["BOTS", "GAME", "make_bot"]
