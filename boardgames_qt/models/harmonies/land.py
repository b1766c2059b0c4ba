"""What one player of Harmonies has in a position, legal or not."""

from __future__ import annotations

from collections import Counter

from msgspec.structs import replace

from boardgames_qt.models.core.tableau import Content, Holdings
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARDS, KIND_OF, STACKS
from boardgames_qt.models.harmonies.state import Player

Colours = tuple[str, ...]  # from the bottom up
TALLEST = max(stack.height for stack in BOX.stacks)
FIRST_SIDE = next(iter(BOX.sides))


class Land(Holdings, frozen=True):
    stacks: tuple[tuple[str, Colours], ...] = ()  # sorted by cell
    cubes: tuple[str, ...] = ()  # sorted
    cards: tuple[tuple[str, int], ...] = ()  # the spirit too, each with the cubes that have left it

    def content(self) -> Content:
        spirits = [{"card": c, "placed": bool(n)} for c, n in self.cards if c in BOX.spirits]
        return {
            "board": {cell: list(colours) for cell, colours in self.stacks},
            "cubes": list(self.cubes),
            "animals": {card: placed for card, placed in self.cards if card in BOX.animals},
            "spirit": spirits[0] if spirits else None,
        }

    def stack(self, cell: str) -> Colours:
        return dict(self.stacks).get(cell, ())

    def as_player(self, side: str) -> Player:
        """Without the stacks and cubes that break a rule."""
        board = Board.blank(side)
        cell_named = board.grid.cell_named
        for cell, colours in self.stacks:
            if colours and cell in cell_named and colours in KIND_OF:
                board.set_kind(cell_named[cell], KIND_OF[colours])
                if cell in self.cubes:
                    board.cubes |= 1 << cell_named[cell]
        spirit = next((card for card, _ in self.cards if card in BOX.spirits), "")
        return Player(board, cards=dict(self.cards), spirit=spirit)

    @property
    def cubes_moved(self) -> int:
        """How many have left the cards."""
        return sum(placed for _, placed in self.cards)

    def homeless_cubes(self) -> list[str]:
        """The cells of cubes that stand on a kind of land to which the cards have sent fewer."""
        sent: Counter[str] = Counter()
        for card, placed in self.cards:
            sent[CARDS[card].lands[0]] += placed
        lands = {
            cell: STACKS[KIND_OF[colours]].land
            for cell, colours in self.stacks
            if cell in self.cubes and colours in KIND_OF
        }
        surplus = Counter(lands.values()) - sent
        return [cell for cell, land in lands.items() if land in surplus]

    def with_stack(self, cell: str, colours: Colours) -> Land:
        stacks = {**dict(self.stacks), cell: colours}
        return replace(self, stacks=tuple(sorted(entry for entry in stacks.items() if entry[1])))

    def with_cube(self, cell: str, is_there: bool = True) -> Land:
        cubes = {*self.cubes, cell} if is_there else set(self.cubes) - {cell}
        return replace(self, cubes=tuple(sorted(cubes)))

    def cleared(self, cell: str) -> Land:
        return self.with_stack(cell, ()).with_cube(cell, False)

    def laid(self, cell: str, colours: Colours) -> Land:
        """A single token goes on top if it may; anything else replaces the stack."""
        piled = self.stack(cell) + colours
        piles = len(colours) == 1 and piled in KIND_OF
        return self.with_stack(cell, piled if piles else colours)

    def swapped(self, one: str, other: str) -> Land:
        """Each stack takes its cube along."""
        after = self
        for cell, source in ((one, other), (other, one)):
            after = after.with_stack(cell, self.stack(source)).with_cube(cell, source in self.cubes)
        return after

    def with_card(self, card: str, placed: int) -> Land:
        """A spirit takes the place of any other."""
        kept = {
            other: count
            for other, count in self.cards
            if other == card or not {card, other} <= BOX.spirits.keys()
        }
        return replace(self, cards=tuple({**kept, card: placed}.items()))

    def without_card(self, card: str) -> Land:
        return replace(self, cards=tuple(entry for entry in self.cards if entry[0] != card))
