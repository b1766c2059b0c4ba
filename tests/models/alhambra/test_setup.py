"""The table before the first turn, and what a seat may know of it."""

from collections import Counter

import pytest

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import CARDS, SCORING_CARDS
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from tests.models.alhambra.tables import asked, totals


def starts(seats, count=40):
    return [RULES.start(seats, {}, seed)[0] for seed in range(count)]


def money_above(state, card):
    return sum(other in CARDS for other in state.pile[state.pile.index(card) :])


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_table_is_laid(seats):
    for state in starts(seats, 10):
        RULES.audit(state)
        assert state.palaces == state.reserves == [()] * seats
        assert totals(state) == [0] * seats
        assert [bool(tile) for tile in state.market] == [True] * 4
        assert [card in CARDS for card in state.display] == [True] * 4
        assert len(state.bag) == (44 if seats == 2 else 50)
        assert len(state.collector) == 6 if seats == 2 else state.collector is None
        cards = len(state.pile) + sum(map(len, state.hands)) + 4
        assert cards == (72 if seats == 2 else 108) + 2


def test_dealing_stops_as_soon_as_a_hand_is_worth_20():
    hands = [hand for state in starts(6, 100) for hand in state.hands]
    assert {worth(hand) for hand in hands} == set(range(20, 29))
    assert all(worth(hand) - max(CARDS[card].value for card in hand) < 20 for hand in hands)


def test_fewest_cards_start_then_the_lowest_total_then_the_earliest_seat():
    decided_by = Counter()
    for state in starts(4, 200):
        first, kind = asked(state)
        assert kind == "act"
        mine = state.hands[first]
        for seat, theirs in enumerate(state.hands):
            assert len(mine) <= len(theirs)
            if len(mine) < len(theirs):
                decided_by["cards, though richer"] += worth(mine) > worth(theirs)
            elif worth(mine) != worth(theirs):
                assert worth(mine) < worth(theirs)
                decided_by["total"] += 1
            elif seat != first:
                assert first < seat
                decided_by["seat"] += 1
    assert len(+decided_by) == 3


@pytest.mark.parametrize("seats", [2, 6])
def test_scoring_cards_lie_in_the_second_and_fourth_fifths(seats):
    for state in starts(seats, 100):
        fifth = (len(state.pile) - 2) / 5
        assert fifth - 1 < money_above(state, "scoring-1") <= 2 * fifth
        assert 3 * fifth - 1 < money_above(state, "scoring-2") <= 4 * fifth


def test_a_view_hides_the_order_of_the_bag_and_the_pile():
    state = starts(3, 1)[0]
    other = RULES.copy(state)
    other.bag.reverse()
    other.pile.reverse()
    other.chance = Chance(99)
    assert RULES.view(other, 0) == RULES.view(state, 0)


def test_a_state_dealt_from_a_view_keeps_the_scoring_cards_where_they_may_lie():
    state = starts(3, 1)[0]
    size, chance = len(state.pile) - 2, Chance(5)
    dealt = [RULES.deal(RULES.view(state, 0), chance) for _ in range(200)]
    for card, fifths in zip(SCORING_CARDS, (1, 3), strict=True):
        depths = {money_above(one, card) for one in dealt}
        assert depths == set(range(size * fifths // 5, size * (fifths + 1) // 5 + 1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_deal_is_face_up_so_the_log_names_every_card_to_everybody(language):
    state, events = RULES.start(3, {}, seed=4)
    narrator = Narrator(language, RULES, ["A", "B", "C"])
    lines = [narrator.event(event.as_seen_by(None)) for event in events if event.kind == "dealt"]
    for hand, line in zip(state.hands, lines, strict=True):
        assert ", ".join(map(narrator.piece, hand)) in line
