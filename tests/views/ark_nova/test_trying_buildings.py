"""Any building can be lifted to try its fit, whether or not it could be built."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.state import Frame
from tests.views.ark_nova.gestures import lift_shape, place_shape
from tests.views.ark_nova.scenes import Table, match_at
from tests.views.table.test_staging import steps_after_an_answer

MONKEY_PARK = "248"


def out_of_turn():
    arranged = Table()
    arranged.state.stack = [Frame("end_turn", 1), Frame("action", 1)]
    arranged.state.seat = 1
    return arranged


def places_for(arranged, kind):
    return [placement.move.place for placement in legal_places(arranged.me, kind)]


@pytest.mark.parametrize(
    ("arrange", "kind", "reason"),
    [
        (Table, "enclosure_4", "Needs strength 4; you have 2."),
        (lambda: Table(money=1), "enclosure_1", "1 money short."),
        (Table, "reptile_house", "needs Build on side II"),
        (out_of_turn, "enclosure_1", "turn"),
    ],
)
def test_a_drop_that_fits_says_why_nothing_is_built(arrange, kind, reason, sit_at):
    arranged = arrange()
    driver = sit_at(match_at(arranged))
    place_shape(driver, kind, places_for(arranged, kind)[0])
    assert driver.said().startswith("It fits there, but is not built.")
    assert reason in driver.said()
    assert not driver.session.match.steps


def test_the_computer_waits_while_a_building_is_in_the_hand(sit_at, bots):
    driver = sit_at(match_at(out_of_turn()))
    lift_shape(driver, "enclosure_1")
    assert steps_after_an_answer(driver, bots) == 0
    assert driver.view.pointer.carry is not None
    driver.key(Qt.Key.Key_Escape)
    QApplication.processEvents()
    assert len(driver.session.match.steps) == 1


def test_a_trial_glows_previews_and_objects_by_the_placement_rules(sit_at):
    arranged = Table(money=0)
    driver = sit_at(match_at(arranged))
    lift_shape(driver, "enclosure_1")
    places = places_for(arranged, "enclosure_1")
    assert [target.id for target in driver.view.pointer.carry.targets] == places
    assert sum(id_.startswith("glow:") for id_ in driver.layer("glows")) == len(places)
    driver.move("b5")
    shown = driver.layer("aim")
    assert shown["points"].art.text == "Only trying the fit"
    assert shown["facts:0"].art.text == "Costs 2 money"
    driver.move("0:h1")
    assert "You cannot build on" in driver.said()
    assert "money" not in driver.said()


@pytest.mark.parametrize(
    "arrange", [lambda: Table(hand=[MONKEY_PARK]), lambda: Table().display(MONKEY_PARK)]
)
def test_a_sponsors_building_can_be_tried_before_the_card_is_played(arrange, sit_at):
    driver = sit_at(match_at(arrange()))
    driver.pick_up(f"plan:{MONKEY_PARK}")
    driver.drop(driver.view.pointer.carry.targets[0].id)
    assert driver.said().endswith("It comes when you play Rhesus Monkey Park.")
    assert not driver.session.match.steps


def test_a_building_with_no_place_at_all_says_so(sit_at):
    arranged = Table()
    arranged.stand("petting_zoo")
    driver = sit_at(match_at(arranged))
    lift_shape(driver, "petting_zoo")
    assert driver.said() == "A zoo has only one petting zoo."


@pytest.mark.parametrize("size", [(1366, 720), (1920, 1080)])
def test_the_facts_cover_neither_the_shapes_nor_the_map_nor_the_hand(size, sit_at):
    driver = sit_at(match_at(Table(hand=[507])), size)
    lift_shape(driver, "enclosure_2")
    driver.move(driver.view.pointer.carry.targets[0].id)
    panel = driver.layer("aim")["facts"].rect
    needed = [s for id_, s in driver.layer("table").items() if id_.startswith("shape:")]
    needed += [driver.sprite("0:ground"), driver.sprite("507")]
    assert len(needed) > 10
    assert not [sprite.id for sprite in needed if sprite.rect.intersects(panel)]


def test_the_facts_leave_no_edge_of_the_raised_action_card_in_sight(sit_at):
    driver = sit_at(match_at(Table()))
    driver.click("0:build")
    lift_shape(driver, "enclosure_1")
    driver.move(driver.view.pointer.carry.targets[0].id)
    raised = driver.sprite("0:build").rect
    assert raised.top() < driver.sprite("0:cards").rect.top()
    assert driver.layer("aim")["facts"].rect.contains(raised)
