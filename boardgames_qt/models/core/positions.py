"""What each game offers for position files, which describe a table without its history."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from boardgames_qt.models.core.values import Refusal, Score
from boardgames_qt.models.core.yaml_tree import Node


class PlayerResult(Struct, frozen=True):
    name: str
    score: Score
    extras: dict[str, int] = {}  # shown beside the total, each worded by `<game>.part.<name>`


class Position(ABC):
    """A position that has been read. Reading raises InputError; broken rules come later."""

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


def player_name(fields: Mapping[str, Node], seat: int) -> str:
    """The name given in a player's entry, or else the player's number."""
    return (fields["name"].text() if "name" in fields else "") or str(seat + 1)


def player_entries(players: Node, most: int) -> list[Node]:
    entries = players.items()
    if not 1 <= len(entries) <= most:
        raise players.error("player_count", count=len(entries), least=1, most=most)
    return entries
