"""The names that the content had as globals still give the base game."""

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS, bonus_effect
from boardgames_qt.models.ark_nova.cards import ANIMALS, ZOO_DECK
from boardgames_qt.models.ark_nova.ids import TILES
from boardgames_qt.models.ark_nova.maps import MAPS, map_of
from boardgames_qt.models.ark_nova.state import Zoo


def test_the_lists():
    assert (ANIMALS["401"].cost, len(ZOO_DECK), BUILDINGS["kiosk"].price) == (17, 212, 2)
    assert TILES[-1] == "university_science_reputation"
    assert map_of("4") is MAPS["4"]
    assert bonus_effect("money_5", "a1").id == "effect:a1:gain:money:5"


def test_the_board_has_what_moved_to_the_edition():
    assert BOARD.universities["science_2"].science == 2
    assert (len(BOARD.bonus_tiles), BOARD.cards_break_steps) == (9, 2)
    side = BOARD.sides[True]
    assert (side.draw, side.animals, side.level_bonus) == ((1, 2, 2, 3, 4), (1, 1, 2, 2, 2), 1)


def test_a_zoo_tells_whether_its_maps_power_is_unlocked():
    covered = Zoo("4", covered=MAPS["4"].feature.cells)
    assert [zoo.unlocked("harbor") for zoo in (Zoo("4"), covered)] == [0, 3]
