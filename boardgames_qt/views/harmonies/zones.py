"""Harmonies' markets, boards and cards as item models."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from boardgames_qt.models.core.values import Score
from boardgames_qt.models.harmonies import queries, scoring
from boardgames_qt.models.harmonies.components import Stack
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.table.table import Table


class Group(Struct, frozen=True):
    id: str
    tokens: tuple[str, ...]


class Slot(Struct, frozen=True):
    id: str
    card: str  # "" for an empty place in the row, `HIDDEN` for another seat's spirit


class Taken(Struct, frozen=True):
    """A token of the group that was taken, still to be placed."""

    id: str


class Cell(Struct, frozen=True):
    id: str
    stack: Stack
    tokens: tuple[str, ...]
    cube: str


class Held(Struct, frozen=True):
    id: str
    placed: int
    points: int
    is_finished: bool
    is_ready: bool  # the board has a habitat for its next cube


class Standing(Struct, frozen=True):
    id: str
    score: Score
    earnings: dict[str, list[Earning]]
    empty_cells: int
    spirit: str


class Supply(Struct, frozen=True):
    id: str
    seat: int  # whose turn it is, and so who holds the taken tokens and the offered spirits
    bag: dict[str, int]
    rounds: int
    deck: int
    is_last_round: bool
    is_over: bool


def _slots(cards: list[str]) -> list[Slot]:
    return [Slot(str(number), card) for number, card in enumerate(cards)]


def _cells(seat: int, view: State) -> Iterator[Cell]:
    player = view.players[seat]
    for cell, name in enumerate(player.board.grid.names):
        tokens, cube = player.tokens.get(name, ()), player.cubes.get(name, "")
        yield Cell(name, player.board.stack(cell), tokens, cube)


def _cards(seat: int, view: State) -> Iterator[Held]:
    player, ready = view.players[seat], queries.cube_habitats(view, seat)
    unfinished = player.unfinished()
    for card, placed in player.cards.items():
        points = queries.card_points(player, card)
        yield Held(card, placed, points, card not in unfinished, card in ready and not view.over)


def _standings(view: State) -> Iterator[Standing]:
    for seat, player in enumerate(view.players):
        score, earnings = scoring.score(player), scoring.earnings(player)
        yield Standing(str(seat), score, earnings, player.board.empty_count, player.spirit)


def _supply(view: State) -> Iterator[Supply]:
    bag, rounds = queries.bag_counts(view), queries.rounds_in_bag(view)
    is_last = queries.is_last_turn(view) and not view.over
    yield Supply("supply", view.seat, bag, rounds, len(view.deck), is_last, view.over)


class Zones:
    def __init__(self, table: Table[State]) -> None:
        zone, seats = table.zone, range(len(table.session.setup.seats))
        self.groups = zone(lambda v: [Group(str(n), tokens) for n, tokens in enumerate(v.groups)])
        self.row = zone(lambda v: _slots(v.row))
        self.taken = zone(lambda v: map(Taken, v.hand))
        self.offered = zone(lambda v: _slots(v.offered))
        self.boards = [zone(partial(_cells, seat)) for seat in seats]
        self.cards = [zone(partial(_cards, seat)) for seat in seats]
        self.standings = zone(_standings)
        self._supply = zone(_supply)

    @property
    def supply(self) -> Supply:
        return self._supply.rows[0]
