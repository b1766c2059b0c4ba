"""The new animals' abilities, but for those that reach into the display."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from tests.models.ark_nova.marine_worlds.tables import MARINE, aquarium, hand, sea, told
from tests.models.ark_nova.table import Table, ids, sees

NEW_ANIMALS = range(529, 561)


@pytest.mark.parametrize("card", NEW_ANIMALS)
def test_each_animal_is_paid_for_and_gives_what_it_prints(card):
    animal = MARINE.animals[str(card)]
    t = sea().qualify(card)
    before = dict(t.me.icons)
    t.animal(card).settle()
    own = [e.values for e in t.events if e.kind == "gain" and e.values["source"] == animal.id]
    gains = [(gain["resource"], gain["amount"]) for gain in own]
    assert gains[0] == ("money", -animal.cost)
    for track in ("appeal", "conservation", "reputation"):
        assert not getattr(animal, track) or (track, getattr(animal, track)) in gains
    assert all(t.me.icons[icon] >= before.get(icon, 0) + n for icon, n in animal.icons.items())


@sees("monkey_gang")
def test_a_search_takes_a_sponsor_too_and_puts_the_rest_under_the_deck():
    t = sea(universities="hand_limit").deck(122, 231, 236, 455).animal(558)
    assert (hand(t), t.state.discards) == ([236], ())
    assert (t.state.deck[-1], t.state.deck[:2]) == ("455", ["231", "122"])


def test_a_search_that_cannot_succeed_changes_nothing():
    t = sea(hand=[559])
    t.discards(*(card for card in t.state.deck if "primate" in MARINE.icons_on(card)))
    deck = list(t.state.deck)
    assert (hand(t.animal(559)), t.state.deck) == ([], deck)
    assert told(t, "found_nothing")
    assert told(t, "break_token")[0]["steps"] == 2


@sees("scuba_dive")
def test_scuba_dive_shows_a_card_for_each_icon_and_must_keep_one_sponsor():
    t = sea(animals=[473], sponsors=[266]).deck(401, 237, 238, 402, 239).animal(552)
    assert told(t, "showed") == [{"cards": list(ids(401, 237, 238, 402))}]
    assert (t.why("pick"), t.why("pick", picks=[401])) == (["pick_exactly"], ["keep_a_sponsor"])
    assert (hand(t.pick(238)), t.state.discards) == ([238], ids(401, 237, 402))


@sees("marketing")
def test_marketing_buys_the_sponsor_that_the_dive_found():
    t = sea().deck(237, 401).animal(551).pick(237).do("play", 237)
    assert (t.gained(237), t.row().split()[-1]) == ({"money": -4 + 3}, "sponsors")


def test_the_turtles_appeal_may_wait_for_a_sponsor_with_an_appeal_limit():
    t = sea(appeal=20, ordering=True).deck(267, 401).animal(551).first("dive").pick(267)
    assert t.first("buy_sponsor").do("play", 267).me.sponsors == ("267",)


@sees("glide", "reputation_1", "appeal_2")
def test_glide_gives_a_choice_for_each_icon_discarded():
    t = sea(reputation=3, hand=[545, 266, 277], sponsors=[270], ordering=True).animal(550)
    t.first("glide")
    assert t.why("pick", picks=[545, 266, 277]) == ["pick_at_most"]
    t.pick(545, 266).do("choose", "bonus_appeal_2").do("choose", "bonus_reputation_1")
    t.do("choose", "bonus_kiosk").build("kiosk")
    assert t.gained(550) == {"money": -10, "appeal": 6 + 2, "reputation": 1}
    assert t.do("done").about == "end_turn", "270 fires for the jellyfish alone"
    assert sea(reputation=3, hand=[277]).animal(550).pick(277).about == "end_turn"


@sees("adapt")
def test_adapt_keeps_any_of_the_old_and_the_new_cards():
    t = sea(finals=[1], upgraded="animals").animal(554)
    old, *new = t.me.finals
    assert len(new) == 2
    t.pick(old, new[0])
    assert (t.me.finals, t.state.final_deck[:2]) == ((new[1],), (old, new[0]))
    assert not t.state.finals_discarded


@sees("symbiosis")
def test_symbiosis_borrows_one_ability_and_no_reef_effect():
    t = sea(animals=[544, 548, 535, 410], sponsors=[270], hand=[401], ordering=True).animal(547)
    t.first("symbiosis")
    assert {piece.split(":")[2] for piece in t.offered("choose")} == {"camouflage", "pouch"}
    assert t.first("pouch").pick(401).me.tucked == (("547", "401"),)
    assert not told(t, "reef")
    assert sea().animal(547).about == "end_turn"


def test_symbiosis_in_a_solo_game_borrows_the_solo_form():
    t = sea(1, animals=[537]).animal(547).first("move_action")
    assert (t.about, bool(told(t, "card_moved"))) == ("move_action", True)


def test_a_borrowed_attack_may_come_before_the_animals_own_appeal():
    t = sea(animals=[534], appeal=10).give(1, appeal=12).animal(547).first("venom")
    assert (t.zoos[1].venom, t.me.appeal) == (("animals",), 13)


def two_predators(**arranged):
    return sea(animals=[404, 405], hand=[402], **arranged)


@sees("camouflage")
def test_camouflage_serves_one_later_animal_of_the_turn():
    t = two_predators()
    home = t.house(402)
    t.animal(548, slot=5).pick().do("play", 402, home)
    assert (t.me.animals[-1], t.me.camouflage) == ("402", 0)
    t = two_predators()
    t.house(402)
    assert "condition" in t.animal(548).pick().end().idle().why("play", 402)


def test_camouflage_lasts_into_a_multiplied_action_and_is_spared_if_not_needed():
    t = two_predators(multipliers=("animals",)).give(0, hand=[439])
    t.house(402)
    t.animal(548, slot=5).pick().animal(439).act("animals")
    assert t.offered("play") == {"402"}
    assert t.me.camouflage == 1


def test_camouflage_adds_to_the_institute_and_is_used_only_when_needed():
    t = sea(map=6, animals=[404], hand=[402, 412], camouflage=1)
    t.stand("pavilion", "a6")
    assert t.animal(412, slot=5).me.camouflage == 1
    t = sea(map=6, animals=[404], camouflage=1)
    t.stand("pavilion", "a6")
    assert t.animal(402).me.camouflage == 0


def test_a_reputation_condition_is_one_symbol_however_far_off():
    assert sea(reputation=1, camouflage=1).animal(550).me.animals == ("550",)


def cut(t, place):
    t.give(0, universities="animal_sea_animal")
    return t.animal(545).do("choose", place)


@sees("cut_down")
def test_cut_down_pays_for_an_empty_enclosure_and_opens_its_bonus_again():
    t = sea()
    t.stand(4, "c4+c5+d5+d6")
    occupied = t.stand(1, "b3", used=1)
    t.give(0, universities="animal_sea_animal").animal(545)
    assert t.why("choose", occupied) == ["not_empty"]
    assert t.do("choose", "c4+c5+d5+d6").gained(545)["money"] == -21 + 8
    assert t.end().idle().act("build").build("pavilion", "c5").gained("c5") == {"money": 5}


@pytest.mark.parametrize(
    ("zoo_map", "sponsors", "size", "place", "money"),
    [
        ("2a", [], 1, "e4", 6),
        ("A", [272], 3, "h6+h7+i6", 10),
        ("A", [272], 3, "c4+c5+d5", 6),
        ("2a", [272], 3, "g5+g6+h6", 10),
    ],
)
def test_cut_down_pays_four_more_once_for_an_enlarged_enclosure(
    zoo_map, sponsors, size, place, money
):
    t = sea(map=zoo_map, sponsors=sponsors)
    assert cut(t, t.stand(size, place)).gained(545)["money"] == money - 21


def test_a_map_that_is_filled_again_pays_no_second_time():
    t = sea(universities="animal_sea_animal")
    aquarium(t)
    t.stand(1, "b4")
    t.fill().animal(545).do("choose", "b4").end().idle().act("build").build(1, "b4")
    assert (t.me.is_full, t.gained("full_map")) == (True, {})


def test_the_land_animals_abilities():
    assert sea().animal(556).offered("choose") == {"association"}
    assert sea().animal(557).gained(557)["appeal"] == 3
    assert len(told(sea().animal(560), "showed")[0]["cards"]) == 2
    assert sea().give(1, appeal=9).qualify(555).animal(555).about == "theft"
    t = sea(universities="hand_limit").give(1, appeal=9).animal(537)
    assert t.zoos[1].constricted == ("sponsors",)


@pytest.mark.parametrize("card", [534, 538, 540])
def test_venom_spares_the_protected(card):
    t = sea(4).give(1, appeal=4).give(2, appeal=9, sponsors=[225]).give(3, appeal=9)
    t.qualify(card).animal(card)
    assert [zoo.venom for zoo in t.zoos] == [(), (), (), ("animals",)]


def x_tokens(n):
    return lambda t: t.me.x_tokens == n


# What takes the place of each attack.
INSTEAD = {
    449: x_tokens(1),
    470: x_tokens(2),
    534: x_tokens(1),
    538: x_tokens(1 + 1),
    540: x_tokens(1),
    474: lambda t: t.about == "move_action",
    537: lambda t: t.do("take", "deck").about == "move_action",
    458: lambda t: len(hand(t)) == 2,
    555: lambda t: len(hand(t)) == 1,
    485: lambda t: t.about == "extra_action",
}


@pytest.mark.parametrize("card", INSTEAD)
def test_solo_and_peaceful_games_replace_the_attacks(card):
    assert INSTEAD[card](sea(1).qualify(card).animal(card))
    t = sea(peaceful="true").give(1, appeal=30, conservation=12)
    rival = RULES.copy(t.state).zoos[1]
    assert INSTEAD[card](t.qualify(card).animal(card))
    assert t.zoos[1] == rival


def test_the_peaceful_variant_needs_no_expansion_and_keeps_the_break_token():
    t = Table(peaceful="true").give(1, appeal=30).animal(449)
    assert (t.me.x_tokens, t.zoos[1].venom) == (1, ())
    assert told(Table(peaceful="true").animal(413), "break_token")
