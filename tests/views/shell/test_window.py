import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match
from boardgames_qt.views.shell.home_page import HomePage
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.text import cut_texts
from boardgames_qt.views.table.theme import font
from tests.views.driver import Driver, new_match, play_until
from tests.views.shell.finished import texts_on
from tests.views.shell.pages import press, sit_down


def take_a_card(driver):
    driver.lift_curtain()
    driver.drag(driver.session.view.display[0], "hand")


def test_a_new_game_is_set_up_and_remembered(window):
    press(window, "new:alhambra")
    press(window, "count:4")
    window.page.control("kind:1").setCurrentIndex(0)
    QTest.keyClicks(window.page.control("name:1"), " Mina ")
    QTest.keyClicks(window.page.control("seed"), "x42")
    press(window, "takeback:true")
    press(window, "start")
    setup = window.game.session.setup
    assert setup.seats == (Seat("human"), Seat("human", "Mina"), Seat("easy"), Seat("easy"))
    assert (setup.seed, setup.options) == (42, {"takeback": "true"})
    window.go_home()
    press(window, "new:alhambra")
    assert window.page.control("name:1").text() == "Mina"


def test_every_decision_is_saved_and_continue_takes_it_up(window):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    take_a_card(driver)
    state = driver.session.match.state
    assert open_match(window.game.autosave.path).match.state == state
    window.close()
    again = Window(window.folder, "en")
    again.show()
    press(again, "continue:")
    session = again.game.session
    assert session.match.state == state
    assert session.curtain_for == state.seat
    assert session.match.can_undo
    again.close()


def test_opening_a_save_never_changes_it(window):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    original = (window.folder.parent / "game.bgsave").read_bytes()
    take_a_card(driver)
    assert (window.folder.parent / "game.bgsave").read_bytes() == original


def test_a_bad_file_gets_a_notice_and_the_game_goes_on(window, tmp_path):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    cut = tmp_path / "cut.bgsave"
    cut.write_bytes((tmp_path / "game.bgsave").read_bytes()[:900])
    window.open_game(cut)
    assert "cut short" in window.notice.text()
    assert window.page is driver.view


def test_the_language_switches_in_mid_game(window):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    take_a_card(driver)
    window.settings.choose_language("ko")
    assert driver.prompt() == "이번 차례에 할 일을 마쳤습니다."
    assert driver.view.log.model.text(0).startswith("플레이어 1이 ")
    assert driver.scene() == driver.fresh_scene()
    assert QApplication.translate("QPlatformTheme", "Cancel") == "취소"


def test_the_bundled_fonts_have_hangul(qapp):
    assert all(QFontMetrics(font(14, serif=serif)).inFont("뷁") for serif in (False, True))


def test_results_and_history_show_a_finished_game(window):
    match = play_until(new_match("alhambra", "easy,easy,easy"), lambda m: False)
    driver = sit_down(window, match)
    window.game.save()
    driver.click("button:results")
    best = match.rules.scores(match.state)[match.rules.winners(match.state)[0]]
    shown = set(texts_on(window.page.sheet).values())
    assert {str(best.total), str(best.parts["wall"])} <= shown
    press(window, "home")
    assert not list(window.library.unfinished())
    press(window, "history")
    press(window, "review")
    assert window.page.session.match.state == match.state


def test_a_review_steps_through_the_game_and_plays_on_from_anywhere(window, qtbot):
    match = play_until(new_match("alhambra", "human,easy"), lambda m: len(m.steps) > 24, "random")
    original = sit_down(window, play_until(match, lambda m: m.decision.seat == 0))
    window.game.save()
    path, saved = window.game.autosave.path, window.game.autosave.path.read_bytes()
    window.review(original.session.match)
    driver, session = Driver(window.page), window.page.session
    driver.click("review:stop")
    assert not session.is_analysing
    driver.click("review:resume")
    qtbot.waitUntil(lambda: bool(session.findings), timeout=120_000)
    driver.click("review:finding:0")
    driver.click("compare:close")
    assert driver.sprite("note").art.text.startswith("Better\n1. ")
    assert session.match.state == match.states()[session.findings[0].step]

    driver.click("review:seat:1")
    assert session.viewer is None, "the game is not over, so the rival's hand stays hidden"
    driver.key(Qt.Key.Key_Home)
    for _ in range(3):
        driver.key(Qt.Key.Key_Right)
    driver.click("button:play_on")
    assert window.game.session.match.steps[:3] == match.steps[:3]
    assert window.game.autosave.path != path
    assert path.read_bytes() == saved


def test_a_hint_appears_as_a_ghost_and_goes_with_the_move(window, qtbot):
    window.start_guide("alhambra")
    driver = Driver(window.game.view)
    driver.click("note:leave")
    driver.key(Qt.Key.Key_H)
    qtbot.waitUntil(lambda: window.game.counsel.hint is not None, timeout=120_000)
    assert "pays exactly" in driver.sprite("note").art.text
    assert any(id_.startswith("advised") for id_ in driver.layer("note"))
    take_a_card(driver)
    assert not driver.layer("note")


def test_the_coach_speaks_until_it_is_switched_off(window):
    window.start_guide("alhambra")
    driver = Driver(window.game.view)
    driver.click("note:leave")
    driver.click("denar-9a" if driver.sprite("denar-9a") else "denar-9b")
    driver.drag("arcades-7-ES", "0,1")
    assert "could have paid exactly" in driver.sprite("note").art.text
    driver.click("note:coach_off")
    assert driver.sprite("note") is None
    assert not window.settings.is_coach_on


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_fit_a_small_screen(window, language):
    window.settings.choose_language(language)
    for seed in range(3):
        window.start_game(new_match("alhambra", "human,human", seed).setup)
    window.go_home()
    cut_texts.clear()
    for id_ in ["", "settings", "about", "history", "records", *(f"new:{game}" for game in GAMES)]:
        if id_:
            press(window, id_)
        window.grab()
        QApplication.processEvents()
        area = window.page.findChild(QScrollArea)
        assert area.verticalScrollBar().maximum() == 0, id_
        assert area.widget().minimumSizeHint().width() <= window.width(), id_
        QTest.keyClick(window.page, Qt.Key.Key_Escape)
        assert isinstance(window.page, HomePage)
    for game in GAMES:
        window.show_rules(game)
        window.grab()
    assert not cut_texts


def test_solo_results_compare_only_games_with_the_same_options(window):
    totals = {}
    for seed, side in enumerate("BAA"):
        match = play_until(new_match("harmonies", "human", seed, side=side), lambda m: False)
        driver = sit_down(window, match)
        window.game.save()
        totals[seed] = match.rules.scores(match.state)[0].total
    kept = window.library.solo_results(match.setup)
    assert [entry.summary.totals[0] for entry in kept] == sorted(
        [totals[1], totals[2]], reverse=True
    )
    driver.click("button:results")
    # The headline, and the two on side A.
    assert sum(words.endswith(" suns") for words in texts_on(window.page.sheet).values()) == 3


def test_a_removed_game_can_be_put_back(window):
    window.start_game(new_match("alhambra", "human,human").setup)
    window.go_home()
    press(window, "discard:")
    assert not list(window.library.unfinished())
    QTest.mouseClick(window.notice.findChild(QPushButton), Qt.MouseButton.LeftButton)
    press(window, "continue:")
    assert window.game is not None
