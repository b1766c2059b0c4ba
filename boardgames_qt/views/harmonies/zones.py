"""Harmonies' markets, boards and cards as item models."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.table_models import TableModels
from boardgames_qt.bindings.zone_model import ZoneModel
from boardgames_qt.models.harmonies import queries, scoring
from boardgames_qt.models.harmonies.kinds import Decision
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies.rows import (
    Bag,
    Cell,
    Deck,
    Group,
    Held,
    LastRound,
    OfferedSpirit,
    Share,
    Slot,
    Standing,
    Suns,
    TakenToken,
    Turn,
)
from boardgames_qt.views.harmonies.score_parts import scored_as
from boardgames_qt.views.table.region import Rows


def _may_take_card(sight: Sight[State]) -> bool:
    decision: Decision | None = sight.decision
    return decision is not None and any(move.kind == "card" for move in decision.moves)


def _groups(sight: Sight[State]) -> list[Group]:
    decision: Decision | None = sight.decision
    is_open = decision is not None and decision.kind == "group"
    return [Group(str(n), tokens, is_open) for n, tokens in enumerate(sight.view.groups)]


def _bag(sight: Sight[State]) -> Iterator[Bag]:
    yield Bag("bag", queries.bag_counts(sight.view), queries.rounds_in_bag(sight.view))


def _row(sight: Sight[State]) -> list[Slot]:
    return [Slot(str(number), card) for number, card in enumerate(sight.view.row)]


def _deck(sight: Sight[State]) -> Iterator[Deck]:
    view = sight.view
    invites_swap = view.solo and not (view.took_card or view.over)
    yield Deck("deck", len(view.deck), _may_take_card(sight), invites_swap)


def _turn(sight: Sight[State]) -> Iterator[Turn]:
    if sight.deciding_seat is not None:
        yield Turn("turn", sight.deciding_seat, _may_take_card(sight))


def _taken(sight: Sight[State]) -> list[TakenToken]:
    return [TakenToken(token, sight.view.seat) for token in sight.view.hand]


def _offered(sight: Sight[State]) -> list[OfferedSpirit]:
    view = sight.view
    return [OfferedSpirit(str(number), view.seat, card) for number, card in enumerate(view.offered)]


def _last_round(sight: Sight[State]) -> Iterator[LastRound]:
    if queries.is_last_turn(sight.view) and not sight.is_over:
        yield LastRound("last_round")


def _suns(sight: Sight[State]) -> Iterator[Suns]:
    yield Suns("suns", queries.solo_rating(sight.view), bool(sight.view.offered), sight.is_over)


def _cells(sight: Sight[State], seat: int) -> Iterator[Cell]:
    player = sight.view.players[seat]
    shares = defaultdict(list)
    for part, earnings in scoring.earnings(player).items():
        for earning in earnings:
            share = Share(part, scored_as(sight.view.side, part), earning)
            for name in earning.cells:
                shares[name].append(share)
    for number, name in enumerate(player.board.grid.names):
        yield Cell(
            name,
            player.board.stack(number),
            tokens=player.tokens.get(name, ()),
            cube=player.cubes.get(name, ""),
            shares=tuple(shares[name]),
        )


def _cards(sight: Sight[State], seat: int) -> Iterator[Held]:
    player = sight.view.players[seat]
    unfinished = player.unfinished()
    habitats = {} if sight.is_over else queries.cube_habitats(sight.view, seat)
    for card, placed in player.cards.items():
        yield Held(
            card,
            placed,
            points=queries.card_points(player, card),
            is_finished=card not in unfinished,
            habitat=habitats[card][0] if card in habitats else None,
        )


def _standing(parts: Sequence[str], sight: Sight[State], seat: int) -> Iterator[Standing]:
    player = sight.view.players[seat]
    score = scoring.score(player)
    yield Standing(
        "standing",
        score.total,
        parts={part: score.parts[part] for part in parts},
        earnings=scoring.earnings(player),
        empty_cells=player.board.empty_count,
        spirit=player.spirit,
    )


class SeatZones(NamedTuple):
    seat: Callable[[], int]
    cells: ZoneModel[Cell]
    cards: ZoneModel[Held]
    standing: ZoneModel[Standing]


def _seat_zones(models: TableModels[State], parts: Sequence[str], seat: int) -> SeatZones:
    return SeatZones(
        lambda: seat,
        models.zone(lambda sight: _cells(sight, seat)),
        models.zone(lambda sight: _cards(sight, seat)),
        models.zone(lambda sight: _standing(parts, sight, seat)),
    )


class Zones:
    def __init__(self, models: TableModels[State], parts: Sequence[str]) -> None:
        seating = Rows(models.seating)
        self.groups = models.zone(_groups)
        self.bag = models.zone(_bag)
        self.row = models.zone(_row)
        self.deck = models.zone(_deck)
        self.turn = models.zone(_turn)
        self.taken = models.zone(_taken)
        self.offered = models.zone(_offered)
        self.last_round = models.zone(_last_round)
        self.home = SeatZones(
            lambda: seating.only.seat,
            models.home_zone(_cells),
            models.home_zone(_cards),
            models.home_zone(partial(_standing, parts)),
        )
        self.suns: ZoneModel[Suns] | None = None
        self.rivals: list[SeatZones] = []  # by seat, since any of them may come to be a rival
        if models.sight.view.solo:
            self.suns = models.zone(_suns)
        else:
            self.rivals = [_seat_zones(models, parts, seat) for seat in models.seats]
