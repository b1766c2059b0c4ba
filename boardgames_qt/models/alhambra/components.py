"""The tiles, the money and the tables, loaded once."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

from boardgames_qt.models.core.data import load_data, named_under
from boardgames_qt.models.core.errors import InputError

SIDES = "NESW"  # a tile's walls are a bit mask in this order
FOUNTAIN = "fountain"
SCORING_CARDS = ("scoring-1", "scoring-2")
FINAL_SCORING = 3

_Positive = Annotated[int, Meta(gt=0)]
_Kind = Annotated[str, named_under("alhambra.kind")]
_Currency = Annotated[str, named_under("alhambra.currency")]


class _TileEntry(Struct, forbid_unknown_fields=True):
    kind: _Kind
    price: _Positive
    walls: Annotated[str, Meta(pattern="^[NESWnesw]{0,3}$")] = ""


class MoneyRules(Struct, frozen=True, forbid_unknown_fields=True):
    values: tuple[_Positive, ...]
    copies: _Positive
    copies_for_two: _Positive
    display: _Positive
    starting_total: _Positive
    several_cards_limit: _Positive
    pile_parts: _Positive
    scoring_card_parts: tuple[_Positive, _Positive]


class CollectorRules(Struct, frozen=True, forbid_unknown_fields=True):
    at_setup: int
    after_first_scoring: int
    bag_divisor_after_second_scoring: _Positive


class _Sheet(Struct, forbid_unknown_fields=True):
    tiles: list[_TileEntry]
    kinds: dict[_Kind, tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]]
    points_per_wall: int
    currencies: tuple[_Currency, ...]
    money: MoneyRules
    collector: CollectorRules


class Tile(Struct, frozen=True):
    id: str
    kind: str
    price: int
    walls: int


class Card(Struct, frozen=True):
    id: str
    currency: str
    value: int


def wall_letters(walls: int) -> str:
    return "".join(letter for side, letter in enumerate(SIDES) if walls >> side & 1)


def tile_id(kind: str, price: int, letters: str) -> str:
    ordered = "".join(sorted(letters.upper(), key=SIDES.find))
    return f"{kind}-{price}-{ordered}".rstrip("-")


def _load_tiles(sheet: _Sheet) -> dict[str, Tile]:
    tiles: dict[str, Tile] = {}
    for index, entry in enumerate(sheet.tiles):
        kind = entry.kind
        if kind not in KINDS:
            raise InputError("missing_key", _FILE, 0, "kinds", word=kind)
        walls = sum(1 << SIDES.index(letter) for letter in set(entry.walls.upper()))
        id_ = tile_id(kind, entry.price, wall_letters(walls))
        if id_ in tiles:
            raise InputError("used_twice", _FILE, 0, f"tiles[{index}]", word=id_)
        tiles[id_] = Tile(id_, kind, entry.price, walls)
    return tiles


_FILE = "alhambra/components.yaml"
_SHEET = load_data(_FILE, _Sheet)

PRIZES = _SHEET.kinds  # [kind][scoring - 1][place]
KINDS = tuple(PRIZES)
CURRENCIES = _SHEET.currencies
POINTS_PER_WALL = _SHEET.points_per_wall
MONEY = _SHEET.money
COLLECTOR = _SHEET.collector
TILES = _load_tiles(_SHEET)


def money_for(seats: int) -> list[Card]:
    copies = MONEY.copies_for_two if seats == 2 else MONEY.copies
    return [
        Card(f"{currency}-{value}{chr(ord('a') + copy)}", currency, value)
        for currency in CURRENCIES
        for value in MONEY.values
        for copy in range(copies)
    ]


CARDS = {card.id: card for card in money_for(seats=3)}
