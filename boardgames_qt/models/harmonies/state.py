"""A game of Harmonies as plain data."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.models.core.rules import GameState
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CUBES

HIDDEN = "?"  # in a view, a spirit that another seat is looking at

_CUBE_COUNT = {card: len(cubes) for card, cubes in CUBES.items()}


class Player(Struct):
    board: Board
    tokens: dict[str, tuple[str, ...]] = {}  # by cell name, the token ids from the bottom up
    cubes: dict[str, str] = {}  # by cell name, the cube's id
    cards: dict[str, int] = {}  # in the order taken, the spirit too: how many cubes have left each
    spirit: str = ""

    def copy(self) -> Player:
        return Player(
            self.board.copy(), self.tokens.copy(), self.cubes.copy(), self.cards.copy(), self.spirit
        )

    def unfinished(self) -> list[str]:
        return [card for card, placed in self.cards.items() if placed < _CUBE_COUNT[card]]

    def next_cube(self, card: str) -> str:
        return CUBES[card][self.cards[card]]

    @property
    def animal_cubes(self) -> int:
        return sum(placed for card, placed in self.cards.items() if card != self.spirit)


class State(GameState):
    players: list[Player]
    first: int
    seat: int  # whose turn it is
    bag: list[str]
    deck: list[str]
    spirit_pile: list[str]  # empty without spirits; one that was not kept lies at the bottom
    groups: list[tuple[str, ...]]  # the market; a place is () until it is refilled
    row: list[str]  # the face-up cards; a place is "" until it is refilled
    hand: list[str]  # the taken group's tokens that are still to be placed
    offered: list[str]  # the two spirits that `seat` is choosing from
    discarded: list[str]  # tokens and cards that have left a solo game
    took_group: bool = False
    took_card: bool = False
    last_round: bool = False
    over: bool = False

    def copy(self) -> State:
        return State(
            self.chance.copy(),
            self.turns[:],
            [player.copy() for player in self.players],
            self.first,
            self.seat,
            self.bag[:],
            self.deck[:],
            self.spirit_pile[:],
            self.groups[:],
            self.row[:],
            self.hand[:],
            self.offered[:],
            self.discarded[:],
            self.took_group,
            self.took_card,
            self.last_round,
            self.over,
        )

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def side(self) -> str:
        return self.players[0].board.side

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def seats_to_follow(self) -> int:
        """How many seats play after this one in the round."""
        return (self.first - self.seat - 1) % len(self.players)


def market_size(seats: int) -> int:
    return BOX.solo_market_size if seats == 1 else BOX.market_size
