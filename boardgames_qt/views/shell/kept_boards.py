"""Pictures of the winning boards, read from the finished games' files while the window is idle."""

from __future__ import annotations

from collections import OrderedDict
from pathlib import Path

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QPixmap

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.records import cardboard
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.saves import read_final_state
from boardgames_qt.views.records.collage import picture_of
from boardgames_qt.views.records.showcase import final_sight
from boardgames_qt.views.registry import showcase_for
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.loading import loading
from boardgames_qt.views.table.sprite import Sprite

THUMBNAIL = QSizeF(68, 50)
_DRAWN_LARGER = 3  # a board's art is made for a table, so it is drawn large and scaled down
_MOST_KEPT = 300
_MOST_WAITING = 24  # the rest have been scrolled past


def board_sprites(folder: Path, result: Result, seat: int, area: QRectF) -> list[Sprite]:
    """Empty for a real table's result that was only typed. May raise InputError."""
    path = folder / result.file
    with loading():
        showcase = showcase_for(result.game)
    if path.suffix != cardboard.SUFFIX:
        return list(showcase.board(final_sight(read_final_state(path)), seat, area))
    tableau = cardboard.read_cardboard_game(path).tableau()
    if tableau is None or seat >= len(tableau.players):
        return []
    return list(showcase.laid_board(tableau, seat, area))


class Thumbnails(QObject):
    drawn = Signal()

    def __init__(self, folder: Path, scale: float, ratio: float, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._scale = scale
        self._ratio = ratio
        self._pixmaps: OrderedDict[str, QPixmap] = OrderedDict()
        self._waiting: OrderedDict[str, Result] = OrderedDict()
        self._idle = QTimer(self, singleShot=True, interval=1)
        self._idle.timeout.connect(self._draw_next)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def of(self, result: Result) -> QPixmap | None:
        """None until it has been drawn."""
        if result.file not in self._pixmaps:
            self._waiting[result.file] = result
            if len(self._waiting) > _MOST_WAITING:
                self._waiting.popitem(last=False)
            self._idle.start()
        return self._pixmaps.get(result.file)

    def _draw_next(self) -> None:
        file, result = self._waiting.popitem(last=False)
        area = QRectF(QPointF(), THUMBNAIL * _DRAWN_LARGER)
        try:
            sprites = board_sprites(self._folder, result, result.ranking()[0], area)
        except InputError:  # the preview tells why
            sprites = []
        sprites = sprites or [Sprite("cover", Cover(result.game), area, opacity=0.45)]
        scale = self._scale / _DRAWN_LARGER
        self._pixmaps[file] = picture_of(sprites, area.size(), scale, self._ratio)
        if len(self._pixmaps) > _MOST_KEPT:
            self._pixmaps.popitem(last=False)
        if self._waiting:
            self._idle.start()
        self.drawn.emit()
