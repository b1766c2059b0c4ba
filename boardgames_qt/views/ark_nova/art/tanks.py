"""An aquarium's water behind its glass, and the tunnel through a lake."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.views.ark_nova.art.geometry import Cells, centre_of, rim_of
from boardgames_qt.views.ark_nova.art.zoo_map import RADIUS
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.paint import downward, draw, oval, pen, polygon

_STEEL, _GLASS = "#173c5c", "#d9f6ff"
_PLANTS = ("#4fc98b", "#ff8f7a", "#ffd166")


def draw_tank(painter: QPainter, cells: Cells) -> None:
    """Deeper and greener than a lake, and framed, so that it is not taken for one."""
    frame, water = (polygon(rim_of(cells, RADIUS, within)) for within in (2.6, 5.2))
    paint.draw_shadow(painter, frame, 3, 2.5)
    draw(painter, frame, _GLASS, pen(_STEEL, 3.2))
    draw(painter, water, downward(water.boundingRect(), "#1fb3bd", "#0d5f8f"))
    with paint.clipped(painter, water):
        for index, cell in enumerate(cells):
            centre = centre_of(cell, RADIUS)
            _draw_plants(painter, centre, _PLANTS[index % len(_PLANTS)])
            _draw_glint(painter, centre)
    rivets = QPainterPath()
    for corner in rim_of(cells, RADIUS, 2.6).toList():
        rivets.addEllipse(corner, 2.1, 2.1)
    draw(painter, rivets, _GLASS, pen(_STEEL, 1.1))


def draw_tunnel(painter: QPainter, cells: Cells) -> None:
    """A ribbed glass tube from cell to cell, with the lake in sight round it."""
    edge = polygon(rim_of(cells, RADIUS, 2.6))
    draw(painter, edge, downward(edge.boundingRect(), "#55b0e0", "#3b92cf"), pen("#2f62ad", 3))
    draw(painter, polygon(rim_of(cells, RADIUS, 4.8)), None, pen("#f0cd7c", 1.2))
    start, end = (centre_of(cell, RADIUS) for cell in (cells[0], cells[-1]))
    tube = QPainterPath(start)
    tube.lineTo(end)
    for colour, width in ((_STEEL, 39), (_GLASS, 36), ("#168aa8", 32)):
        draw(painter, tube, None, pen(colour, width))
    along = (end - start) / 12
    across = QPointF(-along.y(), along.x()) * 3.8
    ribs = QPainterPath()
    for step in (4, 6, 8):
        middle = start + along * step
        ribs.moveTo(middle - across)
        ribs.quadTo(middle + along, middle + across)
    draw(painter, ribs, None, pen(_GLASS, 1.4))


def _draw_plants(painter: QPainter, centre: QPointF, colour: str) -> None:
    fronds = QPainterPath()
    for x, height in ((-15, 14), (-11, 9), (-19, 10)):
        root = centre + QPointF(x + 3, 22)
        fronds.moveTo(root)
        bends = ((-5, -height / 3), (3, -height * 2 / 3), (-2, -height))
        fronds.cubicTo(*(root + QPointF(*bend) for bend in bends))
    draw(painter, fronds, None, pen(colour, 2))
    for x, y, side in ((17, -4, 4.5), (14, -12, 3.2), (11, -18, 2.2)):
        draw(painter, oval(around(centre + QPointF(x, y), side)), None, pen("#b0ffffff", 0.8))


def _draw_glint(painter: QPainter, centre: QPointF) -> None:
    glint = QPainterPath(centre + QPointF(-20, -3))
    glint.lineTo(centre + QPointF(-11, -18))
    draw(painter, glint, None, pen("#70ffffff", 2))
