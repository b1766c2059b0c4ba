"""Seeded games played to the end through mouse events alone."""

import pytest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.scoring import game_score
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.core.language import signed
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import repeated_ids, watch_for_cuts
from tests.views.driver import new_match


def cards_shown(driver):
    arts = [art for s in driver.layer("table").values() for art in (s.art, *(s.zoom or ()))]
    cards = driver.session.view.edition.cards
    return {art.card for art in arts if getattr(art, "card", None) in cards}


def assert_no_secret_shows(driver):
    known = every_card(RULES.view(driver.session.match.state, driver.session.viewer))
    assert cards_shown(driver) <= set(known)


MARINE = {"marine_worlds": "true", "seat_1_map": "T1", "seat_2_map": "12"}
GAMES = {
    "solo": (1, "en", {"map": "A"}),
    "two": (2, "ko", {"map": "draft"}),
    "four": (4, "en", {"map": "draft"}),
    "marine": (2, "ko", MARINE | {"peaceful": "true", "first_game": "true"}),
    "challenge": (1, "en", {"challenge": "true", "map_pool": "wide"}),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_mouse(name, sit_at, settings, painted_nowhere):
    seats, language, options = GAMES[name]
    settings.choose_language(language)
    cuts, match = (
        watch_for_cuts(),
        new_match("ark_nova", ",".join(["human"] * seats), 2, **options),
    )
    driver = sit_at(match, (1366, 720))
    driver.view.setUpdatesEnabled(False)
    testers = driver.watch_models(driver.table.zones) if name == "solo" else []
    while not match.finished:
        assert_no_secret_shows(driver)
        assert not repeated_ids(driver)
        make(driver, question_for(match, "easy").answer())
    for seat in range(seats):
        score = game_score(match.state, seat)
        sum_ = f"{score.parts['appeal']} − {score.parts['target']} = {signed(score.total)}"
        assert driver.layer("table")[f"final:{seat}:total"].art.text == sum_
    assert not cuts
    del testers
