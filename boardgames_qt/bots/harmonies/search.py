"""A beam search over whole turns: a group, its tokens' order and cells, a card and the cubes."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.harmonies.components import BOX, COLOUR_OF

Colours = tuple[str, ...]


def sorted_colours(tokens: Sequence[str]) -> Colours:
    return tuple(sorted(COLOUR_OF[token] for token in tokens))


def without(hand: Colours, colour: str) -> Colours:
    at = hand.index(colour)
    return hand[:at] + hand[at + 1 :]


class Line(NamedTuple):
    """A turn, or the start of one."""

    value: float
    sketch: Sketch
    hand: Colours  # still to place
    card: str  # taken on the way


class Option(NamedTuple):
    worth: float  # the line's value, and whatever else speaks for it
    line: Line
    group: int | None  # its place in the market; None for the tokens in hand


_by_value = attrgetter("value")


def ranked(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=attrgetter("worth"), reverse=True)


class TurnSearch:
    """`beam` lines are kept for each group, and `cards` cards are tried before the tokens."""

    def __init__(self, judge: Judge, beam: int, cards: int, turns_ahead: int = 0) -> None:
        self._judge, self._beam, self._cards = judge, beam, cards
        self._offset = -BOX.group_size * turns_ahead

    def options(
        self, start: Sketch, hands: Mapping[int | None, Colours], row: Sequence[str]
    ) -> list[Option]:
        return ranked(
            Option(line.value, line, group)
            for group, hand in hands.items()
            for line in self.turns(start, hand, row)
        )

    def turns(self, start: Sketch, hand: Colours, row: Sequence[str]) -> list[Line]:
        """The best turns with these tokens, the best first. `row` is the cards on offer."""
        bare = self._line(start, hand, "")
        openings = nlargest(self._cards, self._with_cards([bare], row), key=_by_value)
        finished = []
        for opening in (bare, *openings):
            lines = [opening]
            for _ in hand:
                width = 1 if time_is_up() else self._beam
                lines = nlargest(width, self._with_tokens(opening, lines), key=_by_value)
            finished += lines + self._with_cards(lines, row)
        distinct = {line.sketch.key: line for line in finished}
        return sorted(distinct.values(), key=_by_value, reverse=True)

    def _line(self, sketch: Sketch, hand: Colours, card: str) -> Line:
        return Line(self._value(sketch, len(hand)), sketch, hand, card)

    def _value(self, sketch: Sketch, in_hand: int) -> float:
        # A whole group in hand is valued as one token fewer, to keep it within its own turn.
        return self._judge.value(sketch, min(in_hand, BOX.group_size - 1) + self._offset)

    def _with_cards(self, lines: Iterable[Line], row: Sequence[str]) -> list[Line]:
        return [
            self._with_card(line, card)
            for line in lines
            if not line.card and line.sketch.free_places
            for card in row
        ]

    def _with_card(self, line: Line, card: str) -> Line:
        return self._line(line.sketch.with_card(card), line.hand, card)

    def _with_tokens(self, opening: Line, lines: Iterable[Line]) -> Iterable[Line]:
        found = {}
        for _, sketch, hand, card in lines:
            for colour in dict.fromkeys(hand):
                rest = without(hand, colour)
                for cell in cells_in(sketch.board.places_for(colour)):
                    after = sketch.with_token(colour, cell)
                    found[after.key] = self._line(after, rest, card)
        return found.values()


class FullSearch(TurnSearch):
    """Every order and cell of the tokens, with every card before or after them, by points alone."""

    def __init__(self, judge: Judge) -> None:
        super().__init__(judge, beam=sys.maxsize, cards=sys.maxsize)

    def _value(self, sketch: Sketch, in_hand: int) -> float:
        return 0 if in_hand else self._judge.points(sketch)
