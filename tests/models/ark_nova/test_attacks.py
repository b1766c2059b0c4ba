"""Venom, Constriction, Pilfering and Hypnosis."""

import pytest

from tests.models.ark_nova.table import Table, ids, sees


def table(*tracks, **own):
    """Seats with these appeals, or (appeal, conservation) pairs."""
    t = Table(len(tracks), **own)
    for seat, track in enumerate(tracks):
        appeal, conservation = track if isinstance(track, tuple) else (track, 0)
        t.give(seat, appeal=appeal, conservation=conservation)
    return t


def attack(t, card):
    return t.qualify(card).animal(card)


def test_venom_hits_those_strictly_ahead_when_it_is_resolved():
    t = attack(table(10, 12, 10, 4), 470)
    assert [zoo.venom for zoo in t.zoos] == [(), ("animals", "build"), (), ()]
    t = attack(table(10, 12, 10, 4, ordering=True), 470).first("appeal")
    assert not any(zoo.venom for zoo in t.zoos)


def test_the_order_is_not_asked_when_it_cannot_matter():
    assert attack(table(10, 40, ordering=True), 470).about == "end_turn"


def test_a_second_token_is_lost():
    assert attack(table(0, 9).give(1, venom="animals"), 449).zoos[1].venom == ("animals",)
    t = attack(table(0, 9).give(1, constricted="sponsors"), 483)
    assert (t.zoos[1].constricted, t.zoos[1].strength("sponsors")) == (("sponsors",), 3)


def test_venom_costs_two_in_each_turn_that_removes_none():
    t = Table(venom="build cards", hand=[507]).act("sponsors", 1).do("fundraise").end()
    assert t.gained("venom") == {"money": -2}
    t.idle().act("build").build("pavilion").end()
    assert (t.gained("venom"), t.me.venom) == ({"money": -2}, ("cards",))
    assert t.idle().animal(507).end().gained("venom") == {"money": -4}


def test_an_extra_action_or_an_x_token_removes_venom():
    t = Table(venom="build cards").animal(515).act("build").build("pavilion").end()
    assert (t.gained("venom"), t.me.venom) == ({}, ("cards",))
    assert Table(venom="build cards").do("x_token", "cards").end().gained("venom") == {}


def test_the_money_for_venom_cannot_be_spent():
    t = Table(venom="cards", money=5).act("build")
    assert t.why("build", "enclosure_2", "b4+b5") == ["venom_due"]
    assert Table(venom="build cards", money=4).act("build").build(2).me.money == 0


def test_with_less_than_two_only_venom_or_money_will_do():
    t = Table(
        venom="cards",
        money=0,
        x_tokens=1,
        hand=[223],
        row="sponsors build cards association animals",
    )
    assert set(map(str, t.decision.moves)) == {
        *("action sponsors 1", "action cards", "action cards 1", "x_token cards")
    }
    assert t.why("action", "association") == t.why("x_token", "build") == ["venom_due"]
    assert t.act("sponsors", 4).why("play", 223) == ["venom_due"]
    assert t.do("fundraise").end().me.money == 2


def test_venom_is_paid_before_the_break_removes_it():
    t = Table(venom="cards")
    t.state.break_left = 1
    t.act("sponsors").do("fundraise").end()
    assert (t.gained("venom"), t.me.venom) == ({"money": -2}, ())


def test_constriction_counts_the_tracks():
    t = attack(table((20, 3), (25, 5), (20, 4), (4, 6)), 483)
    assert [zoo.constricted for zoo in t.zoos] == [
        (),
        ("sponsors", "association"),
        ("sponsors",),
        (),
    ]


def test_a_constricted_card_is_two_weaker_until_it_is_used():
    t = Table(constricted="build").act("build", 5)
    assert t.decision.values["strength"] == 3
    assert t.build(1).me.constricted == ()
    t = Table(constricted="build", x_tokens=2, row="build animals cards association sponsors")
    assert t.why("action", "build", amount=1) == ["constricted"]
    assert t.act("build", x=2).decision.values["strength"] == 1
    assert Table(constricted="animals").do("x_token", "animals").me.constricted == ()


