"""Position files: reading, judging and writing them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Any

from boardgames_qt.models.ark_nova import scoring
from boardgames_qt.models.ark_nova.audit import icons_of
from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.cards import ANIMALS, FINAL_CARDS, SPONSORS
from boardgames_qt.models.ark_nova.counts import tally
from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS
from boardgames_qt.models.ark_nova.ids import TOKENS, suffix
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.maps import GRID, MAPS, mask_named, own_terrain_id
from boardgames_qt.models.ark_nova.placement import legal_places, placements
from boardgames_qt.models.ark_nova.state import Building, State, Zoo
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.positions import PlayerResult, Position, player_entries, player_name
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.core.yaml_tree import Node, fold

_TRACKS = {
    "appeal": (0, BOARD.most.appeal),
    "conservation": (0, BOARD.most.conservation),
    "reputation": (BOARD.start.reputation, BOARD.most.reputation),
    "x_tokens": (0, BOARD.most.x_tokens),
}
_LISTS = ("upgraded", "partner_zoos", "universities", "animals", "sponsors", "final_cards")
_TERRAIN = ("rock", "water", "needs_build_2")
_GRAVEST_FIRST = ("off_map", "overlap", "bad_shape")


class ArkNovaPosition(Position):
    """Its state is a finished game, so every query and the final scoring work on it."""

    def __init__(
        self, names: Sequence[str], zoos: list[Zoo], faults: Sequence[tuple[int, Refusal]] = ()
    ) -> None:
        self.names, self._faults = names, faults
        turns = [0] * len(zoos)
        self.state = State(Chance(None), turns, zoos=zoos, phase="over", finals_discarded=True)

    def fault(self) -> tuple[int, Refusal] | None:
        return min(self._faults, key=lambda f: _GRAVEST_FIRST.index(f[1].rule), default=None)

    def results(self) -> list[PlayerResult]:
        results = []
        for seat, zoo in enumerate(self.state.zoos):
            score = scoring.score(self.state, seat)
            income = {part: tally(zoo, part) for part in ("appeal_income", "kiosk_income")}
            results.append(PlayerResult(self.names[seat], Score(score.total, score.parts | income)))
        return results

    def winners(self) -> list[int]:
        return scoring.winners(self.state)

    def places(self, piece: Node, seat: int) -> list[Any]:
        kind = piece.choice(BUILDINGS, _building_names())
        return [GRID.names_in(p.cells) for p in legal_places(self.state.zoos[seat], kind)]


@cache
def _building_names() -> dict[str, str]:
    cards = names_under("ark_nova_names.card")
    unique = {n: SPONSORS[c].building for n, c in cards.items() if c in SPONSORS}
    return names_under("ark_nova_cards.building") | {n: kind for n, kind in unique.items() if kind}


def _reader(ids: Collection[str], key: str) -> Callable[[Node], str]:
    names = {name: id_ for name, id_ in names_under(key).items() if id_ in ids}
    return lambda node: node.choice(ids, names)


def _card_reader(cards: Collection[str], prefix: str = "") -> Callable[[Node], str]:
    """A card is given by its number, or by its name in either language."""
    numbers = [int(card.removeprefix(prefix)) for card in cards]

    def read(node: Node) -> str:
        if node.text()[:1] in "+-" or node.text()[0].isdigit():
            return f"{prefix}{node.integer(min(numbers), max(numbers))}"
        return _reader(cards, "ark_nova_names.card")(node)

    return read


def _distinct(node: Node | None, read: Callable[[Node], str]) -> tuple[str, ...]:
    found: list[str] = []
    for item in node.items() if node else ():
        if (value := read(item)) in found:
            raise item.error("used_twice", word=item.text())
        found.append(value)
    return tuple(found)


def _cell_name(node: Node) -> str:
    """A name shaped like a cell's. Whether the map has that cell is a matter for the rules."""
    name = fold(node.text()).replace("_", "")
    if not (name.isascii() and name[:1].isalpha() and name[1:].isdigit() and len(name) < 6):
        raise node.error("ark_nova.error.not_a_cell", word=node.text())
    return f"{name[0]}{int(name[1:])}"


def _read_map(node: Node) -> str:
    if not node.is_mapping:
        return node.choice(MAPS, names_under("ark_nova_names.map"))
    fields, masks = node.fields(optional=_TERRAIN), dict.fromkeys(_TERRAIN, 0)
    for terrain, cells in fields.items():
        for cell in cells.items():
            if _cell_name(cell) not in GRID.cell_named:
                raise cell.error("ark_nova.error.no_such_cell", word=cell.text())
            masks[terrain] |= mask_named([_cell_name(cell)])
    if both := masks["rock"] & masks["water"]:
        raise node.error("ark_nova.error.rock_and_water", word=GRID.names_in(both)[0])
    return own_terrain_id(**masks)


