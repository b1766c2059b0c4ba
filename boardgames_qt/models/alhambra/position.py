"""Alhambra's position files."""

from __future__ import annotations

import re
from typing import Any

from msgspec import Struct

from boardgames_qt.models.alhambra.building_rules import RULES_IN_ORDER, fault_in
from boardgames_qt.models.alhambra.components import FINAL_SCORING, TILES, tile_id
from boardgames_qt.models.alhambra.kinds import Refusal
from boardgames_qt.models.alhambra.palace import Layout, palace_of
from boardgames_qt.models.alhambra.scoring import hold_scoring
from boardgames_qt.models.core.errors import suggestion
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.positions import PlayerResult, Position, player_entries, player_name
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.core.yaml_tree import Node, fold

_MOST_PLAYERS = 6
_FARTHEST = 1_000_000
_MOST_POINTS = 1000
_TILE_SPELLING = re.compile(r"(\D+?)_?([0-9]{1,2})_?([nesw_]*)")


def read_tile(node: Node) -> str:
    """A tile id in any letter case, with its kind in either language and walls in any order."""
    word = spelt = node.text()
    if found := _TILE_SPELLING.fullmatch(fold(word)):
        kinds = {fold(name): kind for name, kind in names_under("alhambra.kind").items()}
        spelt = tile_id(kinds.get(found[1], found[1]), int(found[2]), found[3].replace("_", ""))
    if spelt not in TILES:
        raise node.error("unknown_value", word=word, hint=suggestion(spelt, TILES))
    return spelt


def _read_distinct_tiles(nodes: list[Node]) -> list[str]:
    tiles: list[str] = []
    for node in nodes:
        if (tile := read_tile(node)) in tiles:
            raise node.error("used_twice", word=tile)
        tiles.append(tile)
    return tiles


def _read_cell(node: Node) -> tuple[int, int]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        raise node.error("alhambra.error.expected_cell")
    x, y = (number.integer(-_FARTHEST, _FARTHEST) for number in node.value)
    return x, y


class _Player(Struct):
    name: str
    layout: Layout
    points: int


def _read_player(node: Node, seat: int) -> _Player:
    fields = node.fields(optional=("name", "palace", "reserve", "points"))
    palace, reserve = (fields[k].items() if k in fields else [] for k in ("palace", "reserve"))
    built = [entry.fields(required=("at", "tile")) for entry in palace]
    tiles = _read_distinct_tiles([entry["tile"] for entry in built] + reserve)
    layout = sorted((*_read_cell(e["at"]), tile) for e, tile in zip(built, tiles, strict=False))
    points = fields["points"].integer(0, _MOST_POINTS) if "points" in fields else 0
    return _Player(player_name(fields, seat), tuple(layout), points)


class AlhambraPosition(Position):
    def __init__(self, players: list[_Player], scoring: int, collector: list[str] | None) -> None:
        self.names = [player.name for player in players]
        self._players, self._scoring, self._collector = players, scoring, collector

    def fault(self) -> tuple[int, Refusal] | None:
        faults = [(seat, f) for seat, p in enumerate(self._players) if (f := fault_in(p.layout))]
        if not faults:
            return None
        seat, fault = min(faults, key=lambda found: RULES_IN_ORDER.index(found[1].rule))
        # With no table to light, the message must name the cells.
        cells = [f"[{mark.partition('/')[0].replace(',', ', ')}]" for mark in fault.marks]
        return seat, Refusal(
            fault.rule, fault.values, fault.marks, (Refusal("at", {"cells": cells}),)
        )

    def results(self) -> list[PlayerResult]:
        scoring = hold_scoring(self._scoring, [p.layout for p in self._players], self._collector)
        return [
            PlayerResult(
                player.name, Score(player.points + scoring.total(seat), scoring.parts(seat))
            )
            for seat, player in enumerate(self._players)
        ]

    def winners(self) -> list[int]:
        totals = [result.score.total for result in self.results()]
        return [seat for seat, total in enumerate(totals) if total == max(totals)]

    def places(self, piece: Node, seat: int) -> list[Any]:
        return [list(c) for c in palace_of(self._players[seat].layout).places_for(read_tile(piece))]


def read_position(root: Node) -> AlhambraPosition:
    fields = root.fields(required=("game", "players"), optional=("scoring", "neutral"))
    entries = player_entries(fields["players"], _MOST_PLAYERS)
    players = [_read_player(entry, seat) for seat, entry in enumerate(entries)]
    scoring = fields["scoring"].integer(1, FINAL_SCORING) if "scoring" in fields else FINAL_SCORING
    collector = _read_distinct_tiles(fields["neutral"].items()) if "neutral" in fields else None
    if collector and len(players) != 2:
        raise fields["neutral"].error("alhambra.error.collector_needs_two", count=len(players))
    return AlhambraPosition(players, scoring, collector)
