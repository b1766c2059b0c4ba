"""Alhambra's computer players."""

from boardgames_qt.bots.alhambra.easy import choose_move

BOTS = {"easy": choose_move}
