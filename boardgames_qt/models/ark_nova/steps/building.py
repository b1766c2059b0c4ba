"""The Build action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind, Side
from boardgames_qt.models.ark_nova.gains import pay, receive
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import cells_of, mask_named
from boardgames_qt.models.ark_nova.placement import legal_places, placement_faults
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import money_faults
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action, side_in_use, use_extra
from boardgames_qt.models.ark_nova.steps.free_building import construct
from boardgames_qt.models.core.values import Values

# What the extra of an alternative card has been used for. A move's amount of 1 asks for the first.
EXTRA_BUILDING, EXTRA_COPY, TERRAIN = "building", "copy", "terrain"


def _may_cover_terrain(side: Side, frame: Frame) -> bool:
    return side.covers_terrain and TERRAIN not in frame.extras


def _terrain_fee(zoo: Zoo, side: Side) -> int:
    return 0 if zoo.perk("ignore_terrain") else side.terrain_price


def building_price(zoo: Zoo, side: Side, move: Move) -> int:
    """What a move of the Build action costs, with the side in use."""
    if move.amount:
        return side.extra_price
    on_terrain = (cells_of(move.place) or 0) & ~zoo.layout.land
    return zoo.edition.buildings[move.piece].price + (_terrain_fee(zoo, side) if on_terrain else 0)


class _Tally(NamedTuple):
    strength: int
    copies: int  # the buildings that only a sponsor's second copy can account for


def _tally(zoo: Zoo, side: Side, frame: Frame, built: tuple[str, ...]) -> _Tally:
    """The second copy takes no strength, so it is the largest repeat that it can be."""
    kinds = zoo.edition.buildings
    repeats = [kinds[kind] for at, kind in enumerate(built) if kind in built[:at]]
    barred = [k for k in repeats if not (side.repeats_enclosures and k.group == "standard")]
    has_copy = zoo.perk("second_copy") and EXTRA_COPY not in frame.extras
    spared = max((kind.size for kind in barred or repeats), default=0) if barred or has_copy else 0
    strength = sum(kinds[kind].size for kind in built) - spared
    return _Tally(strength, len(barred) + (EXTRA_COPY in frame.extras))


class BuildAction(Action):
    decision = "build"
    uses_hand = False

    def may_stop(self, frame: Frame) -> bool:
        return bool(frame.done or frame.extras)

    def _strength_left(self, zoo: Zoo, side: Side, frame: Frame) -> int:
        if not frame.done:
            return frame.strength + side.size_bonus
        if not frame.upgraded:
            return 0
        return frame.strength + side.size_bonus - _tally(zoo, side, frame, frame.done).strength

    def could_go_on(self, state: State, frame: Frame) -> bool:
        zoo, side = state.zoos[frame.seat], side_in_use(state, frame)
        return self.may_stop(frame) and self._strength_left(zoo, side, frame) > 0

    def _repeat_faults(
        self, zoo: Zoo, side: Side, frame: Frame, kind: BuildingKind
    ) -> Iterator[Refusal]:
        tally = _tally(zoo, side, frame, (*frame.done, kind.id))
        if kind.group == "special" or tally.copies > zoo.perk("second_copy"):
            yield Refusal("built_already", {"kind": kind.id}, (kind.id,))
        elif tally.strength > frame.strength + side.size_bonus:
            left = self._strength_left(zoo, side, frame)
            yield Refusal("strength", {"needed": kind.size, "strength": left}, (kind.id,))

    def _kind_faults(
        self, zoo: Zoo, side: Side, frame: Frame, kind: BuildingKind
    ) -> Iterator[Refusal]:
        marks = (kind.id,)
        if kind.id in frame.done:
            yield from self._repeat_faults(zoo, side, frame, kind)
        elif frame.done and not frame.upgraded:
            yield Refusal("one_building", marks=marks)
        elif kind.size > (left := self._strength_left(zoo, side, frame)):
            yield Refusal("strength", {"needed": kind.size, "strength": left}, marks)
        if kind.needs_build_2 and not frame.upgraded:
            yield Refusal("kind_needs_build_2", {"kind": kind.id}, marks)
        yield from money_faults(zoo, kind.price, kind.id)

    def _extra_faults(self, zoo: Zoo, side: Side, frame: Frame, kind: str) -> Iterator[Refusal]:
        if kind != side.extra_building:
            yield Refusal("no_extra", marks=(kind,))
            return
        has_copy = zoo.perk("second_copy") > _tally(zoo, side, frame, frame.done).copies
        if EXTRA_BUILDING in frame.extras and not has_copy:
            yield Refusal("extra_used", marks=(kind,))
        yield from money_faults(zoo, side.extra_price, kind)

    def _moves_for(self, zoo: Zoo, side: Side, frame: Frame, kind: BuildingKind) -> list[Move]:
        if kind.price > zoo.money or any(self._kind_faults(zoo, side, frame, kind)):
            return []
        over_terrain = _may_cover_terrain(side, frame)
        covers = over_terrain and kind.price + _terrain_fee(zoo, side) <= zoo.money
        return [placement.move for placement in legal_places(zoo, kind.id, covers)]

    def offers(self, state: State, frame: Frame, move: Move) -> bool:
        kind = state.edition.buildings.get(move.piece)
        if kind is None or kind.group == "unique" or move.amount:
            return super().offers(state, frame, move)
        return move in self._moves_for(
            state.zoos[frame.seat], side_in_use(state, frame), frame, kind
        )

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        side = side_in_use(state, frame)
        for kind in zoo.edition.for_sale:
            yield from self._moves_for(zoo, side, frame, kind)
        extra = side.extra_building
        if extra and not any(self._extra_faults(zoo, side, frame, extra)):
            yield from [replace(place.move, amount=1) for place in legal_places(zoo, extra)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        zoo, side = play.state.zoos[frame.seat], side_in_use(play.state, frame)
        on_terrain = mask_named(move.place.split("+")) & ~zoo.layout.land
        if move.amount:
            use_extra(play, frame, EXTRA_COPY if EXTRA_BUILDING in frame.extras else EXTRA_BUILDING)
        else:
            frame.done += (move.piece,)
        pay(play, frame.seat, building_price(zoo, side, move), move.piece)
        if on_terrain and _may_cover_terrain(side, frame):
            use_extra(play, frame, TERRAIN)
            receive(play, frame.seat, "money", side.terrain_money, frame.alternative)
        construct(play, frame.seat, move)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        side = side_in_use(state, frame)
        own: Values = {"left": self._strength_left(zoo, side, frame)}
        if side.extra_building:
            own |= {"extra": side.extra_building, "price": side.extra_price}
        return {**super().details(state, zoo, frame), **own}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        side = side_in_use(state, frame)
        if self._strength_left(zoo, side, frame):
            return frame.step
        has_extra = side.extra_building and EXTRA_BUILDING not in frame.extras
        return "build_extra" if has_extra else "build_copy"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        kind = zoo.edition.buildings.get(move.piece)
        if move.kind != "build" or kind is None:
            return
        if kind.group == "unique":
            yield Refusal("sponsors_only", marks=(move.piece,))
            return
        side = side_in_use(state, frame)
        over_terrain = _may_cover_terrain(side, frame)
        if move.amount:
            yield from self._extra_faults(zoo, side, frame, kind.id)
        else:
            yield from self._kind_faults(zoo, side, frame, kind)
        if over_terrain and kind.price <= zoo.money:
            yield from money_faults(zoo, building_price(zoo, side, move), kind.id)
        if move.place:
            yield from placement_faults(zoo, move.piece, move.place, over_terrain)
        elif not legal_places(zoo, move.piece, over_terrain):
            yield Refusal("no_place", {"kind": move.piece}, (move.piece,))

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        return [*money_faults(zoo, BOARD.price_per_cell, "build")] or [Refusal("map_full")]
