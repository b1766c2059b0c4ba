"""Alhambra's computer players."""

from boardgames_qt.bots.alhambra.easy import choose_move
from boardgames_qt.bots.alhambra.search import make_bot
from boardgames_qt.bots.weights import profile_of

BOTS = {
    "easy": choose_move,
    "normal": make_bot(profile_of("alhambra", "normal")),
    "hard": make_bot(profile_of("alhambra", "hard")),
}

__all__ = ["BOTS", "make_bot"]
