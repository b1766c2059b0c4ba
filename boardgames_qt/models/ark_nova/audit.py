"""Checks that a state is one that play could lead to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from boardgames_qt.models.ark_nova.audit_additions import (
    audit_additions,
    audit_challenge,
    audit_shared_additions,
)
from boardgames_qt.models.ark_nova.audit_stack import audit_stack
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import EDITION_IDS
from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS, SIZE_CLASSES
from boardgames_qt.models.ark_nova.gains import tile_icons
from boardgames_qt.models.ark_nova.ids import TOKENS, map_id, university_id
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.ark_nova.secrets import EVERYONE, every_card
from boardgames_qt.models.ark_nova.state import NEUTRAL, State, Zoo
from boardgames_qt.models.core.audit import (
    all_among,
    audit_turns,
    distinct_among,
    require,
    require_among,
)
from boardgames_qt.models.core.rules import audit_pieces

_MOST_MONEY_A_TURN = 1000  # the rules set no limit; this is far more than a turn can bring


def icons_of(zoo: Zoo) -> dict[str, int]:
    """A zoo's icon totals, counted afresh from its cards and tiles."""
    edition = zoo.edition
    icons = Counter(zoo.partners)
    for card in zoo.residents:
        icons.update(edition.animals[card].icons)
    for card in zoo.sponsors:
        icons.update(edition.sponsors[card].icons)
    for name in zoo.universities:
        icons.update(tile_icons(university_id(name), edition))
    for building in zoo.buildings + zoo.lifted:
        icons.update(edition.buildings[building.kind].icons)
    return dict(+icons)


def audit(state: State) -> None:
    require(state, zoos=len(state.zoos) in BOARD.tables, edition_id=state.edition_id in EDITION_IDS)
    audit_turns(state, len(state.zoos))
    _audit_cards(state)
    _audit_course(state)
    _audit_boards(state)
    audit_challenge(state)
    for seat, zoo in enumerate(state.zoos):
        path = f"zoos[{seat}]"
        require(zoo, path, edition_id=zoo.edition_id == state.edition_id)
        _audit_tracks(zoo, path, sum(state.turns))
        _audit_action_cards(zoo, path, _borrowed_by(state, seat))
        _audit_holdings(zoo, path)
        _audit_map(zoo, path)
        require(zoo, path, icons=zoo.icons == icons_of(zoo))
        audit_additions(zoo, path)
    audit_shared_additions(state)
    audit_stack(state)


def _audit_cards(state: State) -> None:
    """Every card is somewhere, and in a place meant for its kind."""
    edition = state.edition
    zoo_cards = {*edition.zoo_deck, *edition.base_projects}
    finals = edition.final_deck(len(state.zoos))
    require_among("deck", state.deck, zoo_cards)
    require_among("discards", state.discards, zoo_cards)
    require_among("display", state.display, {"", *zoo_cards})
    require_among("final_deck", state.final_deck, finals)
    require_among("spare_projects", state.spare_projects, edition.base_projects)
    for seat, zoo in enumerate(state.zoos):
        require_among(f"zoos[{seat}].hand", zoo.hand, zoo_cards)
        require_among(f"zoos[{seat}].tucked", (card for _, card in zoo.tucked), zoo_cards)
        require_among(f"zoos[{seat}].finals", zoo.finals, finals)
        require_among(f"zoos[{seat}].animals", zoo.animals, edition.animals)
        require_among(f"zoos[{seat}].sponsors", zoo.sponsors, edition.sponsors)
        require_among(f"zoos[{seat}].rescued", zoo.rescued, edition.animals)
        require_among(f"zoos[{seat}].stored", zoo.stored, zoo_cards)
    for depth, frame in enumerate(state.stack):
        kind = finals if frame.step == "keep_final" else zoo_cards
        require_among(f"stack[{depth}].cards", frame.cards, kind)
    audit_pieces(every_card(state), [*edition.zoo_deck, *edition.base_projects, *finals])
    require_among("seen", state.seen, edition.cards)
    require_among("seen", state.seen.values(), range(EVERYONE + 1))


def _audit_course(state: State) -> None:
    """How far the game has come."""
    seats = range(len(state.zoos))
    require(
        state,
        seat=state.seat in seats,
        first=state.first in seats,
        head_start=0 <= state.head_start <= BOARD.most.appeal,
        break_left=0 <= state.break_left <= state.table.break_steps,
        breaks=0 <= state.breaks <= sum(state.turns),
        last_turns=state.last_turns is None
        or (0 <= state.last_turns <= len(seats) and state.phase != "setup"),
    )


