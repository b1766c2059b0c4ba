"""The keyboard's focus starts on what can be played, and jumps from board to board."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bindings.preferences import HOT_SEAT
from boardgames_qt.bots.levels import question_for
from tests.views.driver import new_match, play_until

GAMES = ["alhambra", "harmonies", "ark_nova"]


def sit_with_keyboard(game, sit_at, settings):
    settings.choose(HOT_SEAT, "open")
    driver = sit_at(play_until(new_match(game, "human,human"), lambda m: min(m.state.turns) >= 2))
    driver.key(Qt.Key.Key_Tab)
    return driver


@pytest.mark.parametrize("game", GAMES)
def test_each_new_decision_puts_the_focus_on_what_can_be_played(game, sit_at, settings):
    driver = sit_with_keyboard(game, sit_at, settings)
    session, pointer = driver.session, driver.view.pointer
    for _ in range(15):
        seat = session.seat
        driver.key(Qt.Key.Key_Backtab)
        session.submit(question_for(session.match, "easy").answer())
        playable = list(filter(driver.table.is_playable, pointer.picker.focusable()))
        if playable:
            assert pointer.pointed in (playable if session.seat == seat else playable[:1])


@pytest.mark.parametrize("game", GAMES)
def test_a_key_visits_every_board_once_and_shift_goes_back(game, sit_at, settings):
    driver = sit_with_keyboard(game, sit_at, settings)
    pointer = driver.view.pointer
    visited = [pointer.pointed]
    driver.key(Qt.Key.Key_B)
    while pointer.pointed is not visited[0]:
        assert all(pointer.pointed.board != sprite.board for sprite in visited)
        visited.append(pointer.pointed)
        driver.key(Qt.Key.Key_B)
    boards = [sprite.board for sprite in visited]
    assert len(boards) >= 5
    assert all(sprite.board in boards for sprite in pointer.picker.focusable())
    driver.key(Qt.Key.Key_F6, Qt.KeyboardModifier.ShiftModifier)
    assert pointer.pointed is visited[-1]
