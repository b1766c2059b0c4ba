"""Whether a state, such as one from an edited save, could have come about in play."""

from __future__ import annotations

from collections.abc import Container
from itertools import chain

from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import (
    CARDS,
    CURRENCIES,
    FINAL_SCORING,
    MONEY,
    POINTS_PER_WALL,
    PRIZES,
    SCORING_CARDS,
    TILES,
    money_for,
)
from boardgames_qt.models.alhambra.kinds import Event
from boardgames_qt.models.alhambra.legality import PLACING, places_aside
from boardgames_qt.models.alhambra.money import scoring_window
from boardgames_qt.models.alhambra.palace import parse_cell
from boardgames_qt.models.alhambra.scoring import PARTS, WALL, Scoring
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.audit import (
    all_among,
    audit_turns,
    has_sound_values,
    impossible,
    require,
)
from boardgames_qt.models.core.rules import ImpossibleState, audit_pieces

_ALL_WALLS = sum(tile.walls.bit_count() for tile in TILES.values())


def audit(state: State) -> None:
    seats = len(state.hands)
    audit_turns(state, seats)
    require(
        state,
        palaces=len(state.palaces) == seats,
        reserves=len(state.reserves) == seats,
        seat=state.seat in range(seats),
        market=len(state.market) == len(CURRENCIES),
        display=len(state.display) == MONEY.display,
        collector=(state.collector is not None) == (seats == 2),
    )
    _audit_tiles(state)
    _audit_money(state)
    _audit_waiting(state)
    _audit_scorings(state)


def _audit_tiles(state: State) -> None:
    built = (tile for layout in state.palaces for _, _, tile in layout)
    waiting = (entry.tile for entry in state.waiting)
    aside = chain(state.bag, filter(None, state.market), state.collector or (), *state.reserves)
    audit_pieces(chain(built, waiting, aside), list(TILES))
    for seat, layout in enumerate(state.palaces):
        if fault := fault_in(layout):
            raise ImpossibleState(f"palaces[{seat}]: {fault.rule}")


def _scorings_due(state: State) -> list[str]:
    return [card for card in SCORING_CARDS if card in state.pile]


def _audit_money(state: State) -> None:
    money = [card.id for card in money_for(len(state.hands))]
    due = _scorings_due(state)
    cards = chain(state.pile, state.discards, filter(None, state.display), *state.hands)
    audit_pieces(cards, [*due, *money])
    require(
        state,
        first_pile_size=0 < state.first_pile_size <= len(money),
        pile=all(scoring_window(card, state.first_pile_size, state.pile) for card in due),
    )


def _audit_waiting(state: State) -> None:
    is_leftover = state.phase == "leftover"
    owners = range(len(state.hands)) if is_leftover else [state.seat]
    plans = ("", *places_aside(state))
    for index, entry in enumerate(state.waiting):
        require(
            entry,
            f"waiting[{index}]",
            seat=entry.seat in owners,
            plan=entry.plan in plans or parse_cell(entry.plan) is not None,
        )
    has_to_place = state.phase in ("extra_action", *PLACING)
    require(state, phase=bool(state.waiting_for(state.seat)) == has_to_place)


def _audit_scorings(state: State) -> None:
    due = _scorings_due(state)
    numbers = [number for number, card in enumerate(SCORING_CARDS, 1) if card not in due]
    if state.phase == "over":
        numbers.append(FINAL_SCORING)
    if sorted(scoring.number for scoring in state.scorings) != numbers:
        raise impossible("scorings", [scoring.number for scoring in state.scorings])
    ranked = len(state.hands) + (state.collector is not None)
    for index, scoring in enumerate(state.scorings):
        _audit_scoring(scoring, f"scorings[{index}]", ranked)


def _audit_scoring(scoring: Scoring, path: str, ranked: int) -> None:
    require(
        scoring,
        path,
        counts=scoring.counts.keys() == set(PARTS),
        points=scoring.points.keys() == set(PARTS),
    )
    for part in PARTS:
        if part == WALL:
            most_counted = _ALL_WALLS
            most_points = _ALL_WALLS * POINTS_PER_WALL
        else:
            most_counted = sum(tile.kind == part for tile in TILES.values())
            most_points = max(PRIZES[part][scoring.number - 1])
        for field, most in (("counts", most_counted), ("points", most_points)):
            row = getattr(scoring, field)[part]
            if len(row) != ranked or not all_among(row, range(most + 1)):
                raise impossible(f"{path}.{field}.{part}", row)


def is_sound_event(event: Event) -> bool:
    single: dict[str, Container[object]] = {
        "tile": TILES,
        "old": TILES,
        "currency": CURRENCIES,
        "points": range(1000),
        "number": range(1, FINAL_SCORING + 1),
    }
    if event.kind in ("scoring", "final_scoring") and "number" not in event.values:
        return False
    if event.values.get("cards") == []:
        return False
    return has_sound_values(event, single, {"cards": CARDS})
