"""The small pieces: partner zoos, universities, workers and player tokens."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import amount_text, effect_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.looks import AnyLook, as_look
from boardgames_qt.views.ark_nova.art.icons import draw_bonus, draw_icon, draw_tile
from boardgames_qt.views.ark_nova.art.style import OUTLINE, PALETTE
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, fitted, inset
from boardgames_qt.views.table.paint import downward, draw, in_units, lighter, oval, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art

TILE_ASPECT = 1.5  # of partner zoos and universities
_NEUTRAL = "#7d858c"


class PartnerZoo(Art, frozen=True):
    bleed: ClassVar[float] = 5
    continent: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with in_units(painter, fitted(box, TILE_ASPECT), 60) as tile:
            draw_tile(painter, tile, "#d3e8e2")
            draw_icon(painter, QRectF(2.5, 2.5, 33, 33), self.continent)
            draw_icon(painter, QRectF(39, 2, 16, 16), "partner_zoo")
            draw_icon(
                painter, QRectF(38, 18, 18, 18), "money", f"−{BOARD.association.partner_discount}"
            )

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


class UniversityTile(Art, frozen=True):
    bleed: ClassVar[float] = 5
    university: str
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        gives = self.edition.universities[self.university]
        marks: list[tuple[str, int | str]] = [("science", "")] * gives.science
        marks += [(icon, n) for icon in ("hand_limit", "reputation") if (n := getattr(gives, icon))]
        if gives.category:
            marks.append((gives.category, ""))
        _draw_university(painter, box, marks)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


class UniversityStack(Art, frozen=True):
    """The one tile on the board that stands for the animal universities."""

    bleed: ClassVar[float] = 5
    count: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        _draw_university(painter, box, [("science", ""), ("category_kinds", self.count)])

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


def _draw_university(painter: QPainter, box: QRectF, marks: list[tuple[str, int | str]]) -> None:
    with in_units(painter, fitted(box, TILE_ASPECT), 60) as tile:
        draw_tile(painter, tile, "#dcdff3")
        roof = QPainterPath(QPointF(4, 9))
        roof.lineTo(30, 1.5)
        roof.lineTo(56, 9)
        draw(painter, roof, "#3f4d8f")
        for index, mark in enumerate(marks):
            draw_icon(painter, QRectF(3.5 + 27 * index, 10, 26, 26), *mark)


class PairBonus(Art, frozen=True):
    """A bonus under the partner zoo and the university that earn it together."""

    bonus: str
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with in_units(painter, box, 24) as tag:
            draw(painter, rounded(tag, 5), "#f7e7b4", pen(OUTLINE, 0.8))
            draw_icon(painter, QRectF(1, 2, 11, 11), "partner_zoo")
            draw_icon(painter, QRectF(12, 2, 11, 11), "university")
            draw_bonus(painter, QRectF(2, 14, 20, 20), self.bonus, self.edition)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


class EmptySpace(Art, frozen=True):
    """The place for a piece that is not there, with a faint icon of what belongs."""

    icon: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = pen(paint.faded(PALETTE.faint_ink, 0.55), 1, dashed=True)
        draw(painter, rounded(inset(box, 1), min(6, box.height() / 5)), "#22000000", edge)
        if self.icon:
            painter.save()
            painter.setOpacity(0.3)
            draw_icon(painter, inset(fitted(box), box.height() * 0.16), self.icon)
            painter.restore()


class Worker(Art, frozen=True):
    """A keeper in a brimmed hat. One who is `waiting` to be hired is only an outline."""

    bleed: ClassVar[float] = 4
    look: AnyLook
    waiting: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = as_look(self.look).colour
        body = rounded(QRectF(3, 18, 26, 30), 9).intersected(rounded(QRectF(3, 8, 26, 30), 2))
        head = oval(QRectF(9.5, 7, 13, 13))
        hat = oval(QRectF(4, 7, 24, 5)).united(rounded(QRectF(10, 1, 12, 9), 4))
        with in_units(painter, fitted(box, 0.8), 32):
            whole = body.united(head).united(hat)
            if self.waiting:
                draw(painter, whole, paint.faded(colour, 0.16), pen(paint.faded(colour, 0.7), 1.2))
                return
            paint.draw_shadow(painter, whole, 1.5, 1.5)
            light, edge = (
                downward(body.boundingRect(), colour, lighter(colour, 78)),
                pen(OUTLINE, 1.1),
            )
            for part, fill in ((body, light), (head, "#f6d7b0"), (hat, colour)):
                draw(painter, part, fill, edge)
            draw(painter, oval(around(QPointF(16, 29), 16)), OUTLINE)
            paint.draw_seat_symbol(painter, around(QPointF(16, 29), 13), self.look)


def draw_token(painter: QPainter, box: QRectF, look: AnyLook | None) -> None:
    colour = _NEUTRAL if look is None else as_look(look).colour
    with in_units(painter, fitted(box), 40):
        top, side = QRectF(2, 1, 36, 34), oval(QRectF(2, 5, 36, 34))
        paint.draw_shadow(painter, side, 1.5, 1)
        draw(painter, side, lighter(colour, 58), pen(OUTLINE, 1.2))
        draw(painter, oval(top), downward(top, lighter(colour, 115), colour), pen(OUTLINE, 1.2))
        draw(painter, oval(inset(top, 5)), "#e62a211b")
        if look is None:
            draw(painter, rounded(around(top.center(), 17, 5), 2), "#d5d9dc")
        else:
            paint.draw_seat_symbol(painter, around(top.center(), 21), look)


class PlayerToken(Art, frozen=True):
    """A seat's marker; without a seat, the neutral one that blocks a space."""

    bleed: ClassVar[float] = 4
    look: AnyLook | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_token(painter, box, self.look)


def partner_zoo_tip(tr: Translator, continent: str) -> str:
    return tr("ark_nova_art.partner_zoo", icon=continent, n=BOARD.association.partner_discount)


def university_tip(tr: Translator, university: str, edition: Edition = BASE) -> str:
    gives, parts = edition.universities[university], []
    for gift in ("science", "hand_limit"):
        if n := getattr(gives, gift):
            parts.append(tr(f"ark_nova_art.university.{gift}", n=n))
    if gives.reputation:
        parts.append(tr.phrase(amount_text("reputation", gives.reputation)))
    if gives.category:
        parts.append(tr("ark_nova_art.zoo_icon", icon=gives.category))
    effects = (tr.phrase(effect_text(effect, edition)) for effect in gives.effects)
    return "\n".join([tr("ark_nova_art.university.gives", parts=parts), *effects])
