"""Keeps the syllable that is still being composed, in every text field.

Through Qt's IBus plug-in, Fcitx5 drops it at a click or a change of focus. At a key such as Enter
or Space it delivers it, but only after that key, and so perhaps to the next field.
"""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_KEY_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
_MOUSE_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def _ends_a_syllable(event: QEvent) -> bool:
    if isinstance(event, QKeyEvent) and event.type() in _KEY_PRESSES:
        is_modifier = Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock  # Shift makes ㅆ
        is_for_the_input_method = event.key() >= Qt.Key.Key_AltGr
        return not (is_modifier or is_for_the_input_method)
    if isinstance(event, QMouseEvent) and event.type() in _MOUSE_PRESSES:
        completions = QApplication.activePopupWidget()  # the chosen one replaces the syllable
        return not (completions and completions.geometry().contains(event.globalPosition().toPoint()))
    return False


def _text_of(field: QWidget) -> object:
    return field.inputMethodQuery(Qt.InputMethodQuery.ImSurroundingText)


class SyllableKeeper(QObject):
    """It watches the field that has the focus, and all input while a syllable is open."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._field: QWidget | None = None
        self._syllable = ""
        self._text: object = None  # the field's, without the syllable
        self._echo = ""  # finished here, so the input method's own copy is one too many
        # A syllable that vanishes was erased, unless the focus leaves in the same breath.
        self._erasure = QTimer(self, singleShot=True, interval=0)
        self._erasure.timeout.connect(self._forget)
        app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is not None and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent) and isinstance(watched, QWidget):
            self._deliver(watched, event)
            return True
        if self._syllable and event.type() == QEvent.Type.FocusAboutToChange:
            if self._erasure.isActive():
                self._finish()
        elif self._syllable and not self._erasure.isActive() and _ends_a_syllable(event):
            self._app.inputMethod().commit()  # which is enough for IBus
            self._finish()
        return False

    def _deliver(self, field: QWidget, event: QInputMethodEvent) -> None:
        finished, open_ = event.commitString(), event.preeditString()
        if finished or open_:
            if finished == self._echo:
                event.setCommitString("")
            self._echo = ""
            self._forget()
        elif self._syllable:
            self._erasure.start()
        field.event(event)
        if open_:
            self._field, self._syllable = field, open_
            self._text = _text_of(field)
            self._app.installEventFilter(self)

    def _finish(self) -> None:
        field, syllable = self._field, self._syllable
        self._forget()
        if field is not None and isValid(field) and _text_of(field) == self._text:
            event = QInputMethodEvent()
            event.setCommitString(syllable)
            field.event(event)
            self._echo = syllable

    def _forget(self) -> None:
        self._field, self._syllable = None, ""
        self._erasure.stop()
        self._app.removeEventFilter(self)
