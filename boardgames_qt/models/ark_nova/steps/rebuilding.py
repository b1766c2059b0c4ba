"""Cutting an enclosure down, growing one, and moving buildings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import gain
from boardgames_qt.models.ark_nova.gains import covering_effects, receive
from boardgames_qt.models.ark_nova.housing import building_at
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import mask_named, place_id
from boardgames_qt.models.ark_nova.placement import placement_faults
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.rebuilding import (
    can_lift,
    cut_down_money,
    growths,
    lift,
    put_back,
    ways_back,
)
from boardgames_qt.models.ark_nova.state import Building, Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.core.values import Values


def _standing_at(zoo: Zoo, place: str) -> Building:
    building = building_at(zoo, place)
    assert building is not None
    return building


class CutDown(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        standard = zoo.edition.standard_sizes
        empty = (b for b in zoo.buildings if b.kind in standard and not b.used)
        return [Move("choose", place_id(building.cells)) for building in empty]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo = play.state.zoos[frame.seat]
        enclosure = _standing_at(zoo, move.piece)
        zoo.remove_building(enclosure)
        play.tell("removed", frame.seat, move.piece, kind=enclosure.kind, place=move.piece)
        receive(play, frame.seat, "money", cut_down_money(zoo, enclosure), frame.effect.source)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("not_empty", marks=(move.piece,))] if move.kind == "choose" else ()


class Grow(Step):
    """The larger enclosure is laid over the one that it replaces."""

    decision = "build"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [placement.move for _, placement in growths(zoo)]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo = play.state.zoos[frame.seat]
        old, larger = next(growth for growth in growths(zoo) if growth[1].move == move)
        effects = covering_effects(zoo, larger.cells & ~old.cells)
        if old.used:
            effects.append(gain("appeal", BOARD.abilities.grown_appeal, frame.effect.source))
        zoo.buildings = tuple(building for building in zoo.buildings if building != old)
        zoo.add_building(Building(move.piece, larger.cells, old.used))
        play.tell("grown", frame.seat, move.place, kind=move.piece, place=move.place)
        play.arise(frame.seat, effects)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"kinds": sorted({move.piece for move in self.moves(state, zoo, frame)})}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("not_grown")] if move.kind == "build" and move.place else ()


class Lift(Step):
    """Up to `left` buildings leave the map, as long as all could be put back."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        if frame.left and not zoo.unplaced:
            for building in zoo.buildings:
                if can_lift(zoo, building):
                    yield Move("choose", place_id(building.cells))

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        zoo = play.state.zoos[frame.seat]
        building = _standing_at(zoo, move.piece)
        frame.left -= 1
        lift(zoo, building)
        play.tell("lifted", frame.seat, move.piece, kind=building.kind, place=move.piece)

    def finish(self, play: Play, frame: Frame) -> None:
        play.push(Frame("put_back", frame.seat, frame.effect))

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("no_way_back", marks=(move.piece,))] if building_at(zoo, move.piece) else ()


class PutBack(Step):
    """A move's amount is the building's `used`. What the cells bring waits until all stand."""

    decision = "build"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for building, placement in ways_back(zoo):
            yield replace(placement.move, amount=building.used)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        zoo = play.state.zoos[frame.seat]
        building = next(b for b in zoo.lifted if (b.kind, b.used) == (move.piece, move.amount))
        cells = mask_named(move.place.split("+"))
        frame.effects += tuple(covering_effects(zoo, cells))
        put_back(zoo, building, cells)
        play.tell("put_back", frame.seat, move.place, kind=move.piece, place=move.place)

    def finish(self, play: Play, frame: Frame) -> None:
        play.arise(frame.seat, frame.effects)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"kinds": list(dict.fromkeys(building.kind for building in zoo.lifted))}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "build":
            return ()
        if all((b.kind, b.used) != (move.piece, move.amount) for b in zoo.lifted):
            return [Refusal("other_building", self.details(state, zoo, frame))]
        if not move.place:
            return ()
        return placement_faults(zoo, move.piece, move.place) or [Refusal("no_way_back")]
