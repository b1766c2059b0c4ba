"""Plays a table as a person does: only mouse and key events, sent to the real viewport."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import game_info, rules_of
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.play_view import PlayView
from boardgames_qt.views.table.table_view import TableView

LEFT = Qt.MouseButton.LeftButton


def new_match(game, seats, seed=1, **options):
    setup = game_info(game).setup(tuple(Seat(kind) for kind in seats.split(",")), options, seed)
    return Match(rules_of(game), setup)


def play_until(match, done, level="easy"):
    """Lets a bot play every seat, away from any table."""
    while not match.finished and not done(match):
        match.submit(question_for(match, level).answer())
    return match


class Driver:
    def __init__(self, view):
        self.view, self.table, self.session = view, view.table, view.table.session

    @classmethod
    def open(cls, match, settings, bots, size=(1366, 768)):
        """The computer's seats wait until `session.resume()`."""
        view = TableView(table_for(Session(match, settings, bots)))
        view.resize(*size)
        view.show()
        QApplication.processEvents()
        return cls(view)

    def sprite(self, id_):
        return self.view.pointer.picker.get(id_)

    def layer(self, name):
        return {sprite.id: sprite for sprite in self.view.stage.shown(name)}

    def said(self):
        """The words of the refusal on show, if there is one."""
        bubble = (self.layer("objection") | self.layer("aim")).get("objection")
        return bubble.art.text if bubble else None

    def prompt(self):
        return self.sprite("bar:prompt").art.text

    def point(self, where):
        """`where` is a point, a sprite's id or, while carrying, a target's id."""
        if isinstance(where, QPointF):
            return where
        carry = self.view.pointer.carry
        for target in carry.targets if carry else ():
            if target.id == where:
                rect = target.rect
                shares = [
                    (x, y) for y in (0.5, 0.9, 0.1, 0.7, 0.3) for x in (0.5, 0.1, 0.9, 0.3, 0.7)
                ]
                points = (
                    rect.topLeft() + QPointF(rect.width() * x, rect.height() * y) for x, y in shares
                )
                return next(point for point in points if carry.aim(point) is target)
        sprite = self.sprite(where)
        assert sprite is not None, f"{where} is not on the table"
        point = (
            self.view.pointer.picker.exposed_point(sprite)
            if sprite.is_pointable
            else sprite.rect.center()
        )
        assert point is not None, f"{where} is covered"
        return point

    def _pixel(self, where):
        return (self.point(where) * self.view.stage.scale).toPoint()

    def move(self, where):
        pixel = self._pixel(where)
        QTest.mouseMove(self.view.viewport(), pixel + QPoint(1, 0))
        QTest.mouseMove(self.view.viewport(), pixel)

    def click(self, where):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self._pixel(where))

    def pick_up(self, where):
        pixel = self._pixel(where)
        QTest.mousePress(self.view.viewport(), LEFT, pos=pixel)
        QTest.mouseMove(self.view.viewport(), pixel + QPoint(12, 12))

    def drop(self, where):
        pixel = self._pixel(where)
        QTest.mouseMove(self.view.viewport(), pixel)
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=pixel)

    def drag(self, source, target):
        self.pick_up(source)
        self.drop(target)

    def wheel(self, where, notches):
        pixel, plain = QPointF(self._pixel(where)), Qt.KeyboardModifier.NoModifier
        turn, phase = QPoint(0, -120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(
            pixel, pixel, QPoint(), turn, Qt.MouseButton.NoButton, plain, phase, False
        )
        QApplication.sendEvent(self.view.viewport(), event)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.view, key, modifier)

    def lift_curtain(self):
        """Or turns a face-down hand up for the rest of the turn."""
        if self.session.is_curtained:
            self.click("button:show")
        self.session.lift_curtain()

    def go_on(self):
        """Puts away whatever the computer is waiting behind."""
        while self.sprite("button:go_on") is not None:
            self.click("button:go_on")

    def scene(self):
        """What lies on the table, without what only the pointer brings up."""
        shown = self.view.stage.snapshot()
        return {
            key: item
            for key, item in shown.items()
            if key[0] in ("table", "recent", "log", "recap")
        }

    def fresh_scene(self):
        """The same, from a table built anew for this session."""
        table = table_for(self.session)
        is_in_play = isinstance(self.view, PlayView)
        view = PlayView(table, self.view.counsel) if is_in_play else TableView(table)
        view.resize(self.view.size())
        view.show()
        scene = Driver(view).scene()
        view.close()
        view.deleteLater()
        return scene

    def watch_models(self, models):
        """Qt's own tester checks each signal; pytest-qt fails the test on its warnings."""
        return [
            QAbstractItemModelTester(m, QAbstractItemModelTester.FailureReportingMode.Warning)
            for m in models
        ]

    def screenshot(self, path):
        self.view.grab().save(str(path))