def _read_building(node: Node, zoo: Zoo) -> Refusal | None:
    fields = node.fields(("kind", "cells"), ("occupied",))
    kind = BUILDINGS[fields["kind"].choice(BUILDINGS, _building_names())]
    if kind.group == "unique" and any(standing.kind == kind.id for standing in zoo.buildings):
        raise fields["kind"].error("used_twice", word=fields["kind"].text())
    occupied = "occupied" in fields and fields["occupied"].flag()
    names = [_cell_name(cell) for cell in fields["cells"].items()]
    if strays := [name for name in names if name not in GRID.cell_named]:
        return Refusal("off_map", {"cells": strays}, tuple(strays))
    cells = mask_named(names)
    shared = tuple(GRID.names_in(cells & zoo.covered))
    zoo.add_building(Building(kind.id, cells, int(occupied and kind.group == "standard")))
    if shared:
        return Refusal("overlap", {"cells": list(shared)}, shared)
    if len(names) != kind.size or cells not in placements(kind.id):
        return Refusal("bad_shape", {"kind": kind.id, "cells": names}, tuple(names))
    return None


def _read_zoo(fields: Mapping[str, Node]) -> Zoo:
    zoo = Zoo(_read_map(fields["map"]))
    for track, (least, most) in _TRACKS.items():
        if track in fields:
            setattr(zoo, track, fields[track].integer(least, most))
    if "projects_supported" in fields:
        zoo.opened = tuple(range(fields["projects_supported"].integer(0, len(TOKENS))))
    zoo.upgraded = _distinct(fields.get("upgraded"), _reader(ACTIONS, "ark_nova_cards.action"))
    zoo.partners = _distinct(fields.get("partner_zoos"), _reader(CONTINENTS, "ark_nova_cards.icon"))
    if len(zoo.partners) > BOARD.most.partner_zoos:
        raise fields["partner_zoos"].error("ark_nova.error.partners", most=BOARD.most.partner_zoos)
    universities = _reader(BOARD.universities, "ark_nova.university")
    zoo.universities = _distinct(fields.get("universities"), universities)
    zoo.animals = _distinct(fields.get("animals"), _card_reader(ANIMALS))
    zoo.sponsors = _distinct(fields.get("sponsors"), _card_reader(SPONSORS))
    zoo.finals = _distinct(fields.get("final_cards"), _card_reader(FINAL_CARDS, "final_"))
    zoo.icons = icons_of(zoo)
    return zoo


def read_position(root: Node) -> ArkNovaPosition:
    names, zoos, faults = [], [], []
    entries = player_entries(root.fields(("game", "players"))["players"], max(BOARD.tables))
    for seat, entry in enumerate(entries):
        optional = ("name", *_TRACKS, "projects_supported", *_LISTS, "buildings")
        fields = entry.fields(("map",), optional)
        names.append(player_name(fields, seat))
        zoos.append(_read_zoo(fields))
        for building in fields["buildings"].items() if "buildings" in fields else ():
            if fault := _read_building(building, zoos[-1]):
                faults.append((seat, fault))
    return ArkNovaPosition(names, zoos, faults)


def _player_entry(zoo: Zoo, name: str) -> dict[str, Any]:
    layout = zoo.layout
    terrain = {key: GRID.names_in(getattr(layout, key)) for key in _TERRAIN}
    return {
        "name": name,
        "map": zoo.map if zoo.map in MAPS else terrain,
        **{track: getattr(zoo, track) for track in _TRACKS},
        "upgraded": list(zoo.upgraded),
        "projects_supported": len(zoo.opened),
        "partner_zoos": list(zoo.partners),
        "universities": list(zoo.universities),
        "buildings": [
            {"kind": b.kind, "cells": GRID.names_in(b.cells)}
            | ({"occupied": True} if b.used and BUILDINGS[b.kind].group == "standard" else {})
            for b in zoo.buildings
        ],
        "animals": [int(card) for card in zoo.animals],
        "sponsors": [int(card) for card in zoo.sponsors],
        "final_cards": [int(suffix(card)) for card in zoo.finals if card in FINAL_CARDS],
    }


def position_of(state: State, names: Sequence[str]) -> dict[str, Any]:
    """A state or view as the content of a position file, ready for `yaml.safe_dump`."""
    players = [_player_entry(zoo, name) for zoo, name in zip(state.zoos, names, strict=True)]
    return {"game": "ark_nova", "players": players}
