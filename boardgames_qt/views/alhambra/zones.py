"""Alhambra's markets, palaces and hand as item models."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CURRENCIES, SCORING_CARDS
from boardgames_qt.models.alhambra.palace import Cell
from boardgames_qt.models.alhambra.scoring import Scoring
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.views.table.table import Table


class Piece(Struct, frozen=True):
    id: str


class Stall(Struct, frozen=True):
    id: str  # the currency
    tile: str


class Displayed(Struct, frozen=True):
    id: str
    slot: int


class Built(Struct, frozen=True):
    id: str
    cell: Cell


class Unplaced(Struct, frozen=True):
    id: str
    seat: int
    plan: str


class Player(Struct, frozen=True):
    id: str
    cards: int


class Supply(Struct, frozen=True):
    id: str
    pile: int
    discards: int
    next_scoring: Scoring  # as it would pay now
    cards_until_scoring: range | None
    held: tuple[Scoring, ...]


def _pieces(ids: tuple[str, ...] | list[str] | None) -> list[Piece]:
    return [Piece(id_) for id_ in ids or ()]


def _palace(seat: int, view: State) -> list[Built]:
    return [Built(tile, (x, y)) for x, y, tile in view.palaces[seat]]


def _reserve(seat: int, view: State) -> list[Piece]:
    return _pieces(view.reserves[seat])


def _supply(view: State) -> Iterator[Supply]:
    pile = sum(card not in SCORING_CARDS for card in view.pile)
    window = outlook.cards_until_scoring(view)
    yield Supply("supply", pile, len(view.discards), outlook.forecast(view), window, view.scorings)


class Zones:
    def __init__(self, table: Table[State]) -> None:
        self._session = session = table.session
        zone, seats = table.zone, range(len(session.setup.seats))
        self.market = zone(lambda v: map(Stall, CURRENCIES, v.market))
        self.display = zone(
            lambda v: [Displayed(card, n) for n, card in enumerate(v.display) if card]
        )
        self.hand = zone(self._hand)
        self.palaces = [zone(partial(_palace, seat)) for seat in seats]
        self.reserves = [zone(partial(_reserve, seat)) for seat in seats]
        self.unplaced = zone(lambda v: [Unplaced(w.tile, w.seat, w.plan) for w in v.waiting])
        self.collector = zone(lambda v: _pieces(v.collector))
        self.unseen = zone(lambda v: _pieces(v.bag))
        self.players = zone(self._players)
        self.supply = zone(_supply)

    def _hand(self, view: State) -> list[Piece]:
        viewer = self._session.viewer
        return [] if viewer is None else _pieces(view.hands[viewer])

    def _players(self, view: State) -> Iterator[Player]:
        for seat, hand in enumerate(view.hands):
            yield Player(str(seat), len(hand))
