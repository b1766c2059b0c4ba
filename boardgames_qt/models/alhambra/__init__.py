"""Alhambra, the base game, for two to six players."""

from boardgames_qt.models.alhambra.rules import RULES

__all__ = ["RULES"]
