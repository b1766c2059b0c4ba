"""Alhambra behind the game contract."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec.structs import replace

from boardgames_qt.models.alhambra import actions, legality, outlook
from boardgames_qt.models.alhambra.audit import audit, is_sound_event
from boardgames_qt.models.alhambra.components import (
    CARDS,
    COLLECTOR,
    CURRENCIES,
    FOUNTAIN,
    MONEY,
    SCORING_CARDS,
    TILES,
    money_for,
)
from boardgames_qt.models.alhambra.kinds import Decision, Event, Move, Refusal
from boardgames_qt.models.alhambra.money import stacked, worth
from boardgames_qt.models.alhambra.scoring import best_of, score_over
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.alhambra.turn_end import collector_draws
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.values import Phrase, Score


def first_player(hands: list[tuple[str, ...]]) -> int:
    """Fewest cards, then the lowest total, then the earliest seat."""
    return min(range(len(hands)), key=lambda seat: (len(hands[seat]), worth(hands[seat])))


class Alhambra(Rules[State]):
    game = "alhambra"
    state_type = State

    def start(self, seats: int, options: Mapping[str, str], seed: int) -> tuple[State, list[Event]]:
        chance = Chance(seed)
        bag = chance.shuffled(sorted(TILES))
        money = chance.shuffled([card.id for card in money_for(seats)])
        hands = []
        for _ in range(seats):
            hand: list[str] = []
            while worth(hand) < MONEY.starting_total:
                hand.append(chance.draw(money))
            hands.append(tuple(sorted(hand)))
        display = chance.draw_up_to(money, MONEY.display)
        state = State(
            chance=chance,
            turns=[0] * seats,
            seat=first_player(hands),
            phase="act",
            palaces=[()] * seats,
            reserves=[()] * seats,
            hands=hands,
            waiting=(),
            market=chance.draw_up_to(bag, len(CURRENCIES)),
            display=display,
            bag=bag,
            pile=stacked([*money, *SCORING_CARDS], len(money), chance),
            first_pile_size=len(money),
            discards=(),
            collector=() if seats == 2 else None,
            scorings=(),
        )
        events = [
            Event("dealt", seat, {"count": len(hand), "total": worth(hand), "cards": list(hand)})
            for seat, hand in enumerate(hands)
        ]
        events += collector_draws(state, COLLECTOR.at_setup)
        return state, [*events, Event("starts", state.seat)]

    def decision(self, state: State) -> Decision | None:
        return legality.decision(state)

    def public_decision(self, view: State) -> Decision | None:
        decision = legality.decision(view)
        return replace(decision, selections=()) if decision else None

    def check(self, state: State, move: Move) -> Refusal | None:
        return legality.check(state, move)

    def perform(self, state: State, move: Move) -> list[Event]:
        return actions.perform(state, move)

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> State:
        # Money is dealt, taken and paid face up, so a seat has seen every card of every hand
        # change owner, and may know them. The table shows a person only their own.
        view = state.copy()
        view.chance = state.chance.sealed()
        view.bag.sort()
        view.pile.sort()
        return view

    def deal(self, view: State, chance: Chance) -> State:
        state = view.copy()
        state.bag = chance.shuffled(view.bag)
        state.pile = stacked(view.pile, view.first_pile_size, chance)
        state.chance = chance.fork()
        return state

    def scores(self, state: State) -> list[Score]:
        return [score_over(state.scorings, seat) for seat in range(len(state.hands))]

    def standings(self, state: State) -> list[int]:
        totals = super().standings(state)
        if state.phase == "over":
            return totals
        coming = outlook.forecast(state)
        return [total + coming.total(seat) for seat, total in enumerate(totals)]

    def winners(self, state: State) -> list[int]:
        return best_of([score.total for score in self.scores(state)])

    def audit(self, state: State) -> None:
        audit(state)

    def is_sound_event(self, state: State, event: Event) -> bool:
        return is_sound_event(event)

    def has_secrets(self, state: State, seat: int) -> bool:
        return True

    def name_piece(self, piece: str) -> Phrase:
        if piece in CARDS:
            card = CARDS[piece]
            return Phrase("alhambra.card", {"currency": card.currency, "value": card.value})
        if piece == FOUNTAIN:
            return Phrase("alhambra.fountain")
        return Phrase("alhambra.tile", {"kind": TILES[piece].kind, "price": TILES[piece].price})


RULES = Alhambra()
