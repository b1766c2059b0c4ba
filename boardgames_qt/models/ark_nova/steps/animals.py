"""The Animals action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD, Side, at_strength, reaches
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.effects import Effect, gain
from boardgames_qt.models.ark_nova.gains import (
    icons_enter,
    pay,
    printed_gains,
    receive,
    spend_tile,
    stir_the_reef,
)
from boardgames_qt.models.ark_nova.housing import each_home, housing_faults
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import (
    animal_faults,
    animal_price,
    homeless_faults,
    reach_faults,
    shortfall,
    waiving,
    within_reach,
)
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action, side_in_use, use_extra
from boardgames_qt.models.ark_nova.steps.lodging import house
from boardgames_qt.models.ark_nova.steps.ordering import outcomes_of
from boardgames_qt.models.core.values import Values

# The outcomes that pay for no animal, house none and meet no condition.
_NO_HELP = {"reputation", "conservation", "appeal", "x_token", "hire", "upgrade"}
# An alternative card may waive a condition for the action's only animal: a move with amount 1.
LONE_ANIMAL = "lone_animal"


def _small_run(zoo: Zoo, frame: Frame) -> bool:
    """Whether the action has earned the extras for playing only small animals."""
    return bool(frame.done and zoo.perk("extra_small_animal")) and all(
        zoo.edition.animals[card].size_class == "small" for card in frame.done
    )


def discount_of(side: Side, frame: Frame) -> int:
    return 0 if frame.done else side.first_discount


def _may_settle_for_one(side: Side, frame: Frame) -> bool:
    return not frame.done and reaches(frame.strength, side.lone_waiver_from)


def _use_up_waivers(play: Play, seat: int, animal: Animal, waived: int) -> None:
    zoo = play.state.zoos[seat]
    used = waiving(play.state, zoo, animal, waived)
    if used.camouflage:
        zoo.camouflage -= used.camouflage
        play.tell("camouflage_used", seat, animal.id, card=animal.id)
    if used.spends_tile:
        spend_tile(play, seat, "ignore_conditions")


def _effects_of(play: Play, frame: Frame, animal: Animal) -> list[Effect]:
    """All that an animal sets off once it is in the zoo, but for its printed gains."""
    zoo = play.state.zoos[frame.seat]
    effects = [*play.state.abilities_of(animal), *side_in_use(play.state, frame).per_animal]
    if animal.reef:
        effects += stir_the_reef(play, frame.seat)
    for trigger in zoo.triggers("speciality_played"):
        if trigger.what == zoo.speciality == animal.size_class:
            effects.append(trigger.effect)
    return effects + icons_enter(play, frame.seat, animal.icons)


class AnimalsAction(Action):
    decision = "animals"

    def _left(self, state: State, frame: Frame) -> int:
        most = at_strength(side_in_use(state, frame).animals, frame.strength)
        return (1 if LONE_ANIMAL in frame.extras else most) - len(frame.done)

    def could_go_on(self, state: State, frame: Frame) -> bool:
        return bool(frame.done) and self._left(state, frame) > 0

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
        has_bonus = reached in BOARD.reputation.bonuses or reached > BOARD.most.reputation
        if not reputation or not has_bonus:
            return False
        opening = (gain("reputation", reputation, frame.action),)
        return not outcomes_of(state, frame.seat, opening) <= _NO_HELP

    def begin(self, play: Play, frame: Frame) -> None:
        receive(play, frame.seat, "reputation", self._reputation(play.state, frame), frame.action)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        left = self._left(state, frame)
        if left <= 0 and not (left == 0 and _small_run(zoo, frame)):
            return
        animals, side = state.edition.animals, side_in_use(state, frame)
        discount, may_settle = discount_of(side, frame), _may_settle_for_one(side, frame)
        for card, slot in within_reach(state, zoo, frame.upgraded and left > 0):
            animal = animals.get(card)
            if animal is None or (not left and animal.size_class != "small"):
                continue
            for waived in (0, 1) if may_settle and shortfall(state, zoo, animal) else (0,):
                if not any(animal_faults(state, zoo, animal, slot, discount, waived)):
                    for place in each_home(zoo, animal):
                        yield Move("play", card, place, amount=waived)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state = play.state
        seat = frame.seat
        zoo = state.zoos[seat]
        animal, side = play.edition.animals[move.piece], side_in_use(state, frame)
        price = animal_price(zoo, animal, state.slot_of(animal.id), discount_of(side, frame))
        effects = printed_gains(animal)
        if side.marked_reputation and state.marker_of(animal.id) == seat:
            effects.append(gain("reputation", side.marked_reputation, frame.alternative))
        frame.done += (animal.id,)
        play.tell("played", seat, animal.id, move.place, card=animal.id, place=move.place)
        if move.amount:
            use_extra(play, frame, LONE_ANIMAL)
        _use_up_waivers(play, seat, animal, move.amount)
        pay(play, seat, price, animal.id)
        play.lift(seat, animal.id)
        from_the_map, questions = house(play, seat, animal, move.place)
        zoo.animals += (animal.id,)
        play.arise(seat, effects + from_the_map + _effects_of(play, frame, animal))
        play.push(*questions)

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
        side, slot = side_in_use(state, frame), state.slot_of(animal.id)
        waived = int(_may_settle_for_one(side, frame) and (move.amount > 0 or not move.place))
        if move.amount and not waived:
            yield Refusal("no_extra")
        yield from animal_faults(state, zoo, animal, slot, discount_of(side, frame), waived)
        yield from (
            housing_faults(zoo, animal, move.place) if move.place else homeless_faults(zoo, animal)
        )

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        if not self._left(state, frame):
            return [Refusal("strength", {"needed": frame.strength + 1, "strength": frame.strength})]
        held = tuple(card for card in zoo.hand if card in zoo.edition.animals)
        return [Refusal("no_animal", marks=held)]
