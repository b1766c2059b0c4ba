"""The window's page for a chapter. Each jump in the lesson gets a table of its own."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from boardgames_qt.bindings.lesson import Lesson, Subject
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.views.lessons.view import LessonView
from boardgames_qt.views.registry import cues_for, illustrator_for, table_for, tutor_for
from boardgames_qt.views.table.sounds import TableSounds
from boardgames_qt.views.table.speaker import Speaker


class LessonRoom(QStackedWidget):
    close_requested = Signal()
    rule_requested = Signal(str)

    def __init__(self, game: str, chapter: str, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self._tutor = tutor_for(game)
        self._speaker = speaker
        facts = illustrator_for(game).facts
        subject = Subject(game, facts, self._tutor.measures, self._tutor.are_alike)
        self.view: LessonView
        self.lesson = Lesson(subject, settings, chapter)
        self.lesson.setParent(self)
        self.lesson.reopened.connect(self._lay_table)
        self.lesson.changed.connect(self._follow_lesson)
        self.lesson.resume()

    def ask_for_rules(self) -> None:
        self.rule_requested.emit(self.lesson.rule)

    def _lay_table(self) -> None:
        if self.count():
            self.view.table.session.pause()
            self.removeWidget(self.view)
            self.view.hide()
            self.view.deleteLater()  # not at once: its button is what asked for this
        session = self.lesson.session
        self.view = LessonView(table_for(session), self.lesson, self._tutor)
        session.setParent(self.view)
        self.view.chapters_requested.connect(self.close_requested)
        self.view.rules_requested.connect(self.ask_for_rules)
        self._sounds: TableSounds | None = None

    def _follow_lesson(self) -> None:
        if not self.count():  # only now, so that the way to this step is neither seen nor heard
            self._sounds = TableSounds(self.view, cues_for(self.lesson.subject.game), self._speaker)
            self.addWidget(self.view)
            self.setFocusProxy(self.view)
            self.view.setFocus()
        if self.isVisible():
            self.lesson.session.resume()
        if self.lesson.phase == "playing":
            self._put_panels_away()
        self.view.arrange()

    def _put_panels_away(self) -> None:
        while put_away := self.view.table.end_of_reading():
            put_away()

    def showEvent(self, event: QShowEvent) -> None:
        self.lesson.session.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.lesson.session.pause()
