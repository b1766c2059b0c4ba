"""Whether a screen reader is listening, and telling it something."""

from __future__ import annotations

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def is_listening() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str, interrupts: bool = False) -> None:
    if text and is_listening():
        event = QAccessibleAnnouncementEvent(widget, text)
        if interrupts:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
