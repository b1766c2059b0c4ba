"""Harmonies. `docs/harmonies.md` lists its moves, ids and queries."""

from boardgames_qt.models.harmonies.rules import HarmoniesRules

RULES = HarmoniesRules()

__all__ = ["RULES"]
