"""The switches that hide the live score, the previews and the bag counts."""

import re

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.preferences import AIDS, BAG_COUNTS, LIVE_SCORE, PREVIEWS
from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.aids import ALL_AIDS, Aids
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.table.arts import PointsTag
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.sprite_ids import own
from tests.views.driver import new_match, play_until
from tests.views.shell.pages import press, sit_down

SCORES = {
    "alhambra": ["majority:0:pays", "majority:1:total"],
    "harmonies": [own(0, "score:total"), own(0, "score:animals"), "rival:1:total", "rival:1:trees"],
    "ark_nova": [own(0, "score:text"), "strip:1:score"],
}
COUNTS = {
    "alhambra": ["bag:count", "pile:count", "discards:count", "supply:outlook"],
    "harmonies": ["bag", "bag:blue"],
    "ark_nova": ["deck", "discards"],
}
# Sprites that tell the score in another way, by a part of their ids.
TELL_TALES = {
    "alhambra": ["wall:length"],
    "harmonies": [":points", "marks"],
    "ark_nova": ["distance", "projected"],
}


def under_way(game):
    match = new_match(game, "human,easy")
    return play_until(match, lambda m: m.state.turns[0] == 6 and m.decision.seat == 0)


def has_figure(driver, id_):
    art = driver.sprite(id_).art
    shown = f"{getattr(art, 'text', '')}{getattr(art, 'count', '')}"
    return any(map(str.isdigit, shown))


def tags_while_carrying(driver):
    """Picks up each piece by mouse, and holds it over its first places."""
    tags = 0
    for sprite in list(driver.layer("table").values()):
        if sprite.grab and isinstance(sprite.grab(), Carry):
            driver.pick_up(sprite.id)
            for target in (
                driver.view.pointer.carry.targets[:3] if driver.view.pointer.carry else ()
            ):
                driver.move(target.rect.center())
                tags += any(isinstance(s.art, PointsTag) for s in driver.layer("aim").values())
            driver.key(Qt.Key.Key_Escape)
    return tags


@pytest.mark.parametrize("game", GAMES)
def test_each_switch_hides_its_own_figures(sit_at, settings, game):
    driver = sit_at(under_way(game))

    def tell_tales():
        return [part for part in TELL_TALES[game] if any(part in i for i in driver.layer("table"))]

    assert all(has_figure(driver, id_) for id_ in SCORES[game])
    assert tell_tales() == TELL_TALES[game]
    settings.choose(LIVE_SCORE, "off")
    assert not any(has_figure(driver, id_) for id_ in SCORES[game])
    assert tell_tales() == []
    assert all(has_figure(driver, id_) for id_ in COUNTS[game])

    settings.choose(LIVE_SCORE, "on")
    settings.choose(BAG_COUNTS, "off")
    assert not any(has_figure(driver, id_) for id_ in COUNTS[game])
    for id_ in {"bag", "discards"} & set(driver.layer("table")):
        driver.click(id_)
        assert driver.table.sheets.opened is None
    assert all(has_figure(driver, id_) for id_ in SCORES[game])

    assert tags_while_carrying(driver) > 0
    settings.choose(PREVIEWS, "off")
    assert tags_while_carrying(driver) == 0


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_journal_keeps_the_cubes_points_back_with_the_live_score(sit_at, settings, language):
    def has_settled(match):
        kinds = (event.kind for step in match.steps[-8:] for event in step.events)
        return "cube" in kinds and match.decision.seat == 0 and match.steps[-1].seat == 1

    def gains():
        tr = driver.session.narrator
        lines = [tr.event(event) for event in driver.session.log()]
        return [re.findall(r"\(\+\d+\)", str(told)) for told in (lines, driver.scene())]

    settings.choose_language(language)
    driver = sit_at(play_until(new_match("harmonies", "human,easy"), has_settled))
    assert all(gains())
    settings.choose(LIVE_SCORE, "off")
    assert gains() == [[], []]


@pytest.mark.parametrize("aid", AIDS, ids=lambda aid: aid.key)
def test_the_coach_is_silent_while_anything_is_hidden(sit_at, settings, aid):
    session = sit_at(new_match("ark_nova", "human")).session
    coach = HintAndCoach(session)
    assert coach.remarks()
    settings.choose(aid, "off")
    assert coach.remarks() == []
    settings.choose(aid, "on")
    assert coach.remarks()


def test_the_switches_are_in_settings_and_the_end_shows_everything(window):
    press(window, "settings")
    for aid in AIDS:
        press(window, f"{aid.key}:off")
    window.start_guide("harmonies")
    assert window.game.session.narrator.aids == ALL_AIDS
    driver = sit_down(window, under_way("harmonies"))
    session = driver.session
    assert session.narrator.aids == Aids(False, False, False)
    assert ReviewSession(session.match, window.settings).narrator.aids == ALL_AIDS
    while not session.match.finished:
        move = question_for(session.match, "easy").answer()
        session._record(session.match.submit(move))
    assert all(has_figure(driver, id_) for id_ in SCORES["harmonies"])
