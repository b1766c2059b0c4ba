"""What a map's own power is yet to bring. What it has brought shows on the tracks."""

from __future__ import annotations

from boardgames_qt.bots.ark_nova.prices import CONSERVATION, Prices, clipped
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.ark_nova.state import Zoo

_CELLS_A_TURN = 1.0  # what a zoo can cover of one area


def area_reward(prices: Prices, zoo: Zoo) -> float:
    """For one more continent's marker, with its share of the prize for them all."""
    feature = zoo.layout.feature
    prize = CONSERVATION * feature.n * 0.5 ** (len(feature.areas) - len(zoo.claimed) - 1)
    return max(map(prices.bonus, feature.rewards)) + prize


def home_area(zoo: Zoo, animal: Animal) -> int:
    """The cells on which the animal would claim its continent's marker."""
    if animal.continent in zoo.claimed:
        return 0
    return sum(area.cells for area in power_of(zoo).areas if area.name == animal.continent)


def _areas_to_cover(prices: Prices, zoo: Zoo, covered: int) -> float:
    """Each area pays at once when it is covered, and then in every break."""
    worth = 0.0
    for area in power_of(zoo).areas:
        empty = (area.cells & ~covered).bit_count()
        if area.bonus and empty:
            effect = prices.edition.bonuses[area.bonus]
            pays = prices.bonus(area.bonus) + prices.each_break(effect, effect.n)
            in_time = clipped(_CELLS_A_TURN * prices.turns / empty - 0.5)
            worth += pays * in_time * prices.weights["area_cell"] ** (empty + 1)
    return worth


def _concealment(prices: Prices, zoo: Zoo, covered: int) -> float:
    feature = zoo.layout.feature
    concealed = zoo.concealed + (feature.cells & covered).bit_count()
    gained = sum(feature.strengths[concealed]) - sum(feature.strengths[0])
    in_reach = (feature.cells & ~covered & GRID.around(covered)).bit_count()
    return prices.weights["slot_strength"] * (gained + 0.4 * in_reach) * prices.lasting


def power_worth(prices: Prices, zoo: Zoo, covered: int) -> float:
    """If the zoo covered these cells."""
    rule = zoo.layout.feature.rule
    if rule == "drawing_board":
        return _areas_to_cover(prices, zoo, covered)
    if rule == "conceal":
        return _concealment(prices, zoo, covered)
    return prices.weights["boost"] * power_of(zoo).boost(zoo) * prices.lasting


def covering_worth(prices: Prices, zoo: Zoo, cells: int) -> float:
    """What the power would be worth with a building on these cells, and what that would finish."""
    finished = power_of(zoo).on_building(zoo, cells)
    pays = (prices.effect(each, each.n) + prices.each_break(each, each.n) for each in finished)
    return sum(pays) + power_worth(prices, zoo, zoo.covered | cells)
