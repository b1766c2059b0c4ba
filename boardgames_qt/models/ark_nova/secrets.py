"""What a seat may know, and dealing the rest at random.

A view keeps the size of every pile and hand, with HIDDEN for each card that the seat cannot
know. It knows its own cards, and those whose mask in `State.seen` has its bit.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.models.ark_nova.ids import HIDDEN, HIDDEN_ACTION, HIDDEN_FINAL, suffix
from boardgames_qt.models.ark_nova.maps import NO_MAP
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.chance import Chance

_ONLOOKER = 1 << 4
EVERYONE = 2 * _ONLOOKER - 1


def cards_of(zoo: Zoo) -> Iterator[str]:
    yield from (*zoo.hand, *zoo.finals, *zoo.animals, *zoo.sponsors, *zoo.rescued, *zoo.stored)
    yield from (card for _, card in zoo.tucked)


def every_card(state: State) -> Iterator[str]:
    """Each card that the state holds, wherever it lies."""
    yield from (*state.deck, *state.discards, *state.final_deck, *state.spare_projects)
    yield from filter(None, state.display)
    yield from (posted.card for posted in state.base_projects + state.played_projects)
    for zoo in state.zoos:
        yield from cards_of(zoo)
    if state.challenge:
        yield from state.challenge.cards
    for frame in state.stack:
        yield from frame.cards


def view_of(state: State, seat: int | None) -> State:
    view = state.copy()
    view.chance = state.chance.sealed()
    bit = _ONLOOKER if seat is None else 1 << seat
    view.seen = seen = {card: seats for card, seats in state.seen.items() if seats & bit}
    finals = (*state.edition.final_cards, HIDDEN_FINAL)

    def masked(cards: tuple[str, ...]) -> tuple[str, ...]:
        known = sorted(card for card in cards if card in seen)
        blank = HIDDEN_FINAL if cards and cards[0] in finals else HIDDEN
        return (*known, *(blank,) * (len(cards) - len(known)))

    view.deck = [HIDDEN] * len(state.deck)
    view.discards, view.spare_projects = masked(state.discards), masked(state.spare_projects)
    view.final_deck = (HIDDEN_FINAL,) * len(state.final_deck)
    for owner, zoo in enumerate(view.zoos):
        if owner != seat:
            zoo.hand = masked(zoo.hand)
            zoo.tucked = tuple((host, HIDDEN) for host, _ in zoo.tucked)
            zoo.stored = (HIDDEN,) * len(zoo.stored)
            zoo.draft_offer = (HIDDEN_ACTION,) * len(zoo.draft_offer)
            zoo.drafted = (HIDDEN_ACTION,) * len(zoo.drafted)
            if state.phase != "over":
                zoo.finals = (HIDDEN_FINAL,) * len(zoo.finals)
    for frame in view.stack:
        if frame.seat != seat:
            frame.cards = masked(frame.cards)
        if frame.step == "map":  # until the choice, the state holds the first one offered
            view.zoos[frame.seat].map = NO_MAP
    return view


def dealt_from(view: State, chance: Chance) -> State:
    state = view.copy()
    shown = set(every_card(view))
    edition = view.edition

    def unknown(cards: Iterable[str]) -> list[str]:
        return chance.shuffled([card for card in cards if card not in shown])

    # Only base projects lie in the spare pile, but one that has left it can be anywhere.
    projects = unknown(edition.base_projects)
    state.spare_projects = tuple(projects.pop() if c == HIDDEN else c for c in view.spare_projects)
    pools = {
        HIDDEN: unknown([*edition.zoo_deck, *projects]),
        HIDDEN_FINAL: unknown(edition.final_deck(len(view.zoos))),
    }

    def filled(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(pools[card].pop() if card in pools else card for card in cards)

    state.deck = list(filled(view.deck))
    state.discards, state.final_deck = filled(view.discards), filled(view.final_deck)
    for zoo in state.zoos:
        zoo.hand, zoo.finals = filled(zoo.hand), filled(zoo.finals)
        zoo.stored = filled(zoo.stored)
        zoo.tucked = tuple((host, filled([card])[0]) for host, card in zoo.tucked)
    for frame in state.stack:
        frame.cards = filled(frame.cards)
        if frame.step == "map":
            state.zoos[frame.seat].map = suffix(frame.options[0])
    if state.phase == "setup" and edition.drafted_actions:
        _deal_the_draft(state, chance)
    state.chance = chance.fork()
    return state


def _deal_the_draft(state: State, chance: Chance) -> None:
    """A seat's first two cards perform different actions, so that any of its hands can be kept."""
    cards = state.edition.action_cards
    held = {card for zoo in state.zoos for card in (*zoo.draft_offer, *zoo.drafted)}
    pile = chance.shuffled([card for card in state.edition.drafted_actions if card not in held])

    def dealt(hand: tuple[str, ...]) -> tuple[str, ...]:
        if HIDDEN_ACTION not in hand:
            return hand
        first = pile.pop()
        pile.sort(key=lambda card: cards[card].action != cards[first].action)
        return (first, *(pile.pop() for _ in hand[1:]))

    for zoo in state.zoos:
        zoo.drafted, zoo.draft_offer = dealt(zoo.drafted), dealt(zoo.draft_offer)
