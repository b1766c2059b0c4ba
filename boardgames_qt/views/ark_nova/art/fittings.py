"""The table's own fittings, as against the game's pieces: plates, counters, chips and captions."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.icons import draw_icon, icon_speech
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.paint import downward, draw, lighter, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_width


class Plate(Art, frozen=True):
    """A patch of colour that things lie on."""

    fill: str = "#16ffffff"
    edge: str = ""
    radius: float = 7

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, self.radius), self.fill, pen(self.edge) if self.edge else None)


class Counter(Art, frozen=True):
    """An icon and a figure beside it."""

    bleed: ClassVar[float] = 4
    icon: str
    text: str
    size: int = 15
    dim: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = box.height()
        painter.setOpacity(0.35 if self.dim else 1)
        draw_icon(painter, QRectF(0, 0, side, side), self.icon)
        figure = box.adjusted(side + 2, 0, 0, 0)
        draw_text(painter, figure, self.text, self.size, PALETTE.ink, "left", bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return icon_speech(tr, self.icon, self.text)


class Tally(Art, frozen=True):
    """An icon over its count, for where they stand too close for a badge to be read."""

    icon: str
    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = min(box.width() - 1, box.height() - 12)
        painter.setOpacity(1 if self.count else 0.25)
        draw_icon(painter, QRectF((box.width() - side) / 2, 1, side, side), self.icon)
        if self.count:
            figure = box.adjusted(0, side + 1, 0, 0)
            draw_text(painter, figure, str(self.count), 12, PALETTE.ink, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return icon_speech(tr, self.icon, self.count)


class Chip(Art, frozen=True):
    """A small button or tab: some icons, then some words."""

    bleed: ClassVar[float] = 4
    icons: tuple[str, ...] = ()
    text: str = ""
    chosen: bool = False
    size: int = 13

    def width(self, height: float) -> float:
        label = text_width(self.text, self.size, self.chosen) + 3 if self.text else 0
        return len(self.icons) * self._side(height) + label + 10

    def _side(self, height: float) -> float:
        return min(height - 5, 20)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape, side = rounded(box, 7), self._side(box.height())
        if self.chosen:
            fill = downward(box, lighter(PALETTE.accent, 110), lighter(PALETTE.accent, 92))
            draw(painter, shape, fill, pen(lighter(PALETTE.accent, 125)))
        else:
            draw(painter, shape, "#e0183a37", pen("#40ffffff"))
        left = max((box.width() - self.width(box.height())) / 2, 0) + 5
        for icon in self.icons:
            draw_icon(painter, around(QPointF(left + side / 2, box.center().y()), side), icon)
            left += side
        ink = PALETTE.accent_ink if self.chosen else PALETTE.ink
        if self.text:
            label = inset(box, 3, 0, 0).adjusted(left - 2 if self.icons else 0, 0, 0, 0)
            draw_text(painter, label, self.text, self.size, ink, bold=self.chosen)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(tr("spoken.chosen", name=self.text) if self.chosen else self.text)


class Plaque(Art, frozen=True):
    """A name and a few words after an icon, if there is one. A tall one has them on more lines."""

    icon: str
    name: str
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, 6), "#16ffffff")
        line = inset(box, 6, 0, 0)
        side = min(box.height(), 30)
        if self.icon:
            draw_icon(painter, QRectF(2, (box.height() - side) / 2, side, side), self.icon)
            line.setLeft(side + 6)
        if box.height() > side:
            name, text = rows(line, [16, REST])
            draw_text(painter, name, self.name, 12, PALETTE.ink, "left", bold=True)
            draw_text(painter, text, self.text, 12, PALETTE.faint_ink, "left", wrap=True, top=True)
            return
        name, text = columns(line, [text_width(self.name, 12, True) + 1, REST], 7)
        draw_text(painter, name, self.name, 12, PALETTE.ink, "left", bold=True)
        draw_text(painter, text, self.text, 12, PALETTE.faint_ink, "left")


class Caption(Art, frozen=True):
    """A few words over a place where the carried piece could go."""

    bleed: ClassVar[float] = 6
    text: str
    is_muted: bool = False  # a drop there would do nothing

    def rect_at(self, centre: QPointF) -> QRectF:
        return around(centre, text_width(self.text, 14, True) + 22, 26)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, box.height() / 2)
        paint.draw_shadow(painter, shape, 3, 2)
        draw(painter, shape, "#3d434d" if self.is_muted else "#17693f", pen("#e6ffffff", 1.2))
        draw_text(painter, inset(box, 8, 0, 0), self.text, 14, "#ffffff", bold=True)
