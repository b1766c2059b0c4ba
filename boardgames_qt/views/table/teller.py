"""What a game writes so that its turns can be followed: their lines, and their pieces."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct
from PySide6.QtCore import QSizeF

from boardgames_qt.bindings.chapters import Chapter, Chronicler
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table.sprite import Art


class Billing(IntEnum):
    """How much is made of a piece. Each step includes those before it."""

    NAMED = 0  # its name can be pointed at
    PICTURED = 1  # the recap has a picture of it
    GLIDES = 2  # a replay shows it; in play, the table's own sprite of it is seen to move
    TRAVELS = 3  # it is shown in play too, on the way to its place
    HELD_UP = 4  # it is held up long enough to be read


class Piece(Struct, frozen=True):
    """A piece or place that an event tells of."""

    name: str  # as the event's and the turn's lines spell it
    marks: tuple[str, ...] = ()  # the sprites that are it; the first also tells it from others
    large: tuple[Art, QSizeF] | None = None
    billing: Billing = Billing.NAMED
    small: Art | None = None  # in the same proportions, if the large one is too fine for that
    is_score: bool = False  # the recap shows it however little room there is
    pile: str = ""  # the sprite that it goes to if it has none of its own, instead of the board


class Teller(Chronicler):
    def pieces(self, event: Event, tr: Narrator) -> Iterable[Piece]:
        return ()

    def tallies(self, turn: Chapter) -> Iterable[Piece]:
        """Pictures of what a turn came to, which follow those of its pieces."""
        return ()

    def is_reveal(self, event: Event) -> bool:
        """Whether its pieces are only turned up, and so are news even to the seat that moved."""
        return False

    def gathered(self, events: Iterable[Event]) -> list[Event]:
        """With those that one picture stands for, such as several draws, made into one."""
        return list(events)

    def board_of(self, seat: int) -> str:
        """The sprite that a rival's piece travels to, if it has none of its own on the table."""
        return f"rival:{seat}"

    def pictures(self, events: Iterable[Event], tr: Narrator, least: Billing) -> list[Piece]:
        """Each piece once, and the most telling first."""
        found: dict[object, Piece] = {}
        for event in self.gathered(events):
            for piece in self.pieces(event, tr):
                if piece.billing >= least:
                    found.setdefault(piece.marks[:1] or (piece.large and piece.large[0]), piece)
        return sorted(found.values(), key=lambda piece: -piece.billing)
