"""Reads Alhambra's position files."""

from __future__ import annotations

import re
from typing import NamedTuple

from boardgames_qt.models.alhambra.components import FINAL_SCORING, TILES, tile_id
from boardgames_qt.models.alhambra.estate import MOST_POINTS, Estate
from boardgames_qt.models.alhambra.palace import Cell
from boardgames_qt.models.core.errors import did_you_mean, suggestion
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.node import Node, squeeze
from boardgames_qt.models.core.positions import distinct, items_in, name_in, player_entries
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.registry import GAMES

_FARTHEST = 1_000_000
_TILE_SPELLING = re.compile(r"(\D{1,20})([0-9]{1,2})([nesw]*)")


class Reading(NamedTuple):
    players: tuple[Estate, ...]
    scoring: int
    neutral: tuple[str, ...]


def read_table(root: Node) -> Reading:
    fields = root.fields(required=("game", "players"), optional=("scoring", "neutral"))
    entries = player_entries(fields["players"], GAMES["alhambra"].most_seats)
    players = tuple(map(_read_estate, entries))
    scoring = fields["scoring"].integer(1, FINAL_SCORING) if "scoring" in fields else FINAL_SCORING
    neutral = distinct(items_in(fields, "neutral"), read_tile)
    if neutral and len(players) != 2:
        raise fields["neutral"].error("alhambra.error.collector_needs_two", count=len(players))
    return Reading(players, scoring, neutral)


def read_tile(node: Node) -> str:
    """A tile id in any letter case, with its kind in either language and walls in any order."""
    word = node.text()
    found = _TILE_SPELLING.fullmatch(squeeze(word))
    if not found:
        raise node.error("unknown_value", word=word, hint=suggestion(word, TILES))
    kinds = {squeeze(name): kind for name, kind in names_under("alhambra.kind").items()}
    kind = kinds.get(found[1], found[1])
    price = int(found[2])
    tile = tile_id(kind, price, found[3])
    if tile not in TILES:
        raise node.error("unknown_value", word=word, hint=_tiles_like(tile, kind, price))
    return tile


def _tiles_like(spelt: str, kind: str, price: int) -> Phrase:
    """Walls are what people get wrong, and only they can tell which tile they have."""
    alike = [tile.id for tile in TILES.values() if (tile.kind, tile.price) == (kind, price)]
    return did_you_mean(alike) if alike else suggestion(spelt, TILES)


def _read_estate(node: Node) -> Estate:
    fields = node.fields(optional=("name", "palace", "reserve", "points"))
    built = [entry.fields(required=("at", "tile")) for entry in items_in(fields, "palace")]
    tiles = distinct([*(entry["tile"] for entry in built), *items_in(fields, "reserve")], read_tile)
    palace = [(*_read_cell(entry["at"]), tile) for entry, tile in zip(built, tiles, strict=False)]
    return Estate(
        name=name_in(fields),
        palace=tuple(sorted(palace)),
        reserve=tiles[len(built) :],
        points=fields["points"].integer(0, MOST_POINTS) if "points" in fields else 0,
    )


def _read_cell(node: Node) -> Cell:
    numbers = node.items()
    if len(numbers) != 2:
        raise node.error("alhambra.error.expected_cell")
    x, y = (number.integer(-_FARTHEST, _FARTHEST) for number in numbers)
    return x, y