def test_a_shared_lead_is_pilfered_and_the_poor_lose_a_random_card():
    t = attack(table(12, 12, 9).give(1, money=3, hand=[201, 202]), 456)
    assert (t.decision.seat, t.offered("choose")) == (1, {"hand"})
    assert t.why("choose", 201) == ["not_now"]
    t.do("choose", "hand")
    assert (sorted(t.me.hand + t.zoos[1].hand), len(t.me.hand)) == (["201", "202"], 1)
    assert t.zoos[1].money == 3


def test_the_victim_chooses_money_or_a_card():
    t = attack(table(0, 12).give(1, hand=[201]), 456)
    assert (t.decision.seat, t.offered("choose")) == (1, {"money", "hand"})
    assert (t.do("choose", "money").zoos[1].money, t.zoos[1].hand) == (20, ids(201))


def test_one_victim_can_suffer_both_thefts():
    t = attack(table((10, 0), (15, 2)).give(1, money=7), 458).settle()
    assert [e.values["amount"] for e in t.events if e.kind == "stole_money"] == [5, 2]
    assert (t.zoos[1].money, t.me.money) == (0, 25 - 18 + 7)


def test_the_conservation_leader_needs_a_point_and_five_appeal():
    assert attack(table(10, 15), 458).settle().zoos[1].money == 20
    t = attack(table(10, (4, 6), (5, 1)), 458).settle()
    assert [zoo.money for zoo in t.zoos[1:]] == [25, 20]


def test_the_thief_picks_among_leaders():
    t = attack(table(0, 12, 9, 12), 456)
    assert (t.decision.seat, t.offered("choose")) == (0, {"seat_1", "seat_3"})
    assert t.do("choose", "seat_3").decision.seat == 3


@pytest.mark.parametrize("card", [470, 483, 458, 485])
@pytest.mark.parametrize("shield", [{"appeal": 4}, {"appeal": 30, "sponsors": [225]}])
def test_protection_covers_all_four(card, shield):
    t = attack(Table().give(1, conservation=4, **shield), card)
    rival = t.zoos[1]
    assert (t.about, rival.venom, rival.constricted, rival.money) == ("end_turn", (), (), 25)


@sees(225)
def test_the_quarantine_lab_passes_an_attack_on():
    assert attack(table(20, 40, 30).give(1, sponsors=[225]), 485).decision.values["owner"] == 2
    assert attack(table(20, 40, 30).give(1, sponsors=[225]), 456).decision.seat == 2
    assert Table(venom="cards").sponsor(225).end().gained("venom") == {"money": -2}


def test_hypnosis_borrows_a_card():
    t = attack(table(14, 20).give(1, row="cards sponsors build animals association"), 485)
    own_row, money = t.row(), t.me.money
    assert t.why("action", "animals") == ["other_action"]
    assert t.act("build").decision.values["strength"] == 3
    t.build(3).settle()
    assert (t.row(1), t.row()) == ("build cards sponsors animals association", own_row)
    assert (t.gained("enclosure_3"), t.zoos[1].money, money) == ({"money": -6}, 25, 18)
    assert attack(table(21, 20), 485).about == "end_turn"
    assert attack(table(20, 20), 485).about == "borrow_action"


def test_the_borrowed_side_replaces_the_own_for_better_or_worse():
    t = table(0, 20, money=60, hand=[432]).give(1, upgraded="animals")
    t.house(432)
    attack(t, 485).act("animals")
    assert t.offered("play") == {"432"}
    t = table(0, 20, upgraded="build")
    t.stand("pavilion", "h6")
    attack(t, 485).act("build")
    assert t.why("build", "enclosure_1", "h7") == ["cell_needs_build_2"]
    assert t.build("pavilion").me.side_two("build")


def test_tokens_on_a_borrowed_card():
    t = table(0, 20, venom="sponsors", x_tokens=1)
    t.give(1, venom="cards build", constricted="cards", multipliers="cards")
    assert attack(t, 485).act("cards", x=1).decision.values["strength"] == 2
    rival = t.do("take", "deck").zoos[1]
    assert (t.about, rival.venom, rival.constricted) == ("end_turn", ("build",), ())
    assert (rival.multipliers, t.end().gained("venom")) == (("cards",), {})
    assert t.idle().gained("venom", seat=1) == {"money": -2}
