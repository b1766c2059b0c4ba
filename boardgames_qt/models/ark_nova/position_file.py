"""Reads Ark Nova's position files."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.cards import ANIMALS, FINAL_CARDS, SPONSORS
from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS
from boardgames_qt.models.ark_nova.maps import GRID, MAPS, mask_named, own_terrain_id
from boardgames_qt.models.ark_nova.park import FIGURES, SPONSOR_OF, TERRAINS, Laid, Park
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

_LISTS = ("upgraded", "partner_zoos", "universities", "animals", "sponsors", "final_cards")
# A few too many break a rule, which the scorer can show. Far too many are refused.
_MOST_CELLS = len(GRID.names)
_MOST_BUILDINGS = 2 * _MOST_CELLS


def read_parks(root: Node) -> tuple[Park, ...]:
    players = root.fields(required=("game", "players"))["players"]
    return tuple(map(_read_park, player_entries(players, max(BOARD.tables))))


def read_building_kind(node: Node) -> str:
    return node.choice(BUILDINGS, _building_names())


@cache
def _building_names() -> dict[str, str]:
    """A unique building goes by its sponsor's name."""
    sponsors = _names_of(SPONSOR_OF.values(), "ark_nova_names.card")
    unique = {name: SPONSORS[card].building for name, card in sponsors.items()}
    return names_under("ark_nova_cards.building") | unique


def _names_of(ids: Collection[str], key: str) -> dict[str, str]:
    return {name: id_ for name, id_ in names_under(key).items() if id_ in ids}


def _read_park(node: Node) -> Park:
    fields = node.fields(required=("map",), optional=("name", *FIGURES, *_LISTS, "buildings"))
    figures = {
        figure: fields[figure].integer(least, most)
        for figure, (least, most) in FIGURES.items()
        if figure in fields
    }
    park = Park(
        name=name_in(fields),
        map=_read_map(fields["map"]),
        upgraded=_read_ids(items_in(fields, "upgraded"), ACTIONS, "ark_nova_cards.action"),
        partner_zoos=_read_partner_zoos(fields),
        universities=_read_ids(
            items_in(fields, "universities"), BOARD.universities, "ark_nova.university"
        ),
        buildings=_read_buildings(items_in(fields, "buildings", _MOST_BUILDINGS)),
        cards=(
            *_read_cards(items_in(fields, "animals"), ANIMALS),
            *_read_cards(items_in(fields, "sponsors"), SPONSORS),
            *_read_cards(items_in(fields, "final_cards"), FINAL_CARDS, prefix="final_"),
        ),
    )
    return replace(park, **figures)


def _read_ids(nodes: list[Node], ids: Collection[str], names_key: str) -> tuple[str, ...]:
    return distinct(nodes, lambda node: node.choice(ids, _names_of(ids, names_key)))


def _read_partner_zoos(fields: Mapping[str, Node]) -> tuple[str, ...]:
    partners = _read_ids(items_in(fields, "partner_zoos"), CONTINENTS, "ark_nova_cards.icon")
    if len(partners) > BOARD.most.partner_zoos:
        raise fields["partner_zoos"].error("ark_nova.error.partners", most=BOARD.most.partner_zoos)
    return partners


def _read_cards(nodes: list[Node], deck: Collection[str], prefix: str = "") -> tuple[str, ...]:
    """A card is given by its number, or by its name in either language."""
    numbers = [int(card.removeprefix(prefix)) for card in deck]

    def read(node: Node) -> str:
        word = node.text().removeprefix("#")
        if word[:1] in "+-" or word[0].isdigit():
            number = Node(word, node.file, node.line, node.path).integer(min(numbers), max(numbers))
            return f"{prefix}{number}"
        return node.choice(deck, _names_of(deck, "ark_nova_names.card"))

    return distinct(nodes, read)


def _read_map(node: Node) -> str:
    if not node.is_mapping:
        return node.choice(MAPS, names_under("ark_nova_names.map"))
    fields = node.fields(optional=TERRAINS)
    masks = {
        terrain: mask_named(map(_read_map_cell, items_in(fields, terrain, _MOST_CELLS)))
        for terrain in TERRAINS
    }
    if both := masks["rock"] & masks["water"]:
        raise node.error("ark_nova.error.rock_and_water", word=GRID.names_in(both)[0])
    return own_terrain_id(**masks)


def _read_map_cell(node: Node) -> str:
    if (cell := hex_cell(node)) not in GRID.cell_named:
        raise node.error("ark_nova.error.no_such_cell", word=node.text())
    return cell


def _read_buildings(nodes: list[Node]) -> tuple[Laid, ...]:
    buildings: list[Laid] = []
    for node in nodes:
        fields = node.fields(required=("kind", "cells"), flags=("occupied",))
        kind = read_building_kind(fields["kind"])
        if kind in SPONSOR_OF and any(standing.kind == kind for standing in buildings):
            raise fields["kind"].error("used_twice", word=fields["kind"].text())
        cells = tuple(map(hex_cell, fields["cells"].items(_MOST_CELLS)))
        buildings.append(Laid(kind, cells, flag_in(fields, "occupied")))
    return tuple(buildings)
