"""Keeps the syllable that is still being composed, in every text field.

Through Qt's IBus plug-in, Fcitx5 drops it at a click or a change of focus. At a key such as Enter
or Space it delivers it, but only after that key, and so perhaps to the next field. And with any
input method, a list of completions that comes or goes would end it halfway: ㄱㅣ for 기.
"""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

_MOUSE_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_LONGEST_WAIT_MS = 250


def _is_typed(event: QKeyEvent) -> bool:
    is_modifier = Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock  # Shift makes ㅆ
    return event.type() == QEvent.Type.KeyPress and not is_modifier


def _is_a_click_away(event: QMouseEvent) -> bool:
    completions = QApplication.activePopupWidget()  # a chosen one replaces the syllable
    point = event.globalPosition().toPoint()
    is_a_choice = completions is not None and completions.geometry().contains(point)
    return event.type() in _MOUSE_PRESSES and not is_a_choice


def _is_a_pop_ups_grab(watched: QObject, event: QEvent) -> bool:
    """X11 tells of it as of a change of focus, at which Qt ends the syllable."""
    if event.type() != QEvent.Type.FocusAboutToChange or not isinstance(watched, QWindow):
        return False
    return watched.type() == Qt.WindowType.Popup or QApplication.activePopupWidget() is not None


def _is_a_loss_of_focus(event: QEvent) -> bool:
    if not isinstance(event, QFocusEvent):
        return False
    return event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason


def _text_of(field: QWidget) -> object:
    return field.inputMethodQuery(Qt.InputMethodQuery.ImSurroundingText)


class SyllableKeeper(QObject):
    """It watches the focused field and its window, and all input while a syllable is open."""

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
        self._held: tuple[QObject, QKeyEvent] | None = None  # a key, and where it was going
        self._is_passing_on = False
        self._patience = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MS)
        self._patience.timeout.connect(self._pass_key_on)
        app.focusChanged.connect(self._follow_focus)
        app.focusWindowChanged.connect(self._follow_focus)

    def _follow_focus(self) -> None:
        field, window = self._app.focusWidget(), self._app.focusWindow()
        if field is None or window is None:
            return
        if field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            field.installEventFilter(self)
            window.installEventFilter(self)
        else:
            window.removeEventFilter(self)  # a drag's events need not pass through here

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent) and isinstance(watched, QWidget):
            self._deliver(watched, event)
            return True
        if _is_a_pop_ups_grab(watched, event):
            return True
        if not self._syllable:
            return False
        if self._erasure.isActive():
            if event.type() == QEvent.Type.FocusAboutToChange:
                self._finish()
        elif watched is self._field and _is_a_loss_of_focus(event):
            self._finish()
        elif isinstance(event, QMouseEvent) and _is_a_click_away(event):
            self._app.inputMethod().commit()  # which is enough for IBus
            self._finish()
        elif isinstance(event, QKeyEvent) and _is_typed(event) and not self._is_passing_on:
            self._hold(watched, event)
            return True
        return False

    def _hold(self, receiver: QObject, key: QKeyEvent) -> None:
        """It ends the syllable, or else was typed before it. What comes next tells which."""
        self._pass_key_on()
        self._held = receiver, key.clone()
        self._patience.start()

    def _pass_key_on(self) -> None:
        held, self._held = self._held, None
        self._patience.stop()
        if held is not None and isValid(held[0]):
            self._is_passing_on = True
            self._app.sendEvent(*held)
            self._is_passing_on = False

    def _deliver(self, field: QWidget, event: QInputMethodEvent) -> None:
        finished = event.commitString()
        composing = event.preeditString()
        if not finished and not composing:
            if self._syllable:
                self._erasure.start()
            field.event(event)
            return
        if composing:
            self._pass_key_on()
        if finished == self._echo:
            event.setCommitString("")
        self._echo = ""
        self._forget()
        field.event(event)
        if composing:
            self._remember(field, composing)
        self._pass_key_on()

    def _remember(self, field: QWidget, syllable: str) -> None:
        self._field = field
        self._syllable = syllable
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
        self._field = None
        self._syllable = ""
        self._erasure.stop()
        self._app.removeEventFilter(self)
