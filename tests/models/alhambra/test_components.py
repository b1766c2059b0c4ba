"""What is in the box."""

from collections import Counter

import pytest

from boardgames_qt.models.alhambra.components import (
    CURRENCIES,
    KINDS,
    PRIZES,
    TILES,
    money_for,
    wall_letters,
)


def test_there_are_54_tiles_in_six_kinds():
    counts = Counter(tile.kind for tile in TILES.values())
    assert KINDS == ("pavilion", "seraglio", "arcades", "chambers", "garden", "tower")
    assert [counts[kind] for kind in KINDS] == [7, 7, 9, 9, 11, 11]


def test_each_kind_costs_one_more_than_the_one_before():
    for cheapest, kind in enumerate(KINDS, 2):
        prices = {tile.price for tile in TILES.values() if tile.kind == kind}
        assert prices == set(range(cheapest, cheapest + 7))


def test_no_tile_has_four_walls_or_just_two_opposite_ones():
    shapes = {wall_letters(tile.walls) for tile in TILES.values()}
    assert not shapes & {"NESW", "NS", "EW"}
    assert Counter(tile.walls.bit_count() for tile in TILES.values()) == {0: 10, 1: 16, 2: 20, 3: 8}


def test_the_arcades_at_8_are_walled_north_and_east_not_west():
    at_8 = {tile.id for tile in TILES.values() if (tile.kind, tile.price) == ("arcades", 8)}
    assert at_8 == {"arcades-8-N", "arcades-8-E"}


@pytest.mark.parametrize(("seats", "copies"), [(2, 2), (3, 3), (4, 3), (5, 3), (6, 3)])
def test_money_is_one_to_nine_in_four_currencies(seats, copies):
    cards = money_for(seats)
    assert CURRENCIES == ("florin", "dirham", "denar", "ducat")
    assert len({card.id for card in cards}) == 36 * copies
    assert Counter((card.currency, card.value) for card in cards) == {
        (currency, value): copies for currency in CURRENCIES for value in range(1, 10)
    }


def test_prizes_rise_by_one_from_kind_to_kind():
    for step, kind in enumerate(KINDS):
        low, middle, high = 1 + step, 8 + step, 16 + step
        assert PRIZES[kind] == ((low,), (middle, low), (high, middle, low))
