"""Alhambra behind the game contract."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain

from boardgames_qt.models.alhambra import actions, legality, outlook
from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import (
    CARDS,
    COLLECTOR,
    CURRENCIES,
    FINAL_SCORING,
    FOUNTAIN,
    MONEY,
    SCORING_CARDS,
    TILES,
    money_for,
)
from boardgames_qt.models.alhambra.kinds import Decision, Event, Move, Refusal
from boardgames_qt.models.alhambra.money import scoring_window, stacked, worth
from boardgames_qt.models.alhambra.scoring import PARTS, Scoring
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.alhambra.turn_end import collector_draws
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.rules import ImpossibleState, Rules, audit_pieces
from boardgames_qt.models.core.values import Phrase, Score


def first_player(hands: list[tuple[str, ...]]) -> int:
    """Fewest cards, then the lowest total, then the earliest seat."""
    return min(range(len(hands)), key=lambda seat: (len(hands[seat]), worth(hands[seat])))


def _is_whole(scoring: Scoring, seats: int) -> bool:
    shape = dict.fromkeys(PARTS, seats + (seats == 2))
    return 1 <= scoring.number <= FINAL_SCORING and all(
        {part: len(row) for part, row in figures.items()} == shape
        for figures in (scoring.counts, scoring.points)
    )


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
        return [
            Score(
                sum(scoring.total(seat) for scoring in state.scorings),
                {part: sum(s.points[part][seat] for s in state.scorings) for part in PARTS},
            )
            for seat in range(len(state.hands))
        ]

    def standings(self, state: State) -> list[int]:
        totals = super().standings(state)
        if state.phase == "over":
            return totals
        coming = outlook.forecast(state)
        return [total + coming.total(seat) for seat, total in enumerate(totals)]

    def winners(self, state: State) -> list[int]:
        totals = [score.total for score in self.scores(state)]
        return [seat for seat, total in enumerate(totals) if total == max(totals)]

    def audit(self, state: State) -> None:
        seats, due = len(state.turns), [card for card in SCORING_CARDS if card in state.pile]
        waiting_seats = {entry.seat for entry in state.waiting}
        sound = {
            "seats": len(state.palaces) == len(state.reserves) == len(state.hands) == seats,
            "seat": {state.seat, *waiting_seats} <= set(range(seats)),
            "phase": bool(state.waiting) == (state.phase in ("extra_action", *legality.PLACING)),
            "waiting": state.phase == "leftover" or waiting_seats <= {state.seat},
            "turns": min(state.turns) >= 0,
            "market": len(state.market) == len(CURRENCIES),
            "display": len(state.display) == MONEY.display,
            "collector": (state.collector is not None) == (seats == 2),
            "pile": all(scoring_window(card, state.first_pile_size, state.pile) for card in due),
            "scorings": len(state.scorings) + len(due)
            == len(SCORING_CARDS) + (state.phase == "over")
            and all(_is_whole(scoring, seats) for scoring in state.scorings),
        }
        for field, is_sound in sound.items():
            if not is_sound:
                raise ImpossibleState(field)
        built = (tile for layout in state.palaces for _, _, tile in layout)
        waiting = (entry.tile for entry in state.waiting)
        aside = chain(state.bag, filter(None, state.market), state.collector or (), *state.reserves)
        audit_pieces(chain(built, waiting, aside), list(TILES))
        cards = chain(state.pile, state.discards, filter(None, state.display), *state.hands)
        audit_pieces(cards, [*due, *(card.id for card in money_for(seats))])
        for layout in state.palaces:
            if fault := fault_in(layout):
                raise ImpossibleState(f"palaces: {fault.rule}")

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
