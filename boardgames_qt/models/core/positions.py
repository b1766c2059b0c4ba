"""A table without its history: how it is judged, and what the readers of its files share."""

from __future__ import annotations

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.node import Node, squeeze
from boardgames_qt.models.core.values import Phrase, Refusal, Score

_LONGEST_NAME = 200
_HEX_CELL = re.compile(r"([a-z])([0-9]{1,4})")


class PlayerResult(Struct, frozen=True):
    name: str
    score: Score
    extras: dict[str, int] = {}  # shown beside the total, each worded by `<game>.part.<name>`


class Position(ABC):
    """A tableau as the rules see it."""

    names: Sequence[str]

    @abstractmethod
    def fault(self) -> tuple[int, Refusal] | None:
        """The seat and the rule that make the position illegal; the gravest rule if several."""

    @abstractmethod
    def results(self) -> list[PlayerResult]: ...

    @abstractmethod
    def winners(self) -> list[int]: ...

    @abstractmethod
    def places(self, piece: Node, seat: int) -> list[Any]:
        """Where the piece fits, as JSON values. An unknown piece raises InputError."""


def player_entries(players: Node, most: int) -> list[Node]:
    entries = players.items()
    if not 1 <= len(entries) <= most:
        raise players.error("player_count", count=len(entries), least=1, most=most)
    return entries


def name_in(fields: Mapping[str, Node]) -> str:
    """The name in a player's entry, if it has one."""
    name = fields["name"].text() if "name" in fields else ""
    if len(name) > _LONGEST_NAME:
        raise fields["name"].error("long_name", word=name, most=_LONGEST_NAME)
    return "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in name)


def items_in(fields: Mapping[str, Node], key: str, most: int | None = None) -> list[Node]:
    """A list that may be left out."""
    return fields[key].items(most) if key in fields else []


def flag_in(fields: Mapping[str, Node], key: str) -> bool:
    return key in fields and fields[key].flag()


def hex_cell(node: Node) -> str:
    """A name shaped like a cell's. Whether the board has that cell is a matter for the rules."""
    found = _HEX_CELL.fullmatch(squeeze(node.text()))
    if not found:
        raise node.error("not_a_cell", word=node.text())
    return f"{found[1]}{int(found[2])}"


def distinct(nodes: Iterable[Node], read: Callable[[Node], str]) -> tuple[str, ...]:
    """Pieces of which the game has only one each."""
    pieces: list[str] = []
    for node in nodes:
        if (piece := read(node)) in pieces:
            raise node.error("used_twice", word=node.text())
        pieces.append(piece)
    return tuple(pieces)


def held_twice(holdings: Iterable[Iterable[str]]) -> list[Phrase]:
    """A doubt for each unique piece that several seats have."""
    holders: dict[str, list[int]] = {}
    for seat, pieces in enumerate(holdings):
        for piece in dict.fromkeys(pieces):
            holders.setdefault(piece, []).append(seat)
    return [
        Phrase("core.doubt.held_twice", {"piece": piece, "seats": seats})
        for piece, seats in holders.items()
        if len(seats) > 1
    ]


def worded_doubts(tr: Translator, doubts: Sequence[Phrase], most: int) -> list[str]:
    """The first few, and how many more there are."""
    lines = [tr.phrase(doubt) for doubt in doubts[:most]]
    if len(doubts) > most:
        lines.append(tr("core.doubt.further", count=len(doubts) - most))
    return lines
