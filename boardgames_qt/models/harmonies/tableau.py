"""A Harmonies position, to be laid out freely."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.tableau import (
    Content,
    Holdings,
    Tableau,
    given,
    hex_cell,
    listed,
    name_in,
)
from boardgames_qt.models.core.yaml_tree import Node
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS, KIND_OF
from boardgames_qt.models.harmonies.state import Player, State

Colours = tuple[str, ...]  # from the bottom up
TALLEST = max(stack.height for stack in BOX.stacks)
_FIRST_SIDE = next(iter(BOX.sides))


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

    def with_stack(self, cell: str, colours: Colours) -> Land:
        stacks = {**dict(self.stacks), cell: colours}
        return replace(self, stacks=tuple(sorted(entry for entry in stacks.items() if entry[1])))

    def with_cube(self, cell: str, is_there: bool = True) -> Land:
        cubes = {*self.cubes, cell} if is_there else set(self.cubes) - {cell}
        return replace(self, cubes=tuple(sorted(cubes)))

    def cleared(self, cell: str) -> Land:
        return self.with_stack(cell, ()).with_cube(cell, False)

    def laid(self, cell: str, colours: Colours) -> Land:
        """A single token goes on top while there is room; anything else replaces the stack."""
        below = self.stack(cell)
        piles = len(colours) == 1 and len(below) < TALLEST
        return self.with_stack(cell, below + colours if piles else colours)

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


def _read_land(node: Node) -> Land:
    fields, card_names = given(node), names_under("harmonies.card")
    colour_names = {**names_under("harmonies.colour"), **BOX.spellings}
    land = Land(name_in(fields))
    for cell, stack in fields["board"].entries() if "board" in fields else ():
        colours = tuple(token.choice(COLOURS, colour_names) for token in listed(stack))
        land = land.with_stack(hex_cell(cell), colours)
    for cell in listed(fields.get("cubes")):
        land = land.with_cube(hex_cell(cell))
    for key, placed in fields["animals"].entries() if "animals" in fields else ():
        card = key.choice(CARDS, card_names)
        land = land.with_card(card, placed.integer(0, CARDS[card].cubes))
    if "spirit" in fields:
        spirit = given(fields["spirit"])
        is_placed = "placed" in spirit and spirit["placed"].flag()
        land = land.with_card(spirit["card"].choice(CARDS, card_names), int(is_placed))
    return land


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
    side: str = _FIRST_SIDE
    solo: bool = True  # it counts only while there is one player

    @classmethod
    def read(cls, root: Node) -> HarmoniesTableau:
        fields = given(root)
        players = tuple(map(_read_land, listed(fields.get("players"))))
        side = fields["side"].choice(BOX.sides) if "side" in fields else _FIRST_SIDE
        return cls(players, side, len(players) > 1 or ("solo" in fields and fields["solo"].flag()))

    @classmethod
    def of_view(cls, view: State, names: Sequence[str]) -> HarmoniesTableau:
        return cls(tuple(map(_land_of, view.players, names)), view.side)

    def newcomer(self) -> Land:
        return Land()

    def emptied(self) -> HarmoniesTableau:
        return self.seating([Land(player.name) for player in self.players])

    def shared_content(self) -> Content:
        return {"side": self.side, "solo": self.solo and len(self.players) == 1}

    def holders(self) -> dict[str, int]:
        return {card: seat for seat, land in enumerate(self.players) for card, _ in land.cards}

    def dealt(self, seat: int, card: str) -> HarmoniesTableau:
        """The card leaves whoever had it, with its cubes as they were."""
        placed = max(dict(land.cards).get(card, 0) for land in self.players)
        after = self.seating([land.without_card(card) for land in self.players])
        return after.with_player(seat, after.players[seat].with_card(card, placed))

    def earnings(self, seat: int) -> dict[str, list[scoring.Earning]]:
        """The cells behind each part of the score. A stack that breaks a rule earns nothing."""
        land, board = self.players[seat], Board.blank(self.side)
        for cell, colours in land.stacks:
            if cell in board.grid.cell_named and colours in KIND_OF:
                board.set_kind(board.grid.cell_named[cell], KIND_OF[colours])
        spirit = next((card for card, _ in land.cards if card in BOX.spirits), "")
        return scoring.earnings(Player(board, cards=dict(land.cards), spirit=spirit))


TABLEAU = HarmoniesTableau
