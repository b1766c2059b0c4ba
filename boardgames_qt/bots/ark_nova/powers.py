"""What a map's own power is yet to bring. What it has brought shows on the tracks."""

from __future__ import annotations

from boardgames_qt.bots.ark_nova.prices import CONSERVATION, Prices, clipped
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.ark_nova.state import Zoo

_CELLS_A_TURN = 1.0  # what a zoo can cover of one area
_IN_REACH = 0.4  # the share of a cell that the next building could cover
OPENED_BY_COVERING = ("harbor", "institute", "parlors", "hills")


def area_reward(prices: Prices, zoo: Zoo) -> float:
    """For one more continent's marker, with its share of the prize for them all."""
    feature = zoo.layout.feature
    prize = CONSERVATION * feature.n * 0.5 ** (len(feature.areas) - len(zoo.claimed) - 1)
    return max(map(prices.bonus, feature.rewards)) + prize


def home_area(zoo: Zoo, animal: Animal) -> int:
    """The cells on which the animal would claim its continent's marker."""
    areas = zoo.layout.feature.areas
    if not areas or animal.continent in zoo.claimed:
        return 0
    return sum(area.cells for area in areas if area.name == animal.continent)


def _areas_to_cover(prices: Prices, zoo: Zoo, covered: int) -> float:
    """An area that the zoo has covered counts under its income, and not here."""
    worth = 0.0
    for area in power_of(zoo).areas:
        if area.cells & ~zoo.covered:
            empty = (area.cells & ~covered).bit_count()
            chance = prices.weights["area_cell"] ** (empty + 1) if empty else 1
            in_time = clipped(_CELLS_A_TURN * prices.turns / empty - 0.5) if empty else 1
            worth += prices.recurring(area.bonus) * chance * in_time
    return worth


def _concealment(prices: Prices, zoo: Zoo, covered: int) -> float:
    feature = zoo.layout.feature
    concealed = zoo.concealed + (feature.cells & covered).bit_count()
    gained = sum(feature.strengths[concealed]) - sum(feature.strengths[0])
    in_reach = (feature.cells & ~covered & GRID.around(covered)).bit_count()
    return prices.weights["slot_strength"] * (gained + _IN_REACH * in_reach) * prices.lasting


def _opening(prices: Prices, zoo: Zoo, covered: int) -> float:
    """For a power that works once all its cells are covered."""
    cells = zoo.layout.feature.cells
    in_reach = (cells & ~covered & GRID.around(covered)).bit_count()
    share = ((cells & covered).bit_count() + _IN_REACH * in_reach) / cells.bit_count()
    return prices.weights["open_power"] * share**2 * prices.lasting


def _tower_homes(prices: Prices, zoo: Zoo) -> float:
    feature, standard = zoo.layout.feature, zoo.edition.standard_sizes
    homes = sum(
        b.kind in standard and not b.used for b in zoo.buildings if b.cells & feature.beside
    )
    return prices.weights["paying_home"] * feature.n * homes * clipped(prices.turns / 6)


def power_worth(prices: Prices, zoo: Zoo, covered: int) -> float:
    """If the zoo covered these cells."""
    rule = zoo.layout.feature.rule
    if rule == "drawing_board":
        return _areas_to_cover(prices, zoo, covered)
    if rule == "conceal":
        return _concealment(prices, zoo, covered)
    if rule in OPENED_BY_COVERING:
        return _opening(prices, zoo, covered)
    if rule == "tower":
        return _tower_homes(prices, zoo)
    return prices.weights["boost"] * power_of(zoo).boost(zoo) * prices.lasting
