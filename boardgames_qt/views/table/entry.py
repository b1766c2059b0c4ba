"""Typing on the table. A real line edit lies over the sprite, so that Korean input works."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import PAPER, PAPER_INK, font_family


class Entry(Struct):
    """A text to change. `accept` may raise InputError, which is then shown at the spot."""

    text: str
    accept: Callable[[str], object]
    placeholder: str = ""
    longest: int = 40
    group: str = ""  # Tab goes on to the next entry of the same group
    # A search follows each letter, and Enter accepts it without closing it.
    search: Callable[[str], object] | None = None


class EntryLine(QLineEdit):
    entered = Signal()
    left = Signal()
    escaped = Signal()
    tabbed = Signal(int)
    searched = Signal(str)  # at each change, a syllable that is still being composed included

    def __init__(self, parent: QWidget, accent: str) -> None:
        super().__init__(parent)
        self._accent = accent
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._composing = ""
        self.textEdited.connect(self._tell_search)
        self.hide()

    @property
    def typed(self) -> str:
        text = self.text()
        return text[: self.cursorPosition()] + self._composing + text[self.cursorPosition() :]

    def lie_on(self, sprite: Sprite, scale: float) -> None:
        self.cover(
            QRectF(sprite.rect.topLeft() * scale, sprite.rect.size() * scale).toRect(), scale
        )

    def cover(self, rect: QRect, scale: float) -> None:
        style = (
            f'font-family: "{font_family()}"; font-size: {round(15 * scale)}px; padding: 0 3px;'
            f"color: {PAPER_INK}; background: {PAPER}; placeholder-text-color: #7d705a;"
            f"border: 2px solid {self._accent}; border-radius: {round(7 * scale)}px;"
        )
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.setGeometry(rect)

    def begin(self, entry: Entry) -> None:
        if self._composing:
            self._composing = ""
            QGuiApplication.inputMethod().reset()
        self.setMaxLength(max(entry.longest, len(entry.text)))
        self.setText(entry.text)
        self.setPlaceholderText(entry.placeholder)
        if entry.search is None:
            self.selectAll()
        self.show()
        self.setFocus()

    def _tell_search(self) -> None:
        self.searched.emit(self.typed)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)
        self._tell_search()

    def focusNextPrevChild(self, next: bool) -> bool:
        self.tabbed.emit(1 if next else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif control and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y) and not self.text():
            event.ignore()
        elif event.key() == Qt.Key.Key_Space and not self.text():
            event.ignore()  # it operates whatever Tab has reached
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.left.emit()
