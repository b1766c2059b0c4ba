"""A turn search for looking ahead, where one board meets many groups."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.landscape import surveyor_for
from boardgames_qt.bots.harmonies.search import Colours, Line, TurnSearch, without
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.harmonies.components import BOX, EMPTY


class _Placings(NamedTuple):
    """Of one colour on one sketch."""

    best: list[tuple[float, Sketch]]
    shortlist: int  # the best cells


class QuickSearch(TurnSearch):
    """A turn's first token is tried everywhere. A later one is tried on the `shortlist` cells
    that were best for its colour at the start, and on and beside the turn's other tokens.

    All placings are remembered, so a sketch's steps may be those of another way to reach it.
    With `fills`, tokens go on empty cells for as long as it takes to fill the board.
    """

    def __init__(
        self,
        judge: Judge,
        beam: int,
        cards: int,
        shortlist: int,
        turns_ahead: int = 0,
        fills: bool = False,
    ) -> None:
        super().__init__(judge, beam, cards, turns_ahead)
        self._shortlist, self._fills = shortlist, fills
        self._placings: dict[tuple[object, ...], _Placings] = {}
        self._taken: dict[tuple[object, ...], Line] = {}
        self._without_card: dict[tuple[object, ...], Line] = {}
        self.effort = 0  # boards valued so far

    def likeliest(self, start: Sketch, hands: Sequence[Colours], count: int) -> list[Colours]:
        """By what each of their tokens would be worth if it came first."""
        firsts = {
            colour: self._placed(start, start, colour, BOX.group_size).best[0][0]
            for colour in set().union(*hands)
        }
        return nlargest(
            count, dict.fromkeys(hands), lambda hand: sum(map(firsts.__getitem__, hand))
        )

    def best_turn(self, start: Sketch, hand: Colours, row: Sequence[str]) -> Line:
        if self._cards:
            return self.turns(start, hand, row)[0]
        # The tokens then do not depend on the row, which differs from deal to deal.
        line = self._without_card.get((start.key, hand))
        if line is None:
            line = self._without_card[start.key, hand] = self.turns(start, hand, ())[0]
        return max([line, *self._with_cards([line], row)], key=itemgetter(0))

    def _with_card(self, line: Line, card: str) -> Line:
        key = line.sketch.key, line.hand, card
        taken = self._taken.get(key)
        if taken is None:
            taken = self._taken[key] = super()._with_card(line, card)
            self.effort += 2  # it costs as much as two tokens
        return taken

    def _with_tokens(self, opening: Line, lines: Iterable[Line]) -> Iterable[Line]:
        found = {}
        for _, sketch, hand, card in lines:
            for colour in dict.fromkeys(hand):
                rest = without(hand, colour)
                for value, after in self._placed(opening.sketch, sketch, colour, len(hand)).best:
                    found[after.key] = Line(value, after, rest, card)
        return found.values()

    def _placed(self, start: Sketch, sketch: Sketch, colour: str, in_hand: int) -> _Placings:
        key = sketch.key, colour, in_hand
        if placings := self._placings.get(key):
            return placings
        tried = []
        for cell in cells_in(self._cells(start, sketch, colour, in_hand)):
            after = sketch.with_token(colour, cell)
            tried.append((self._value(after, in_hand - 1), after, 1 << cell))
        tried.sort(key=itemgetter(0), reverse=True)
        self.effort += len(tried)
        self._placings[key] = placings = _Placings(
            [(value, after) for value, after, _ in tried[: self._beam]],
            sum([bit for _, _, bit in tried[: self._shortlist]]),
        )
        return placings

    def _cells(self, start: Sketch, sketch: Sketch, colour: str, in_hand: int) -> int:
        board = sketch.board
        if self._fills and board.empty_count - BOX.ending_empty_cells >= in_hand:
            return board.masks[EMPTY]
        places = board.places_for(colour)
        if sketch is start:
            return places
        changed = 0
        for before, now in zip(start.board.masks, board.masks, strict=True):
            changed |= before ^ now
        likely = self._placed(start, start, colour, BOX.group_size).shortlist
        return places & (likely | changed | surveyor_for(board.side).touching(changed)) or places
