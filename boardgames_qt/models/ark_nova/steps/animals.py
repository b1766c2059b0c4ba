"""The Animals action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS, at_strength
from boardgames_qt.models.ark_nova.cards import ANIMALS, SPONSORS, Animal
from boardgames_qt.models.ark_nova.effects import Effect, gain
from boardgames_qt.models.ark_nova.gains import icons_enter, pay, printed_gains, receive
from boardgames_qt.models.ark_nova.housing import building_at, homes, housing_faults, set_used
from boardgames_qt.models.ark_nova.ids import map_id
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import (
    animal_faults,
    animal_price,
    homeless_faults,
    reach_faults,
    within_reach,
)
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action
from boardgames_qt.models.ark_nova.steps.ordering import outcomes_of
from boardgames_qt.models.core.values import Values

# The outcomes that pay for no animal, house none and meet no condition.
_NO_HELP = {"reputation", "conservation", "appeal", "x_token", "hire", "upgrade"}


def _house(zoo: Zoo, animal: Animal, place: str) -> list[Effect]:
    """Fill the enclosure, unless the animal joins a flock. Returns what the map pays for it."""
    building, feature = building_at(zoo, place), zoo.layout.feature
    if building is None:
        return []
    if BUILDINGS[building.kind].group == "special":
        set_used(zoo, building, building.used + animal.spaces)
        return []
    set_used(zoo, building, 1)
    if feature.rule == "tower" and building.cells & feature.beside:
        return [gain("appeal", feature.n, map_id(zoo.map))]
    return []


def _small_run(zoo: Zoo, frame: Frame) -> bool:
    """Whether the action has earned the extras for playing only small animals."""
    return bool(frame.done and zoo.perk("extra_small_animal")) and all(
        ANIMALS[card].size_class == "small" for card in frame.done
    )


class AnimalsAction(Action):
    decision = "animals"

    def _left(self, frame: Frame) -> int:
        return at_strength(BOARD.sides[frame.upgraded].animals, frame.strength) - len(frame.done)

    def _reputation(self, frame: Frame) -> int:
        return at_strength(BOARD.sides[frame.upgraded].animal_reputation, frame.strength)

    def can_begin(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        if self._reputation(frame) and zoo.reputation < zoo.reputation_cap:
            zoo = copy(zoo)  # the reputation comes first, and may widen the range
            zoo.reputation += self._reputation(frame)
        return self.is_open(state, zoo, frame)

    def opens_with_help(self, state: State, frame: Frame) -> bool:
        """Whether its reputation sets off a bonus that might make an animal playable."""
        reputation = self._reputation(frame)
        reached = state.zoos[frame.seat].reputation + reputation
        if not reputation or reached not in BOARD.reputation.bonuses:
            return False
        opening = (gain("reputation", reputation, frame.action),)
        return not outcomes_of(state, frame.seat, opening) <= _NO_HELP

    def begin(self, play: Play, frame: Frame) -> None:
        receive(play, frame.seat, "reputation", self._reputation(frame), frame.action)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        left = self._left(frame)
        if left <= 0 and not (left == 0 and _small_run(zoo, frame)):
            return
        for card, slot in within_reach(state, zoo, frame.upgraded and left > 0):
            animal = ANIMALS.get(card)
            if animal is None or (not left and animal.size_class != "small"):
                continue
            if not any(animal_faults(state, zoo, animal, slot)):
                for place in homes(zoo, animal):
                    yield Move("play", card, place)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, seat, animal = play.state, frame.seat, ANIMALS[move.piece]
        zoo, slot = state.zoos[seat], state.slot_of(animal.id)
        frame.done += (animal.id,)
        play.tell("played", seat, animal.id, move.place, card=animal.id, place=move.place)
        pay(play, seat, animal_price(zoo, animal, slot), animal.id)
        play.lift(seat, animal.id)
        effects = printed_gains(animal) + _house(zoo, animal, move.place)
        zoo.animals += (animal.id,)
        effects += animal.solo_abilities if state.solo else animal.abilities
        for trigger in zoo.triggers("speciality_played"):
            if trigger.what == zoo.speciality == animal.size_class:
                effects.append(trigger.effect)
        play.arise(seat, effects + icons_enter(play, seat, animal.icons))

    def finish(self, play: Play, frame: Frame) -> None:
        zoo = play.state.zoos[frame.seat]
        if _small_run(zoo, frame):
            source = next(
                card
                for card in zoo.sponsors
                if any(perk.rule == "extra_small_animal" for perk in SPONSORS[card].perks)
            )
            play.arise(frame.seat, [Effect("take_small", source=source)])

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "left": self._left(frame) or 1}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return frame.step if self._left(frame) else "extra_small_animal"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind != "play":
            return
        animal = ANIMALS.get(move.piece)
        if animal is None:
            yield Refusal("not_an_animal")
            return
        if not self._left(frame) and not frame.done:
            yield from self.obstacle(state, zoo, frame)
        elif not self._left(frame) and (animal.size_class != "small" or animal.id not in zoo.hand):
            yield Refusal("small_from_hand", marks=(animal.id,))
        yield from reach_faults(state, zoo, animal.id, frame.upgraded)
        yield from animal_faults(state, zoo, animal, state.slot_of(animal.id))
        yield from (
            housing_faults(zoo, animal, move.place) if move.place else homeless_faults(zoo, animal)
        )

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        if not self._left(frame):
            return [Refusal("strength", {"needed": frame.strength + 1, "strength": frame.strength})]
        return [Refusal("no_animal", marks=tuple(card for card in zoo.hand if card in ANIMALS))]
