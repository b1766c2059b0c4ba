"""Maps for each seat, the wider drafts, and the first game."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.first_game import FirstGame, Hand, first_game
from tests.models.ark_nova.table import Table, ids, new_match

LATER = {"9", "10", "11", "12", "13", "14", "T1"}
FIRST, ALTERNATIVE = ({f"{n}{letter}" for n in range(1, 9)} for letter in ("", "a"))


def test_each_seat_may_have_its_own_map_or_draft():
    match = new_match(3, map="13", seat_2_map="A", seat_3_map="draft")
    assert (match.decision.seat, match.decision.values["about"]) == (2, "map")
    assert [(zoo.map, len(zoo.buildings)) for zoo in match.state.zoos[:2]] == [("13", 1), ("A", 2)]


@pytest.mark.parametrize(
    ("pool", "maps"),
    [
        ("base", FIRST),
        ("alternative", ALTERNATIVE),
        ("wide", FIRST | LATER),
        ("wide_alternative", ALTERNATIVE | LATER),
    ],
)
def test_a_draft_offers_the_maps_of_its_pool(pool, maps):
    offered = set()
    for seed in range(8):
        stack = new_match(4, seed, map="draft", map_pool=pool).state.stack
        offers = [piece[4:] for frame in stack if frame.step == "map" for piece in frame.options]
        assert len(set(offers)) == 8
        offered.update(offers)
    assert offered == maps


@pytest.mark.parametrize("seats", [1, 2, 4])
@pytest.mark.parametrize("marine_worlds", ["false", "true"])
def test_a_first_game_is_prescribed(seats, marine_worlds):
    match = new_match(seats, first_game="true", marine_worlds=marine_worlds)
    while match.decision.kind == "draft":
        match.submit(match.decision.nth(0))
    state = match.state
    zoos = [state.zoos[seat] for seat in state.seats_from(state.first)]
    assert match.decision.values["about"] == "action"
    assert [zoo.hand for zoo in zoos[:2]] == [ids(228, 208, 256, 502), ids(241, 507, 482, 464)][
        :seats
    ]
    assert {(zoo.row[:2], len(zoo.hand), len(zoo.finals)) for zoo in zoos} == {
        (("animals", "cards"), 4, 1)
    }
    assert [posted.card for posted in state.base_projects][:3] == ["112", "104", "108"]
    match.rules.audit(state)


def test_the_one_final_card_is_kept_at_conservation_ten_and_scored():
    t = Table(conservation=9, finals=[1], animals=[401], first_game="true")
    assert t.sponsor(261).about == "end_turn"
    t.end().state.last_turns = 1
    assert t.idle().end_gain("final_1") == 1


def test_our_own_hands_can_be_played_soon():
    for hand in first_game().hands[2:]:
        cards = [BASE.cards[card] for card in hand.cards]
        assert sum(card.id in BASE.animals for card in cards) in (2, 3)
        assert not any(card.conditions for card in cards)


def test_a_list_that_names_a_card_twice_or_too_few_hands_is_refused():
    projects, hands = first_game().projects, first_game().hands
    with pytest.raises(ValueError, match="`228` is listed twice"):
        FirstGame(projects, (*hands[:3], Hand(("228",))))
    with pytest.raises(ValueError, match="for 4 players"):
        FirstGame(projects, hands[:2])
