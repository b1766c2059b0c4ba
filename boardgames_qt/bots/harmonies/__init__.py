"""Harmonies' computer players. `docs/harmonies.md` tells how they work."""

from boardgames_qt.bots.harmonies.easy import easy

BOTS = {"easy": easy}
