import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.views.table.text import cut_texts
from tests.views.driver import Driver
from tests.views.guided import walk_the_guide


def as_the_guide_says(driver, move):
    if move.kind == "buy":
        driver.drag(move.piece, driver.layer("note")["advised:0"].rect.center())
        driver.click("button:pay")
    elif move.kind == "take":
        for card in move.picks:
            driver.click(card)
        driver.click("button:take")
    else:
        driver.click("button:build_and_end")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guided_game_by_mouse(window, qtbot, language):
    window.settings.choose_language(language)
    cut_texts.clear()
    driver = walk_the_guide(window, qtbot, "alhambra", as_the_guide_says)
    kinds = [event.kind for event in driver.session.match.log(0) if event.seat in (0, None)]
    assert {"bought_exactly", "bought", "took", "scoring"} <= set(kinds)
    assert not cut_texts


def test_the_guide_waits_for_its_move_follows_an_undo_and_can_be_left(window):
    window.start_guide("alhambra")
    driver, guide = Driver(window.game.view), window.game.guide
    driver.drag("denar-2b", "hand")
    assert "waiting for another move" in driver.said()
    driver.drag("arcades-7-ES", "0,1")
    driver.click("button:pay")
    assert guide.step.say == "money"
    driver.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert guide.step.say == "welcome"
    driver.click("note:leave")
    driver.drag("denar-2b", "hand")
    assert "denar-2b" in driver.session.view.hands[0]


def test_a_guided_game_is_continued_at_its_step_until_the_guide_is_left(window):
    window.start_guide("alhambra")
    driver, path = Driver(window.game.view), window.game.autosave.path
    driver.drag("arcades-7-ES", "1,0")
    assert "Follow the arrows" in driver.said()
    driver.drag("arcades-7-ES", "0,1")
    driver.click("button:pay")
    window.open_game(path)
    assert window.game.guide.step.say == "money"
    Driver(window.game.view).click("note:leave")
    window.open_game(path)
    assert window.game.guide is None
