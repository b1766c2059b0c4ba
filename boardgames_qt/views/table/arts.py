"""The pictures that every table uses: cloth, panels, labels, buttons, halos and bubbles."""

from __future__ import annotations

from typing import ClassVar, Literal

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator, signed
from boardgames_qt.models.core.looks import AnyLook, as_look
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.face import draw_emblem
from boardgames_qt.views.table.layout import around, fitted, inset
from boardgames_qt.views.table.paint import downward, draw, lighter, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art, Outline
from boardgames_qt.views.table.text import Align, draw_text, text_size, text_width
from boardgames_qt.views.table.theme import BAD, PAPER, PAPER_INK, Palette

TITLE_HEIGHT = 26


class Cloth(Art, frozen=True):
    """The table top, with a motif from `assets/` repeated over it."""

    bleed: ClassVar[float] = 0
    palette: Palette
    motif: str = ""
    motif_size: float = 96

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_pool_of_light(painter, box, self.palette.table, self.palette.table_edge)
        if self.motif:
            paint.draw_repeated(painter, box, self.motif, self.motif_size)

    def is_plain(self) -> bool:
        return True

    def spoken(self, tr: Translator) -> Speech:
        return Speech()


class Panel(Art, frozen=True):
    """A tray let into the table. `raised` makes it an opaque sheet that lies over other things."""

    bleed: ClassVar[float] = 16
    palette: Palette
    title: str = ""
    note: str = ""  # at the right end of the title's line
    raised: bool = False
    active: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        palette, shape = self.palette, rounded(box, 10)
        if self.raised:
            paint.draw_shadow(painter, shape, 11, 4)
            draw(painter, shape, downward(box, lighter(palette.table, 92), palette.table_edge))
        edge = pen(palette.accent, 1.6) if self.active or self.raised else pen(palette.line)
        draw(painter, shape, palette.panel, edge)
        if self.title or self.note:
            self._draw_title(painter, box)

    def _draw_title(self, painter: QPainter, box: QRectF) -> None:
        palette = self.palette
        line = QRectF(10, 2, box.width() - 20, TITLE_HEIGHT)
        note_width = min(text_width(self.note, 12), line.width() * 0.62) + 6 if self.note else 0
        draw_text(
            painter,
            line.adjusted(0, 0, -note_width, 0),
            self.title,
            14,
            palette.accent,
            "left",
            bold=True,
        )
        if self.note:
            line.setLeft(line.right() - note_width + 5)
            draw_text(painter, line, self.note, 12, palette.faint_ink, "right")

    def is_plain(self) -> bool:
        return not self.raised

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.title, self.note)


class Label(Art, frozen=True):
    text: str
    size: int
    colour: str
    align: Align = "centre"
    bold: bool = False
    wrap: bool = False
    serif: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        style = {"bold": self.bold, "wrap": self.wrap, "serif": self.serif}
        draw_text(painter, box, self.text, self.size, self.colour, self.align, **style)


class Picture(Art, frozen=True):
    file: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_svg(painter, box, self.file)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()


class SeatSymbol(Art, frozen=True):
    seat: AnyLook

    def paint(self, painter: QPainter, box: QRectF) -> None:
        margin = fitted(box).width() * 0.16 if as_look(self.seat).face else 0
        draw_emblem(painter, inset(box, margin), self.seat)


class SeatName(Art, frozen=True):
    """A player's emblem and name."""

    bleed: ClassVar[float] = 5
    seat: AnyLook
    name: str
    colour: str
    size: int = 13
    bold: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = self.size * 1.25
        look = as_look(self.seat)
        draw_emblem(painter, around(QPointF(side / 2, box.center().y()), side), look)
        words = box.adjusted(side * (1.3 if look.face else 1) + 4, 0, 0, 0)
        name = self.name
        if look.is_character and text_width(name, self.size, self.bold) > words.width():
            name = name.split(" ", 1)[-1]  # "Crafty Fox" answers to "Fox"
        draw_text(painter, words, name, self.size, self.colour, "left", bold=self.bold)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.name)


