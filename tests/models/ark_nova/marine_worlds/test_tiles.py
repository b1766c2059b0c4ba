"""The animal universities, the new bonus tiles, and the tile at reputation 15."""

import pytest

from tests.models.ark_nova.marine_worlds.tables import MARINE, REPUTATION_TASK, hand, sea, told
from tests.models.ark_nova.table import sees

# A card that each university's search finds.
FOUND = {
    "bird": 238,
    "herbivore": 439,
    "predator": 267,
    "primate": 247,
    "reptile": 552,
    "sea_animal": 266,
}


def study(t, category):
    return t.act("association", 4).do("take", f"university_animal_{category}")


@sees(*(f"seek_{category}" for category in FOUND))
@pytest.mark.parametrize("category", FOUND)
def test_a_university_gives_two_icons_and_may_search(category):
    t = study(sea(sponsors=[208]).deck(122, 277, 231, FOUND[category]), category)
    assert (t.me.icons, t.gained()) == ({"science": 2, category: 1}, {"money": 2})
    assert hand(t.do("choose", f"bonus_seek_{category}")) == [FOUND[category]]
    assert (t.state.deck[:3], t.state.discards) == (["231", "277", "122"], ())
    assert hand(study(sea(), category).do("done")) == []


def test_the_table_gets_one_in_each_break_and_a_player_one_in_all():
    t = study(sea(), "primate").end().act("association", 4)
    assert t.why("take", "university_animal_bird") == ["tile_gone"]
    t.do(*REPUTATION_TASK).end().take_break().act("association", 4)
    assert set(MARINE.animal_universities) - t.offered("take") == {"university_animal_primate"}
    t.do(*REPUTATION_TASK).end().act("association", 4)
    assert t.why("take", "university_animal_bird") == ["animal_university_owned"]


def test_it_is_no_fourth_university_and_a_bonus_may_take_it():
    t = sea(universities="hand_limit science_2 science_reputation").act("association", 4)
    assert t.why("take", "university_animal_bird") == ["universities_full"]
    assert set(MARINE.animal_universities) <= taking("university").offered("take")


def taking(tile, **arranged):
    t = sea(conservation=7, **arranged)
    t.state.bonus_tiles = ((8, tile),)
    return t.sponsor(261).do("choose", f"bonus_{tile}")


@sees("posturing_3")
def test_three_free_kiosks_or_pavilions():
    t = taking("posturing_3").build("pavilion").build("pavilion").build("pavilion")
    assert (t.me.money, t.gained("pavilion"), t.about) == (100, {"appeal": 3}, "end_turn")


@sees("adapt_3")
def test_three_new_final_cards_for_any_three():
    t = taking("adapt_3")
    held = t.me.finals
    assert (len(held), t.pick(*held[:3]).me.finals) == (5, held[3:])


@sees("snap_and_hand_limit", "kept_hand_limit")
@pytest.mark.parametrize(("universities", "limit"), [("", 4), ("hand_limit", 6)])
def test_a_snap_and_a_higher_hand_limit(universities, limit):
    t = taking("snap_and_hand_limit", universities=universities, hand=range(401, 407))
    t.do("snap", 120).end().take_break().settle()
    assert len(hand(t)) == limit


@sees("kept_sponsor_for_money")
def test_the_sponsor_tile_is_kept_and_spent_once():
    t = taking("kept_sponsor_for_money", hand=[223, 225])
    t.do("spend", "bonus_kept_sponsor_for_money").do("play", 223)
    assert (t.me.money, t.me.kept, t.offered("spend")) == (97, (), set())


def test_a_tile_is_spent_before_in_or_after_the_action():
    def holding():
        return sea(kept=("sponsor_for_money",), hand=[239, 402, 404], animals=[405, 410])

    assert holding().offered("spend") == holding().act("build").offered("spend") != set()
    t = holding()
    home = t.house(402)
    t.animal(439, slot=5).do("spend", "bonus_kept_sponsor_for_money").do("play", 239)
    assert t.do("play", 402, home).gained(239) == {"money": -4 + 3 + 3}


