"""Random clicks, drags, keys, resizes and language switches, during animations and bots' turns."""

import random

import pytest
from PySide6.QtCore import QDeadlineTimer, QPointF, Qt
from PySide6.QtTest import QTest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.registry import table_for
from tests.views.driver import new_match, play_until
from tests.views.shell.pages import sit_down

KEYS = "Left Right Up Down Tab Space Space Return Escape R L B V PageUp PageDown"
SIZES = [(1366, 720), (1000, 700), (1500, 780)]
LEAVES_THE_TABLE = ("tool:menu", "tool:rules", "tool:hint", "button:results")


def monkey_around(window, driver, chance):
    hand, canvas, session = driver.view.pointer, driver.view.canvas, driver.session

    def somewhere():
        if hand.carry is not None and hand.carry.targets and chance.random() < 0.7:
            return chance.choice(hand.carry.targets).rect.center()
        operable = [
            s for s in hand.picker.sprites if s.is_operable and s.id not in LEAVES_THE_TABLE
        ]
        if chance.random() < 0.8:
            return chance.choice(operable).rect.center()
        return QPointF(chance.uniform(0, canvas.width()), chance.uniform(60, canvas.height()))

    def drag():
        driver.pick_up(somewhere())
        for _ in range(chance.randrange(3)):
            chance.choice(interruptions)()
        driver.drop(somewhere())

    def make_a_sound_move():
        patience = QDeadlineTimer(60_000)
        while not (session.decision or session.curtain_for is not None or session.match.finished):
            assert not patience.hasExpired(), "the computer does not move"
            driver.key(Qt.Key.Key_Escape)  # the computer waits for a panel, or a piece in the hand
            QTest.qWait(5)
        session.lift_curtain()
        if session.decision is not None:
            session.submit(question_for(session.match, "easy").answer())

    interruptions = [
        lambda: driver.move(somewhere()),
        lambda: driver.key(getattr(Qt.Key, f"Key_{chance.choice(KEYS.split())}")),
        lambda: driver.key(chance.choice("ZY"), Qt.KeyboardModifier.ControlModifier),
        lambda: driver.wheel(somewhere(), chance.choice([-1, 1])),
        lambda: QTest.qWait(chance.randrange(20)),
    ]
    rare = [
        lambda: window.resize(*chance.choice(SIZES)),
        lambda: window.settings.choose_language(chance.choice(LANGUAGES)),
        session.take_back,
    ]
    usual = [drag, drag, drag, make_a_sound_move, *[lambda: driver.click(somewhere())] * 4]
    chance.choice(rare if chance.random() < 0.04 else usual + interruptions)()
    if window.page is not driver.view:
        window.go_back()


def assert_scene_equals_state(driver):
    """Not against a fresh table's scene: the monkey may have changed what the table shows."""
    view, fresh = driver.view, table_for(driver.session)
    assert [zone.rows for zone in driver.table.zones] == [zone.rows for zone in fresh.zones]
    shown = driver.scene()
    view.stage.empty()
    view.arrange(animate=False)
    assert shown == driver.scene()


@pytest.mark.parametrize("game", GAMES)
def test_the_monkey_breaks_nothing(window, qtbot, game, request):
    chance = random.Random(game)
    match = new_match(game, "human,easy,human", seed=9, takeback="true")
    driver = sit_down(window, play_until(match, lambda m: len(m.steps) >= 60))
    window.settings.choose_speed("fast")
    changes = []
    driver.session.recorded.connect(lambda: changes.append(len(driver.session.match.steps)))
    for _ in range(3000 if request.config.getoption("--full-sweep") else 250):
        monkey_around(window, driver, chance)
    session = driver.session
    session.pause()
    for _ in range(6):
        driver.key(Qt.Key.Key_Escape)
    driver.key(Qt.Key.Key_PageDown)
    window.settings.choose_language("ko" if window.settings.language == "en" else "en")
    qtbot.waitUntil(lambda: not driver.view.stage.is_animating, timeout=20_000)
    session.rules.audit(session.match.state)
    assert len(changes) > 10, "the monkey hardly played"
    sprite_items = [item for item in driver.view.stage.items() if item.topLevelItem() is item]
    assert len(sprite_items) == len(driver.view.stage.snapshot())
    assert_scene_equals_state(driver)
