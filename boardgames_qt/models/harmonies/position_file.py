"""Reads Harmonies' position files."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import (
    distinct,
    flag_in,
    hex_cell,
    items_in,
    name_in,
    player_entries,
)
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS
from boardgames_qt.models.harmonies.land import FIRST_SIDE, TALLEST, Colours, Land
from boardgames_qt.models.registry import GAMES

# A few too many break a rule, which the scorer can show. Far too many are refused.
_MOST_CELLS = 2 * max(len(grid.names) for grid in GRIDS.values())
_MOST_TOKENS = 4 * TALLEST


class Reading(NamedTuple):
    players: tuple[Land, ...]
    side: str
    solo: bool


def read_table(root: Node) -> Reading:
    fields = root.fields(required=("game", "players"), optional=("side",), flags=("solo",))
    side = fields["side"].choice(BOX.sides) if "side" in fields else FIRST_SIDE
    solo = flag_in(fields, "solo")
    entries = player_entries(fields["players"], GAMES["harmonies"].most_seats)
    if solo and len(entries) > 1:
        raise fields["solo"].error("harmonies.error.solo_players", count=len(entries))
    return Reading(tuple(read_land(entry, side) for entry in entries), side, solo)


def read_piece(node: Node) -> str:
    """A colour or a card."""
    return node.choice((*COLOURS, *CARDS), {**_colour_names(), **_card_names(CARDS)})


def read_land(node: Node, side: str) -> Land:
    fields = node.fields(optional=("name", "board", "cubes", "animals", "spirit"))
    return Land(
        name=name_in(fields),
        stacks=_read_stacks(fields["board"], side) if "board" in fields else (),
        cubes=tuple(sorted(_read_cells(items_in(fields, "cubes", _MOST_CELLS)))),
        cards=(*_read_animals(fields), *_read_spirit(fields)),
    )


def _colour_names() -> dict[str, str]:
    return {**names_under("harmonies.colour"), **BOX.spellings}


def _card_names(among: Collection[str]) -> dict[str, str]:
    return {name: card for name, card in names_under("harmonies.card").items() if card in among}


def _read_cells(nodes: Iterable[Node]) -> list[str]:
    cells: list[str] = []
    for node in nodes:
        if (cell := hex_cell(node)) in cells:
            raise node.error("harmonies.error.cell_twice", word=cell)
        cells.append(cell)
    return cells


def _read_stacks(board: Node, side: str) -> tuple[tuple[str, Colours], ...]:
    entries = board.entries(_MOST_CELLS)
    names = _colour_names()
    stacks = []
    for cell, (_, stack) in zip(_read_cells(key for key, _ in entries), entries, strict=True):
        colours = tuple(token.choice(COLOURS, names) for token in stack.items(_MOST_TOKENS))
        if colours or cell not in GRIDS[side].cell_named:  # even empty, it is off the board
            stacks.append((cell, colours))
    return tuple(sorted(stacks))


def _read_animals(fields: Mapping[str, Node]) -> list[tuple[str, int]]:
    if "animals" not in fields:
        return []
    animals = fields["animals"]
    if not animals.is_mapping and animals.items():
        raise animals.error("harmonies.error.cubes_of_animals")
    entries = animals.entries()
    names = _card_names(BOX.animals)
    cards = distinct((key for key, _ in entries), lambda key: key.choice(BOX.animals, names))
    return [
        (card, placed.integer(0, CARDS[card].cubes))
        for card, (_, placed) in zip(cards, entries, strict=True)
    ]


def _read_spirit(fields: Mapping[str, Node]) -> list[tuple[str, int]]:
    if "spirit" not in fields:
        return []
    spirit = fields["spirit"].fields(required=("card",), flags=("placed",))
    card = spirit["card"].choice(BOX.spirits, _card_names(BOX.spirits))
    return [(card, int(flag_in(spirit, "placed")))]