def test_no_tile_is_spent_while_cards_are_drawn_or_in_a_break_or_a_rivals_turn():
    t = sea(kept=("sponsor_for_money",), hand=[223, 401, 402, 403]).act("cards", 3)
    assert t.why("spend", "bonus_kept_sponsor_for_money") == ["cannot_spend"]
    assert not t.do("take", "deck").offered("spend")
    t.pick(401).end()
    assert not t.offered("spend")
    assert (t.take_break().about, t.offered("spend")) == ("hand_limit", set())


@sees("kept_extra_shift")
def test_the_worker_tile_frees_a_worker_for_a_second_task():
    assert taking("kept_extra_shift").offered("spend") == set(), "no worker is out"
    t = sea(kept=("extra_shift",), upgraded="association", money=0).act("association", 5)
    t.do(*REPUTATION_TASK).do("spend", "bonus_kept_extra_shift").do("choose", "task_reputation")
    assert t.do("take", "partner_asia").me.at_work == ("task_partner_zoo",)


@sees("kept_ignore_conditions")
def test_the_waiver_tile_is_spent_on_up_to_three_conditions():
    t = taking("kept_ignore_conditions").end().idle()
    assert t.animal(439).me.kept == ("ignore_conditions",)
    assert t.end().idle().animal(402).me.kept == ()
    t = sea(kept=("ignore_conditions",), hand=[402, 451])
    t.house(451)
    assert t.act("animals", 2).offered("play") == {"402", "451"}
    assert sea(kept=("ignore_conditions",), hand=[401]).why("play", 401)[-1] == "no_home"


def test_camouflage_goes_before_the_tile():
    t = sea(kept=("ignore_conditions",), camouflage=1, animals=[404, 405]).animal(402)
    assert (t.me.kept, t.me.camouflage) == (("ignore_conditions",), 0)


@sees("kept_icon")
def test_the_icon_tile_joins_the_markers_on_a_base_project_alone():
    t = taking("kept_icon").end().idle().give(0, sponsors=[215], markers=("215",)).post(130)
    t.give(0, animals=[419]).act("association", 5)
    assert not [move for move in t.decision.moves if move.place.startswith("130")]
    t.support("103/3", picks=[215, "bonus_kept_icon"])
    assert (t.me.kept, t.me.markers, len(t.me.opened)) == ((), (), 1)


def test_an_unspent_tile_scores_nothing():
    def score(kept):
        return told(sea(kept=kept, finals=[1]).finish(), "final_score")

    assert score(("icon", "extra_shift", "sponsor_for_money", "ignore_conditions")) == score(())


def near_the_top(reputation, **arranged):
    t = sea(reputation=reputation, **{"upgraded": "cards", **arranged})
    t.state.bonus_tiles = ((15, "money_10"),)
    return t


def three_more(t):
    return t.give(0, universities="science_2 animal_sea_animal").sponsor(277)


def test_one_point_beyond_fifteen_may_take_the_tile():
    t = three_more(near_the_top(14)).do("choose", "bonus_money_10")
    assert t.gained() == {"reputation": 1, "x_token": 1, "appeal": 1, "money": 10}
    assert t.state.bonus_tiles == ()


def test_a_declined_tile_can_be_taken_another_time():
    t = three_more(near_the_top(14)).do("choose", "bonus_appeal_1")
    assert t.me.appeal == 2
    t.end().idle().act("association", 2).do(*REPUTATION_TASK)
    assert t.offered("choose") == {"bonus_appeal_1", "bonus_money_10"}


def test_reaching_fifteen_gives_no_tile():
    t = near_the_top(14).animal(540)
    assert (t.me.reputation, t.about, len(t.state.bonus_tiles)) == (15, "end_turn", 1)


def test_the_tile_may_pay_for_the_animal_of_the_action_that_earns_it():
    t = near_the_top(15, upgraded="cards animals", money=0, hand=[439]).act("animals", 5)
    assert t.why("choose", "bonus_appeal_1") == ["strands_action"]
    assert t.do("choose", "bonus_money_10").animal(439).me.animals == ("439",)
