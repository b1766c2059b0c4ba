"""A hand stays readable, and lies in the order that its owner likes."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.art.project_ticket import ProjectTicket
from boardgames_qt.views.ark_nova.art.short_card import ShortCard
from boardgames_qt.views.ark_nova.art.style import SHORT_CARD
from boardgames_qt.views.table.pixmaps import render
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts

TEN = ["507", "401", "402", "403", "223", "131", "463", "491", "217", "470"]
LION = "402"
LEOPARD = "403"
CAPUCHIN = "463"
RHEA = "507"
CHEETAH = "401"
INSTITUTE = "223"
PROJECT = "131"
FIVE = [LION, PROJECT, RHEA, INSTITUTE, CHEETAH]


def in_reading_order(driver, cards):
    return sorted(cards, key=lambda card: driver.sprite(card).rect.topLeft().toTuple()[::-1])


def at_a_break(hand):
    arranged = Table(hand=hand)
    arranged.state.break_left = 1
    return match_at(arranged)


@pytest.mark.parametrize("size", [(1366, 720), (1920, 1080)])
def test_ten_cards_lie_apart_and_at_full_scale(size, sit_at):
    driver = sit_at(match_at(Table(hand=TEN)), size)
    cards = [driver.sprite(card) for card in TEN]
    assert all(driver.sprite("hand").rect.contains(card.rect) for card in cards)
    assert min(card.rect.width() for card in cards) >= 84
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(cards, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_fits_a_short_card_and_a_ticket(language, sit_at):
    ticket = sit_at(match_at(Table(seats=4)), (1366, 720)).sprite("103").rect.size()
    cuts = watch_for_cuts()
    for card in BASE.cards:
        render(ShortCard(card, language), SHORT_CARD, 0.25)
    for card in BASE.projects:
        render(ProjectTicket(card, language), ticket, 0.25)
    assert not cuts


def test_the_button_sorts_by_each_key_in_turn(sit_at):
    hand = [PROJECT, LEOPARD, INSTITUTE, CAPUCHIN, LION, RHEA]
    driver = sit_at(match_at(Table(hand=hand)))
    orders = {}
    for _ in range(4):
        driver.click("hand:sort")
        orders[driver.sprite("hand:sort").art.text] = in_reading_order(driver, hand)
    assert orders == {
        "By kind": [RHEA, LION, LEOPARD, CAPUCHIN, INSTITUTE, PROJECT],
        "By price": [CAPUCHIN, RHEA, LION, LEOPARD, INSTITUTE, PROJECT],
        "By size": [CAPUCHIN, RHEA, LEOPARD, LION, INSTITUTE, PROJECT],
        "By appeal": [LION, LEOPARD, CAPUCHIN, RHEA, INSTITUTE, PROJECT],
    }
    assert not driver.session.match.steps


def test_a_card_is_dragged_or_clicked_to_another_place_whether_playable_or_not(sit_at):
    driver = sit_at(match_at(Table(hand=FIVE)))
    driver.drag(LION, RHEA)
    assert in_reading_order(driver, FIVE) == [PROJECT, RHEA, LION, INSTITUTE, CHEETAH]
    driver.drag(INSTITUTE, PROJECT)
    assert in_reading_order(driver, FIVE) == [INSTITUTE, PROJECT, RHEA, LION, CHEETAH]
    driver.click(CHEETAH)
    driver.click("hand:gap:1")
    assert in_reading_order(driver, FIVE) == [INSTITUTE, CHEETAH, PROJECT, RHEA, LION]
    assert not driver.session.match.steps


def test_the_keyboard_is_told_why_a_card_cannot_be_played_and_can_move_it(sit_at):
    driver = sit_at(match_at(Table(hand=FIVE)))
    while getattr(driver.view.pointer.pointed, "id", "") != LION:
        driver.key(Qt.Key.Key_Tab)
    driver.key(Qt.Key.Key_Space)
    assert driver.said()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Space):
        driver.key(key)
    assert in_reading_order(driver, FIVE) == [PROJECT, LION, RHEA, INSTITUTE, CHEETAH]


def test_a_click_on_another_card_changes_the_choice_and_not_the_order(sit_at):
    driver = sit_at(match_at(Table(hand=FIVE)))
    driver.click(LION)
    driver.click(INSTITUTE)
    assert list(driver.view.pointer.carry.lifted) == [INSTITUTE]
    assert in_reading_order(driver, FIVE) == FIVE


def test_each_person_keeps_an_order_of_their_own(sit_at):
    theirs = [LEOPARD, CAPUCHIN]
    driver = sit_at(match_at(Table(hand=FIVE).give(1, hand=theirs), humans=2))
    driver.lift_curtain()
    driver.click("hand:sort")
    mine = in_reading_order(driver, FIVE)
    for cards, order in ((theirs, theirs), (FIVE, mine)):
        make(driver, Move("x_token", "cards"))
        make(driver, Move("done"))
        driver.lift_curtain()
        assert in_reading_order(driver, cards) == order


def test_a_breaks_discard_lays_the_hand_out_in_the_large_panel(sit_at):
    driver = sit_at(at_a_break(TEN), (1366, 720))
    driver.click("hand:sort")
    order = in_reading_order(driver, TEN)
    for move in (Move("action", "sponsors"), Move("fundraise"), Move("done")):
        make(driver, move)
    assert driver.table.tabs.step == "hand_limit"
    assert all(driver.sprite("stage").rect.contains(driver.sprite(card).rect) for card in TEN)
    assert in_reading_order(driver, TEN) == order
