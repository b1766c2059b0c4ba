"""Ark Nova's boards, display and hand as item models."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.choices import x_tokens_in_use
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.state import Building, State, Zoo
from boardgames_qt.models.core.values import Score
from boardgames_qt.views.table.table import Table


class Piece(Struct, frozen=True):
    id: str


class Displayed(Struct, frozen=True):
    id: str
    slot: int


class Built(Struct, frozen=True):
    id: str  # its place
    building: Building


class ActionSlot(Struct, frozen=True):
    id: str  # the action
    in_use: bool
    x_tokens: int  # spent on it


class Laid(Struct, frozen=True):
    id: str  # the project
    levels: tuple[int, ...]


class Player(Struct, frozen=True):
    id: str
    zoo: Zoo
    score: Score


class Supply(Struct, frozen=True):
    id: str
    deck: int
    discards: int
    donations: tuple[int, ...]
    bonus_tiles: tuple[tuple[int, str], ...]
    break_left: int
    last_turns: int | None
    phase: str


def _pieces(ids: Iterable[str]) -> list[Piece]:
    return [Piece(id_) for id_ in ids]


def _buildings(seat: int, view: State) -> list[Built]:
    return [Built(place_id(building.cells), building) for building in view.zoos[seat].buildings]


def _actions(seat: int, view: State) -> Iterator[ActionSlot]:
    card = queries.action_in_progress(view)
    for action in view.zoos[seat].row:
        in_use = card is not None and (card.other, card.action) == (seat, action)
        yield ActionSlot(action, in_use, x_tokens_in_use(view) if in_use else 0)


def _played(seat: int, view: State) -> list[Piece]:
    return _pieces(view.zoos[seat].animals + view.zoos[seat].sponsors)


def _supply(view: State) -> Iterator[Supply]:
    piles = len(view.deck), len(view.discards)
    boards = view.donations, view.bonus_tiles
    yield Supply("supply", *piles, *boards, view.break_left, view.last_turns, view.phase)


class Zones:
    def __init__(self, table: Table[State]) -> None:
        self._session = session = table.session
        zone, seats = table.zone, range(len(session.setup.seats))
        self.display = zone(lambda v: [Displayed(c, n) for n, c in enumerate(v.display, 1) if c])
        self.hand = zone(partial(self._secret, "hand"))
        self.finals = zone(partial(self._secret, "finals"))
        self.buildings = [zone(partial(_buildings, seat)) for seat in seats]
        self.actions = [zone(partial(_actions, seat)) for seat in seats]
        self.played = [zone(partial(_played, seat)) for seat in seats]
        self.base_projects = zone(lambda v: [Laid(p.card, p.levels) for p in v.base_projects])
        self.played_projects = zone(lambda v: [Laid(p.card, p.levels) for p in v.played_projects])
        self.tiles = zone(lambda v: _pieces(v.tiles))
        self.players = zone(self._players)
        self.supplies = zone(_supply)

    @property
    def supply(self) -> Supply:
        return self.supplies.rows[0]

    def zoo(self, seat: int) -> Zoo:
        return self.players.rows[seat].zoo

    def _secret(self, pile: str, view: State) -> list[Piece]:
        viewer = self._session.viewer
        return [] if viewer is None else _pieces(getattr(view.zoos[viewer], pile))

    def _players(self, view: State) -> Iterator[Player]:
        for seat, score in enumerate(self._session.rules.scores(view)):
            zoo, parts = view.zoos[seat], score.parts
            if view.phase == "over":  # the state leaves the end effects off the tracks
                zoo = replace(zoo, appeal=parts["appeal"], conservation=parts["conservation"])
            yield Player(str(seat), zoo, score)
