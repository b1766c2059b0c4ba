"""Whether a screen reader is listening, and telling it something."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

_WORDS = "spoken_words"


def is_listening() -> bool:
    return QAccessible.isActive()


def write_on(picture: QWidget, lines: Iterable[str], takes_focus: bool = False) -> None:
    """Gives a painted widget its words, as labels that are never seen."""
    if not is_listening():
        return
    for old in picture.findChildren(QLabel, _WORDS):
        old.setParent(None)
        old.deleteLater()
    for line in filter(None, lines):
        label = QLabel(picture)
        label.setObjectName(_WORDS)
        label.setAccessibleName(line)
        label.setGeometry(picture.rect())
        label.setUpdatesEnabled(False)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        label.setFocusPolicy(Qt.FocusPolicy.TabFocus if takes_focus else Qt.FocusPolicy.NoFocus)
        label.show()


def announce(widget: QWidget, text: str, interrupts: bool = False) -> None:
    if text and is_listening():
        event = QAccessibleAnnouncementEvent(widget, text)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
