"""The zones that no base game changes carry the table too: with one cut off, it goes wrong."""

import pytest

from tests.models.ark_nova.table import marine
from tests.models.ark_nova.waiting import ARRANGED, match_waiting_at
from tests.views.ark_nova.later_zones import LATER_ZONES, zones_named
from tests.views.ark_nova.scenes import match_at
from tests.views.ark_nova.test_marine_cards import LIONFISH, holding_a_lionfish


def answer(driver):
    assert driver.session.submit(driver.session.match.decision.nth(0)) is None
    driver.lift_curtain()


def two_waivers():
    return holding_a_lionfish(alternatives="animals_1", kept="ignore_conditions")


def kept_worker():
    return marine(kept="extra_shift", at_work=("task_reputation",))


# A match, and what changes the zone in it.
CHANGES = {
    "areas": (lambda: match_at(ARRANGED["area_reward"]()), answer),
    "token_spreads": (lambda: match_at(ARRANGED["split"]()), answer),
    "kept_tiles": (
        lambda: match_at(kept_worker()),
        lambda driver: driver.click("0:bonus_kept_extra_shift"),
    ),
    "lodged_cards": (
        lambda: match_at(ARRANGED["rescue"]()),
        lambda driver: driver.drag("401", "lodge"),
    ),
    "waivers": (
        lambda: match_at(two_waivers()[0]),
        lambda driver: driver.drag(LIONFISH, two_waivers()[1]),
    ),
    "draft_cards": (lambda: match_waiting_at("draft_pick"), answer),
    "challenge": (lambda: ARRANGED["next_game"]().match(), answer),
}


@pytest.mark.parametrize("name", LATER_ZONES)
def test_the_table_goes_wrong_if_the_zone_is_cut_off(name, sit_at):
    match, change = CHANGES[name]
    driver = sit_at(match())
    driver.lift_curtain()
    zone = zones_named(driver.table, name)[0]
    zone.blockSignals(True)
    change(driver)
    without_signals = driver.scene()
    zone.blockSignals(False)
    zone.layoutChanged.emit()
    driver.table.redraw()
    assert driver.scene() != without_signals
