"""Says for a moment whose turn it is, when the boards change places with no curtain."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.looks import Look
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.bar import BAR_HEIGHT
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.face import draw_emblem
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Z_BAR, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import Palette

LAYER = "turn_banner"
_SHOWN_MS = 1600  # reading time, so not scaled by the speed setting
_HEIGHT = 60
_SYMBOL = 32
_TEXT_SIZE = 24


class _Banner(Art, frozen=True):
    bleed: ClassVar[float] = 16
    palette: Palette
    look: Look
    text: str

    def width(self) -> float:
        return text_width(self.text, _TEXT_SIZE, True) + _SYMBOL + 76

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, box.height() / 2)
        paint.draw_shadow(painter, shape, 11, 4)
        paint.draw(painter, shape, self.palette.table_edge, paint.pen(self.look.colour, 2.5))
        symbol = around(QPointF(26 + _SYMBOL / 2, box.center().y()), _SYMBOL)
        draw_emblem(painter, symbol, self.look)
        words = box.adjusted(_SYMBOL + 36, 0, -28, 0)
        draw_text(painter, words, self.text, _TEXT_SIZE, self.palette.ink, bold=True)


class TurnBanner(QObject):
    """It takes no click, and leaves as soon as the new player moves."""

    def __init__(self, view: DeskView, table: AnyTable) -> None:
        super().__init__(view)
        self._view = view
        self._table = table
        self._seat = table.session.seat
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._hide)
        table.session.changed.connect(self._follow)

    def _follow(self) -> None:
        session = self._table.session
        has_changed_hands = session.seat != self._seat
        self._seat = session.seat
        if has_changed_hands and session.decision is not None:
            self._show()
        else:
            self._hide()

    def _show(self) -> None:
        text = self._table.tr_("table.turn_of", seat=self._seat)
        banner = _Banner(self._table.palette, self._table.tr_.looks[self._seat], text)
        centre = QPointF(self._view.canvas.center().x(), BAR_HEIGHT + 16 + _HEIGHT / 2)
        rect = around(centre, banner.width(), _HEIGHT)
        self._put([Sprite("turn_banner", banner, rect, Z_BAR - 1, glides=True)])
        self._timer.start()

    def _hide(self) -> None:
        self._put([])

    def _put(self, sprites: list[Sprite]) -> None:
        self._view.stage.show(LAYER, sprites, _in_place, _in_place)


def _in_place(sprite: Sprite) -> QRectF:
    return sprite.rect
