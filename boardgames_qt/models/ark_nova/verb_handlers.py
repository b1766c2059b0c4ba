"""What each verb does at once. Whatever must be asked is left to a step."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from boardgames_qt.models.ark_nova import gains
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import advance_break, discard_finals, receive
from boardgames_qt.models.ark_nova.ids import kept_id, seat_id
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State


@dataclass(frozen=True)
class Asks:
    """The handler of a verb that is a question: it leaves all to a step."""

    step: StepKind

    def __call__(self, play: Play, seat: int, effect: Effect) -> None:
        play.push(Frame(self.step, seat, effect, left=effect.n))


def collect(play: Play, seat: int, effect: Effect) -> None:
    amount = size_of(play.state, seat, effect)
    receive(play, seat, effect.what, amount, effect.source)
    if effect.rivals_money:
        for rival in play.state.seats_from(seat)[1:]:
            receive(play, rival, "money", amount * effect.rivals_money, effect.source)


def jump(play: Play, seat: int, effect: Effect) -> None:
    advance_break(play, seat, effect.n)
    receive(play, seat, "money", effect.n, effect.source)


def markers(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].markers += (effect.source,) * effect.n
    play.tell("markers", seat, effect.source, card=effect.source, n=effect.n)


def take_sponsors(play: Play, seat: int, effect: Effect) -> None:
    for card in play.state.display:
        if card in play.edition.sponsors:
            play.take_from_display(seat, card)


def milestone(play: Play, seat: int, effect: Effect) -> None:
    if effect.n == BOARD.conservation.discard_final_at:
        discard_finals(play)
    else:
        is_upgrade = effect.n == BOARD.conservation.upgrade_at
        play.push(Frame("upgrade_or_worker" if is_upgrade else "bonus_tile", seat, effect))


def hire(play: Play, seat: int, effect: Effect) -> None:
    gains.hire(play, seat)


def draw(play: Play, seat: int, effect: Effect) -> None:
    play.draw_to_hand(seat, effect.n)


def flock(play: Play, seat: int, effect: Effect) -> None:
    """It has done its work in the housing."""


def nothing(play: Play, seat: int, effect: Effect) -> None:
    """Having it is all that counts."""


def combine(play: Play, seat: int, effect: Effect) -> None:
    play.arise(seat, [play.edition.bonus_effect(name, effect.source) for name in effect.options])


def reef(play: Play, seat: int, effect: Effect) -> None:
    play.arise(seat, gains.stir_the_reef(play, seat))


def camouflage(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].camouflage += 1
    play.tell("camouflaged", seat, effect.source)


def keep_tile(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].kept += (effect.what,)
    play.tell("tile_kept", seat, kept_id(effect.what), piece=kept_id(effect.what))


def conceal(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].concealed += 1
    play.tell("concealed", seat)


def claim_area(play: Play, seat: int, effect: Effect) -> None:
    play.push(Frame("area_reward" if effect.what else "claim_area", seat, effect, left=1))


def _look(
    play: Play, seat: int, effect: Effect, step: StepKind, cards: Iterable[str], keep: int
) -> None:
    frame = Frame(step, seat, effect, left=keep, cards=tuple(cards))
    play.whisper("looked", seat, frame.cards)
    play.push(frame)


def turn_up(play: Play, seat: int, effect: Effect, step: StepKind) -> None:
    """Show cards off the deck, of which the step keeps one."""
    if cards := play.draw(size_of(play.state, seat, effect)):
        play.show(cards)
        play.tell("showed", seat, cards=cards)
        play.push(Frame(step, seat, effect, left=1, cards=tuple(cards)))


def hunt(play: Play, seat: int, effect: Effect) -> None:
    turn_up(play, seat, effect, "keep_animal")


def perceive(play: Play, seat: int, effect: Effect) -> None:
    _look(play, seat, effect, "keep", play.draw(effect.n), effect.n // 2)


def scavenge(play: Play, seat: int, effect: Effect) -> None:
    state = play.state
    pile = state.chance.shuffled(state.discards)
    cards = state.chance.draw_up_to(pile, effect.n)
    play.forget(cards)
    play.forget(pile, but=1 << seat)
    state.discards = tuple(pile)
    _look(play, seat, effect, "keep", cards, 1)


def draw_final(play: Play, seat: int, effect: Effect) -> None:
    pile = list(play.state.final_deck)
    cards = play.state.chance.draw_up_to(pile, effect.n)
    play.state.final_deck = tuple(pile)
    _look(play, seat, effect, "keep_final", cards, 1)


def take_project(play: Play, seat: int, effect: Effect) -> None:
    play.look_through(seat, play.state.spare_projects)
    play.push(Frame("take_project", seat, effect))


def search(play: Play, seat: int, effect: Effect) -> None:
    """Turn up cards until the wanted kind shows, or every card has been seen."""

    def wanted(card: str) -> bool:
        if effect.what == "sponsor":
            return card in play.edition.sponsors
        animal = play.edition.animals.get(card)
        return animal is not None and animal.size_class == effect.what

    shown = play.draw(1)
    while shown and not wanted(shown[-1]) and play.state.can_draw:
        shown += play.draw(1)
    if shown:
        play.tell("showed", seat, cards=shown)
        play.discard([card for card in shown if not wanted(card)])
        if wanted(shown[-1]):
            play.keep_openly(seat, shown[-1])


def exposed_rivals(state: State, seat: int) -> list[int]:
    return [
        rival
        for rival in state.seats_from(seat)[1:]
        if state.zoos[rival].appeal >= BOARD.abilities.protected_below
        and not state.zoos[rival].perk("immune")
    ]


def venom(play: Play, seat: int, effect: Effect) -> None:
    zoos = play.state.zoos
    for rival in exposed_rivals(play.state, seat):
        zoo = zoos[rival]
        hit = [action for action in zoo.row[: effect.n] if action not in zoo.venom]
        if hit and zoo.appeal > zoos[seat].appeal:
            zoo.venom += tuple(hit)
            play.tell("venom", seat, seat_id(rival), target=rival, actions=hit)


def constrict(play: Play, seat: int, effect: Effect) -> None:
    zoos = play.state.zoos
    for rival in exposed_rivals(play.state, seat):
        zoo = zoos[rival]
        ahead = (zoo.appeal > zoos[seat].appeal) + (zoo.conservation > zoos[seat].conservation)
        if hit := [action for action in zoo.row[::-1][:ahead] if action not in zoo.constricted]:
            zoo.constricted += tuple(hit)
            play.tell("constricted", seat, seat_id(rival), target=rival, actions=hit)
