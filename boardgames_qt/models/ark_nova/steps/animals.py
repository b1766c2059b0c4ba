"""The Animals action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD, at_strength
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.effects import Effect, gain
from boardgames_qt.models.ark_nova.gains import icons_enter, pay, printed_gains, receive
from boardgames_qt.models.ark_nova.housing import building_at, homes, housing_faults, set_used
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import (
    animal_faults,
    animal_price,
    homeless_faults,
    reach_faults,
    within_reach,
)
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action, side_in_use
from boardgames_qt.models.ark_nova.steps.ordering import outcomes_of
from boardgames_qt.models.core.values import Values

# The outcomes that pay for no animal, house none and meet no condition.
_NO_HELP = {"reputation", "conservation", "appeal", "x_token", "hire", "upgrade"}


def _house(zoo: Zoo, animal: Animal, place: str) -> list[Effect]:
    """Fill the enclosure, unless the animal joins a flock. Returns what the map pays for it."""
    building = building_at(zoo, place)
    if building is None:
        return []
    is_special = building.kind == animal.special
    set_used(zoo, building, building.used + animal.spaces if is_special else 1)
    return power_of(zoo).on_housing(zoo, animal, building)


def _small_run(zoo: Zoo, frame: Frame) -> bool:
    """Whether the action has earned the extras for playing only small animals."""
    return bool(frame.done and zoo.perk("extra_small_animal")) and all(
        zoo.edition.animals[card].size_class == "small" for card in frame.done
    )


class AnimalsAction(Action):
    decision = "animals"

    def _left(self, state: State, frame: Frame) -> int:
        return at_strength(side_in_use(state, frame).animals, frame.strength) - len(frame.done)

    def _reputation(self, state: State, frame: Frame) -> int:
        return at_strength(side_in_use(state, frame).animal_reputation, frame.strength)

    def is_strong_enough(self, state: State, frame: Frame) -> bool:
        return frame.strength > 0 and self._left(state, frame) > 0

    def can_begin(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        reputation = self._reputation(state, frame)
        if reputation and zoo.reputation < zoo.reputation_cap:
            zoo = copy(zoo)  # the reputation comes first, and may widen the range
            zoo.reputation += reputation
        return self.is_open(state, zoo, frame)

    def opens_with_help(self, state: State, frame: Frame) -> bool:
        """Whether its reputation sets off a bonus that might make an animal playable."""
        reputation = self._reputation(state, frame)
        reached = state.zoos[frame.seat].reputation + reputation
        if not reputation or reached not in BOARD.reputation.bonuses:
            return False
        opening = (gain("reputation", reputation, frame.action),)
        return not outcomes_of(state, frame.seat, opening) <= _NO_HELP

    def begin(self, play: Play, frame: Frame) -> None:
        receive(play, frame.seat, "reputation", self._reputation(play.state, frame), frame.action)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        left = self._left(state, frame)
        if left <= 0 and not (left == 0 and _small_run(zoo, frame)):
            return
        animals = state.edition.animals
        for card, slot in within_reach(state, zoo, frame.upgraded and left > 0):
            animal = animals.get(card)
            if animal is None or (not left and animal.size_class != "small"):
                continue
            if not any(animal_faults(state, zoo, animal, slot)):
                for place in homes(zoo, animal):
                    yield Move("play", card, place)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        seat = frame.seat
        zoo = state.zoos[seat]
        animal = play.edition.animals[move.piece]
        slot = state.slot_of(animal.id)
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
                if any(
                    perk.rule == "extra_small_animal" for perk in play.edition.sponsors[card].perks
                )
            )
            play.arise(frame.seat, [Effect("take_small", source=source)])

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "left": self._left(state, frame) or 1}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return frame.step if self._left(state, frame) else "extra_small_animal"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind != "play":
            return
        animal = zoo.edition.animals.get(move.piece)
        if animal is None:
            yield Refusal("not_an_animal")
            return
        left = self._left(state, frame)
        if not left and not frame.done:
            yield from self.obstacle(state, zoo, frame)
        elif not left and (animal.size_class != "small" or animal.id not in zoo.hand):
            yield Refusal("small_from_hand", marks=(animal.id,))
        yield from reach_faults(state, zoo, animal.id, frame.upgraded)
        yield from animal_faults(state, zoo, animal, state.slot_of(animal.id))
        yield from (
            housing_faults(zoo, animal, move.place) if move.place else homeless_faults(zoo, animal)
        )

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        if not self._left(state, frame):
            return [Refusal("strength", {"needed": frame.strength + 1, "strength": frame.strength})]
        held = tuple(card for card in zoo.hand if card in zoo.edition.animals)
        return [Refusal("no_animal", marks=held)]
