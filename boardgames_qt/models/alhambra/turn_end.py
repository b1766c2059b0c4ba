"""What happens between turns: refilling, scorings, the collector, and the end of the game."""

from __future__ import annotations

from boardgames_qt.models.alhambra.components import (
    COLLECTOR,
    CURRENCIES,
    FINAL_SCORING,
    SCORING_CARDS,
)
from boardgames_qt.models.alhambra.kinds import Event
from boardgames_qt.models.alhambra.money import in_currency, worth
from boardgames_qt.models.alhambra.scoring import hold_scoring
from boardgames_qt.models.alhambra.state import State, Waiting


def end_turn(state: State) -> list[Event]:
    events: list[Event] = []
    state.turns[state.seat] += 1
    due = _refill_display(state, events)
    for slot, tile in enumerate(state.market):
        if not tile and state.bag:
            state.market[slot] = state.chance.draw(state.bag)
    for number in due:
        events += _score(state, number)
        later = len(state.bag) // COLLECTOR.bag_divisor_after_second_scoring
        events += collector_draws(state, COLLECTOR.after_first_scoring if number == 1 else later)
    state.seat = (state.seat + 1) % len(state.hands)
    if all(state.market):
        state.phase = "act"
        return events
    return events + _hand_out_market(state) + next_leftover(state)


def _refill_display(state: State, events: list[Event]) -> list[int]:
    """Returns the scorings that have become due."""
    due = []
    while "" in state.display and (state.pile or state.discards):
        if not state.pile:
            state.pile, state.discards = state.chance.shuffled(sorted(state.discards)), ()
            events.append(Event("reshuffled"))
        card = state.chance.draw(state.pile)
        if card in SCORING_CARDS:
            due.append(SCORING_CARDS.index(card) + 1)
        else:
            state.display[state.display.index("")] = card
    return due


def _score(state: State, number: int) -> list[Event]:
    scoring = hold_scoring(number, state.palaces, state.collector)
    state.scorings += (scoring,)
    return [
        Event("final_scoring" if number == FINAL_SCORING else "scoring", values={"number": number}),
        *(
            Event("scored", seat, {"points": scoring.total(seat)})
            for seat in range(len(state.hands))
        ),
    ]


def collector_draws(state: State, count: int) -> list[Event]:
    if state.collector is None or not (tiles := state.chance.draw_up_to(state.bag, count)):
        return []
    state.collector += tuple(tiles)
    return [Event("collector_drew", values={"count": len(tiles)}, marks=tuple(tiles))]


def _hand_out_market(state: State) -> list[Event]:
    events, won = [Event("market_short")], []
    for slot, (currency, tile) in enumerate(zip(CURRENCIES, state.market, strict=True)):
        if not tile:
            continue
        totals = [worth(in_currency(hand, currency)) for hand in state.hands]
        values = {"tile": tile, "currency": currency, "total": max(totals)}
        if totals.count(max(totals)) > 1:
            events.append(Event("leftover_tied", None, values, (tile,)))
            continue
        richest = totals.index(max(totals))
        state.market[slot] = ""
        won.append(Waiting(richest, tile))
        events.append(Event("leftover_won", richest, values, (tile,)))
    state.waiting = tuple(
        sorted(won, key=lambda entry: (entry.seat - state.seat) % len(state.hands))
    )
    return events


def next_leftover(state: State) -> list[Event]:
    if state.waiting:
        state.seat, state.phase = state.waiting[0].seat, "leftover"
        return []
    state.phase = "over"
    return _score(state, FINAL_SCORING)
