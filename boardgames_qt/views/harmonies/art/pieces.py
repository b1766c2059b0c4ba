"""Stacks of tokens, and cubes."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.harmonies.components import Stack
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.board import draw_ground
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import draw, draw_svg, lighter, oval, pen
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text


def draw_stack(painter: QPainter, cell: QRectF, stack: Stack) -> None:
    for height, colour in enumerate(stack.colours, 1):
        draw_svg(painter, geometry.token_rect(cell, height), pictures.token(colour))
    if figure := pictures.figure(stack.land):
        draw_svg(painter, geometry.figure_rect(cell, stack.height), figure)


def draw_cube(painter: QPainter, box: QRectF, is_spirit: bool, label: str = "") -> None:
    colour = "#e4dcff" if is_spirit else "#ffab33"
    edge = "#4a3a8c" if is_spirit else "#7d4404"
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

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its card says how many are left


class Resident(Art, frozen=True):
    """On a board: the cube, with its animal."""

    card: str
    is_spirit: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, 50):
            disc = QRectF(4, 1, 44, 44)
            draw(painter, oval(disc.translated(1, 2)), "#40000000")
            draw(painter, oval(disc), "#fffaf0", pen("#7a62c9" if self.is_spirit else "#e08a12", 2))
            draw_svg(painter, inset(disc, 3), pictures.animal(self.card))
            draw_cube(painter, QRectF(1, 33, 16, 16), self.is_spirit)
