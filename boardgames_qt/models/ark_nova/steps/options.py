"""Choosing one of several bonuses, which may have a price."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import price_text
from boardgames_qt.models.ark_nova.effects import Effect, gain, signed
from boardgames_qt.models.ark_nova.ids import area_id, bonus_id, suffix
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, StepKind
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import (
    buyable_sponsors,
    money_faults,
    persons_to_send,
)
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.verb_sequels import of_symbiosis
from boardgames_qt.models.core.values import Values

_PAYING_STEPS: dict[str, StepKind] = {"card": "discard", "sponsor": "discard_sponsor"}


def _is_of_use(state: State, zoo: Zoo, effect: Effect) -> bool:
    edition = zoo.edition
    if effect.what == "x_token":
        return zoo.x_tokens < BOARD.most.x_tokens
    if effect.do == "build":
        return any(legal_places(zoo, kind) for kind in effect.kinds)
    if effect.do == "expedition":
        return bool(persons_to_send(zoo))
    if effect.do == "prowl":
        return not any(card in edition.animals for card in zoo.hand)
    if effect.do == "take_sponsor":
        return any(card in edition.sponsors for card in state.display)
    if effect.do == "buy_sponsor":  # one card pays for playing another
        return len(zoo.hand) > effect.price and any(buyable_sponsors(state, zoo))
    return True


def _can_pay(zoo: Zoo, effect: Effect) -> bool:
    means = {
        "money": zoo.money,
        "x_token": zoo.x_tokens,
        "card": len(zoo.hand),
        "sponsor": sum(card in zoo.edition.sponsors for card in zoo.hand),
    }
    return means[effect.paid_in] >= effect.price


def option_faults(state: State, zoo: Zoo, bonus: str) -> Iterator[Refusal]:
    effect, piece = zoo.edition.bonuses[bonus], bonus_id(bonus)
    if effect.paid_in == "money":
        yield from money_faults(zoo, effect.price, piece)
    elif not _can_pay(zoo, effect):
        yield Refusal("cannot_pay", {"price": price_text(effect)}, (piece,))
    if not _is_of_use(state, zoo, effect):
        yield Refusal("no_use", marks=(piece,))


def open_options(state: State, zoo: Zoo, bonuses: Iterable[str]) -> list[str]:
    return [bonus_id(bonus) for bonus in bonuses if not any(option_faults(state, zoo, bonus))]


def buy(play: Play, seat: int, bonus: str, source: str) -> None:
    """The price is paid first, so a question about cards goes on top."""
    effect = play.edition.bonus_effect(bonus, source)
    play.tell("chose", seat, bonus_id(bonus), piece=bonus_id(bonus))
    play.arise(seat, [replace(effect, price=0, paid_in="money")])
    if step := _PAYING_STEPS.get(effect.paid_in):
        play.push(Frame(step, seat, left=effect.price))
    else:
        play.move_track(seat, effect.paid_in, -effect.price, source)


class Choose(Step):
    """`left` times, one of the effect's options."""

    spends = True

    def options(self, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return frame.effect.options if frame.left else ()

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        pieces = open_options(state, zoo, self.options(zoo, frame))
        return [Move("choose", piece) for piece in pieces]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        buy(play, frame.seat, suffix(move.piece), frame.effect.source)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"options": [bonus_id(bonus) for bonus in self.options(zoo, frame)]}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        bonus = suffix(move.piece)
        return option_faults(state, zoo, bonus) if bonus in self.options(zoo, frame) else ()


class ClaimArea(Step):
    """Which continent's marker to take off the map."""

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        names = (area.name for area in power_of(zoo).areas)
        return [Move("choose", area_id(name)) for name in names if name not in zoo.claimed]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.arise(frame.seat, [replace(frame.effect, what=suffix(move.piece))])


class AreaReward(Choose):
    """The marker stays if no reward is taken."""

    def options(self, zoo: Zoo, frame: Frame) -> tuple[str, ...]:
        return () if frame.effect.what in zoo.claimed else zoo.layout.feature.rewards

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo, area = play.state.zoos[frame.seat], area_id(frame.effect.what)
        power = power_of(zoo)
        zoo.claimed += (frame.effect.what,)
        play.tell("area_claimed", frame.seat, area, piece=area)
        effects = [play.edition.bonus_effect(suffix(move.piece), power.source)]
        if len(zoo.claimed) == len(power.areas):
            effects.append(gain("conservation", power.n, power.source))
        play.arise(frame.seat, effects)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {**super().details(state, zoo, frame), "area": area_id(frame.effect.what)}


class Symbiosis(Step):
    def _abilities(self, state: State, zoo: Zoo, frame: Frame) -> dict[str, Effect]:
        return {effect.id: effect for effect in of_symbiosis(state, zoo, frame.effect, 1)}

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", piece) for piece in self._abilities(state, zoo, frame)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        ability = self._abilities(play.state, play.state.zoos[frame.seat], frame)[move.piece]
        play.tell("chose", frame.seat, ability.source, piece=move.piece)
        play.arise(frame.seat, signed([ability], frame.effect.source))
