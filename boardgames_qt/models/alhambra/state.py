"""Everything on an Alhambra table, as plain data."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from boardgames_qt.models.alhambra.palace import Layout, Palace, palace_of
from boardgames_qt.models.alhambra.scoring import Scoring
from boardgames_qt.models.core.rules import GameState

# Places other than a cell of the palace.
RESERVE, COLLECTOR_PLACE = "reserve", "collector"

Phase = Literal["act", "extra_action", "place", "end_turn", "leftover", "over"]


class Waiting(Struct, frozen=True):
    """A tile bought this turn, or won from the last market, that is still to be placed."""

    seat: int
    tile: str
    plan: str = ""  # where its buyer means it to go; not binding


class State(GameState):
    seat: int
    phase: Phase
    palaces: list[Layout]
    reserves: list[tuple[str, ...]]
    hands: list[tuple[str, ...]]  # each sorted
    waiting: tuple[Waiting, ...]
    market: list[str]  # a tile for each currency, "" where there is none
    display: list[str]  # likewise, so that the other cards keep their places
    bag: list[str]
    pile: list[str]
    first_pile_size: int  # without the scoring cards; it tells when they can turn up
    discards: tuple[str, ...]
    collector: tuple[str, ...] | None
    scorings: tuple[Scoring, ...]

    def palace(self, seat: int) -> Palace:
        return palace_of(self.palaces[seat])

    def waiting_for(self, seat: int) -> list[Waiting]:
        return [entry for entry in self.waiting if entry.seat == seat]

    def copy(self) -> State:
        return State(
            self.chance.copy(),
            self.turns[:],
            self.seat,
            self.phase,
            self.palaces[:],
            self.reserves[:],
            self.hands[:],
            self.waiting,
            self.market[:],
            self.display[:],
            self.bag[:],
            self.pile[:],
            self.first_pile_size,
            self.discards,
            self.collector,
            self.scorings,
        )
