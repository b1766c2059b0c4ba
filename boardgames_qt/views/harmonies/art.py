"""The board, the pieces and the marks that are drawn on them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from boardgames_qt.models.core.hexgrid import Offset
from boardgames_qt.models.harmonies.components import Stack
from boardgames_qt.views.harmonies import geometry, pictures
from boardgames_qt.views.harmonies.geometry import HEXAGON, lay_out
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, inset
from boardgames_qt.views.table.paint import downward, draw, draw_svg, lighter, oval, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER, PAPER_INK, Palette

PALETTE = Palette(
    table="#423a68",
    table_edge="#1f1a38",
    panel="#4d120e26",
    line="#30ffffff",
    ink="#f7f1e6",
    faint_ink="#bdb5d6",
    accent="#ffcf7d",
    accent_ink="#33220a",
)
GAIN, LOSS, WATER, WHEAT = "#1d7a47", "#b3322a", "#1668a8", "#a06c00"

_SAND = "#e9dab6"
_GROUNDS = {
    "water": "#8fd2f2",
    "field": "#f8e38f",
    "tree": "#b5dd8c",
    "mountain": "#d3d6dd",
    "building": "#f2cdb6",
}


def _scaled(box: QRectF, share: float) -> QRectF:
    return around(box.center(), box.width() * share, box.height() * share)


def _territory(cells: Sequence[QRectF]) -> QPainterPath:
    shape = QPainterPath()
    for cell in cells:
        shape.addPath(paint.outlined(cell, HEXAGON))
    return shape


def draw_ground(painter: QPainter, cell: QRectF, stack: Stack) -> None:
    colour = _GROUNDS.get(stack.terrain, _SAND)
    fill = downward(cell, lighter(colour, 96), lighter(colour, 104))
    edge = pen(lighter(colour, 84), cell.width() / 80)
    draw(painter, paint.outlined(_scaled(cell, 0.955), HEXAGON), fill, edge)
    if stack.height:
        shadow = geometry.token_rect(cell, 1).translated(cell.width() * 0.03, cell.width() * 0.035)
        draw(painter, oval(inset(shadow, 0, shadow.height() * 0.2, 0)), "#38201408")


def draw_stack(painter: QPainter, cell: QRectF, stack: Stack) -> None:
    for height, colour in enumerate(stack.colours, 1):
        draw_svg(painter, geometry.token_rect(cell, height), pictures.token(colour))
    if figure := pictures.figure(stack.land):
        draw_svg(painter, geometry.figure_rect(cell, stack.height), figure)


def draw_cube(painter: QPainter, box: QRectF, is_spirit: bool, label: str = "") -> None:
    colour, edge = ("#e4dcff", "#4a3a8c") if is_spirit else ("#ffab33", "#7d4404")
    faces = (
        (((0, 5), (5, 0), (22, 0), (17, 5)), 128),
        (((17, 5), (22, 0), (22, 17), (17, 22)), 80),
        (((0, 5), (17, 5), (17, 22), (0, 22)), 104),
    )
    with paint.in_units(painter, box, 22):
        for corners, light in faces:
            side = paint.polygon(QPolygonF([QPointF(x, y) for x, y in corners]))
            draw(painter, side, lighter(colour, light), pen(edge, 0.9))
        draw_text(painter, QRectF(0, 5, 17, 17), label, 12, "#3d2100", bold=True)


def draw_badge(painter: QPainter, box: QRectF, text: str, colour: str) -> None:
    with paint.in_units(painter, box, 20) as disc:
        draw(painter, oval(disc), colour, pen("#ffffff", 1.3))
        draw_text(painter, disc, text, 13 if len(text) < 2 else 11, "#ffffff", bold=True)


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
        shape = _territory(cells)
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


class WholeStack(Art, frozen=True):
    """A stack that is not there yet."""

    bleed: ClassVar[float] = 14
    stack: Stack
    with_ground: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.with_ground:
            draw_ground(painter, box, self.stack)
        draw_stack(painter, box, self.stack)


class Cube(Art, frozen=True):
    """On a card, where it bears the points that it covers."""

    is_spirit: bool
    label: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_cube(painter, box, self.is_spirit, self.label)


class Resident(Art, frozen=True):
    """On a board: the cube, with its animal."""

    card: str
    is_spirit: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, 50):
            disc = QRectF(8, 1, 40, 40)
            draw(painter, oval(disc.translated(1, 2)), "#40000000")
            draw(painter, oval(disc), "#fffaf0", pen("#7a62c9" if self.is_spirit else "#e08a12", 2))
            draw_svg(painter, inset(disc, 3), pictures.animal(self.card))
            draw_cube(painter, QRectF(1, 29, 19, 19), self.is_spirit)


class Region(Art, frozen=True):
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
        draw(painter, _territory(cells), paint.faded(self.colour, self.wash))
        draw(painter, border, None, pen("#b0ffffff", width * (self.weight + 0.02)))
        draw(painter, border, None, pen(self.colour, width * self.weight))


class Route(Art, frozen=True):
    """The course of the river, over the water's tokens."""

    offsets: tuple[Offset, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cells = lay_out(self.offsets, box)
        width = cells[0].width()
        # Left of the middle, since an animal settles on the right.
        stops = [geometry.face(cell, 1) - QPointF(width * 0.16, 0) for cell in cells]
        course = QPainterPath()
        course.addPolygon(QPolygonF(stops))
        draw(painter, course, None, pen(WATER, width * 0.085))
        draw(painter, course, None, pen("#ffffff", width * 0.04))
        for count, stop in enumerate(stops, 1):
            with paint.in_units(painter, around(stop, width * 0.19), 20) as disc:
                draw(painter, oval(disc), "#ffffff", pen(WATER, 2))
                draw_text(painter, disc, str(count), 13, WATER, bold=True)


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
            disc = _scaled(QRectF(slot * side, 0, side, side), 0.9)
            if slot < len(self.colours):
                draw_svg(painter, disc, pictures.symbol(self.colours[slot]))
            else:
                draw(painter, oval(_scaled(disc, 0.75)), None, pen(LOSS, side / 12))


class Dish(Art, frozen=True):
    """A wooden tray for a group of tokens."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(box.width(), box.height()) * 0.3
        paint.draw_shadow(painter, rounded(box, radius), 3, 2)
        draw(painter, rounded(box, radius), downward(box, "#e3c596", "#c59f68"), pen("#7d5c33"))
        hollow = inset(box, 3.5)
        fill = downward(hollow, "#e6d5b0", "#faf1dc")
        draw(painter, rounded(hollow, radius - 3), fill, pen("#a8834f"))


class Socket(Art, frozen=True):
    """An empty place for a card."""

    text: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(inset(box, 1), 8), "#0cffffff", pen("#3affffff", 1.2, dashed=True))
        draw_text(painter, inset(box, 10), self.text, 13, PALETTE.faint_ink, wrap=True)
