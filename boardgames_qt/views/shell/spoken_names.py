"""What a screen reader needs of a page, beyond the words on its controls."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLayout, QWidget

P = TypeVar("P", bound=QWidget | QLayout)


def _widgets_in(part: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(part, QWidget):
        yield part
        yield from part.findChildren(QWidget)
        return
    for item in filter(None, map(part.itemAt, range(part.count()))):
        if inner := item.widget() or item.layout():
            yield from _widgets_in(inner)


def about(subject: str, part: P, note: str = "") -> P:
    """Names its buttons and lists after the heading that they stand by, which is only seen."""
    for widget in _widgets_in(part):
        if isinstance(widget, QAbstractButton):
            own = widget.accessibleName() or widget.text().replace("&&", "&")
            widget.setAccessibleName(f"{subject}: {own}")
            if note:
                widget.setAccessibleDescription(note)
        elif isinstance(widget, QComboBox):
            name = ": ".join(filter(None, [subject, widget.accessibleName()]))
            widget.setAccessibleName(name)
            # On Linux, Qt gives a list's present choice in place of its name.
            widget.setAccessibleDescription(". ".join(filter(None, [name, note])))
            if line := widget.lineEdit():
                line.setAccessibleName(name)
    return part
