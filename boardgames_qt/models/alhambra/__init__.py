"""Alhambra, the base game, for two to six players."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames_qt.models.alhambra.rules import RULES
from boardgames_qt.models.registry import GameModel

if TYPE_CHECKING:
    from boardgames_qt.models.core.tableau import AnyTableau


def _load_tableau() -> type[AnyTableau]:
    from boardgames_qt.models.alhambra.tableau import TABLEAU

    return TABLEAU


GAME = GameModel(RULES, _load_tableau)

__all__ = ["GAME", "RULES"]
