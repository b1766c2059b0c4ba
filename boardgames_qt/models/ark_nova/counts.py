"""Everything that effects and projects count, and the size of an effect."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import cache

from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import CONTINENTS, ONE_SYMBOL_NEEDS, Effect
from boardgames_qt.models.ark_nova.housing import enclosure_size
from boardgames_qt.models.ark_nova.map_powers import POWERS, power_of
from boardgames_qt.models.ark_nova.maps import BORDER, GRID
from boardgames_qt.models.ark_nova.placement import around, placements
from boardgames_qt.models.ark_nova.state import Building, State, Zoo

_REGION_SIZE = 6
_OPEN_AROUND_A_KIOSK = 3


def _kinds(zoo: Zoo, icons: tuple[str, ...]) -> int:
    return len(zoo.icons.keys() & icons)


def _animals(zoo: Zoo, size_class: str) -> int:
    animals = zoo.edition.animals
    return sum(animals[card].size_class == size_class for card in zoo.residents)


def _beside_buildings(zoo: Zoo) -> int:
    cells = 0
    for building in zoo.buildings:
        cells |= around(building.cells)
    return cells & ~zoo.covered


def _connected(zoo: Zoo, cells: int) -> int:
    return (cells & (_beside_buildings(zoo) | zoo.flooded)).bit_count()


def _isolated(zoo: Zoo, cells: int) -> int:
    return (cells & ~zoo.covered & ~_beside_buildings(zoo)).bit_count()


def _empty(zoo: Zoo) -> int:
    return zoo.layout.land & ~zoo.covered


def busy_neighbours(zoo: Zoo, cells: int) -> list[Building]:
    """The buildings that touch these cells, less the empty standard enclosures."""
    near = around(cells)
    standard = zoo.edition.standard_sizes
    return [b for b in zoo.buildings if b.cells & near and (b.used or b.kind not in standard)]


def _kiosk_income(zoo: Zoo) -> int:
    return sum(b.kind != "kiosk" for k in zoo.kiosks for b in busy_neighbours(zoo, k.cells))


def _entrance_neighbours(zoo: Zoo) -> int:
    kinds = zoo.edition.buildings
    entrances = (b for b in zoo.buildings if kinds[b.kind].detached)
    return sum(len(busy_neighbours(zoo, entrance.cells)) for entrance in entrances)


def _map_goals(zoo: Zoo) -> int:
    goals = ("no_isolated_water", "no_isolated_rock", "border_covered", "map_full")
    return sum(tally(zoo, goal) for goal in goals)


def _pavilions(zoo: Zoo) -> int:
    return sum(building.kind == "pavilion" for building in zoo.buildings)


def _open_kiosks(zoo: Zoo) -> int:
    open_cells = ((around(kiosk.cells) & _empty(zoo)).bit_count() for kiosk in zoo.kiosks)
    return sum(cells >= _OPEN_AROUND_A_KIOSK for cells in open_cells)


def _tunnel_neighbours(zoo: Zoo) -> int:
    kinds = zoo.edition.buildings
    tunnels = (b for b in zoo.buildings if kinds[b.kind].on_water)
    return sum(kinds[b.kind].aquarium for t in tunnels for b in busy_neighbours(zoo, t.cells))


@cache
def _outline(edition: Edition, kind: str) -> frozenset[int]:
    """Two kinds have one outline if they can lie in the same ways."""
    return frozenset(placements(kind, edition))


def _building_shapes(zoo: Zoo) -> int:
    return len({_outline(zoo.edition, building.kind) for building in zoo.buildings})


def _conditions(zoo: Zoo) -> int:
    edition = zoo.edition
    cards = (
        *(edition.animals[c] for c in zoo.animals),
        *(edition.sponsors[c] for c in zoo.sponsors),
    )
    needs = (need for card in cards for need in card.conditions.items())
    return sum(1 if need in ONE_SYMBOL_NEEDS else wanted for need, wanted in needs)


def _power_count(zoo: Zoo) -> int:
    return power_of(zoo).count(zoo)


_TALLIES: dict[str, Callable[[Zoo], int]] = {
    "kinds": lambda zoo: _kinds(zoo, zoo.edition.categories + CONTINENTS),
    "category_kinds": lambda zoo: _kinds(zoo, zoo.edition.categories),
    "continent_kinds": lambda zoo: _kinds(zoo, CONTINENTS),
    "water_and_rock": lambda zoo: tally(zoo, "water") + tally(zoo, "rock"),
    "water_rock_pairs": lambda zoo: min(tally(zoo, "water"), tally(zoo, "rock")),
    "small_animals": lambda zoo: _animals(zoo, "small"),
    "large_animals": lambda zoo: _animals(zoo, "large"),
    "sponsors": lambda zoo: len(zoo.sponsors),
    "universities": lambda zoo: len(zoo.universities),
    "supports": lambda zoo: len(zoo.opened),
    "reputation": lambda zoo: zoo.reputation,
    "x_tokens": lambda zoo: zoo.x_tokens,
    "kiosks": lambda zoo: len(zoo.kiosks),
    "occupied_size_1": lambda zoo: sum(
        b.used for b in zoo.buildings if enclosure_size(zoo, b) == 1
    ),
    "connected_water": lambda zoo: _connected(zoo, zoo.layout.water),
    "connected_rock": lambda zoo: _connected(zoo, zoo.layout.rock),
    "connected_border": lambda zoo: _connected(zoo, zoo.layout.land & BORDER),
    "connected_bonuses": lambda zoo: _connected(zoo, zoo.layout.bonus_cells),
    "isolated_water": lambda zoo: _isolated(zoo, zoo.layout.water),
    "isolated_rock": lambda zoo: _isolated(zoo, zoo.layout.rock),
    "isolated_bonuses": lambda zoo: _isolated(zoo, zoo.layout.bonus_cells),
    "empty_cells": lambda zoo: _empty(zoo).bit_count(),
    "empty_sixes": lambda zoo: sum(g.bit_count() // _REGION_SIZE for g in GRID.groups(_empty(zoo))),
    "map_full": lambda zoo: int(not _empty(zoo)),
    "border_covered": lambda zoo: int(not _empty(zoo) & BORDER),
    "no_isolated_water": lambda zoo: int(not _isolated(zoo, zoo.layout.water)),
    "no_isolated_rock": lambda zoo: int(not _isolated(zoo, zoo.layout.rock)),
    "map_goals": _map_goals,
    "entrance_neighbours": _entrance_neighbours,
    "appeal_income": lambda zoo: appeal_income(zoo.appeal),
    "kiosk_income": _kiosk_income,
    "bonuses_covered": lambda zoo: int(not zoo.layout.bonus_cells & ~zoo.covered),
    "pavilions": _pavilions,
    "kiosks_and_pavilions": lambda zoo: len(zoo.kiosks) + _pavilions(zoo),
    "kiosk_pavilion_pairs": lambda zoo: min(len(zoo.kiosks), _pavilions(zoo)),
    "open_kiosks": _open_kiosks,
    "donations": lambda zoo: zoo.donated,
    "tucked_cards": lambda zoo: len(zoo.tucked),
    "divers": lambda zoo: tally(zoo, "sea_animal") + tally(zoo, "reptile"),
    "tunnel_neighbours": _tunnel_neighbours,
    "building_shapes": _building_shapes,
    "conditions": _conditions,
    **{power.count_name: _power_count for power in POWERS.values() if power.count_name},
}


def tally(zoo: Zoo, name: str) -> int:
    """An icon total, or any other count that needs only this zoo."""
    counter = _TALLIES.get(name)
    return counter(zoo) if counter else zoo.icons.get(name, 0)


def _category_leads(state: State, seat: int) -> int:
    zoo = state.zoos[seat]
    before = state.zoos[seat - 1]  # a lone player is their own neighbour, and leads in none
    return sum(tally(zoo, icon) > tally(before, icon) for icon in zoo.edition.categories)


def _continent_leads(state: State, seat: int) -> int:
    """The own partner zoos count twice."""
    zoo, before = state.zoos[seat], state.zoos[seat - 1]
    own = {icon: tally(zoo, icon) + zoo.partners.count(icon) for icon in CONTINENTS}
    return 0 if state.solo else sum(own[icon] > tally(before, icon) for icon in CONTINENTS)


def _best_free(state: State, seat: int, icons: tuple[str, ...]) -> int:
    """The most of one of these icons, but for those whose base project the seat has supported."""
    projects = state.edition.projects
    used = {projects[posted.card].about for posted in state.base_projects if seat in posted.levels}
    return max((tally(state.zoos[seat], icon) for icon in icons if icon not in used), default=0)


def is_scored_last(effect: Effect) -> bool:
    """Whether it is an end effect that reads the results of the others."""
    return effect.per == "rivals_ahead"


def _closing_appeal(state: State, seat: int) -> int:
    """Only sponsors give appeal at the end, so no final scoring card is read."""
    zoo = state.zoos[seat]
    effects = (effect for card in zoo.sponsors for effect in zoo.edition.sponsors[card].end)
    counted = (e for e in effects if e.what == "appeal" and not is_scored_last(e))
    return min(BOARD.most.appeal, zoo.appeal + sum(size_of(state, seat, e) for e in counted))


def _rivals_ahead(state: State, seat: int) -> int:
    own = _closing_appeal(state, seat)
    return sum(_closing_appeal(state, rival) > own for rival in state.seats_from(seat)[1:])


def _rival_kiosks(state: State, seat: int) -> int:
    return sum(len(state.zoos[rival].kiosks) for rival in state.seats_from(seat)[1:])


# The counts that need more of the table than one zoo.
TABLE_TALLIES: dict[str, Callable[[State, int], int]] = {
    "category_leads": _category_leads,
    "continent_leads": _continent_leads,
    "best_free_continent": lambda state, seat: _best_free(state, seat, CONTINENTS),
    "best_free_category": lambda state, seat: _best_free(state, seat, state.edition.categories),
    "rivals_ahead": _rivals_ahead,
    "rival_kiosks": _rival_kiosks,
}


def count_for(state: State, seat: int, effect: Effect) -> int:
    zoo = state.zoos[seat]
    if counter := TABLE_TALLIES.get(effect.per):
        return counter(state, seat)
    if effect.all_zoos:
        return sum(tally(each, effect.per) for each in state.zoos)
    return tally(zoo, effect.per)


def size_of(state: State, seat: int, effect: Effect) -> int:
    """How much the effect gives if it is resolved now."""
    if not effect.per:
        return effect.n
    count = count_for(state, seat, effect)
    if effect.steps:
        reached = bisect_right(effect.steps, count)
        return (0, *effect.pays)[reached] if effect.pays else reached * effect.n
    count //= effect.every
    return effect.n * (min(count, effect.most) if effect.most else count)
