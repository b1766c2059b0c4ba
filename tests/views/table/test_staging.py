"""Rivals' moves are shown, the computer waits for a reader, and the winner follows the count."""

import pytest
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.preferences import SPEEDS
from boardgames_qt.views.table.sprite import Z_PANEL
from tests.views.driver import Driver, new_match, play_until
from tests.views.table.following import MOST_SEATS, against_rivals, move_on, move_until, next_move

every_game = pytest.mark.parametrize("game", MOST_SEATS)


class BotsOnCall(QObject):
    """Answers only when a test tells it to."""

    answered = Signal(object)
    failed = Signal(str)

    def start(self):
        pass

    def ask(self, question):
        pass

    def cancel(self):
        pass


@pytest.fixture
def bots(qapp):
    return BotsOnCall()


@pytest.fixture
def quickly(settings, monkeypatch):
    monkeypatch.setitem(SPEEDS, "fast", 0.02)
    settings.choose_speed("fast")


def steps_after_an_answer(driver: Driver, bots):
    before = len(driver.session.match.steps)
    driver.session.resume()
    bots.answered.emit(next_move(driver.session))
    QApplication.processEvents()
    return len(driver.session.match.steps) - before


def rewound(match):
    match.rewind(len(match.steps) - 1)
    return match


def just_before(match, kind):
    """The next move brings an event of that kind, and leaves a rival to decide."""

    def is_there(match):
        events = match.steps[-1].events if match.steps else []
        return any(event.kind == kind for event in events) and match.decision.seat != 0

    return rewound(play_until(match, is_there))


@every_game
@pytest.mark.parametrize("panel", ["sheet", "log"])
def test_the_computer_waits_while_a_panel_is_open(sit_at, bots, game, panel):
    driver = sit_at(play_until(against_rivals(game, seats=2), lambda m: m.decision.seat == 1))
    if panel == "log":
        driver.key(Qt.Key.Key_L)
    else:
        driver.table.sheets.open(1)
    steps = len(driver.session.match.steps)
    assert steps_after_an_answer(driver, bots) == 0
    assert driver.prompt() == "waits while you read."
    driver.click("button:go_on")
    QApplication.processEvents()
    assert len(driver.session.match.steps) == steps + 1


@pytest.mark.parametrize(("game", "kind"), [("alhambra", "scoring"), ("ark_nova", "break_over")])
def test_the_computer_waits_for_a_scoring_or_a_break_but_the_autopilot_does_not(
    sit_at, bots, game, kind
):
    driver = sit_at(just_before(against_rivals(game), kind))
    move_on(driver.session)
    assert steps_after_an_answer(driver, bots) == 0
    driver.session.set_autopilot(True)
    assert steps_after_an_answer(driver, bots) == 1


def test_a_game_with_no_person_never_waits(sit_at, bots):
    driver = sit_at(just_before(new_match("alhambra", "easy,easy,easy,easy"), "scoring"))
    move_on(driver.session)
    assert driver.table.sheets.announcement is not None
    assert steps_after_an_answer(driver, bots) == 1


def rival_takes_a_card(sit_at):
    driver = sit_at(against_rivals("harmonies", seats=2))
    session = driver.session
    move_until(session, lambda: session.deciding_seat == 1 and next_move(session).kind == "card")
    card = next_move(session).piece
    move_on(session)
    return driver, card


def test_a_rivals_card_is_held_up_and_goes_to_its_board(sit_at, bots, quickly, qtbot):
    driver, card = rival_takes_a_card(sit_at)
    driver.table.item_models.finish_refresh()
    held = driver.layer("showing")["showing:0"]
    assert held.art.card == card
    assert held.rect.width() > 2 * driver.sprite(card).rect.width()
    assert not held.is_pointable
    assert driver.view.stage.snapshot()["table", card][-1] == 0
    assert steps_after_an_answer(driver, bots) == 0
    driver.session.pause()
    qtbot.waitUntil(lambda: not driver.layer("showing"))
    assert driver.view.stage.snapshot()["table", card][-1] == 1

    entry = f"recap:{driver.table.journal.missed.rows[-1].id}"
    qtbot.waitUntil(lambda: driver.sprite(entry) is not None)  # the journal follows a little later
    driver.click(entry)
    assert driver.layer("showing")["showing:0"].art.card == card


@pytest.mark.parametrize("cause", ["time", "key", "mouse"])
def test_a_rivals_move_shows_a_frame_later_or_before_any_input(sit_at, settings, qtbot, cause):
    driver, card = rival_takes_a_card(sit_at)
    driver.session.match.rewind(len(driver.session.match.steps) - 1)
    driver.session._record(None)
    settings.choose_speed("slow")
    on_the_market = driver.sprite(card).rect
    move_on(driver.session)
    assert driver.sprite(card).rect == on_the_market
    if cause == "time":
        qtbot.waitUntil(lambda: bool(driver.layer("showing")))
    elif cause == "key":
        QTest.keyClick(driver.view, Qt.Key.Key_Shift)
    else:
        QTest.mouseClick(driver.view.viewport(), Qt.MouseButton.RightButton)
    assert driver.sprite(card).rect != on_the_market
    assert driver.layer("showing")["showing:0"].art.card == card


def test_nothing_is_held_up_with_animation_off(sit_at):
    driver, _ = rival_takes_a_card(sit_at)
    assert not driver.layer("showing")


@every_game
def test_the_winner_comes_after_the_count(sit_at, quickly, qtbot, game):
    driver = sit_at(rewound(play_until(against_rivals(game, seats=2), lambda match: False)))
    move_on(driver.session)
    assert "Winner" not in driver.prompt()
    assert driver.sprite("button:results") is None
    assert driver.sprite("count:cloth").rect.contains(driver.table.log_area())
    assert any(s.delay and s.z > Z_PANEL for s in driver.layer("table").values())
    qtbot.waitUntil(lambda: "Winner" in driver.prompt())
    assert driver.sprite("count:cloth") is None
    assert driver.sprite("button:results") is not None


def test_the_count_can_be_skipped(sit_at, settings):
    settings.choose_speed("slow")
    driver = sit_at(rewound(play_until(against_rivals("harmonies", seats=2), lambda match: False)))
    move_on(driver.session)
    driver.key(Qt.Key.Key_Return)
    assert "Winner" in driver.prompt()
    assert not driver.view.stage.is_animating
    driver.key(Qt.Key.Key_Escape)
    assert driver.sprite("count") is None
