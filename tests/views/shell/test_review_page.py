"""The review's page: both turns side by side, and the verdict."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.review_view import ReviewView
from tests.bots.hasty_review import hasten
from tests.bots.test_review import careless
from tests.views.driver import Driver


def reviewed(match, settings, qtbot):
    session = ReviewSession(match, settings)
    list(session.review.run())
    view = ReviewView(session)
    qtbot.addWidget(view)
    view.resize(1366, 768)
    view.show()
    return Driver(view)


@pytest.mark.parametrize("game", GAMES)
def test_a_finding_shows_both_turns_as_numbered_steps(game, settings, qtbot, monkeypatch):
    hasten(monkeypatch)
    driver = reviewed(careless(game, 6), settings, qtbot)
    assert "still on" in driver.layer("review")["review:verdict:text"].art.text
    for index, found in enumerate(driver.session.findings):
        driver.click(f"review:finding:{index}")
        sheet = driver.layer("comparison")
        for name, line in zip(("played", "better"), found.lines, strict=True):
            half = sheet[f"compare:{name}"].rect
            parts = [sprite for id_, sprite in sheet.items() if id_.startswith(f"compare:{name}:")]
            assert all(half.contains(sprite.rect) for sprite in parts)
            for number, move in enumerate(line.choices, 1):
                told = driver.table.tr_.phrase(line.words[number - 1])
                assert sheet[f"compare:{name}:step:{number}"].art.text == told
                if move.kind in ("place", "build") and any(map(str.isdigit, move.place)):
                    assert sheet[f"compare:{name}:at:{number}"].art.number == number
    driver.key(Qt.Key.Key_Escape)
    assert not driver.layer("comparison")
    driver.click("note:compare")
    assert driver.layer("comparison")


@pytest.mark.parametrize(("game", "title"), [("alhambra", "next scoring"), ("harmonies", "Scores")])
def test_the_graph_says_whether_it_is_a_projection(game, title, settings, qtbot, monkeypatch):
    hasten(monkeypatch)
    driver = reviewed(careless(game, 4), settings, qtbot)
    shown = driver.layer("review")["review:scores"].art.title
    assert title in shown
    assert ("next scoring" in shown) == (game == "alhambra")
