"""A position that can be changed freely and written to a file, whether or not it is legal.

The command line and the scorer both read a position file into a tableau, and judge its `position`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

import yaml
from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.player_names import told_apart
from boardgames_qt.models.core.positions import PlayerResult, Position
from boardgames_qt.models.core.values import Phrase, Refusal

Content = dict[str, Any]

_PLAIN_TEXT = re.compile(r"[\w-]+")


class Holdings(Struct, frozen=True):
    """All that lies before one player."""

    name: str = ""

    def content(self) -> Content:
        raise NotImplementedError


H = TypeVar("H", bound=Holdings)
T = TypeVar("T", bound="Tableau[Any]")


class Tableau(Struct, Generic[H], frozen=True):
    """Each game has a subclass, which its `GameModel` names."""

    game: ClassVar[str]
    players: tuple[H, ...] = ()

    @classmethod
    def read(cls: type[T], root: Node) -> T:
        """From a position file. What cannot be read raises InputError; broken rules come later."""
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

    def names(self) -> list[str]:
        """For results: each player's own name or else their number, with namesakes told apart."""
        return told_apart([p.name or str(number) for number, p in enumerate(self.players, 1)])

    def position(self) -> Position:
        raise NotImplementedError

    def is_entered(self, seat: int) -> bool:
        """Whether anything that counts has been laid out for that player."""
        now, blank = (verdict_on(table).results[seat] for table in (self, self.emptied()))
        return now.score.total != blank.score.total

    def seats_to_enter(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if not self.is_entered(seat)]

    def doubts(self) -> list[Phrase]:
        """What looks like a slip, though it can be scored. A `Narrator` words them."""
        return []

    def encode(self) -> bytes:
        text = yaml.dump(
            self.content(),
            Dumper=_Writer,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
        return text.encode()


class _Writer(yaml.SafeDumper):
    """Quotes each text with punctuation in it, which the reader might take for YAML's own."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = None if _PLAIN_TEXT.fullmatch(text) else "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Writer.add_representer(str, _Writer.represent_text)

AnyTableau = Tableau[Any]


class Verdict(Struct, frozen=True):
    """While a rule is broken the results are provisional, and nobody wins."""

    results: list[PlayerResult]
    winners: list[int]
    faults: dict[int, Refusal]  # each seat's gravest


@lru_cache(maxsize=64)
def verdict_on(tableau: AnyTableau) -> Verdict:
    """Raises InputError for a tableau that no file could hold."""
    position = tableau.read(node_of(tableau.content())).position()
    if position.fault() is None:
        return Verdict(position.results(), position.winners(), {})
    alone = (tableau.seating([player]).position().fault() for player in tableau.players)
    faults = {seat: found[1] for seat, found in enumerate(alone) if found}
    return Verdict(tableau.scorable().position().results(), [], faults)


def node_of(value: Any) -> Node:
    """Plain values as the YAML reader would give them."""
    if isinstance(value, Mapping):
        return Node({key: node_of(child) for key, child in value.items()}, "", 0)
    if isinstance(value, list | tuple):
        return Node([node_of(child) for child in value], "", 0)
    node = Node(str(value), "", 0)
    node.quoted = True
    return node


def _stated(content: Content) -> Content:
    """Without the keys that say nothing."""
    return {key: value for key, value in content.items() if value}
