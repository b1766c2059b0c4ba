"""The list of names that opens under a box while one types."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QCompleter, QWidget


class FocusFollowsClick(QObject):
    """Qt spends a click outside the list on closing it, so typing would go on in the old box."""

    def __init__(self, completer: QCompleter) -> None:
        super().__init__(completer)
        if popup := completer.popup():
            popup.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.MouseButtonPress
        if is_press and isinstance(event, QMouseEvent) and isinstance(watched, QWidget):
            point = event.globalPosition().toPoint()
            if not watched.geometry().contains(point):
                watched.hide()
                _focus(QApplication.widgetAt(point))
        return False


def _focus(widget: QWidget | None) -> None:
    if widget is not None and widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
        widget.setFocus(Qt.FocusReason.MouseFocusReason)
