"""Plays a game on on sketches, with every seat making quick, greedy turns."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.quick_search import QuickSearch
from boardgames_qt.bots.harmonies.search import Colours, Line, Option, sorted_colours
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.state import State

_LAST_TURN_POINTS = 14  # what a seat must allow for a rival's answer when it fills its board
_DOUBT_A_TURN = 1.5  # points by which a guessed turn may miss the real one
_DOUBT_UNFINISHED = 16
_TIE_BREAK = 0.01  # points for a cube


class Deal(NamedTuple):
    """One guess at the face-down piles, each with its top at the end."""

    bag: list[Colours]
    deck: list[str]


def guess(view: State, chance: Chance) -> Deal:
    bag, size = chance.shuffled(view.bag), BOX.group_size
    groups = [sorted_colours(bag[at : at + size]) for at in range(0, len(bag), size)]
    return Deal(groups, chance.shuffled(view.deck))


class Outcome(NamedTuple):
    lead: float  # over the best rival, with the tie-break as a fraction
    doubt: float  # about how many points that may be wrong by


class _Care(NamedTuple):
    beam: int
    cards: int
    groups: int


# A seat's next turn is met again on every deal, so it can be searched with more care.
_NEXT_AND_LAST = _Care(beam=6, cards=3, groups=BOX.market_size)
_NEXT = _Care(beam=2, cards=0, groups=4)
_LATER = _Care(beam=1, cards=0, groups=3)


class _Table(Struct):
    sketches: list[Sketch]
    groups: list[Colours]
    row: list[str]
    deal: Deal
    seat: int
    last_round: bool
    turns: int = 0


class Playouts:
    """From one view of a game with rivals, for so many `rounds` after this one or to the end.

    What one playout has searched, the next can reuse.
    """

    def __init__(self, judge: Judge, view: State, shortlist: int, rounds: int | None) -> None:
        self._judge, self._view, self._shortlist = judge, view, shortlist
        self._seats = len(view.players)
        self._most_turns = (
            math.inf if rounds is None else view.seats_to_follow + rounds * self._seats
        )
        self._judge_within = cache(judge.with_horizon)
        self._sketches = [Sketch.of(player) for player in view.players]
        self._groups = [sorted_colours(group) for group in view.groups]
        self._searches: dict[tuple[object, ...], QuickSearch] = {}

    @property
    def effort(self) -> int:
        return sum(search.effort for search in self._searches.values())

    def outcome(self, option: Option, deal: Deal) -> Outcome:
        """Of the game in which the view's seat makes this turn."""
        view = self._view
        table = _Table(
            self._sketches[:],
            [hand for place, hand in enumerate(self._groups) if hand and place != option.group],
            [card for card in view.row if card],
            Deal(deal.bag[:], deal.deck[:]),
            view.seat,
            view.last_round,
        )
        line = option.line
        while self._finish_turn(table, line):
            if table.turns >= self._most_turns:
                return Outcome(self._lead(self._estimates(table)), _DOUBT_UNFINISHED)
            hand, line = self._choose(table)
            table.groups.remove(hand)
            table.turns += 1
        ranks = [self._judge.points(s) + _TIE_BREAK * s.animal_cubes for s in table.sketches]
        return Outcome(self._lead(ranks), _DOUBT_A_TURN * table.turns)

    def _lead(self, ranks: list[float]) -> float:
        own = ranks.pop(self._view.seat)
        return own - max(ranks)

    def _estimates(self, table: _Table) -> list[float]:
        """Between two rounds."""
        fewest = min(sketch.board.empty_count for sketch in table.sketches)
        in_bag = len(table.deal.bag) // self._seats + 1
        judge = self._judge_within(min(self._judge.rounds_allowed(fewest, False), in_bag))
        return [judge.value(sketch) for sketch in table.sketches]

    def _seats_to_follow(self, seat: int) -> int:
        return (self._view.first - seat - 1) % self._seats

    def _finish_turn(self, table: _Table, line: Line) -> bool:
        """Whether the game goes on."""
        bag, deck = table.deal
        table.sketches[table.seat] = line.sketch
        table.last_round = table.last_round or line.sketch.is_full or not bag
        if table.last_round and not self._seats_to_follow(table.seat):
            return False
        if line.card:
            table.row.remove(line.card)
        if bag:
            table.groups.append(bag.pop())
        if deck and len(table.row) < BOX.market_size:
            table.row.append(deck.pop())
        table.seat = (table.seat + 1) % self._seats
        return True

    def _choose(self, table: _Table) -> tuple[Colours, Line]:
        """The best turn by the evaluation, unless filling the board looks like a win."""
        horizon, sketch = self._horizon(table), table.sketches[table.seat]
        if horizon and sketch.board.empty_count - BOX.group_size <= BOX.ending_empty_cells:
            hand, line = self._best_turn(table, 0, fills=True)
            if line.sketch.is_full and line.value > self._to_beat(table):
                return hand, line
        return self._best_turn(table, horizon, fills=False)

    def _rivals(self, table: _Table) -> list[tuple[Sketch, bool]]:
        """Each with whether it is yet to play in this round."""
        following = self._seats_to_follow(table.seat)
        return [
            (table.sketches[(table.seat + step) % self._seats], step <= following)
            for step in range(1, self._seats)
        ]

    def _horizon(self, table: _Table) -> float:
        if table.last_round:
            return 0
        in_bag = (len(table.deal.bag) - self._seats_to_follow(table.seat)) // self._seats
        allowed = [
            self._judge.rounds_allowed(sketch.board.empty_count, yet_to_play)
            for sketch, yet_to_play in self._rivals(table)
        ]
        return max(min(in_bag, *allowed), 0)

    def _to_beat(self, table: _Table) -> float:
        return max(
            self._judge.points(sketch) + _LAST_TURN_POINTS * yet_to_play
            for sketch, yet_to_play in self._rivals(table)
        )

    def _best_turn(self, table: _Table, horizon: float, fills: bool) -> tuple[Colours, Line]:
        care = _NEXT if table.turns < self._seats else _LATER
        if table.last_round and table.turns < self._seats_to_follow(self._view.seat):
            care = _NEXT_AND_LAST
        key = table.seat, horizon, care, fills
        if key not in self._searches:
            judge = self._judge_within(horizon)
            search = QuickSearch(judge, care.beam, care.cards, self._shortlist, fills=fills)
            self._searches[key] = search
        search, sketch = self._searches[key], table.sketches[table.seat]
        hands = search.likeliest(sketch, table.groups, care.groups)
        turns = [(hand, search.best_turn(sketch, hand, table.row)) for hand in hands]
        return max(turns, key=lambda turn: turn[1].value)
