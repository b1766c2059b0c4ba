"""A position that can be changed freely and written to a file, whether or not it is legal.

A tableau knows no scoring. It is judged by handing its content to the reader of position files.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import yaml
from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.positions import PlayerResult, Position
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.core.yaml_tree import Node, fold, read_yaml
from boardgames_qt.models.registry import read_position

Content = dict[str, Any]


class Holdings(Struct, frozen=True):
    """All that lies before one player."""

    name: str = ""

    def content(self) -> Content:
        raise NotImplementedError


H = TypeVar("H", bound=Holdings)
T = TypeVar("T", bound="Tableau[Any]")


class Tableau(Struct, Generic[H], frozen=True):
    """`models/<game>/tableau.py` offers a subclass as `TABLEAU`."""

    game: ClassVar[str]
    players: tuple[H, ...] = ()

    @classmethod
    def read(cls: type[T], root: Node) -> T:
        """From a file that the game's `read_position` has accepted."""
        raise NotImplementedError

    @classmethod
    def of_view(cls: type[T], view: Any, names: Sequence[str]) -> T:
        raise NotImplementedError

    def newcomer(self) -> H:
        """A player with an empty board."""
        raise NotImplementedError

    def shared_content(self) -> Content:
        """The file's keys besides the game and its players."""
        return {}

    def scorable(self: T) -> T:
        """Without any piece that would keep an illegal position from being scored at all."""
        return self

    def emptied(self: T) -> T:
        """The same people at empty boards."""
        blank = type(self)()
        return blank.seating([replace(blank.newcomer(), name=p.name) for p in self.players])

    def seating(self: T, players: Sequence[Holdings]) -> T:
        return replace(self, players=tuple(players))

    def with_player(self: T, seat: int, player: Holdings) -> T:
        return self.seating([player if s == seat else p for s, p in enumerate(self.players)])

    def content(self) -> Content:
        players = [_stated({"name": p.name, **p.content()}) for p in self.players]
        return {"game": self.game, **_stated(self.shared_content()), "players": players}

    def position(self) -> Position:
        reader = import_module(f"boardgames_qt.models.{self.game}").read_position
        position: Position = reader(node_of(self.content()))
        return position

    def encode(self) -> bytes:
        text = yaml.safe_dump(
            self.content(), sort_keys=False, allow_unicode=True, default_flow_style=None, width=100
        )
        return text.encode()


AnyTableau = Tableau[Any]


class Verdict(Struct, frozen=True):
    """While a rule is broken the results are provisional, and nobody wins."""

    results: list[PlayerResult]
    winners: list[int]
    faults: dict[int, Refusal]  # each seat's gravest


@lru_cache(maxsize=64)
def verdict_on(tableau: AnyTableau) -> Verdict:
    position = tableau.position()
    if position.fault() is None:
        return Verdict(position.results(), position.winners(), {})
    alone = (tableau.seating([player]).position().fault() for player in tableau.players)
    faults = {seat: found[1] for seat, found in enumerate(alone) if found}
    return Verdict(tableau.scorable().position().results(), [], faults)


def tableau_type(game: str) -> type[AnyTableau]:
    kind: type[AnyTableau] = import_module(f"boardgames_qt.models.{game}.tableau").TABLEAU
    return kind


def read_tableau(path: Path) -> AnyTableau:
    """It refuses the files that `boardgames score` cannot read, with the same InputError."""
    game, _ = read_position(path)
    return tableau_type(game).read(read_yaml(path))


def node_of(value: Any) -> Node:
    """Plain values as the YAML reader would give them."""
    if isinstance(value, Mapping):
        return Node({key: node_of(child) for key, child in value.items()}, "", 0)
    if isinstance(value, list | tuple):
        return Node([node_of(child) for child in value], "", 0)
    node = Node(str(value), "", 0)
    node.quoted = True
    return node


def given(node: Node) -> dict[str, Node]:
    """The keys of an accepted mapping that have a value, each in its one spelling."""
    return {fold(key.text()): child for key, child in node.entries() if not child.is_empty}


def listed(node: Node | None) -> list[Node]:
    """An accepted list, which may be left out, or be a single word in place of a list of one."""
    if node is None or node.is_empty:
        return []
    return [node] if isinstance(node.value, str) else node.items()


def name_in(fields: Mapping[str, Node]) -> str:
    return fields["name"].text() if "name" in fields else ""


def hex_cell(node: Node) -> str:
    """An accepted cell name in its one spelling."""
    name = fold(node.text()).replace("_", "")
    return f"{name[0]}{int(name[1:])}"


def _stated(content: Content) -> Content:
    """Without the keys that say nothing."""
    return {key: value for key, value in content.items() if value}
