"""Harmonies. `docs/harmonies.md` lists its moves, ids and queries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames_qt.models.harmonies.rules import HarmoniesRules
from boardgames_qt.models.registry import GameModel

if TYPE_CHECKING:
    from boardgames_qt.models.core.tableau import AnyTableau

RULES = HarmoniesRules()


def _load_tableau() -> type[AnyTableau]:
    from boardgames_qt.models.harmonies.tableau import TABLEAU

    return TABLEAU


GAME = GameModel(RULES, _load_tableau)
