"""Diagrams, put together from a table's own arts. They lie on that table's cloth."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import Label, PointsTag
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import text_size

INK = "#f6efdd"
GOLD = "#f5cd6e"


class _Part(NamedTuple):
    art: Art
    x: float
    y: float
    width: float
    height: float
    opacity: float = 1


class Scene(Art, frozen=True):
    """Arts at their places, the lowest first. It is painted to any width."""

    bleed: ClassVar[float] = 6
    parts: tuple[_Part, ...]
    width: float
    height: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, self.width):
            for part in self.parts:
                painter.save()
                painter.translate(part.x, part.y)
                painter.setOpacity(painter.opacity() * part.opacity)
                part.art.paint(painter, QRectF(0, 0, part.width, part.height))
                painter.restore()

    def at(self, x: float, y: float) -> Sprite:
        return Sprite("", self, QRectF(x, y, self.width, self.height))

    def centred(self, middle: QPointF) -> Sprite:
        return self.at(middle.x() - self.width / 2, middle.y() - self.height / 2)


def bounds_of(sprites: Iterable[Sprite]) -> QRectF:
    return reduce(QRectF.united, (sprite.rect for sprite in sprites), QRectF())


def scene_of(sprites: Iterable[Sprite]) -> Scene:
    """Just large enough for them."""
    ordered = sorted(sprites, key=lambda sprite: sprite.z)
    bounds = bounds_of(ordered)
    parts = []
    for sprite in ordered:
        rect = sprite.rect.translated(-bounds.topLeft())
        parts.append(
            _Part(sprite.art, rect.x(), rect.y(), rect.width(), rect.height(), sprite.opacity)
        )
    return Scene(tuple(parts), bounds.width(), bounds.height())


def piece(art: Art, width: float, height: float | None = None, opacity: float = 1) -> Scene:
    height = width if height is None else height
    return Scene((_Part(art, 0, 0, width, height, opacity),), width, height)


def words(
    text: str, size: int = 14, colour: str = INK, bold: bool = False, widest: float = 240
) -> Scene:
    room = text_size(text, size, widest, bold)
    return piece(Label(text, size, colour, bold=bold, wrap=True), room.width(), room.height())


def points_tag(points: int, note: str = "") -> Scene:
    tag = PointsTag(points, note)
    return piece(tag, tag.size().width(), tag.size().height())


def beside(*scenes: Scene, gap: float = 8, align: float = 0.5) -> Scene:
    """`align` is 0 for their tops, and 1 for their feet."""
    sprites = []
    left = 0.0
    for scene in scenes:
        sprites.append(scene.at(left, -scene.height * align))
        left += scene.width + gap
    return scene_of(sprites)


def above(*scenes: Scene, gap: float = 6, align: float = 0.5) -> Scene:
    """`align` is 0 for their left edges, and 1 for their right ones."""
    sprites = []
    top = 0.0
    for scene in scenes:
        sprites.append(scene.at(-scene.width * align, top))
        top += scene.height + gap
    return scene_of(sprites)


def in_rows(scenes: Sequence[Scene], across: int, gap: float = 8) -> Scene:
    """In equal cells, each scene at the top of its own."""
    width = max(scene.width for scene in scenes) + gap
    height = max(scene.height for scene in scenes) + gap
    return scene_of(
        scene.at(number % across * width - scene.width / 2, number // across * height)
        for number, scene in enumerate(scenes)
    )


def named(scene: Scene, name: str, widest: float = 110) -> Scene:
    return above(scene, words(name, 13, widest=max(widest, scene.width)), gap=5)


class _Window(Art, frozen=True):
    scene: Scene
    left: float
    top: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 8)
        with paint.clipped(painter, shape):
            whole = QRectF(-self.left, -self.top, self.scene.width, self.scene.height)
            self.scene.paint(painter, whole)
        paint.draw(painter, shape, None, paint.pen("#80f6efdd", 1.2))


def detail(sprites: Sequence[Sprite], window: QRectF) -> Scene:
    """The part of the sprites that lies in the window."""
    corner = window.topLeft() - bounds_of(sprites).topLeft()
    return piece(
        _Window(scene_of(sprites), corner.x(), corner.y()), window.width(), window.height()
    )


class _Arrow(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        tip = QPointF(box.right() - 2, box.center().y())
        stroke = QPainterPath(QPointF(2, tip.y()))
        stroke.lineTo(tip)
        stroke.moveTo(tip + QPointF(-7, -6))
        stroke.lineTo(tip)
        stroke.lineTo(tip + QPointF(-7, 6))
        paint.draw(painter, stroke, None, paint.pen(GOLD, 3))


ARROW = piece(_Arrow(), 24, 16)


def in_sequence(*scenes: Scene, gap: float = 7) -> Scene:
    """With an arrow from each to the next."""
    parts = [part for scene in scenes for part in (ARROW, scene)]
    return beside(*parts[1:], gap=gap)
