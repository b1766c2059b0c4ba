"""The appeal and conservation tracks, which run toward each other."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text

_SPACES = BOARD.targets[0] + 3  # the start of the conservation track lies beyond the last appeal


def span_of(lane: QRectF, first: float, end: float) -> QRectF:
    step = lane.width() / _SPACES
    return QRectF(lane.x() + first * step, lane.y(), (end - first) * step, lane.height())


def scoring_area(lane: QRectF, conservation: int) -> QRectF:
    end = BOARD.targets[conservation - 1] if conservation else _SPACES
    return span_of(lane, BOARD.targets[conservation], end)


class ScoreLanes(Art, frozen=True):
    """Appeal above, shaded by income; conservation below, each space under its scoring area."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        appeal, conservation = rows(box, [REST, REST], 2)
        lane = span_of(appeal, 0, BOARD.most.appeal + 1)
        with paint.clipped(painter, rounded(lane, 5)):
            for index, ends in enumerate(pairwise((*BOARD.income_steps, _SPACES))):
                painter.fillRect(span_of(appeal, *ends), QColor(("#a8453c", "#953a33")[index % 2]))
        for space in range(BOARD.most.appeal + 1):
            cell = span_of(appeal, space, space + 1)
            if space % 5:
                draw(painter, paint.oval(around(cell.center(), 2)), "#80ffe3d6")
            elif space:
                draw_text(
                    painter, around(cell.center(), 22, 16), str(space), 10, "#fff1e8", bold=True
                )
        for space in range(len(BOARD.targets)):
            area = inset(scoring_area(conservation, space), 0.6, 0, 0)
            draw(
                painter, rounded(area, 3), ("#37854a", "#2c733f")[space % 2], pen("#30ffffff", 0.6)
            )
            draw_text(painter, area, str(space), 11, "#eaffe6", bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()
