"""The verbs that sift the deck, the display or the discards."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.ark_nova.verb_handlers import hunt, turn_up


def is_wanted(edition: Edition, card: str, what: str) -> bool:
    """Whether a card is an animal, a person, of a size class, or has an icon."""
    if what == "person":
        return card in edition.persons
    animal = edition.animals.get(card)
    if animal is not None and what in ("animal", animal.size_class):
        return True
    return what in edition.icons_on(card)


def seek(play: Play, seat: int, effect: Effect) -> None:
    """Turn up cards until the wanted one shows, and put the others under the deck."""
    state = play.state
    state.chance.reveal()
    if not any(is_wanted(play.edition, card, effect.what) for card in state.deck):
        play.tell("found_nothing", seat)
        return
    shown = play.draw(1)
    while not is_wanted(play.edition, shown[-1], effect.what):
        shown += play.draw(1)
    *passed, found = shown
    play.tell("showed", seat, cards=shown)
    play.keep_openly(seat, found)
    if passed:
        state.deck[:0] = reversed(passed)
        play.tell("put_under", seat, count=len(passed))


def attract(play: Play, seat: int, effect: Effect) -> None:
    for card in play.state.display:
        if is_wanted(play.edition, card, effect.what):
            play.take_from_display(seat, card)


def wave(play: Play, seat: int, effect: Effect) -> None:
    play.wash_out(effect.n)
    play.refill()


def dive(play: Play, seat: int, effect: Effect) -> None:
    turn_up(play, seat, effect, "keep_sponsor")


def prowl(play: Play, seat: int, effect: Effect) -> None:
    """Show a hand with no animal in it, and hunt."""
    if hand := play.state.zoos[seat].hand:
        play.show(hand)
        play.tell("showed_hand", seat, cards=list(hand))
    hunt(play, seat, effect)


def recall(play: Play, seat: int, effect: Effect) -> None:
    play.look_through(seat, play.state.discards)
    play.push(Frame("recall", seat, effect, left=1))


def adapt(play: Play, seat: int, effect: Effect) -> None:
    state = play.state
    pile = list(state.final_deck)
    cards = state.chance.draw_up_to(pile, effect.n)
    state.final_deck = tuple(pile)
    state.zoos[seat].finals += tuple(cards)
    play.whisper("kept_final", seat, cards)
    play.push(Frame("adapt", seat, effect, left=len(cards)))
