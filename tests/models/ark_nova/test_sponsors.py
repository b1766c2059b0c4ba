"""The Sponsors action, and what each sponsor gives when played and in a break."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from tests.models.ark_nova.table import Table, ids, with_icon


def test_side_i_plays_one_sponsor_for_no_money():
    t = Table(hand=[223, 231, 220, 207]).display(261).act("sponsors", 3)
    assert t.offered("play") == {"223"}
    assert t.why("play", 207) == ["level", "condition"]
    assert t.why("play", 261) == ["display_needs_side_2"]
    assert (t.do("play", 223).me.money, t.me.icons, t.about) == (25, {"science": 2}, "end_turn")


def test_side_ii_plays_several_and_each_sees_the_one_before():
    t = Table(upgraded="sponsors", hand=[223, 220], universities="science_reputation", reputation=2)
    t.display(113, 205).act("sponsors", 5)
    assert t.why("play", 205) == ["condition"]
    t.do("play", 223)
    assert (t.why("play", 220), t.why("fundraise")) == (["level"], ["cards_or_money"])
    assert t.do("play", 205).gained() == {"money": -2, "conservation": 1, "reputation": 2}


# The zoo before the card is played, and all that the card itself then gives, own icons included.
ON_PLAY = {
    201: ({}, {}),
    202: ({}, {"reputation": 1}),
    203: ({"universities": "science_2 hand_limit"}, {"money": 5}),
    204: ({"sponsors": [223], "universities": "science_2"}, {"money": 10, "conservation": 1}),
    205: ({}, {"conservation": 1, "reputation": 2}),
    206: ({"supports": 3}, {"appeal": 6}),
    207: ({"animals": [401, 403, 408, 494]}, {"conservation": 2}),
    208: ({"universities": "science_reputation"}, {"appeal": 2, "money": 2}),
    209: ({"x_tokens": 4}, {"x_token": 1}),
    210: ({"partners": "americas"}, {"appeal": 2}),
    211: ({"animals": [441]}, {"appeal": 3}),
    212: ({}, {"appeal": 1}),
    213: ({"animals": [431]}, {"appeal": 3}),
    214: ({"animals": [404]}, {"appeal": 2}),
    **dict.fromkeys((215, 216, 217, 218, 221, 223, 227, 249, 250, 252, 253, 257, 263), ({}, {})),
    219: ({"animals": [407, 446, 421, 444, 413]}, {"money": 18}),
    220: ({}, {"money": 3}),
    222: ({"sponsors": [223], "universities": "science_2 science_reputation"}, {"conservation": 3}),
    224: ({}, {"x_token": 1}),
    225: ({}, {"x_token": 1}),
    226: ({}, {"reputation": 2}),
    228: ({"animals": [404, 519, 413]}, {"money": 4}),
    229: ({"animals": [404, 519, 413]}, {"appeal": 2}),
    230: ({"animals": [413, 402, 401]}, {"appeal": 4}),
    231: ({"animals": with_icon("primate", 1)}, {"appeal": 1}),
    232: ({"animals": with_icon("reptile", 2)}, {"appeal": 2}),
    233: ({"animals": with_icon("bird", 3)}, {"appeal": 3}),
    234: ({"animals": with_icon("predator", 4)}, {"appeal": 4}),
    235: ({"animals": with_icon("herbivore", 6)}, {"appeal": 6}),
    **dict.fromkeys(range(236, 241), ({}, {"money": 3})),
    241: ({"animals": [407]}, {"appeal": 3}),
    242: ({"animals": [444, 413, 414]}, {"appeal": 6}),
    243: ({"animals": with_icon("herbivore", 3)}, {"appeal": 2}),
    **dict.fromkeys((244, 247, 251), ({}, {"appeal": 2})),
    **dict.fromkeys((245, 246, 255, 256), ({}, {"appeal": 4})),
    248: ({}, {"x_token": 1}),
    254: ({}, {"conservation": 1, "reputation": 1}),
    258: ({"appeal": 25}, {"appeal": 3}),
    259: ({}, {"appeal": 2}),
    260: ({}, {"appeal": 2}),
    261: ({}, {"appeal": 1, "conservation": 1}),
    262: ({"animals": [401, 408]}, {"money": 8}),
    264: ({}, {"appeal": 4}),
}


@pytest.mark.parametrize("card", ON_PLAY)
def test_what_a_sponsor_gives_when_played(card):
    zoo, gains = ON_PLAY[card]
    t = Table(**zoo)
    if "sponsors" not in zoo:
        t.qualify(card)
    # The zoo then touches the water c6, d7 and f5, the rock b7 (and f3), the border a3 and e6
    # and the bonuses c3, c5, e4 and f6.
    t.stand("pavilion", "e5")
    t.stand("pavilion", "d6")
    t.stand("pavilion", "f4" if card == 259 else "b4")
    t.sponsor(card).settle()
    assert (t.gained(card), t.me.sponsors[-1]) == (gains, str(card))
    built = [b.kind for b in t.me.buildings if b.kind.startswith("sponsor")]
    assert built == [f"sponsor_{card}"] * (243 <= card <= 257)


@pytest.mark.parametrize("card", [s.id for s in BASE.sponsors.values() if s.conditions])
def test_every_sponsor_with_conditions_is_refused_without_them(card):
    t = Table(hand=[card], appeal=26, x_tokens=1).act("sponsors", 5, x=1)
    assert t.why("play", card)[: len(BASE.sponsors[card].conditions)] == ["condition"] * len(
        BASE.sponsors[card].conditions
    )


def test_a_sponsors_own_icon_does_not_meet_its_condition():
    t = Table(hand=[204], universities="science_2 science_reputation").act("sponsors")
    assert t.why("play", 204) == ["condition"]


@pytest.mark.parametrize(("card", "money"), [(207, 4), (222, 6)])
def test_rivals_are_paid(card, money):
    t = Table(3, upgraded="sponsors", **ON_PLAY[card][0]).sponsor(card)
    assert [zoo.money for zoo in t.zoos] == [25, 25 + money, 25 + money]


@pytest.mark.parametrize(
    ("universities", "money"),
    [("", 25), ("science_2", 27), ("science_2 hand_limit science_reputation", 35)],
)
def test_the_veterinarians_money(universities, money):
    assert Table(universities=universities).sponsor(203).me.money == money


def test_sponsors_that_give_a_card_a_worker_or_a_building():
    assert Table().qualify(201).sponsor(201).do("take", 113).me.hand == ids(113)
    assert Table(workers=3).qualify(216).sponsor(216).gained() == {"conservation": 2}
    t = Table().qualify(263).sponsor(263).build(5)
    assert (t.me.buildings[-1].kind, t.gained("enclosure_5")) == ("enclosure_5", {})
    assert Table().fill().qualify(263).sponsor(263).about == "end_turn"


def test_the_zoo_schools_reputation_widens_the_range_for_its_card():
    t = Table(reputation=3).sponsor(254)
    assert (t.me.reputation, t.offered("take")) == (4, {"deck", "113", "114", "115"})


def test_a_sponsor_needs_a_place_for_its_building():
    t = Table(hand=[255, 256]).fill("i3", "i4").act("sponsors")
    assert (t.offered("play"), t.why("play", 255)) == ({"256"}, ["no_place"])
    assert t.do("play", 256).why("done") == ["must_act"]
    assert t.build("sponsor_256").gained("full_map") == {"appeal": 7}


def test_a_unique_building_needs_different_rock_spaces():
    t = Table(hand=[246], x_tokens=1).act("sponsors", x=1).do("play", 246)
    t.stand("pavilion", "b5")
    assert t.why("build", "sponsor_246", "d3+d4+d5+d6") == ["needs_terrain", "not_adjacent"]
    assert "b4+c3+d3+e2" in t.places("sponsor_246")


def test_nothing_may_take_the_last_place_of_a_building_that_is_owed():
    t = Table(hand=[254], conservation=4, ordering=True).fill(
        "i3", "i4", "h4", "h5", "b4", "b5", "c4"
    )
    t.state.bonus_tiles = ((5, "enclosure_3"),)
    t.act("sponsors").do("play", 254).first("conservation").do("choose", "bonus_enclosure_3")
    assert t.places("enclosure_3") == {"b4+b5+c4"}
    assert t.why("build", "enclosure_3", "h4+i3+i4") == ["blocks_unique"]


# The zoo, and what the card pays in a break.
INCOME = {
    201: ({}, {}),
    206: ({}, {"conservation": 1}),
    209: ({"x_tokens": 4}, {"x_token": 1}),
    220: ({}, {"money": 3}),
    231: (ON_PLAY[231][0], {"money": 3}),
    232: (ON_PLAY[232][0], {"money": 3}),
    233: (ON_PLAY[233][0], {"money": 6}),
    234: (ON_PLAY[234][0], {"money": 6}),
    235: (ON_PLAY[235][0], {"money": 9}),
    257: ({}, {}),
}


@pytest.mark.parametrize("card", INCOME)
def test_sponsor_income(card):
    zoo, gains = INCOME[card]
    t = Table(sponsors=[card], **zoo).take_break()
    assert (t.gained(card), t.about) == (gains, "take_card" if card == 201 else "action")


def test_income_stops_at_no_icons_and_five_x_tokens():
    assert Table(sponsors=[231, 209], x_tokens=5).take_break().gained() == {"money": 5}


def test_the_side_entrance_stands_apart_and_earns_by_its_neighbours():
    t = Table(hand=[257]).act("sponsors").do("play", 257)
    assert t.why("build", "sponsor_257", "h4+i4") == ["needs_border"]
    t.build("sponsor_257", "i4+i5").end()
    t.stand(4, "g3+g2+h3+h4", used=1)
    t.stand(2, "h6+i6")
    t.stand("pavilion", "h5")
    assert t.take_break().gained(257) == {"money": 4}


def test_a_sponsor_bought_during_the_income_pays_in_that_break():
    t = Table(map=1, opened=(3,), hand=[220], money=0).take_break().do("play", 220)
    assert t.me.money == 5 - 4 + 3 + 3


def test_the_science_labs_card_may_be_declined_but_not_the_zoo_schools():
    t = Table(upgraded="sponsors").sponsor(201)
    assert (t.about, t.do("done").me.hand) == ("take_card", ())
    t.end().take_break()
    assert (t.about, t.do("done").me.hand) == ("take_card", ())
    t = Table().sponsor(254).settle(until=["take_card"])
    assert t.why("done") == ["must_act"]
