"""Ways into position files, from before the command line and the scorer shared one reader."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from boardgames_qt.models.core.node import Node, fold
from boardgames_qt.models.core.positions import Position, name_in
from boardgames_qt.models.core.tableau import AnyTableau
from boardgames_qt.models.harmonies.position import LandsPosition
from boardgames_qt.models.harmonies.position_file import read_land
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.registry import tableau_type


def read_tableau(path: Path) -> AnyTableau:
    return read_position_file(path).tableau


def read_position(path: Path) -> tuple[str, Position]:
    tableau = read_tableau(path)
    return tableau.game, tableau.position()


def read_alhambra(root: Node) -> Position:
    return tableau_type("alhambra").read(root).position()


def read_harmonies(root: Node) -> Position:
    return tableau_type("harmonies").read(root).position()


def read_ark_nova(root: Node) -> Position:
    return tableau_type("ark_nova").read(root).position()


def position_of(state: Any, names: Sequence[str]) -> dict[str, Any]:
    parks = tableau_type("ark_nova").of_view(state, names).players
    return {"game": "ark_nova", "players": [{"name": p.name, **p.content()} for p in parks]}


class HarmoniesPosition(LandsPosition):
    def __init__(self, side: str, solo: bool, entries: list[Node]) -> None:
        lands = [read_land(entry, side) for entry in entries]
        names = [land.name or str(number) for number, land in enumerate(lands, 1)]
        super().__init__(names, lands, side, solo)


def player_name(fields: Mapping[str, Node], seat: int) -> str:
    return name_in(fields) or str(seat + 1)


def given(node: Node) -> dict[str, Node]:
    return {fold(key.text()): child for key, child in node.entries() if not child.is_empty}


def listed(node: Node | None) -> list[Node]:
    return node.items() if node else []
