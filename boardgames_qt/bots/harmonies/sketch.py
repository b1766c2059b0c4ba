"""One player's board and cards as a search sees them: cheap to branch, and never changed."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.bots.harmonies.blueprint import CUBED, Blueprint, blueprint_for, conditions_of
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.kinds import MoveKind
from boardgames_qt.models.harmonies.state import Player

Step = tuple[MoveKind, str, int]  # a move's kind, its colour or card, and its cell


class Sketch(Struct, gc=False):
    board: Board
    conditions: bytearray
    cards: tuple[str, ...]
    cubes_left: tuple[int, ...]  # on each of `cards`
    animal_points: int
    spirit: str
    blueprint: Blueprint
    costs: int
    steps: tuple[Step, ...] = ()  # the moves that led here
    key: tuple[object, ...] = ()  # the same for sketches that differ only in their steps

    @classmethod
    def of(cls, player: Player) -> Sketch:
        board, cards = player.board, tuple(player.unfinished())
        left = tuple(CARDS[card].cubes - player.cards[card] for card in cards)
        points = sum(CARDS[card].worth(placed) for card, placed in player.cards.items())
        conditions, blueprint = conditions_of(board), blueprint_for(board.side, cards)
        costs = blueprint.costs(conditions)
        return cls(
            board, conditions, cards, left, points, player.spirit, blueprint, costs
        )._housed()

    @property
    def free_places(self) -> int:
        return BOX.card_places - len(self.cards) + self.cubes_left.count(0)

    @property
    def is_full(self) -> bool:
        """Whether the board would bring on the last round."""
        return self.board.empty_count <= BOX.ending_empty_cells

    @property
    def awaits_spirit(self) -> bool:
        """Whether the spirit's cube is still to be placed."""
        return self.spirit in self.cards and self.cubes_left[0] > 0

    @property
    def animal_cubes(self) -> int:
        """Those on the board, which break a tie."""
        return self.board.cubes.bit_count() - (bool(self.spirit) and not self.awaits_spirit)

    def _branch(self, step: Step) -> Sketch:
        return Sketch(
            self.board.copy(),
            self.conditions[:],
            self.cards,
            self.cubes_left,
            self.animal_points,
            self.spirit,
            self.blueprint,
            self.costs,
            (*self.steps, step),
        )

    def with_token(self, colour: str, cell: int) -> Sketch:
        after = self._branch(("place", colour, cell))
        after.board.add(colour, cell)
        after._set(cell, after.board.kinds[cell])
        return after._housed()

    def with_card(self, card: str) -> Sketch:
        is_spirit = card in BOX.spirits
        after = self._branch(("spirit" if is_spirit else "card", card, 0))
        after.spirit = card if is_spirit else self.spirit
        held = [pair for pair in zip(self.cards, self.cubes_left, strict=True) if pair[1]]
        after.cards, after.cubes_left = zip(*held, (card, CARDS[card].cubes), strict=True)
        after.blueprint = blueprint_for(self.board.side, after.cards)
        after.costs = after.blueprint.costs(after.conditions)
        return after._housed()

    def _set(self, cell: int, condition: int) -> None:
        self.costs += self.blueprint.change(cell, self.conditions[cell], condition)
        self.conditions[cell] = condition

    def _housed(self) -> Sketch:
        """Place every cube that can be placed. Where cards compete, the richer goes first."""
        while ready := [s for s in self.blueprint.complete(self.costs) if self.cubes_left[s[0]]]:
            slot, cell = max(ready, key=lambda spot: self._richness(spot[0]))
            name, left = self.cards[slot], list(self.cubes_left)
            card = CARDS[name]
            placed = card.cubes - left[slot]
            self.animal_points += card.worth(placed + 1) - card.worth(placed)
            left[slot] -= 1
            self.cubes_left = tuple(left)
            self.board = self.board.copy()  # the first sketch shares the view's
            self.board.cubes |= 1 << cell
            self._set(cell, self.conditions[cell] + CUBED)
            self.steps += (("cube", name, cell),)
        self.key = bytes(self.conditions), self.cards, self.cubes_left, self.animal_points
        return self

    def _richness(self, slot: int) -> tuple[bool, float]:
        card, left = CARDS[self.cards[slot]], self.cubes_left[slot]
        return card.bonus is not None, (card.points[-1] - card.worth(card.cubes - left)) / left
