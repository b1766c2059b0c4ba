"""History's item view."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from boardgames_qt.bindings.history_model import COLUMNS, HistoryFilter
from boardgames_qt.bindings.zone_model import AnyIndex
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.models.records.result import Result
from boardgames_qt.views.shell.kept_boards import Thumbnails
from boardgames_qt.views.shell.style import PALETTE, in_pixels
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.text import draw_text

_WIDTHS = {"board": 80, "date": 128, "game": 104, "winner": 126, "total": 72, "notes": 160}
_ROW_HEIGHT = 56
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's Delete is the latter
_ICONS = (ASSETS / "icons").as_posix()
_STYLE = f"""
QTableView {{ background: {PALETTE.panel}; border: 1px solid {PALETTE.line}; border-radius: 12u;
    font-size: 14u; selection-background-color: #3a5a63; selection-color: #ffffff; }}
QTableView:focus {{ border-color: #90ffffff; }}
QTableView::item {{ border: none; border-top: 1px solid #14ffffff; padding: 0 4u; }}
QTableView::item:selected {{ background: #3a5a63; color: #ffffff; }}
QHeaderView {{ background: transparent; border: none; padding: 0; }}
QHeaderView::section {{ background: transparent; border: none; padding: 6u 7u;
    color: {PALETTE.accent}; font-size: 14u; font-weight: bold; }}
QHeaderView::section:hover {{ background: #1cffffff; }}
QHeaderView::up-arrow, QHeaderView::down-arrow {{ width: 12u; height: 12u;
    subcontrol-position: center right; }}
QHeaderView::up-arrow {{ image: url("{_ICONS}/up.svg"); }}
QHeaderView::down-arrow {{ image: url("{_ICONS}/down.svg"); }}
"""


class _BoardDelegate(QStyledItemDelegate):
    def __init__(self, games: HistoryFilter, thumbnails: Thumbnails) -> None:
        super().__init__(thumbnails)
        self._games = games
        self._thumbnails = thumbnails

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        super().paint(painter, option, index)
        if picture := self._thumbnails.of(self._games.result_at(index.row())):
            size = picture.deviceIndependentSize()
            spot = around(QRectF(option.rect).center(), size.width(), size.height())
            painter.drawPixmap(spot.topLeft().toPoint(), picture)


class HistoryTable(QTableView):
    delete_requested = Signal()

    def __init__(self, games: HistoryFilter, folder: Path, scale: float, no_match: str) -> None:
        super().__init__()
        self._games = games
        self._scale = scale
        self._no_match = no_match
        self.thumbnails = Thumbnails(folder, scale, self.devicePixelRatioF(), self)
        self.thumbnails.drawn.connect(self.viewport().update)
        self.setStyleSheet(in_pixels(_STYLE, scale))
        self.setModel(games)
        self.setItemDelegateForColumn(
            COLUMNS.index("board"), _BoardDelegate(games, self.thumbnails)
        )
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(_ROW_HEIGHT * scale))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        for column, name in enumerate(COLUMNS):
            if name in _WIDTHS:
                header.resizeSection(column, round(_WIDTHS[name] * scale))
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def chosen(self) -> list[Result]:
        spans = self.selectionModel().selection().toList()
        numbers = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self._games.result_at(row) for row in sorted(numbers)]

    def return_to(self, chosen: list[str], place: int) -> None:
        """Chooses those files' rows again, and scrolls back to `place`."""
        files = set(chosen)
        flags = QItemSelectionModel.SelectionFlag
        for row in range(self._games.rowCount()) if len(files) > 1 else ():
            if self._games.result_at(row).file in files:
                self.selectionModel().select(self._games.index(row, 0), flags.Select | flags.Rows)
        self.updateGeometries()
        self.verticalScrollBar().setValue(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DELETE_KEYS:
            self.delete_requested.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._games.rowCount():
            with QPainter(self.viewport()) as painter:
                box = QRectF(self.viewport().rect())
                draw_text(painter, box, self._no_match, round(16 * self._scale), PALETTE.faint_ink)
