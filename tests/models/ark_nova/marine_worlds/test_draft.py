"""The set-up, and the secret draft of action cards."""

from collections import Counter

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.marine_worlds.tables import MARINE
from tests.models.ark_nova.table import keep_four, new_match


def drafting(*offers, seed=3):
    """Seat order is turn order, from the first player."""
    match = new_match(len(offers), seed, marine_worlds="true")
    order = match.state.seats_from(match.state.first)
    for seat, offer in zip(order, offers, strict=True):
        match.state.zoos[seat].draft_offer = tuple(offer.split())
    match.resume(match.state, match.opening, [])
    return match, order


def choose(match, *cards):
    for card in cards:
        assert isinstance(match.submit(Move("choose", card)), list)


def keep(match, *cards):
    return match.submit(Move("pick", picks=cards))


def through_the_draft(match):
    while match.decision.kind == "draft":
        match.submit(match.decision.nth(0))
    return match


def test_three_cards_of_one_action_bring_a_fourth():
    match, (a, b) = drafting("build_1 build_2 cards_3", "build_4 animals_1 sponsors_2")
    choose(match, "build_1", "animals_1", "build_4", "cards_3")
    *builds, fourth = match.state.zoos[a].drafted
    assert builds == ["build_1", "build_4", "build_2"]
    assert MARINE.action_cards[fourth].action != "build"
    assert match.state.zoos[b].drafted == ("animals_1", "cards_3", "sponsors_2")
    assert {move.picks for move in match.decision.moves} == {
        tuple(sorted((build, fourth))) for build in builds
    }
    assert keep(match, "build_1", "build_2").rule == "same_action"
    assert keep(match, fourth).rule == "pick_exactly"
    keep(match, fourth, "build_4")
    assert match.decision.count() == 3
    keep(match, "sponsors_2", "animals_1")
    assert set(match.state.zoos[a].alternatives) == {fourth, "build_4"}
    assert match.state.zoos[b].alternatives == ("animals_1", "sponsors_2")
    assert all(zoo.row[0] == "animals" and not zoo.upgraded for zoo in match.state.zoos)


def test_cards_pass_to_the_next_player():
    match, (_, b, c) = drafting(*(f"build_{n} cards_{n} animals_{n}" for n in (1, 2, 3)))
    choose(match, "build_1", "build_2", "build_3")
    assert match.state.zoos[b].draft_offer == ("cards_1", "animals_1")
    choose(match, "cards_3", "cards_1", "cards_2")
    assert match.state.zoos[c].drafted == ("build_3", "cards_2", "animals_1")


def test_maps_come_before_the_draft_and_cards_after_it():
    match, steps = new_match(2, marine_worlds="true", map="draft"), []
    while match.decision.kind != "pick":
        assert not any(zoo.hand or zoo.finals for zoo in match.state.zoos)
        steps.append(match.decision.values["about"])
        match.submit(match.decision.nth(0))
    assert steps == ["map"] * 2 + ["draft_pick"] * 4 + ["draft_keep"] * 2
    assert [(len(zoo.hand), len(zoo.finals)) for zoo in match.state.zoos] == [(8, 2)] * 2


def test_five_tiles_are_laid_out():
    state = new_match(2, marine_worlds="true").state
    assert Counter(space for space, _ in state.bonus_tiles) == {5: 2, 8: 2, 15: 1}


def test_waves_in_the_first_display_do_nothing():
    match = through_the_draft(new_match(2, marine_worlds="true"))
    match.state.deck.sort(key=lambda card: card in MARINE.waves)
    top = tuple(match.state.deck[:-7:-1])
    assert keep_four(match).display == top
    assert set(top) <= MARINE.waves


@pytest.mark.parametrize("seed", range(4))
def test_a_solo_player_keeps_two_of_three_dealt(seed):
    match = new_match(1, seed, marine_worlds="true")
    assert match.decision.values["about"] == "draft_keep"
    assert len(match.decision.values["action_cards"]) == 3
    assert len(through_the_draft(match).state.zoos[0].alternatives) == 2


def test_nobody_learns_a_rivals_cards_until_all_are_turned_up():
    match = new_match(4, marine_worlds="true")
    while match.decision.kind == "draft":
        for seat in (0, 1, 2, 3, None):
            view = match.view(seat)
            others = [zoo for owner, zoo in enumerate(match.state.zoos) if owner != seat]
            secret = [card for zoo in others for card in zoo.draft_offer + zoo.drafted]
            told = repr(view) + repr(list(match.log(seat)))
            told += repr(RULES.public_decision(match.view(None)))
            assert not [card for card in secret if card in told]
            RULES.audit(RULES.deal(view, Chance(1)))
        match.submit(match.decision.nth(0))
    assert all(len(zoo.alternatives) == 2 for zoo in match.view(None).zoos)


def test_a_pick_cannot_be_undone_once_new_cards_have_come():
    match = new_match(2, marine_worlds="true")
    for _ in range(4):
        match.submit(match.decision.nth(0))
        assert not match.can_undo