def _audit_boards(state: State) -> None:
    """What the players share."""
    edition = state.edition
    table = state.table
    seats = range(len(state.zoos))
    require(
        state,
        display=len(state.display) == (0 if state.phase == "setup" else BOARD.display_slots),
        tiles=distinct_among(state.tiles, edition.tiles),
        bonus_tiles=_are_laid_out(state),
        donations=len(state.donations) <= len(table.donations)
        and all_among(state.donations, (NEUTRAL, *seats)),
        base_projects=len(state.base_projects) <= table.base_projects
        and all_among((posted.card for posted in state.base_projects), edition.base_projects),
        played_projects=len(state.played_projects) <= table.played_projects
        and all_among((posted.card for posted in state.played_projects), edition.projects),
    )
    for row in ("base_projects", "played_projects"):
        for index, posted in enumerate(getattr(state, row)):
            is_whole = len(posted.levels) == len(edition.projects[posted.card].levels)
            holders = range(NEUTRAL, len(seats))
            require(
                posted, f"{row}[{index}]", levels=is_whole and all_among(posted.levels, holders)
            )


def _are_laid_out(state: State) -> bool:
    track = BOARD.conservation
    spaces = Counter(space for space, _ in state.bonus_tiles)
    bonuses = [bonus for _, bonus in state.bonus_tiles]
    on_reputation = (BOARD.most.reputation,) if state.edition.has_reputation_tile else ()
    fit = spaces <= Counter(track.tiles_at * track.tiles_each + on_reputation)
    return fit and distinct_among(bonuses, state.edition.bonus_tiles)


def _audit_tracks(zoo: Zoo, path: str, turns_played: int) -> None:
    start = BOARD.start
    most = BOARD.most
    require(
        zoo,
        path,
        money=0 <= zoo.money <= _MOST_MONEY_A_TURN * (turns_played + 1),
        appeal=0 <= zoo.appeal <= most.appeal,
        conservation=0 <= zoo.conservation <= most.conservation,
        reputation=start.reputation <= zoo.reputation <= most.reputation,
        x_tokens=0 <= zoo.x_tokens <= most.x_tokens,
        workers=max(start.workers, len(zoo.at_work)) <= zoo.workers <= most.workers,
        at_work=all_among(zoo.at_work, BOARD.association.task_strength),
    )


def _borrowed_by(state: State, seat: int) -> Iterator[str]:
    for frame in state.stack:
        if frame.step == "card_in_use" and frame.seat == seat != frame.other:
            yield frame.action


def _audit_action_cards(zoo: Zoo, path: str, borrowed: Iterator[str]) -> None:
    cards = zoo.edition.action_cards
    require(
        zoo,
        path,
        row=sorted(zoo.row) == sorted(ACTIONS),
        alternatives=all_among(zoo.alternatives, cards)
        and distinct_among([cards[card].action for card in zoo.alternatives], ACTIONS),
        upgraded=distinct_among(zoo.upgraded, ACTIONS),
        venom=distinct_among(zoo.venom, ACTIONS),
        constricted=distinct_among(zoo.constricted, ACTIONS),
        multipliers=all_among(zoo.multipliers, ACTIONS),
        borrowed=not zoo.borrowed or zoo.borrowed in borrowed,
    )


def _audit_holdings(zoo: Zoo, path: str) -> None:
    hosts = (*zoo.animals, *zoo.sponsors, map_id(zoo.map))
    among = all_among if zoo.edition.drafted_actions else distinct_among  # a card allows twins
    require(
        zoo,
        path,
        map=zoo.map in zoo.edition.maps,
        partners=among(zoo.partners, CONTINENTS) and len(zoo.partners) <= BOARD.most.partner_zoos,
        universities=among(zoo.universities, zoo.edition.universities)
        and len(zoo.universities) <= BOARD.most.universities,
        opened=distinct_among(zoo.opened, range(len(TOKENS))),
        tucked=all_among((host for host, _ in zoo.tucked), hosts),
        markers=all_among(zoo.markers, zoo.sponsors),
        speciality=zoo.speciality in ("", *SIZE_CLASSES),
    )


def _audit_map(zoo: Zoo, path: str) -> None:
    kinds = zoo.edition.buildings
    covered = 0
    for index, building in enumerate(zoo.buildings):
        where = f"{path}.buildings[{index}]"
        require(building, where, kind=building.kind in kinds)
        require(
            building,
            where,
            cells=building.cells in placements(building.kind, zoo.edition)
            and not building.cells & covered,
            used=0 <= building.used <= (kinds[building.kind].capacity or 1),
        )
        covered |= building.cells
    require_among(f"{path}.lifted", (building.kind for building in zoo.lifted), kinds)
    placed = [b.kind for b in zoo.buildings + zoo.lifted if kinds[b.kind].group == "unique"]
    owned = filter(None, (zoo.edition.sponsors[card].building for card in zoo.sponsors))
    require(
        zoo,
        path,
        covered=zoo.covered == covered,
        unplaced=sorted([*placed, *zoo.unplaced]) == sorted(owned),
    )
