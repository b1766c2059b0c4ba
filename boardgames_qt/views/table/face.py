"""A player's face: a person's animal on a disc, a computer's on a screen with an aerial."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QIcon, QPainter

from boardgames_qt.models.core.faces import FACES, PICTURES, Face
from boardgames_qt.models.core.looks import AnyLook, Look, as_look
from boardgames_qt.models.core.resources import openmoji_file
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, fitted
from boardgames_qt.views.table.pixmaps import render
from boardgames_qt.views.table.sprite import Art

_EDGE = "#b3101018"
_ICON_SIDE = 128  # pixels, which Qt scales down


def openmoji_files() -> list[Path]:
    return [openmoji_file(code) for code in PICTURES.values()]


class FaceArt(Art, frozen=True):
    face: Face

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_face(painter, box, self.face)


def face_icon(face: Face) -> QIcon:
    pixmap = render(FaceArt(face), QSizeF(_ICON_SIDE, _ICON_SIDE), 1)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or a list would tint it
    return icon


def draw_face(painter: QPainter, box: QRectF, face: Face) -> None:
    colour = FACES.colours[face.colour]
    with paint.in_units(painter, fitted(box), 100):
        edge = paint.pen(_EDGE, 4)
        if face.is_computer:
            ground = QRectF(4, 14, 92, 84)
            paint.draw(painter, paint.rounded(QRectF(46, 6, 8, 10), 0), colour)
            paint.draw(painter, paint.oval(around(QPointF(50, 6), 14)), colour)
            shape = paint.rounded(ground, 18)
        else:
            ground = QRectF(2, 2, 96, 96)
            shape = paint.oval(ground)
        paint.draw(painter, shape, paint.downward(ground, paint.lighter(colour, 112), colour), edge)
        paint.draw_svg(painter, around(ground.center(), 88), openmoji_file(PICTURES[face.animal]))


class Portrait(Art, frozen=True):
    """A seat's face, or its symbol if it has none."""

    look: Look

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_portrait(painter, box, self.look)


def draw_emblem(painter: QPainter, box: QRectF, look: AnyLook) -> None:
    """The seat's symbol, which its pieces bear; with a face, the two together."""
    look = as_look(look)
    if look.face is None:
        paint.draw_seat_symbol(painter, box, look)
        return
    box = fitted(box)
    side = box.width()
    draw_face(painter, around(box.center(), side * 1.2), look.face)
    corner = box.center() + QPointF(side * 0.46, side * 0.36)
    paint.draw(painter, paint.oval(around(corner, side * 0.68)), "#1a1c22")
    paint.draw_seat_symbol(painter, around(corner, side * 0.56), look)


def draw_portrait(painter: QPainter, box: QRectF, look: Look) -> None:
    if look.face is None:
        paint.draw_seat_symbol(painter, around(box.center(), fitted(box).width() * 0.8), look)
    else:
        draw_face(painter, box, look.face)
