"""Seeded games played to the end through mouse events alone."""

import pytest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.core.language import signed
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import repeated_ids, watch_for_cuts
from tests.views.driver import new_match


def cards_shown(driver):
    arts = [art for s in driver.layer("table").values() for art in (s.art, *(s.zoom or ()))]
    return {art.card for art in arts if getattr(art, "card", None) in BASE.cards}


def assert_no_secret_shows(driver):
    known = every_card(RULES.view(driver.session.match.state, driver.session.viewer))
    assert cards_shown(driver) <= set(known)


@pytest.mark.parametrize(
    ("seats", "language", "zoo_map"), [(1, "en", "A"), (2, "ko", "draft"), (4, "en", "draft")]
)
def test_a_whole_game_by_mouse(seats, language, zoo_map, sit_at, settings):
    settings.choose_language(language)
    cuts, match = (
        watch_for_cuts(),
        new_match("ark_nova", ",".join(["human"] * seats), 2, map=zoo_map),
    )
    driver = sit_at(match, (1366, 720))
    driver.view.setUpdatesEnabled(False)  # pictures are still drawn, only not copied to a screen
    testers = driver.watch_models(driver.table.zones) if seats == 1 else []
    while not match.finished:
        assert_no_secret_shows(driver)
        assert not repeated_ids(driver)
        make(driver, question_for(match, "easy").answer())
    for seat, score in enumerate(RULES.scores(match.state)):
        sum_ = f"{score.parts['appeal']} − {score.parts['target']} = {signed(score.total)}"
        assert driver.layer("table")[f"final:{seat}:total"].art.text == sum_
    assert not cuts
    del testers
