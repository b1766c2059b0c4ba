"""Ark Nova's computer players."""

from __future__ import annotations

from typing import Any

from boardgames_qt.bots.advisor import Advisor
from boardgames_qt.bots.ark_nova.easy import easy
from boardgames_qt.bots.ark_nova.search import make_bot
from boardgames_qt.bots.registry import GameBots
from boardgames_qt.bots.weights import profile_of

BOTS = {
    "easy": easy,
    "normal": make_bot(profile_of("ark_nova", "normal")),
    "hard": make_bot(profile_of("ark_nova", "hard")),
}


def _load_advisor() -> Advisor[Any]:
    from boardgames_qt.bots.ark_nova.advice import ADVISOR

    return ADVISOR


GAME = GameBots(BOTS, make_bot, _load_advisor)

__all__ = ["BOTS", "GAME", "make_bot"]
