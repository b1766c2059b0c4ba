"""The break, the end and the solo game."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from tests.models.ark_nova.table import Table, ids, keep_four, new_match


def test_the_break_in_order():
    t = Table(
        3, hand=[401, 402, 403, 404, 405], upgraded="cards", at_work="task_project", x_tokens=2
    )
    t.give(1, hand=range(410, 416), universities="hand_limit", venom="build", constricted="cards")
    t.give(2, multipliers="build").deck(501, 502).post(116)
    t.state.tiles, projects = (), (t.state.base_projects, t.state.played_projects)
    t.take_break()
    assert (t.decision.seat, t.why("pick", picks=[401])) == (0, ["pick_exactly"])
    t.pick(401, 402).pick(410)
    steps = [(e.kind, e.seat) for e in t.events if e.kind != "gain"]
    assert steps == [
        *[("break", 0), ("discarded", 0), ("discarded", 1), ("tokens_removed", None)],
        *[("workers_returned", None), ("display_discarded", None), ("refilled", None)],
        *[("income", 0), ("income", 1), ("income", 2), ("break_over", None), ("turn", 1)],
    ]
    assert not any(z.venom or z.constricted or z.multipliers or z.at_work for z in t.zoos)
    assert (t.me.workers, t.me.x_tokens, t.state.tiles) == (1, 2, BASE.tiles)
    assert t.state.display == ids(115, 117, 119, 120, 501, 502)
    assert t.row() == "animals build cards association sponsors"
    assert (t.state.base_projects, t.state.played_projects) == projects


def test_the_hand_limit_applies_only_in_a_break():
    assert len(Table(hand=range(401, 409)).idle().me.hand) == 8


def test_income_starts_with_the_causer_and_the_display_refills_after_each():
    t = Table(opened=(0,), hand=[401, 402, 403]).give(1, opened=(0,)).idle().take_break()
    assert (t.about, t.decision.seat) == ("snap", 1)
    t.do("snap", 120)
    assert (t.decision.seat, len(t.offered("snap"))) == (0, 6)
    assert len(t.do("snap", 119).me.hand) == 4


@pytest.mark.parametrize(("appeal", "money"), [(0, 5), (7, 11), (11, 13), (14, 14), (113, 37)])
def test_appeal_income(appeal, money):
    assert Table(appeal=appeal).take_break().gained() == {"money": money}


def test_a_kiosk_earns_by_the_building():
    t = Table(map=0)
    t.stand("kiosk", "e4")
    t.stand(2, "d4+d5", used=1)  # along two edges
    t.stand(1, "e5")
    t.stand("petting_zoo", "f4+g3+h4")
    t.stand("pavilion", "e3")
    t.stand("kiosk", "h5")  # it shares the petting zoo
    assert t.take_break().gained("kiosk") == {"money": 4}


def test_meeting_markers_at_the_own_turns_end_gives_the_others_one_turn():
    assert Table(appeal=63, conservation=20).idle().state.last_turns is None
    t = Table(appeal=64, conservation=20).give(1, appeal=113, conservation=5)
    t.state.finals_discarded = True
    t.give(0, finals=[]).give(1, finals=[]).idle()
    assert t.decision.seat == 1
    t.me.appeal = 60  # the end stands
    assert t.idle().decision is None
    assert (t.state.turns, RULES.winners(t.state)) == ([1, 1], [1])


def test_meeting_markers_in_a_break_gives_everybody_one_turn():
    t = Table(appeal=64, conservation=19, opened=(3,))
    t.state.finals_discarded = True
    assert t.take_break().idle().decision.seat == 0
    assert t.idle().decision is None
    assert t.state.turns == [2, 1]


def test_a_turn_that_ends_the_game_and_causes_a_break_gives_no_more_turns():
    t = Table(appeal=64, conservation=20).take_break()
    assert (t.state.breaks, t.state.last_turns) == (1, 1)
    t.take_break().settle()
    assert (t.state.breaks, t.state.turns, t.decision) == (2, [1, 1], None)


def test_markers_that_meet_in_a_rivals_turn_wait():
    t = Table().give(1, appeal=62, conservation=20, sponsors=[251]).animal(415).end()
    assert (t.zoos[1].appeal, t.state.last_turns) == (64, None)
    assert t.idle().state.last_turns == 1


def test_a_final_card_is_discarded_at_the_end_and_its_points_earn_no_bonus():
    t = Table(appeal=113, conservation=1, reputation=15, finals=[7, 8]).idle().idle()
    t.pick(t.zoos[1].finals[0]).pick("final_8")
    assert t.decision is None
    assert RULES.scores(t.state)[0].parts == {"appeal": 113, "conservation": 5, "target": 104}


@pytest.mark.parametrize(
    ("appeal", "conservation", "total"), [(72, 16, -4), (79, 18, 9), (54, 22, -4), (64, 23, 9)]
)
def test_the_score_is_appeal_less_the_target_and_nothing_else(appeal, conservation, total):
    t = Table(appeal=appeal, conservation=conservation, finals=[], x_tokens=4, reputation=9)
    t.give(0, partners="asia", universities="science_2").finish()
    assert RULES.scores(t.state)[0].total == total


@pytest.mark.parametrize(("supports", "winners"), [(1, [1]), (2, [0, 1]), (3, [0])])
def test_a_tie_goes_to_supports(supports, winners):
    t = Table(finals=[], supports=supports).give(1, finals=[], supports=2)
    t.state.donations = (0, 0, 0)
    assert RULES.winners(t.finish().state) == winners


def test_the_solo_game_has_27_turns_and_five_breaks():
    t, breaks = Table(1, start_appeal=20, conservation=41), {}
    t.state.finals_discarded = True
    while t.decision:
        t.idle()
        breaks.setdefault(t.state.breaks, (t.state.turns[0], t.state.donation_price))
    assert [*breaks.values()][1:] == [(7, 5), (13, 5), (18, 7), (22, 7), (25, 10)]
    assert t.state.turns == [27]


def test_solo_has_no_break_token_but_pays_the_money():
    t = Table(1, upgraded="sponsors").act("sponsors", 4).do("fundraise")
    assert t.gained() == {"money": 8}
    assert Table(1).animal(413).gained(413) == {"money": -10 + 3, "appeal": 5}


@pytest.mark.parametrize(("start", "limit"), [(20, 45), (10, 35), (0, 25)])
def test_solo_levels(start, limit):
    state = keep_four(new_match(1, start_appeal=str(start)))
    assert (state.zoos[0].appeal, len(state.base_projects)) == (start, 3)
    assert "final_9" not in state.final_deck + state.zoos[0].finals
    t = Table(1, start_appeal=start, appeal=limit, hand=[222]).act("sponsors")
    assert t.offered("play") == {"222"}
    assert t.give(0, appeal=limit + 1).why("play", 222) == ["condition"]


@pytest.mark.parametrize(("appeal", "winners"), [(63, []), (64, [0])])
def test_solo_is_won_at_zero(appeal, winners):
    assert (
        RULES.winners(Table(1, appeal=appeal, conservation=20, finals=[]).finish().state) == winners
    )
