"""Laying out a game of Marine Worlds, or one on a later map."""

import pytest


@pytest.fixture
def marine(clerk):
    scorer = clerk("ark_nova")
    scorer.click("edition:marine_worlds")
    return scorer


def deal(clerk, *cards):
    for card in cards:
        clerk.click("search")
        clerk.type(str(card))


def test_the_expansion_brings_its_cards_and_buildings(marine):
    deal(marine, 530, "Aquatic Park")
    marine.click("map:13")
    marine.drag("box:small_aquarium", "ground")
    marine.click("universities:animal_sea_animal")
    zoo = marine.players[0]
    assert (zoo["map"], zoo["animals"], zoo["final_cards"]) == ("13", [530], [11])
    assert [building["kind"] for building in zoo["buildings"]] == ["enclosure_2", "small_aquarium"]
    assert zoo["universities"] == ["animal_sea_animal"]


def test_the_expansion_stays_while_one_of_its_pieces_lies_on_the_table(marine):
    objections = []
    marine.scorer.objected.connect(objections.append)
    deal(marine, 530)
    marine.click("edition:")
    assert marine.scorer.tableau.edition.id == "marine_worlds"
    assert "Orange Clownfish" in objections[0].text


def test_a_figure_is_asked_for_only_with_the_card_that_reads_it(marine, agrees_with_the_command):
    assert "tucked" not in marine.scorer.entries
    deal(marine, 269)
    before = marine.shown_totals()[0]
    marine.click("tucked:plus")
    assert marine.shown_totals()[0] == before + 1
    agrees_with_the_command(marine)


def test_twin_partner_zoos_and_a_supported_project_decide_final_card_13(marine):
    deal(marine, "Specialized Habitat")
    marine.click("partner_zoos:asia")
    for _ in range(2):
        marine.click("partner_zoos:asia:twin")
    assert marine.text("sheet:conservation:0") == "1"
    marine.click("base_projects_supported:106")
    assert marine.text("sheet:conservation:0") == "0"


def test_an_animal_is_put_into_the_rescue_station_and_leaves_it_with_the_map(clerk):
    scorer = clerk("ark_nova")
    scorer.click("map:10")
    deal(scorer, 401)
    scorer.click("rescued:401")
    assert (scorer.players[0].get("animals"), scorer.players[0]["rescued"]) == (None, [401])
    scorer.click("map:T1")
    assert (scorer.players[0]["animals"], scorer.players[0].get("rescued")) == ([401], None)
