"""The later maps' powers, seen and used at the table."""

import pytest

from boardgames_qt.models.ark_nova.card_text import bonus_text
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from tests.models.ark_nova.table import Table, marine
from tests.models.ark_nova.waiting import ARRANGED
from tests.views.ark_nova.scenes import repeated_ids
from tests.views.ark_nova.test_marine_zoo import hold_over, sit, words_in_hand
from tests.views.ark_nova.zoo_gestures import my_zoo

__all__ = ["sit"]


@pytest.mark.parametrize("zoo_map", ["5a", "9", "10", "11", "12", "13", "14", "T1"])
def test_all_that_is_printed_on_a_map_has_words(sit, settings, zoo_map):
    table = marine(map=zoo_map)
    driver = sit(table)
    layout = table.me.layout
    for language in ("en", "ko"):
        settings.choose_language(language)
        tips = "\n".join(sprite.tip for sprite in driver.layer("table").values())
        shelf = (*layout.partner_zoo_bonuses, *layout.university_bonuses, *layout.worker_bonuses)
        areas = (area.bonus for area in layout.feature.areas)
        edge = (space.bonus for space in layout.left_edge)
        for bonus in filter(None, (*layout.bonuses.values(), *shelf, *areas, *edge)):
            assert driver.table.tr_.phrase(bonus_text(bonus, table.edition)) in tips
        assert not repeated_ids(driver)


def test_a_continents_marker_is_clicked_off_the_map_for_a_reward(sit):
    driver = sit(ARRANGED["claim_area"]().settle(until=("claim_area",)))
    money = my_zoo(driver).money
    driver.click("0:area_asia")
    driver.click("offer:bonus_money_4")
    assert (my_zoo(driver).claimed, my_zoo(driver).money) == (("asia",), money + 4)
    assert driver.sprite("0:area_asia") is None
    assert driver.sprite("0:area_africa")


def test_an_animal_held_over_its_continent_promises_the_marker(sit):
    table = Table(map="9", hand=[507], money=30)
    home = table.stand(2, "c3+d3")
    table.stand(2)
    driver = sit(table.act("animals", 2))
    driver.pick_up("507")
    driver.move(home)
    assert any("Americas" in text for text in words_in_hand(driver))


@pytest.mark.parametrize("card", ["401", "402"])
def test_an_animal_of_the_hand_or_the_display_is_dropped_on_the_rescue_station(sit, card):
    driver = sit(ARRANGED["rescue"]())
    driver.drag(card, "lodge")
    assert my_zoo(driver).rescued == (card,)
    assert driver.sprite("0:lodge").rect.contains(driver.sprite(card).rect.center())


def test_the_rescue_station_refuses_a_petting_zoo_animal(sit):
    driver = sit(ARRANGED["rescue"]())
    driver.pick_up("519")
    driver.move("0:lodge")
    assert driver.said() == "The station takes up to 3 animals, and no petting zoo animal."


def test_a_card_is_dragged_into_the_store_and_clicked_out_of_it(sit):
    driver = sit(ARRANGED["store"]())
    driver.drag("507", "lodge")
    assert my_zoo(driver).stored == ("507",)
    driver = sit(Table(map="11", stored=[507]))
    driver.click("507")
    assert (my_zoo(driver).stored, my_zoo(driver).hand) == ((), ("507",))


def test_a_rival_shows_backs_in_the_store_and_its_kept_tiles(sit):
    driver = sit(marine(map="11").give(1, stored=[507, 401], kept="icon"))
    assert driver.sprite("strip:1:store").tip == "2 cards in the store"
    assert driver.sprite("strip:1:bonus_kept_icon")
    driver.click("strip:1")
    assert [driver.sprite(f"sheet:1:stored:{n}").art for n in (0, 1)] == [CardBack()] * 2
    assert driver.sprite("sheet:1:bonus_kept_icon")
    arts = [sprite.art for sprite in driver.layer("table").values()]
    assert not {getattr(art, "card", "") for art in arts} & {"507", "401"}


def test_covering_a_conceal_cell_is_promised_and_raises_the_strengths(sit):
    driver = sit(Table(map="12").act("build"))
    hold_over(driver, "enclosure_1", "a6")
    assert "Conceals a number" in words_in_hand(driver)
    driver.drop("a6")
    assert driver.sprite("0:map_12").art.text == "slot strengths: 2 2 3 4 5"


def test_an_area_counts_its_open_spaces_and_promises_its_bonus(sit):
    driver = sit(Table(map="13").fill("e1").act("build"))
    assert "Cover 1 more space" in driver.sprite("0:area_north").tip
    hold_over(driver, "enclosure_1", "e1")
    assert "Fills an area: 3 money" in words_in_hand(driver)
    driver.drop("e1")
    assert driver.sprite("0:area_north").art.note == "met"


def test_a_pair_bonus_lies_beside_the_space_that_its_pair_lacks(sit):
    driver = sit(Table(map="11", partners="asia", universities="hand_limit science_2"))
    assert driver.sprite("0:pair:0") is None
    for pair, space in (("0:pair:1", "0:partner_zoo:1"), ("0:pair:2", "0:university:2")):
        tag, empty = driver.sprite(pair).rect, driver.sprite(space).rect
        assert tag.top() == empty.top()
        assert 0 < empty.left() - tag.right() < 3


def test_a_card_in_use_keeps_its_strength_when_its_slot_grows_stronger(sit):
    table = Table(map="12", row="build cards animals association sponsors", upgraded="build")
    table.me.x_tokens = 2
    driver = sit(table)
    assert driver.session.submit(Move("action", "build", amount=2)) is None
    hold_over(driver, "enclosure_1", "a6")
    driver.drop("a6")
    assert my_zoo(driver).strength("build") == 2
    assert driver.sprite("0:build").art.strength == 3


def test_a_card_in_use_keeps_the_boost_in_its_strength(sit):
    table = Table(map="T1", row="build cards animals association sponsors", x_tokens=1)
    table.me.boost = 1
    driver = sit(table)
    assert driver.session.submit(Move("action", "build", amount=1)) is None
    assert driver.sprite("0:build").art.strength == 3
