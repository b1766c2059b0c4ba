"""Checks that a state is one that play could lead to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.cards import (
    ANIMALS,
    BASE_PROJECTS,
    FINAL_CARDS,
    PROJECTS,
    SPONSORS,
    ZOO_DECK,
)
from boardgames_qt.models.ark_nova.effects import ACTIONS, SIZE_CLASSES
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, TILES, TOKENS
from boardgames_qt.models.ark_nova.maps import MAPS
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.ark_nova.secrets import every_card, final_cards_for
from boardgames_qt.models.ark_nova.state import NEUTRAL, State, Zoo
from boardgames_qt.models.core.rules import ImpossibleState, audit_pieces


def icons_of(zoo: Zoo) -> dict[str, int]:
    """A zoo's icon totals, counted afresh from its cards and tiles."""
    icons = Counter(zoo.partners)
    for card in zoo.animals:
        icons.update(ANIMALS[card].icons)
    for card in zoo.sponsors:
        icons.update(SPONSORS[card].icons)
    icons["science"] += sum(BOARD.universities[name].science for name in zoo.universities)
    return dict(+icons)


def _require(**facts: bool) -> None:
    for field, holds in facts.items():
        if not holds:
            raise ImpossibleState(field)


def _some_of(items: tuple[object, ...], known: Collection[object]) -> bool:
    return len(set(items)) == len(items) and all(item in known for item in items)


def _audit_zoo(zoo: Zoo) -> None:
    most = BOARD.most
    _require(
        map=zoo.map in MAPS,
        money=zoo.money >= 0,
        appeal=0 <= zoo.appeal <= most.appeal,
        conservation=0 <= zoo.conservation <= most.conservation,
        reputation=BOARD.start.reputation <= zoo.reputation <= most.reputation,
        x_tokens=0 <= zoo.x_tokens <= most.x_tokens,
        workers=max(BOARD.start.workers, len(zoo.at_work)) <= zoo.workers <= most.workers,
        at_work=all(task in BOARD.association.task_strength for task in zoo.at_work),
        row=sorted(zoo.row) == sorted(ACTIONS),
        upgraded=_some_of(zoo.upgraded, ACTIONS),
        venom=_some_of(zoo.venom, ACTIONS),
        constricted=_some_of(zoo.constricted, ACTIONS),
        multipliers=all(action in ACTIONS for action in zoo.multipliers),
        partners=_some_of(zoo.partners, PARTNER_ZOOS.values())
        and len(zoo.partners) <= most.partner_zoos,
        universities=_some_of(zoo.universities, BOARD.universities),
        opened=_some_of(zoo.opened, range(len(TOKENS))),
        animals=_some_of(zoo.animals, ANIMALS),
        sponsors=_some_of(zoo.sponsors, SPONSORS),
        finals=_some_of(zoo.finals, FINAL_CARDS),
        markers=all(card in zoo.sponsors for card in zoo.markers),
        speciality=zoo.speciality in ("", *SIZE_CLASSES),
        buildings=all(b.kind in BUILDINGS and b.cells in placements(b.kind) for b in zoo.buildings),
    )
    unique = [b.kind for b in zoo.buildings if BUILDINGS[b.kind].group == "unique"]
    owned = [SPONSORS[card].building for card in zoo.sponsors if SPONSORS[card].building]
    _require(
        icons=zoo.icons == icons_of(zoo),
        covered=zoo.covered == sum(b.cells for b in zoo.buildings)
        and zoo.covered.bit_count() == sum(b.cells.bit_count() for b in zoo.buildings),
        used=all(0 <= b.used <= (BUILDINGS[b.kind].capacity or 1) for b in zoo.buildings),
        unplaced=sorted([*unique, *zoo.unplaced]) == sorted(owned),
    )


def audit(state: State) -> None:
    seats = range(len(state.zoos))
    _require(zoos=len(seats) in BOARD.tables and len(seats) == len(state.turns))
    audit_pieces(every_card(state), [*ZOO_DECK, *BASE_PROJECTS, *final_cards_for(len(seats))])
    posted = state.base_projects + state.played_projects
    _require(
        seat=state.seat in seats and state.first in seats,
        display=len(state.display) == BOARD.display_slots or state.phase == "setup",
        tiles=_some_of(state.tiles, TILES),
        bonus_tiles=_some_of(tuple(bonus for _, bonus in state.bonus_tiles), BOARD.bonus_tiles),
        donations=len(state.donations) <= len(state.table.donations),
        break_left=0 <= state.break_left <= state.table.break_steps,
        played_projects=len(state.played_projects) <= state.table.played_projects,
        projects=all(
            p.card in PROJECTS
            and len(p.levels) == len(PROJECTS[p.card].levels)
            and all(NEUTRAL <= seat < len(seats) for seat in p.levels)
            for p in posted
        ),
        stack=all(f.step in STEPS and f.seat in seats for f in state.stack)
        and bool(state.stack) == (state.phase != "over"),
    )
    for zoo in state.zoos:
        _audit_zoo(zoo)
