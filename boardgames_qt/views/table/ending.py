"""The end of a game is staged: first the count, with the rest of the table out of sight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from boardgames_qt.views.table.count_sheet import count_sheet
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.theme import FADE_MS

_PAUSE_MS = 2 * FADE_MS  # between the last figure and the verdict


class Ending(QObject):
    """A game's own sheet does the counting, if it puts one up. It ends with its last `delay`."""

    counted = Signal()

    def __init__(self, table: AnyTable) -> None:
        super().__init__(table)
        self._table = table
        self.is_counting = False
        self.has_shared_sheet = False
        self._timed_sheet: object = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._after_sheet)

    def follow(self) -> None:
        """Before the table is arranged for a new sight."""
        sight = self._table.item_models.sight
        is_animated = self._table.session.settings.duration(FADE_MS) > 0
        self.is_counting = sight.is_over and sight.has_moved_on and is_animated
        self.has_shared_sheet = self.is_counting and not self._table.has_final_sheet
        self._timed_sheet = None
        self._timer.stop()
        if self.is_counting:
            self._table.sheets.open(None)

    def sprites(self, canvas: QRectF, area: QRectF) -> Iterator[Sprite]:
        table = self._table
        if self.is_counting and self._sheet_in_front() is None:
            self._stop()
        if self.is_counting:
            yield Sprite("count:cloth", table.cloth, canvas, Z_PANEL - 1, glides=True, solid=True)
        if self.has_shared_sheet:
            rules = table.session.rules
            sight = table.item_models.sight
            winners = sight.winners if len(table.item_models.seats) > 1 else []
            yield from count_sheet(table, rules.scores(sight.view), winners, area, self.close_sheet)

    def arranged(self, sprites: Sequence[Sprite]) -> None:
        if self.is_counting and self._sheet_in_front() != self._timed_sheet:
            self._timed_sheet = self._sheet_in_front()
            length = max(sprite.delay for sprite in sprites) + _PAUSE_MS
            self._timer.start(self._table.session.settings.duration(length))

    def close_sheet(self) -> None:
        self.has_shared_sheet = False
        self._table.redraw()

    def skip(self) -> None:
        """To the last sheet, as it stands when it is counted out."""
        while self._table.sheets.has_more_to_announce:
            self._table.sheets.close_top()
        self._stop()

    def _sheet_in_front(self) -> object:
        sheets = self._table.sheets
        return self if self.has_shared_sheet else sheets.announcement or sheets.opened

    def _after_sheet(self) -> None:
        if not self._table.sheets.has_more_to_announce:
            self._stop()
            self._table.redraw()

    def _stop(self) -> None:
        self._timer.stop()
        self.is_counting = False
        self.counted.emit()
