"""Reads a position file of any game."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct

from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.tableau import AnyTableau
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.core.yaml_tree import read_yaml
from boardgames_qt.models.registry import GAMES, tableau_type


class PositionFile(Struct, frozen=True):
    tableau: AnyTableau
    doubts: list[Phrase]  # about its text, and then about its table


def read_position_file(path: Path) -> PositionFile:
    root = read_yaml(path)
    named = root.field("game")
    if named is None:
        raise root.error("missing_key", word="game")
    tableau = tableau_type(named.choice(GAMES, names_under("core.game"))).read(root)
    return PositionFile(tableau, [*root.doubts, *tableau.doubts()])
