"""The pictures of the book itself: a chapter's banner, and the plate that a diagram lies on."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.rulebook import ALLOWED
from boardgames_qt.views.rulebook.scene import Scene
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, inset
from boardgames_qt.views.table.paint import draw, oval, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import BAD, Palette

SEAL_ROOM = 16  # above a scene that has a verdict
_ALLOWED_COLOUR = "#1f9257"


def _draw_cloth(painter: QPainter, box: QRectF, cloth: Art) -> None:
    shape = rounded(inset(box, 1), 10)
    with paint.clipped(painter, shape):
        cloth.paint(painter, box)
    draw(painter, shape, None, pen("#5a4a2c", 1.6))


class Plate(Art, frozen=True):
    """A scene at `zoom` in the middle of a piece of the table's cloth."""

    bleed: ClassVar[float] = 0
    cloth: Art
    scene: Scene
    zoom: float
    verdict: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        _draw_cloth(painter, box, self.cloth)
        scene = self.scene
        middle = box.center() + QPointF(0, SEAL_ROOM / 2 if self.verdict else 0)
        scene.paint(painter, around(middle, scene.width * self.zoom, scene.height * self.zoom))
        if self.verdict:
            is_allowed = self.verdict == ALLOWED
            seal = QRectF(6, 6, 24, 24)
            draw(painter, oval(seal), _ALLOWED_COLOUR if is_allowed else BAD, pen("#ffffff", 1.6))
            paint.draw_svg(
                painter, inset(seal, 4), f"icons/{'tick' if is_allowed else 'cross'}.svg"
            )


class Padded(Art, frozen=True):
    """With room for its shadow, since rich text gives a picture none."""

    bleed: ClassVar[float] = 0
    art: Art
    margin: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(self.margin, self.margin)
        self.art.paint(painter, box.adjusted(0, 0, -2 * self.margin, -2 * self.margin))


class Banner(Art, frozen=True):
    bleed: ClassVar[float] = 0
    cloth: Art
    palette: Palette
    number: int
    title: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        palette = self.palette
        _draw_cloth(painter, box, self.cloth)
        draw(painter, rounded(inset(box, 6), 6), None, pen(paint.faded(palette.accent, 0.55)))
        seal = around(QPointF(box.height() / 2 + 10, box.center().y()), box.height() * 0.62)
        draw(painter, paint.star(seal, 12, 0.88), palette.accent)
        draw_text(painter, seal, str(self.number), 24, palette.accent_ink, bold=True, serif=True)
        line = box.adjusted(seal.right() + 16, 0, -20, 0)
        draw_text(painter, line, self.title, 30, palette.ink, "left", bold=True, serif=True)
