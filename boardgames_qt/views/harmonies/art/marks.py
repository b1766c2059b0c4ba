"""What is drawn over a board to explain it."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.core.hexgrid import Offset
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.board import territory
from boardgames_qt.views.harmonies.art.colours import LOSS
from boardgames_qt.views.harmonies.art.geometry import lay_out, scaled
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.paint import draw, draw_svg, oval, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER, PAPER_INK


def draw_badge(painter: QPainter, box: QRectF, text: str, colour: str) -> None:
    with paint.in_units(painter, box, 20) as disc:
        draw(painter, oval(disc), colour, pen("#ffffff", 1.3))
        draw_text(painter, disc, text, 13 if len(text) < 2 else 11, "#ffffff", bold=True)


class Border(Art, frozen=True):
    """A line round some cells, `depth` cell widths inside their border."""

    bleed: ClassVar[float] = 4
    offsets: tuple[Offset, ...]
    colour: str
    depth: float = 0.03
    weight: float = 0.03
    wash: float = 0
    dashed: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cells = lay_out(self.offsets, box)
        width = cells[0].width()
        border = QPainterPath()
        for start, end in geometry.border(self.offsets, cells, self.depth):
            gap = (end - start) * (0.2 if self.dashed else 0)
            border.moveTo(start + gap)
            border.lineTo(end - gap)
        draw(painter, territory(cells), paint.faded(self.colour, self.wash))
        draw(painter, border, None, pen("#b0ffffff", width * (self.weight + 0.02)))
        draw(painter, border, None, pen(self.colour, width * self.weight))


class Badge(Art, frozen=True):
    text: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_badge(painter, box, self.text, self.colour)


class Swatches(Art, frozen=True):
    """Colours in a row, and empty sockets up to `slots`."""

    colours: tuple[str, ...]
    slots: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        draw(painter, rounded(box, side / 2), PAPER, pen(paint.faded(PAPER_INK, 0.5), side / 20))
        for slot in range(self.slots):
            disc = scaled(QRectF(slot * side, 0, side, side), 0.9)
            if slot < len(self.colours):
                draw_svg(painter, disc, pictures.symbol(self.colours[slot]))
            else:
                draw(painter, oval(scaled(disc, 0.75)), None, pen(LOSS, side / 12))
