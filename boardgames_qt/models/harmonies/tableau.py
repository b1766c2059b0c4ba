"""A Harmonies position, to be laid out freely."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import ClassVar

from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import held_twice
from boardgames_qt.models.core.tableau import Content, Tableau
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.land import FIRST_SIDE, Land
from boardgames_qt.models.harmonies.position import LandsPosition
from boardgames_qt.models.harmonies.position_file import read_table
from boardgames_qt.models.harmonies.state import Player, State

_MOST_TOKENS_BEHIND = 3 * BOX.group_size  # a turn, and some that were overlooked


def _land_of(player: Player, name: str) -> Land:
    board = player.board
    stacks = ((at, board.stack(cell).colours) for cell, at in enumerate(board.grid.names))
    return Land(
        name,
        tuple(sorted(entry for entry in stacks if entry[1])),
        tuple(sorted(board.grid.names_in(board.cubes))),
        tuple(player.cards.items()),
    )


class HarmoniesTableau(Tableau[Land], frozen=True):
    game: ClassVar[str] = "harmonies"
    side: str = FIRST_SIDE
    solo: bool = True  # it counts only while there is one player

    @classmethod
    def read(cls, root: Node) -> HarmoniesTableau:
        players, side, solo = read_table(root)
        return cls(players, side, solo or len(players) > 1)

    @classmethod
    def of_view(cls, view: State, names: Sequence[str]) -> HarmoniesTableau:
        return cls(tuple(map(_land_of, view.players, names)), view.side)

    @property
    def is_solo_game(self) -> bool:
        return self.solo and len(self.players) == 1

    def position(self) -> LandsPosition:
        return LandsPosition(self.names(), self.players, self.side, self.is_solo_game)

    def is_entered(self, seat: int) -> bool:
        """Everybody lays as many tokens as the others, so a board far behind is half done."""
        tokens = [sum(len(colours) for _, colours in land.stacks) for land in self.players]
        return tokens[seat] > 0 and max(tokens) - tokens[seat] <= _MOST_TOKENS_BEHIND

    def doubts(self) -> list[Phrase]:
        cards = (dict(land.cards) for land in self.players)
        return [*held_twice(cards), *self._cube_doubts(), *self._token_doubts()]

    def _cube_doubts(self) -> Iterator[Phrase]:
        """Cubes on the board score nothing, so a player may leave them all out."""
        for seat, land in enumerate(self.players):
            if land.cubes and len(land.cubes) != land.cubes_moved:
                counts = {"on_board": len(land.cubes), "moved": land.cubes_moved}
                yield Phrase("harmonies.doubt.cube_count", {"seat": seat, **counts})
            elif cells := land.homeless_cubes():
                yield Phrase("harmonies.doubt.cube_land", {"seat": seat, "cells": cells})

    def _token_doubts(self) -> Iterator[Phrase]:
        stacks = (colours for land in self.players for _, colours in land.stacks)
        laid = Counter(colour for colours in stacks for colour in colours)
        for colour, most in BOX.tokens.items():
            if laid[colour] > most:
                values = {"colour": colour, "count": laid[colour], "most": most}
                yield Phrase("harmonies.doubt.tokens", values)

    def newcomer(self) -> Land:
        return Land()

    def emptied(self) -> HarmoniesTableau:
        return self.seating([Land(player.name) for player in self.players])

    def shared_content(self) -> Content:
        return {"side": self.side, "solo": self.is_solo_game}

    def holders(self) -> dict[str, int]:
        return {card: seat for seat, land in enumerate(self.players) for card, _ in land.cards}

    def dealt(self, seat: int, card: str) -> HarmoniesTableau:
        """The card leaves whoever had it, with its cubes as they were.

        One from the box comes finished, which is the commonest state at the end of a game.
        """
        held = dict(entry for land in self.players for entry in land.cards)
        placed = held.get(card, CARDS[card].cubes)
        after = self.seating([land.without_card(card) for land in self.players])
        return after.with_player(seat, after.players[seat].with_card(card, placed))

    def earnings(self, seat: int) -> dict[str, list[scoring.Earning]]:
        """The cells behind each part of the score. A stack that breaks a rule earns nothing."""
        return scoring.earnings(self.players[seat].as_player(self.side))


TABLEAU = HarmoniesTableau
