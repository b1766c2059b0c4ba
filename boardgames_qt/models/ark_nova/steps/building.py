"""The Build action, free and unique buildings, and what a new building sets off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.gains import building_effects, pay
from boardgames_qt.models.ark_nova.housing import (
    building_at,
    enclosures_to_empty,
    has_room,
    housing_faults,
    set_used,
)
from boardgames_qt.models.ark_nova.ids import is_unique
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import GRID, mask_named, place_id
from boardgames_qt.models.ark_nova.placement import legal_places, placement_faults
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import money_faults
from boardgames_qt.models.ark_nova.state import Building, Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Action, Step
from boardgames_qt.models.core.values import Values


def _construct(play: Play, seat: int, move: Move) -> None:
    zoo = play.state.zoos[seat]
    cells = mask_named(move.place.split("+"))
    effects = building_effects(zoo, play.edition.buildings[move.piece], cells)
    zoo.add_building(Building(move.piece, cells))
    zoo.unplaced = without(zoo.unplaced, move.piece)
    play.tell("built", seat, move.place, kind=move.piece, place=move.place)
    play.arise(seat, effects)


class BuildAction(Action):
    decision = "build"

    def _strength_left(self, zoo: Zoo, frame: Frame) -> int:
        if not frame.done:
            return frame.strength
        if not frame.upgraded:
            return 0
        return frame.strength - sum(zoo.edition.buildings[kind].size for kind in set(frame.done))

    def _kind_faults(self, zoo: Zoo, frame: Frame, kind: BuildingKind) -> Iterator[Refusal]:
        marks = (kind.id,)
        if kind.id in frame.done:
            copied = len(frame.done) > len(set(frame.done))
            if copied or kind.group == "special" or not zoo.perk("second_copy"):
                yield Refusal("built_already", {"kind": kind.id}, marks)
        elif frame.done and not frame.upgraded:
            yield Refusal("one_building", marks=marks)
        elif kind.size > (left := self._strength_left(zoo, frame)):
            yield Refusal("strength", {"needed": kind.size, "strength": left}, marks)
        if kind.needs_build_2 and not frame.upgraded:
            yield Refusal("kind_needs_build_2", {"kind": kind.id}, marks)
        yield from money_faults(zoo, kind.price, kind.id)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for kind in zoo.edition.for_sale:
            if not any(self._kind_faults(zoo, frame, kind)):
                yield from [placement.move for placement in legal_places(zoo, kind.id)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.done += (move.piece,)
        pay(play, frame.seat, play.edition.buildings[move.piece].price, move.piece)
        _construct(play, frame.seat, move)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "left": self._strength_left(zoo, frame)}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return "build_copy" if not self._strength_left(zoo, frame) else frame.step

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind == "build" and (kind := zoo.edition.buildings.get(move.piece)):
            if kind.group == "unique":
                yield Refusal("sponsors_only", marks=(move.piece,))
                return
            yield from self._kind_faults(zoo, frame, kind)
            if move.place:
                yield from placement_faults(zoo, move.piece, move.place)
            elif not legal_places(zoo, move.piece):
                yield Refusal("no_place", {"kind": move.piece}, (move.piece,))

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        return [*money_faults(zoo, BOARD.price_per_cell, "build")] or [Refusal("map_full")]


class FreeBuild(Step):
    decision = "build"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for kind in frame.effect.kinds if frame.left else ():
            yield from [placement.move for placement in legal_places(zoo, kind)]

    def may_stop(self, frame: Frame) -> bool:
        return not is_unique(frame.effect.kinds[0])

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        _construct(play, frame.seat, move)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"kinds": list(frame.effect.kinds)}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return frame.step if self.may_stop(frame) else "build_unique"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "build":
            return ()
        if move.piece not in frame.effect.kinds:
            return [Refusal("other_building", {"kinds": list(frame.effect.kinds)})]
        return placement_faults(zoo, move.piece, move.place)


class ExtraBonus(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        cells = zoo.layout.bonus_cells & ~zoo.covered
        return [Move("choose", cell) for cell in GRID.names_in(cells)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        bonus = play.state.zoos[frame.seat].layout.bonuses[GRID.cell_named[move.piece]]
        play.arise(frame.seat, [play.edition.bonus_effect(bonus, move.piece)])


def vacate(play: Play, seat: int, animal: Animal) -> None:
    """Empty the standard enclosure that an animal leaves, asking if several are as good."""
    places = tuple(place_id(b.cells) for b in enclosures_to_empty(play.state.zoos[seat], animal))
    if len(places) > 1:
        play.push(Frame("vacate", seat, options=places))
    elif places:
        _empty(play, seat, places[0])


def _empty(play: Play, seat: int, place: str) -> None:
    zoo = play.state.zoos[seat]
    building = building_at(zoo, place)
    assert building is not None
    set_used(zoo, building, 0)
    play.tell("emptied", seat, place, kind=building.kind, place=place)


class Vacate(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", place) for place in frame.options]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        _empty(play, frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("not_smallest", marks=frame.options)] if move.kind == "choose" else ()


class MoveIn(Step):
    """Animals are dragged into a new special enclosure just as they are played."""

    decision = "animals"

    def _house(self, zoo: Zoo, frame: Frame) -> Building:
        return next(b for b in zoo.buildings if b.kind == frame.effect.what)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        house = self._house(zoo, frame)
        for card in zoo.animals:
            if card not in frame.done and has_room(zoo, zoo.edition.animals[card], house):
                yield Move("play", card, place_id(house.cells))

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        zoo = play.state.zoos[frame.seat]
        animal = play.edition.animals[move.piece]
        house = self._house(zoo, frame)
        frame.done += (animal.id,)
        set_used(zoo, house, house.used + animal.spaces)
        play.tell("moved_in", frame.seat, animal.id, move.place, card=animal.id, kind=house.kind)
        vacate(play, frame.seat, animal)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "play" or move.piece not in zoo.animals:
            return ()
        if move.piece in frame.done:
            return [Refusal("moved_already", marks=(move.piece,))]
        place = place_id(self._house(zoo, frame).cells)
        return housing_faults(zoo, zoo.edition.animals[move.piece], place)
