"""One small question to one seat, and the ways to answer it."""

from __future__ import annotations

from functools import lru_cache
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import AnswerKind, Kind, Move, Values


@lru_cache(maxsize=1 << 16)
def _count_subsets(worths: tuple[int, ...], least: int, most: int, price: int) -> int:
    if most < 0 or least > len(worths):
        return 0
    if not worths:
        return int(price <= 0)
    rest = worths[1:]
    without = _count_subsets(rest, least, min(most, len(rest)), price)
    return without + _count_subsets(rest, max(least - 1, 0), most - 1, max(price - worths[0], 0))


class Selection(Struct, Generic[AnswerKind], frozen=True):
    """All the moves that are `move` with `least` to `most` of `options` as its picks.

    For a payment, the picks' `worths` must also add up to `price` or more. Options are distinct.
    """

    move: Move[AnswerKind]
    options: tuple[str, ...]
    least: int
    most: int
    worths: tuple[int, ...] = ()
    price: int = 0

    def _worths(self) -> tuple[int, ...]:
        return self.worths or (0,) * len(self.options)

    def count(self) -> int:
        return _count_subsets(self._worths(), self.least, self.most, self.price)

    def with_picks(self, picks: tuple[str, ...]) -> Move[AnswerKind]:
        return replace(self.move, picks=picks)

    def nth(self, index: int) -> Move[AnswerKind]:
        """The move at `index` in range(count()), found without listing the others."""
        worths, least, most, price = self._worths(), self.least, self.most, self.price
        picks = []
        for position, option in enumerate(self.options):
            rest = worths[position + 1 :]
            without = _count_subsets(rest, least, min(most, len(rest)), price)
            if index >= without:
                index -= without
                picks.append(option)
                least, most, price = max(least - 1, 0), most - 1, max(price - worths[position], 0)
        return self.with_picks(tuple(picks))

    def allows(self, move: Move) -> bool:
        worth = dict(zip(self.options, self._worths(), strict=True))
        return (
            replace(move, picks=()) == self.move
            and self.least <= len(set(move.picks)) == len(move.picks) <= self.most
            and all(pick in worth for pick in move.picks)
            and sum(worth[pick] for pick in move.picks) >= self.price
        )


class Decision(Struct, Generic[Kind, AnswerKind], frozen=True):
    """The question on the table, worded by `<game>.prompt.<kind>` with `values`.

    `moves` lists the plain answers, side moves included; payments and discards are `selections`.
    Only moves that can be finished are offered. `suggested` is a good default, if there is one.
    `ends_turn` keeps a sole answer from being given automatically.
    """

    seat: int
    kind: Kind
    moves: tuple[Move[AnswerKind], ...] = ()
    selections: tuple[Selection[AnswerKind], ...] = ()
    values: Values = {}
    suggested: Move[AnswerKind] | None = None
    ends_turn: bool = False

    def count(self) -> int:
        return len(self.moves) + sum(selection.count() for selection in self.selections)

    def nth(self, index: int) -> Move[AnswerKind]:
        if index < len(self.moves):
            return self.moves[index]
        index -= len(self.moves)
        for selection in self.selections:
            count = selection.count()
            if index < count:
                return selection.nth(index)
            index -= count
        raise IndexError(index)

    def sample(self, chance: Chance) -> Move[AnswerKind]:
        """One of the legal moves, each as likely as any other."""
        if not self.selections:
            return self.moves[chance.below(len(self.moves))]
        return self.nth(chance.below(self.count()))

    def allows(self, move: Move) -> bool:
        return move in self.moves or any(selection.allows(move) for selection in self.selections)

    def sole_move(self) -> Move[AnswerKind] | None:
        return self.nth(0) if len(self.moves) < 2 and self.count() == 1 else None
