"""The head of a player's column: their face, and a name to type or to choose."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from boardgames_qt.bindings.people_model import PeopleModel
from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.player_names import LONGEST_NAME
from boardgames_qt.views.shell.suggestions import FocusFollowsClick
from boardgames_qt.views.table.face import draw_face
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import draw_seat_symbol


class NameLine(QLineEdit):
    entered = Signal()

    def __init__(self, name: str, people: PeopleModel) -> None:
        super().__init__(name)
        self.setObjectName("player")
        self.setMaxLength(max(LONGEST_NAME, len(name)))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCursorPosition(0)
        completer = QCompleter(people, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        FocusFollowsClick(completer)

    def style_suggestions(self, style_sheet: str) -> None:
        """Their list is a window of its own, which the page's style does not reach."""
        if popup := self.completer().popup():
            popup.setStyleSheet(style_sheet + "QAbstractItemView { padding: 0; }")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        super().keyPressEvent(event)
        popup = self.completer().popup()
        if is_enter and not (popup and popup.isVisible() and popup.currentIndex().isValid()):
            self.entered.emit()


class Portrait(QWidget):
    """A person's face, or the seat's symbol while it has no name."""

    def __init__(self, seat: int, side: int) -> None:
        super().__init__()
        self._seat = seat
        self.face: Face | None = None
        self.setFixedSize(side, side)

    def show_face(self, face: Face | None) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.face is None:
                draw_seat_symbol(painter, inset(box, box.width() / 6), self._seat)
            else:
                draw_face(painter, box, self.face)
