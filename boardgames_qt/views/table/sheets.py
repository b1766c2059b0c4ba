"""Sheets: the panels that come forward over a table, and that Esc puts away from the top."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QRectF, Signal

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table.arts import ButtonFace, Panel
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import Palette

K = TypeVar("K")


class SheetStack(QObject, Generic[K]):
    """Which sheets are up, each by a key that its table knows how to draw.

    The player has one sheet open at a time. Announcements wait in line above it.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.opened: K | None = None
        self._announcements: list[K] = []

    @property
    def announcement(self) -> K | None:
        return self._announcements[0] if self._announcements else None

    @property
    def has_more_to_announce(self) -> bool:
        return len(self._announcements) > 1

    def open(self, sheet: K | None) -> None:
        if sheet != self.opened:
            self.opened = sheet
            self.changed.emit()

    def toggle(self, sheet: K) -> None:
        self.open(None if sheet == self.opened else sheet)

    def close(self, sheet: K) -> None:
        if sheet == self.opened:
            self.open(None)

    def announce(self, sheets: Iterable[K]) -> None:
        self._announcements += sheets
        self.changed.emit()

    def drop_announcements(self) -> None:
        self._announcements = []
        self.changed.emit()

    def close_top(self) -> bool:
        """Whether there was a sheet to put away."""
        if self._announcements:
            del self._announcements[0]
        elif self.opened is not None:
            self.opened = None
        else:
            return False
        self.changed.emit()
        return True


def sheet_frame(
    id_: str,
    rect: QRectF,
    z: float,
    title: str,
    close: Callable[[], object],
    palette: Palette,
    tr: Translator,
) -> list[Sprite]:
    """A panel with a close button. Put its content between z + 1 and z + 50."""
    corner = QRectF(rect.right() - 34, rect.y() + 6, 28, 28)
    cross = ButtonFace(palette, icon="close")
    return [
        Sprite(id_, Panel(palette, title, raised=True), rect, z, solid=True),
        Sprite(f"{id_}:close", cross, corner, z + 60, tip=tr("table.close"), click=close),
    ]
