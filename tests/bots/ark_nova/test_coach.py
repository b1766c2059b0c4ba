"""Each of the coach's remarks appears where it helps, and only there."""

import pytest

from boardgames_qt.bots.ark_nova.advice import ADVISOR
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.state import Frame
from tests.models.ark_nova.table import NARRATORS, Table, marine

ASSOCIATION_LAST = "animals build cards sponsors association"
TWO_PREDATORS = [404, 410]
RELEASE_OF_PREDATORS = 118
CHEETAH, LION, RHEA, SHEEP, SCIENCE_MUSEUM, PLAYGROUND = 401, 402, 507, 519, 204, 255


def said(t):
    """The remarks in English, by their keys."""
    remarks = ADVISOR.remarks(RULES.view(t.state, 0), t.decision)
    for remark in remarks:
        state = t.state.copy()
        assert all(isinstance(RULES.apply(state, move), list) for move in remark.moves)
    assert all(voice.phrase(remark.phrase) for voice in NARRATORS for remark in remarks)
    return {r.phrase.key.rpartition(".")[2]: NARRATORS[0].phrase(r.phrase) for r in remarks}


def later(t, break_left=9, turn=3):
    t.state.turns = [turn - 1] * len(t.zoos)
    t.state.break_left = 0 if t.state.solo else break_left
    return t


def test_it_tells_what_each_opening_card_needs():
    t = Table(hand=[CHEETAH, LION, RHEA, SHEEP, SCIENCE_MUSEUM, PLAYGROUND, 132])
    t.state.stack.append(Frame("opening_hand", 0, left=4))
    advice, *remarks = ADVISOR.remarks(t.state, RULES.decision(t.state))
    assert advice.phrase.key.endswith("keep_playable")
    assert [remark.marks for remark in remarks] == [(card,) for card in t.state.zoos[0].hand]
    narrator = NARRATORS[0]
    cheetah, lion, rhea, pet, museum, playground, project = (
        narrator.phrase(r.phrase) for r in remarks
    )
    assert cheetah == "Cheetah still needs:\nEnclosure of size 5 or more; 2 more money"
    assert lion == "Lion still needs:\n3 × Predator; Enclosure of size 4 or more"
    assert "petting zoo" in pet.lower()
    assert museum == "Science Museum still needs:\n4 × Research"
    assert project.startswith("Research still needs:\n2 ")
    assert rhea == "Greater Rhea needs nothing more."
    assert playground == "Adventure Playground needs nothing more."


def test_it_repeats_the_needs_in_the_first_turn_only():
    t = Table(hand=[PLAYGROUND], row="sponsors animals build cards association")
    assert said(t)["card_needs"] == "Adventure Playground still needs:\nSponsors at strength 3"
    assert said(later(t, turn=2)) == {}


def test_an_idle_worker_is_mentioned_before_a_break():
    assert list(said(later(Table(), break_left=4))) == ["idle_worker"]
    assert said(later(Table(), break_left=5)) == {}


@pytest.mark.parametrize(
    "zoo", [{"at_work": "task_project"}, {"row": "association animals build cards sponsors"}]
)
def test_a_worker_that_cannot_be_sent_is_not_idle(zoo):
    assert said(later(Table(**zoo), break_left=1)) == {}


@pytest.mark.parametrize(("turn", "is_near"), [(5, False), (6, True), (7, True), (26, False)])
def test_the_solo_break_is_near_in_a_rounds_last_two_turns(turn, is_near):
    assert ("idle_worker" in said(later(Table(seats=1), turn=turn))) == is_near


def test_too_many_cards_are_mentioned_before_a_break():
    t = Table(hand=[401, 402, 403, 404, 405], at_work="task_project")
    assert "discard 2 cards to get down to 3" in said(later(t, break_left=2))["too_many_cards"]
    assert said(later(t, break_left=8)) == {}
    assert said(later(t.give(0, universities="hand_limit"), break_left=2)) == {}


def test_a_project_that_can_be_supported_is_pointed_at():
    t = later(Table(animals=TWO_PREDATORS, row=ASSOCIATION_LAST))
    assert "Predators now, for 2 conservation" in said(t)["project"]
    assert ADVISOR.remarks(RULES.view(t.state, 0), t.decision)[0].marks == ("110", "110/3")


def test_a_project_may_take_x_tokens():
    t = later(Table(animals=TWO_PREDATORS, x_tokens=1))
    assert said(t)["project"].endswith("The price: the Association action, 1 X-token, 1 worker.")


def test_a_release_is_told_with_the_animal_and_the_appeal_that_it_costs():
    t = later(Table(animals=[CHEETAH], hand=[RELEASE_OF_PREDATORS], row=ASSOCIATION_LAST))
    assert said(t)["project"].endswith("releasing Cheetah, and with it 6 appeal and its icons.")


@pytest.mark.parametrize(
    "lack",
    [
        {"animals": [404]},
        {"at_work": "task_reputation"},
        {"at_work": "task_project", "workers": 2},
        {"row": "animals build cards association sponsors"},
        {"supports": 7},
    ],
)
def test_a_project_out_of_reach_is_not_mentioned(lack):
    assert said(later(Table(**{"animals": TWO_PREDATORS, "row": ASSOCIATION_LAST, **lack}))) == {}


def test_the_rival_nearest_the_end_is_named():
    t = (
        later(Table(seats=3))
        .give(1, appeal=50, conservation=20)
        .give(2, appeal=58, conservation=20)
    )
    assert said(t)["rival_near_end"].startswith("C is only 6 appeal")
    assert list(said(t.give(2, appeal=64))) == ["rival_at_end"]


def test_neither_a_distant_rival_nor_the_own_lead_is_a_warning():
    t = later(Table(appeal=60, conservation=20)).give(1, appeal=43, conservation=20)
    assert said(t) == {}


def test_the_last_turn_silences_advice_about_the_break():
    t = later(Table(hand=[401, 402, 403, 404]), break_left=1)
    t.state.last_turns = 1
    assert list(said(t)) == ["last_turn"]
    assert list(said(later(Table(seats=1), turn=27))) == ["last_turn"]


def test_it_keeps_quiet_within_an_action():
    assert said(later(Table(), break_left=1).act("build")) == {}


def test_it_counts_the_aquarium_in_what_a_sea_animal_needs():
    assert said(marine(hand=[544], money=25))["card_needs"].endswith("; 5 more money")


def test_it_points_out_a_playable_card_that_would_stir_the_reef():
    t = later(marine(hand=[531], animals=[530], row="build cards sponsors association animals"))
    assert "reef" not in said(t)
    t.stand("small_aquarium", used=1, water=1)
    assert "effect of Orange Clownfish. The price: the Animals action, " in said(t)["reef"]


def test_it_points_out_a_kept_tile_only_in_the_last_turn():
    t = later(marine(kept="sponsor_for_money", hand=[274]))
    assert "unspent_tile" not in said(t)
    t.state.last_turns = 1
    assert "unspent_tile" in said(t)


def test_it_speaks_at_the_draft():
    t = marine(draft_offer="build_1 cards_2")
    t.state.stack.append(Frame("draft_pick", 0))
    assert [*said(t)] == ["draft"]
