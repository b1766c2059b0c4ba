"""Ark Nova's computer players."""

from boardgames_qt.bots.ark_nova.easy import easy

BOTS = {"easy": easy}
