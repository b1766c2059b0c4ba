"""A board: its scenery, its cardboard and its cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.core.hexgrid import Offset
from boardgames_qt.models.harmonies.components import Stack
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.geometry import HEXAGON, lay_out, scaled
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import downward, draw, draw_svg, lighter, oval, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text

_SAND = "#e9dab6"
_GROUNDS = {
    "water": "#8fd2f2",
    "field": "#f8e38f",
    "tree": "#b5dd8c",
    "mountain": "#d3d6dd",
    "building": "#f2cdb6",
}


def territory(cells: Sequence[QRectF]) -> QPainterPath:
    shape = QPainterPath()
    for cell in cells:
        shape.addPath(paint.outlined(cell, HEXAGON))
    return shape


def draw_ground(painter: QPainter, cell: QRectF, stack: Stack) -> None:
    colour = _GROUNDS.get(stack.terrain, _SAND)
    fill = downward(cell, lighter(colour, 96), lighter(colour, 104))
    edge = pen(lighter(colour, 84), cell.width() / 80)
    draw(painter, paint.outlined(scaled(cell, 0.955), HEXAGON), fill, edge)
    if stack.height:
        shadow = geometry.token_rect(cell, 1).translated(cell.width() * 0.03, cell.width() * 0.035)
        draw(painter, oval(inset(shadow, 0, shadow.height() * 0.2, 0)), "#38201408")


class Valley(Art, frozen=True):
    """The scenery that a board lies in."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, 10)
        with paint.clipped(painter, shape):
            draw_svg(painter, box, "harmonies/scenes/valley.svg", cover=True)
        draw(painter, shape, None, pen("#8d86b4", 1.6))


class Plate(Art, frozen=True):
    """The cardboard under a board's cells."""

    bleed: ClassVar[float] = 26
    offsets: tuple[Offset, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cells = lay_out(self.offsets, box)
        rim = cells[0].width() * 0.045
        shape = territory(cells).simplified()  # stroking each cell's edge would be slow
        paint.draw_shadow(painter, shape, rim * 2, rim * 1.6)
        draw(painter, shape.translated(0, rim * 1.1), "#8a6a42", pen("#8a6a42", rim * 2.2))
        draw(painter, shape, None, pen("#c9b388", rim * 2.2))
        draw(painter, shape, "#faf1dc", pen("#faf1dc", rim * 1.8))


class Ground(Art, frozen=True):
    """A cell, which takes on the look of what stands on it."""

    stack: Stack
    name: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self.stack)
        with paint.in_units(painter, box, 100) as cell:
            draw_text(painter, cell, self.name, 15, "#b5a178")
