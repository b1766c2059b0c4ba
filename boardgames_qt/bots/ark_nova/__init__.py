"""Ark Nova's computer players."""

from boardgames_qt.bots.ark_nova.easy import easy
from boardgames_qt.bots.ark_nova.search import make_bot
from boardgames_qt.bots.weights import profile_of

BOTS = {
    "easy": easy,
    "normal": make_bot(profile_of("ark_nova", "normal")),
    "hard": make_bot(profile_of("ark_nova", "hard")),
}

__all__ = ["BOTS", "make_bot"]
