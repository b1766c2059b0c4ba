"""Takes a lesson by mouse, knowing nothing but where the arrows point."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.lessons.course import course_of
from boardgames_qt.models.registry import GAMES
from tests.views.ark_nova.gestures import GESTURES, mine
from tests.views.driver import LEFT, Driver
from tests.views.harmonies.gestures import make_by_mouse
from tests.views.shell.pages import press


def _drag_in_ark_nova(driver, move):
    if move.kind != "support":
        GESTURES[move.kind](driver, move)
    elif move.place:
        driver.drag(mine(driver, move.piece), move.place)
    else:
        driver.drag(move.piece, "projects")


DRAGS = {
    "alhambra": lambda driver, move: driver.drag(
        move.piece, driver.layer("signs")["advised:0"].rect.center()
    ),
    "harmonies": make_by_mouse,
    "ark_nova": _drag_in_ark_nova,
}
MOST_GESTURES = 150
CHAPTERS = [(game, chapter) for game in GAMES for chapter in course_of(game).chapters]
each_chapter = pytest.mark.parametrize(("game", "chapter"), CHAPTERS)


class Pupil:
    def __init__(self, window, game, chapter):
        window.go_home()
        press(window, f"guide:{game}")
        press(window, f"take:{chapter}")
        self.game = game
        self.room = window.page
        self.lesson = self.room.lesson
        self.wait()

    @property
    def driver(self):
        return Driver(self.room.view)

    def note(self):
        return self.driver.sprite("lesson:text").art.text

    def arrows(self):
        signs = self.driver.layer("signs")
        return [id_.removeprefix("arrow:") for id_ in signs if id_.startswith("arrow:")]

    def click(self, id_):
        self.driver.click(id_)
        self.wait()

    def double_click(self, id_):
        """As a window delivers it: the second click goes to whatever table is there by then."""
        pixel = QPointF(self.driver._pixel(id_))
        self.driver.click(id_)
        viewport = self.room.view.viewport()
        plain = Qt.KeyboardModifier.NoModifier
        again = QMouseEvent(QEvent.Type.MouseButtonDblClick, pixel, pixel, LEFT, LEFT, plain)
        QApplication.sendEvent(viewport, again)
        QTest.mouseRelease(viewport, LEFT, pos=pixel.toPoint())
        self.wait()

    def wait(self):
        """Until the rivals have made their recorded moves."""
        for _ in range(MOST_GESTURES):
            QApplication.processEvents()
            session = self.lesson.session
            if session.wanted or not session.moves_left or self.driver.sprite("button:go_on"):
                return
        raise AssertionError("the rivals do not move")

    def follow_arrow(self, click=None):
        direction = self.room.view.direction()
        assert self.driver.prompt() == direction.words
        assert direction.pieces and set(direction.pieces) <= set(self.arrows()), direction
        if direction.drag is not None:
            DRAGS[self.game](self.driver, direction.drag)
            self.wait()
        else:
            (click or self.click)(direction.pieces[0])

    def follow_until(self, is_there, before_each=lambda: None, click=None):
        for _ in range(MOST_GESTURES):
            if is_there():
                return
            before_each()
            self.follow_arrow(click)
        raise AssertionError(f"stuck at {self.lesson.scene.step.say}: {self.driver.prompt()}")