class ButtonFace(Art, frozen=True):
    bleed: ClassVar[float] = 5
    palette: Palette
    text: str = ""
    icon: str = ""  # a file in assets/icons, instead of text
    primary: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        palette, shape = self.palette, rounded(box, 8)
        if self.primary:
            paint.draw_shadow(painter, shape, 2.5, 1.5)
            fill = downward(box, lighter(palette.accent, 112), lighter(palette.accent, 90))
            draw(painter, shape, fill, pen(lighter(palette.accent, 125)))
        else:
            draw(painter, shape, "#1cffffff", pen("#38ffffff"))
        if self.icon:
            paint.draw_svg(painter, inset(box, box.height() * 0.2), f"icons/{self.icon}.svg")
        ink = palette.accent_ink if self.primary else palette.ink
        draw_text(painter, inset(box, 6, 0, 0), self.text, 14, ink, bold=self.primary)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.text)

    def width(self) -> float:
        return max(text_width(self.text, 14, self.primary) + 26, 36)


class Halo(Art, frozen=True):
    """Light round a piece or place; with `wash`, over it too."""

    bleed: ClassVar[float] = 8
    colour: str
    outline: Outline = ()
    wash: float = 0
    reach: float = 5

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.outlined(box, self.outline, min(8, box.width() / 9))
        draw(painter, shape, paint.faded(self.colour, self.wash))
        reach = min(self.reach, max(box.width(), box.height()) / 8)
        draw(painter, shape, None, pen("#59000000", reach))  # so that it shows on light ground too
        paint.draw_glow(painter, shape, self.colour, reach)

    def is_plain(self) -> bool:
        return not self.outline


class FocusRing(Art, frozen=True):
    """Black and white, so that it shows on any ground."""

    bleed: ClassVar[float] = 7
    outline: Outline = ()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.outlined(inset(box, -2), self.outline, 8)
        draw(painter, shape, None, pen("#101018", 7))
        draw(painter, shape, None, pen("#ffffff", 3))


class Bubble(Art, frozen=True):
    """A tooltip, or in red the reason for a refusal."""

    bleed: ClassVar[float] = 9
    text: str
    tone: Literal["plain", "bad"] = "plain"

    def size(self) -> QSizeF:
        return text_size(self.text, 14, 320) + QSizeF(22, 14)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape, bad = rounded(box, 8), self.tone == "bad"
        paint.draw_shadow(painter, shape, 5, 3)
        draw(painter, shape, "#7c1d17" if bad else PAPER, pen(BAD if bad else "#b9a678", 1.2))
        ink = "#fff3ef" if bad else PAPER_INK
        draw_text(painter, inset(box, 11, 7, 7), self.text, 14, ink, "left", wrap=True)


class PointsTag(Art, frozen=True):
    """The points that a move would gain or lose, and a few words on when or why."""

    bleed: ClassVar[float] = 6
    points: int
    note: str = ""

    def size(self) -> QSizeF:
        note = text_width(self.note, 12) + 7 if self.note else 0
        return QSizeF(text_width(signed(self.points), 17, True) + note + 20, 27)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, box.height() / 2)
        paint.draw_shadow(painter, shape, 3, 2)
        fill = "#17693f" if self.points > 0 else "#9b261d" if self.points < 0 else "#3d434d"
        draw(painter, shape, fill, pen("#e6ffffff", 1.2))
        words = inset(box, 9, 0, 0)
        draw_text(painter, words, signed(self.points), 17, "#ffffff", "left", bold=True)
        draw_text(painter, words, self.note, 12, "#ffffff", "right")

    def spoken(self, tr: Translator) -> Speech:
        points = tr("spoken.points", sign="−" if self.points < 0 else "+", n=abs(self.points))
        return Speech(f"{points}, {self.note}" if self.note else points)
