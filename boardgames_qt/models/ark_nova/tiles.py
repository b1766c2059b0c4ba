"""Partner zoos and universities: which lie on the board, which in the supply, and who may take one.

`State.tiles` lists every animal university that is left while their stand-in lies on the board.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, TASK_PARTNER_ZOO, suffix, university_id
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.state import State, Zoo, without


def _copies_in(zoo: Zoo, tile: str) -> int:
    return (zoo.partners if tile in PARTNER_ZOOS else zoo.universities).count(suffix(tile))


def in_supply(state: State, tile: str) -> int:
    """The copies that are neither on the board nor in a zoo."""
    owned = sum(_copies_in(zoo, tile) for zoo in state.zoos)
    if tile in state.edition.animal_universities:
        return 1 - owned
    return BOARD.association.copies - owned - (tile in state.tiles)


def board_after(state: State, tile: str, from_supply: bool) -> tuple[str, ...]:
    """The board's tiles once this one has been taken."""
    animal_universities = state.edition.animal_universities
    if tile not in animal_universities:
        return state.tiles if from_supply else without(state.tiles, tile)
    if from_supply:
        return without(state.tiles, tile)
    return tuple(other for other in state.tiles if other not in animal_universities)


def restocked(state: State) -> tuple[str, ...]:
    """The board's tiles after a break. The supply matters only where a card can draw on it."""
    edition = state.edition
    if not edition.drafted_actions:
        return edition.tiles

    def is_refilled(tile: str) -> bool:
        return in_supply(state, tile) > 0 and not all(_copies_in(z, tile) for z in state.zoos)

    return tuple(tile for tile in edition.tiles if tile in state.tiles or is_refilled(tile))


def tiles_of(state: State, task: str) -> Collection[str]:
    return PARTNER_ZOOS if task == TASK_PARTNER_ZOO else state.edition.university_tiles


def _board_faults(state: State, zoo: Zoo, tile: str) -> Iterator[Refusal]:
    animal_universities = state.edition.animal_universities
    if _copies_in(zoo, tile):
        yield Refusal("tile_owned", marks=(tile,))
    elif tile not in state.tiles:
        is_taken = tile in animal_universities and not in_supply(state, tile)
        yield Refusal("not_in_supply" if is_taken else "tile_gone", marks=(tile,))
    elif tile in animal_universities and any(
        university_id(name) in animal_universities for name in zoo.universities
    ):
        yield Refusal("animal_university_owned", marks=(tile,))


def tile_faults(state: State, zoo: Zoo, tile: str, from_supply: bool = False) -> Iterator[Refusal]:
    marks = (tile,)
    if not from_supply:
        yield from _board_faults(state, zoo, tile)
    elif in_supply(state, tile) <= 0:
        yield Refusal("not_in_supply", marks=marks)
    if tile in PARTNER_ZOOS:
        on_side_1 = BOARD.association.partner_zoos_on_side_1
        if len(zoo.partners) >= BOARD.most.partner_zoos:
            yield Refusal("partners_full", {"most": BOARD.most.partner_zoos}, marks)
        elif len(zoo.partners) >= on_side_1 and not zoo.side_two("association"):
            yield Refusal("partner_needs_side_2", {"most": on_side_1}, marks)
    elif len(zoo.universities) >= BOARD.most.universities and (
        from_supply or not _copies_in(zoo, tile)
    ):
        yield Refusal("universities_full", {"most": BOARD.most.universities}, marks)


def tile_moves(state: State, zoo: Zoo, task: str, from_supply: bool = False) -> Iterator[Move]:
    for tile in tiles_of(state, task):
        if not any(tile_faults(state, zoo, tile, from_supply)):
            yield Move("take", tile)
