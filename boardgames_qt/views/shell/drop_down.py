"""A drop-down list for the pages."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox


class DropDown(QComboBox):
    def __init__(self, id_: str, width: int) -> None:
        super().__init__(maxVisibleItems=12)
        self.setProperty("id", id_)
        self.setFixedWidth(width)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the page, and must not change a choice on its way


def drop_down(
    id_: str, width: int, names: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> DropDown:
    box = DropDown(id_, width)
    for choice, name in names.items():
        box.addItem(name, choice)
    box.setCurrentIndex(list(names).index(chosen))
    box.currentIndexChanged.connect(lambda: choose(box.currentData()))
    return box
