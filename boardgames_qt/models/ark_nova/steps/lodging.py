"""Animals entering and leaving enclosures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.housing import (
    building_at,
    enclosures_to_empty,
    has_room,
    housing_faults,
    set_used,
    special_home,
    terrain_suits,
)
from boardgames_qt.models.ark_nova.ids import split_id, split_of
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, StepKind
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Building, Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.token_splits import Split, splits_into, splits_out_of
from boardgames_qt.models.core.values import Values


def _of_kind(zoo: Zoo, kind: str) -> Building:
    return next(building for building in zoo.buildings if building.kind == kind)


def _fill(play: Play, seat: int, animal: Animal, split: Iterable[str]) -> list[Effect]:
    """Put tokens on special enclosures. Returns what the map pays for it."""
    zoo, effects = play.state.zoos[seat], []
    for kind, tokens in Counter(split).items():
        building = _of_kind(zoo, kind)
        set_used(zoo, building, building.used + tokens)
        play.tell("spaces_taken", seat, place_id(building.cells), kind=kind, n=tokens)
        effects += power_of(zoo).on_housing(zoo, animal, building)
    return list(dict.fromkeys(effects))


def house(play: Play, seat: int, animal: Animal, place: str) -> tuple[list[Effect], list[Frame]]:
    """Returns what the map pays for it, and a question if the tokens can be spread in several ways.

    An animal that joins a flock fills nothing.
    """
    zoo = play.state.zoos[seat]
    building = building_at(zoo, place)
    if building is None:
        return [], []
    if building.kind == animal.special:
        set_used(zoo, building, building.used + animal.spaces)
    elif building.kind in zoo.edition.standard_sizes:
        set_used(zoo, building, 1)
    elif animal.aquarium:
        splits = splits_into(zoo, animal, building)
        if len(splits) == 1:
            return _fill(play, seat, animal, splits[0]), []
        return [], [_about_tokens("split", seat, animal, splits)]
    return power_of(zoo).on_housing(zoo, animal, building), []


def _about_tokens(step: StepKind, seat: int, animal: Animal, splits: list[Split]) -> Frame:
    return Frame(step, seat, done=(animal.id,), options=tuple(map(split_id, splits)))


class SplitTokens(Step):
    """`done` names the animal, and the first of the `options` is the default."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", split) for split in frame.options]

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return Move("choose", frame.options[0])

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"card": frame.done[0]}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        animal = play.edition.animals[frame.done[0]]
        play.arise(frame.seat, _fill(play, frame.seat, animal, split_of(move.piece)))


class Unhouse(SplitTokens):
    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        _free(play, frame.seat, split_of(move.piece))


def _free(play: Play, seat: int, split: Iterable[str]) -> None:
    zoo = play.state.zoos[seat]
    for kind, tokens in Counter(split).items():
        building = _of_kind(zoo, kind)
        set_used(zoo, building, building.used - tokens)
        play.tell("spaces_freed", seat, place_id(building.cells), kind=kind, n=tokens)


def _free_sea_room(play: Play, seat: int, animal: Animal, spared: Collection[str]) -> None:
    """Tokens before a standard enclosure, and either before one that lacks its rock or water."""
    zoo = play.state.zoos[seat]
    splits = splits_out_of(zoo, animal, heeds_terrain=True, spared=spared)
    suited = (b for b in enclosures_to_empty(zoo, animal) if terrain_suits(zoo, animal, b))
    if not splits and not any(suited):
        splits = splits_out_of(zoo, animal, heeds_terrain=False, spared=spared)
    if len(splits) > 1:
        play.push(_about_tokens("unhouse", seat, animal, splits))
    elif splits:
        _free(play, seat, splits[0])
    else:
        vacate(play, seat, animal)


def free_room(play: Play, seat: int, animal: Animal, new_home: str = "") -> None:
    """For an animal that is released, or that moves into a building of this kind."""
    if animal.aquarium is not None:
        pool = play.edition.aquariums
        _free_sea_room(play, seat, animal, spared=pool if new_home in pool else [new_home])
    elif not new_home and (home := special_home(play.state.zoos[seat], animal)):
        _free(play, seat, [home.kind] * animal.spaces)
    else:
        vacate(play, seat, animal)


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
        return _of_kind(zoo, frame.effect.what or frame.effect.source)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        home = self._house(zoo, frame)
        for card in zoo.animals:
            if card not in frame.done and has_room(zoo, zoo.edition.animals[card], home):
                yield Move("play", card, place_id(home.cells))

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        seat, animal = frame.seat, play.edition.animals[move.piece]
        kind = self._house(play.state.zoos[seat], frame).kind
        frame.done += (animal.id,)
        play.tell("moved_in", seat, animal.id, move.place, card=animal.id, kind=kind)
        effects, questions = house(play, seat, animal, move.place)
        play.arise(seat, effects)
        play.push(*questions)
        free_room(play, seat, animal, new_home=kind)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind != "play" or move.piece not in zoo.animals:
            return ()
        if move.piece in frame.done:
            return [Refusal("moved_already", marks=(move.piece,))]
        place = place_id(self._house(zoo, frame).cells)
        return housing_faults(zoo, zoo.edition.animals[move.piece], place)
