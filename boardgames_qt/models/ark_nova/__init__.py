"""Ark Nova. docs/ark-nova.md describes the model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames_qt.models.ark_nova.rules import RULES
from boardgames_qt.models.registry import GameModel

if TYPE_CHECKING:
    from boardgames_qt.models.core.tableau import AnyTableau


def _load_tableau() -> type[AnyTableau]:
    from boardgames_qt.models.ark_nova.tableau import TABLEAU

    return TABLEAU


GAME = GameModel(RULES, _load_tableau)

__all__ = ["GAME", "RULES"]
