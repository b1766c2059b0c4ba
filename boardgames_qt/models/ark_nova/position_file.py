"""Reads Ark Nova's position files."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import EDITION_OPTIONS, latest_edition
from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS
from boardgames_qt.models.ark_nova.ids import university_id
from boardgames_qt.models.ark_nova.maps import GRID, mask_named, own_terrain_id
from boardgames_qt.models.ark_nova.park import (
    FIGURES,
    MOST_OF_A_RARE_FIGURE,
    RARE_FIGURES,
    TERRAINS,
    Laid,
    Park,
)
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

_LISTS = (
    *("upgraded", "partner_zoos", "universities", "animals", "sponsors", "final_cards"),
    *("rescued", "base_projects_supported"),
)
_LIMITS = FIGURES | dict.fromkeys(RARE_FIGURES.values(), (0, MOST_OF_A_RARE_FIGURE))
_MOST_BASE_PROJECTS = max(table.base_projects for table in BOARD.tables.values())
# A few too many break a rule, which the scorer can show. Far too many are refused.
_MOST_CELLS = len(GRID.names)
_MOST_BUILDINGS = 2 * _MOST_CELLS


def read_parks(root: Node) -> tuple[Park, ...]:
    fields = root.fields(required=("game", "players"), flags=EDITION_OPTIONS)
    edition = latest_edition([name for name in EDITION_OPTIONS if flag_in(fields, name)])
    entries = player_entries(fields["players"], max(BOARD.tables))
    return tuple(_read_park(entry, edition) for entry in entries)


def read_building_kind(node: Node, edition: Edition) -> str:
    return node.choice(edition.buildings, _building_names(edition))


@cache
def _building_names(edition: Edition) -> dict[str, str]:
    """A unique building goes by its sponsor's name."""
    sponsors = _names_of(edition.sponsor_of.values(), "ark_nova_names.card")
    unique = {name: edition.sponsors[card].building for name, card in sponsors.items()}
    return _names_of(edition.buildings, "ark_nova_cards.building") | unique


def _names_of(ids: Collection[str], key: str) -> dict[str, str]:
    return {name: id_ for name, id_ in names_under(key).items() if id_ in ids}


def _read_park(node: Node, edition: Edition) -> Park:
    fields = node.fields(required=("map",), optional=("name", *_LIMITS, *_LISTS, "buildings"))
    figures = {
        figure: fields[figure].integer(least, most)
        for figure, (least, most) in _LIMITS.items()
        if figure in fields
    }
    zoo_map = _read_map(fields["map"], edition)
    animals = items_in(fields, "animals") + items_in(fields, "rescued")
    park = Park(
        name=name_in(fields),
        map=zoo_map,
        upgraded=_read_ids(items_in(fields, "upgraded"), ACTIONS, "ark_nova_cards.action"),
        partner_zoos=_read_partner_zoos(fields, edition),
        universities=_read_universities(fields, edition),
        buildings=_read_buildings(items_in(fields, "buildings", _MOST_BUILDINGS), edition),
        cards=(
            *_read_cards(animals, edition.animals),
            *_read_cards(items_in(fields, "sponsors"), edition.sponsors),
            *_read_cards(items_in(fields, "final_cards"), edition.final_cards, prefix="final_"),
        ),
        edition_id=edition.id,
        rescued=_read_rescued(fields, edition, zoo_map),
        base_projects_supported=_read_cards(
            items_in(fields, "base_projects_supported", _MOST_BASE_PROJECTS), edition.base_projects
        ),
    )
    return replace(park, **figures)


def _read_ids(nodes: list[Node], ids: Collection[str], names_key: str) -> tuple[str, ...]:
    return distinct(nodes, lambda node: node.choice(ids, _names_of(ids, names_key)))


def _read_tiles(
    nodes: list[Node], ids: Collection[str], names_key: str, edition: Edition
) -> tuple[str, ...]:
    """An action card of the expansion allows twins, of the tiles that have any."""
    tiles = [node.choice(ids, _names_of(ids, names_key)) for node in nodes]
    singles = [
        node
        for node, tile in zip(nodes, tiles, strict=True)
        if not edition.drafted_actions or university_id(tile) in edition.animal_universities
    ]
    _read_ids(singles, ids, names_key)
    return tuple(tiles)


def _read_rescued(fields: Mapping[str, Node], edition: Edition, zoo_map: str) -> tuple[str, ...]:
    nodes = items_in(fields, "rescued")
    rescued, feature = _read_cards(nodes, edition.animals), edition.map_of(zoo_map).feature
    if rescued and feature.rule != "rescue":
        raise fields["rescued"].error("ark_nova.error.no_rescue_station")
    is_barred = any("petting_zoo" in edition.animals[card].icons for card in rescued)
    if is_barred or len(rescued) > feature.places:
        raise fields["rescued"].error("ark_nova.refusal.not_rescuable", most=feature.places)
    return rescued


def _read_partner_zoos(fields: Mapping[str, Node], edition: Edition) -> tuple[str, ...]:
    nodes = items_in(fields, "partner_zoos")
    partners = _read_tiles(nodes, CONTINENTS, "ark_nova_cards.icon", edition)
    if len(partners) > BOARD.most.partner_zoos:
        raise fields["partner_zoos"].error("ark_nova.error.partners", most=BOARD.most.partner_zoos)
    return partners


def _read_universities(fields: Mapping[str, Node], edition: Edition) -> tuple[str, ...]:
    nodes = items_in(fields, "universities")
    universities = _read_tiles(nodes, edition.universities, "ark_nova.university", edition)
    if len(universities) > (most := BOARD.most.universities):
        raise fields["universities"].error("ark_nova.refusal.universities_full", most=most)
    return universities


def _read_cards(nodes: list[Node], deck: Collection[str], prefix: str = "") -> tuple[str, ...]:
    """A card is given by its number, or by its name in either language."""
    numbers = [int(card.removeprefix(prefix)) for card in deck]

    def read(node: Node) -> str:
        word = node.text().removeprefix("#")
        if word[:1] in "+-" or word[0].isdigit():
            number = Node(word, node.file, node.line, node.path).integer(min(numbers), max(numbers))
            if number in numbers:
                return f"{prefix}{number}"
        return node.choice(deck, _names_of(deck, "ark_nova_names.card"))

    return distinct(nodes, read)


def _read_map(node: Node, edition: Edition) -> str:
    if not node.is_mapping:
        return node.choice(edition.maps, names_under("ark_nova_names.map"))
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


def _read_buildings(nodes: list[Node], edition: Edition) -> tuple[Laid, ...]:
    buildings: list[Laid] = []
    for node in nodes:
        fields = node.fields(required=("kind", "cells"), flags=("occupied",))
        kind = read_building_kind(fields["kind"], edition)
        if kind in edition.sponsor_of and any(standing.kind == kind for standing in buildings):
            raise fields["kind"].error("used_twice", word=fields["kind"].text())
        cells = tuple(map(hex_cell, fields["cells"].items(_MOST_CELLS)))
        buildings.append(Laid(kind, cells, flag_in(fields, "occupied"), edition.id))
    return tuple(buildings)
