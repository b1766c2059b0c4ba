"""Animal and spirit cards."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.harmonies.components import BOX, CARDS, LAND_KINDS, STACKS, Stack
from boardgames_qt.models.harmonies.queries import spirit_effect
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.board import draw_ground
from boardgames_qt.views.harmonies.art.colours import GAIN
from boardgames_qt.views.harmonies.art.marks import draw_badge
from boardgames_qt.views.harmonies.art.pieces import draw_cube, draw_stack
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.paint import downward, draw, draw_svg, lighter, oval, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER, PAPER_INK

_WIDTH, _HEIGHT = 120, 166
CARD_ASPECT = _WIDTH / _HEIGHT
ZOOM_SIZE = QSizeF(2 * _WIDTH, 2 * _HEIGHT)

_NAME = QRectF(0, 0, _WIDTH, 20)
_SCENE = QRectF(0, 20, _WIDTH, 46)
_PATTERN = QRectF(5, 68, _WIDTH - 10, 70)
_LADDER = QRectF(0, 139, _WIDTH, 27)
_STEP = 22.5
_BANDS = {
    "water": "#1f78b8",
    "tree": "#3a8435",
    "mountain": "#636b7d",
    "field": "#a8740a",
    "building": "#b93a31",
    "spirit": "#503c9c",
}
_ANY_BASE = Stack(("gray", "red"), "building", "building")


def stack_for(land: str) -> Stack:
    """The stack that stands for a land in a pattern."""
    return _ANY_BASE if land == _ANY_BASE.land else STACKS[LAND_KINDS[land][0]]


def is_spirit(card: str) -> bool:
    return card in BOX.spirits


def _family(card: str) -> str:
    return "spirit" if is_spirit(card) else stack_for(CARDS[card].lands[0]).terrain


def _step(card: str, number: int) -> QRectF:
    if is_spirit(card):
        return around(QPointF(15, _LADDER.center().y()), 20)
    shift = (number - (CARDS[card].cubes - 1) / 2) * _STEP
    return around(_LADDER.center() + QPointF(shift, 0), 20)


def cube_spot(card: str, number: int, rect: QRectF) -> QRectF:
    """Where a cube waits on a card that lies at `rect`."""
    scale = rect.width() / _WIDTH
    step = _step(card, number)
    return around(rect.topLeft() + step.center() * scale, 21 * scale)


def _freest_corner(cell: QRectF, taken: list[QRectF]) -> QRectF:
    """Where a height is written, so that it cannot be taken for a neighbour's."""

    def room(corner: QRectF) -> int:
        others = (other.center() for other in taken if other is not cell)
        return round(min(QLineF(corner.center(), other).length() for other in others))

    corners = [geometry.spot(cell, x, y, 0.34) for y in (0.2, -0.2) for x in (-0.36, 0.36)]
    return max(corners, key=room)


def _draw_pattern(painter: QPainter, box: QRectF, card: str) -> None:
    cells = geometry.lay_out(CARDS[card].offsets, box, largest=box.width() * 0.48)
    stacks = [stack_for(land) for land in CARDS[card].lands]
    from_the_back = sorted(zip(cells, stacks, strict=True), key=lambda pair: pair[0].y())
    for cell, stack in from_the_back:
        draw_ground(painter, cell, stack)
        draw_stack(painter, cell, stack)
    cube = geometry.scaled(geometry.cube_rect(cells[0], stacks[0].height), 0.85)
    draw_cube(painter, cube, is_spirit(card))
    for cell, stack in from_the_back:
        if stack.terrain in ("tree", "mountain"):
            draw_badge(painter, _freest_corner(cell, [*cells, cube]), str(stack.height), "#3a3350")


def card_speech(tr: Translator, card: str, placed: int) -> Speech:
    """Its pattern in words, from the cell that takes the cube."""
    printed = CARDS[card]
    home, *others = printed.lands
    lands = {f"land_{number}": land for number, land in enumerate(others, 1)}
    lines = [tr(f"spoken.harmonies.shape.{printed.shape}", home=home, **lands)]
    if is_spirit(card):
        lines.append(tr.phrase(spirit_effect(card)))
    else:
        lines.append(tr("spoken.harmonies.worth", points=printed.points))
    if placed:
        lines.append(tr("spoken.harmonies.placed", n=placed, of=printed.cubes))
    return Speech(tr(f"harmonies.card.{card}"), "\n".join(lines))


class CardFace(Art, frozen=True):
    bleed: ClassVar[float] = 6
    card: str
    name: str
    effect: str  # a spirit's, in a few words
    placed: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        family = _family(self.card)
        band = _BANDS[family]
        paint.draw_shadow(painter, rounded(box, box.width() / 15), 3, 2)
        with paint.in_units(painter, box, _WIDTH) as card:
            shape = rounded(card, 8)
            with paint.clipped(painter, shape):
                draw(painter, shape, PAPER)
                with paint.clipped(painter, rounded(_SCENE, 0)):
                    draw_svg(painter, _SCENE, f"harmonies/scenes/{family}.svg", cover=True)
                painter.fillRect(_NAME, downward(_NAME, lighter(band, 115), band))
                painter.fillRect(_LADDER, paint.faded(band, 0.17))
            draw(painter, shape, None, pen(lighter(band, 85), 1.5))
            draw_text(painter, inset(_NAME, 5, 1, 0), self.name, 13, "#ffffff", bold=True)
            draw_svg(painter, around(_SCENE.center(), 50), pictures.animal(self.card))
            _draw_pattern(painter, _PATTERN, self.card)
            self._draw_ladder(painter, band)

    def _draw_ladder(self, painter: QPainter, band: str) -> None:
        for number, points in enumerate(CARDS[self.card].points):
            step = _step(self.card, number)
            is_reached = number + 1 == self.placed
            draw(painter, rounded(step, 5), GAIN if is_reached else "#ffffff", pen(band, 0.8))
            if self.effect:
                draw_svg(painter, inset(step, 2.5), pictures.symbol("spirit"))
            else:
                ink = "#ffffff" if is_reached else "#a39a88" if number < self.placed else PAPER_INK
                draw_text(painter, step, str(points), 13, ink, bold=True)
        draw_text(painter, _LADDER.adjusted(30, 0, -5, -2), self.effect, 9, PAPER_INK, wrap=True)

    def spoken(self, tr: Translator) -> Speech:
        return card_speech(tr, self.card, self.placed)


def card_face(tr: Translator, card: str, placed: int = 0) -> CardFace:
    effect = ""
    if is_spirit(card):
        phrase = spirit_effect(card)
        effect = tr(f"harmonies_table.effect.{phrase.key.rpartition('.')[2]}", **phrase.values)
    return CardFace(card, tr(f"harmonies.card.{card}"), effect, placed)


def _draw_pips(painter: QPainter, middle: QPointF, cubes: int, placed: int) -> None:
    for number in range(cubes):
        pip = around(middle + QPointF((number - (cubes - 1) / 2) * 8.4, 0), 6.4)
        if number < placed:
            draw(painter, oval(inset(pip, 1.6)), "#a39a88")
        else:
            draw(painter, rounded(pip, 1), "#ffab33", pen("#7d4404", 0.8))


class CardDigest(Art, frozen=True):
    """A card too small for words: its animal, its pattern and the cubes that it still holds."""

    card: str
    placed: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        band = _BANDS[_family(self.card)]
        with paint.in_units(painter, box, 60) as card:
            head, pattern, foot = rows(card, [25, REST, 12])
            shape = rounded(card, 5)
            with paint.clipped(painter, shape):
                draw(painter, shape, PAPER)
                painter.fillRect(head, paint.faded(band, 0.35))
                painter.fillRect(foot, paint.faded(band, 0.17))
            draw(painter, shape, None, pen(lighter(band, 110), 1.4))
            draw_svg(painter, around(head.center(), 26), pictures.animal(self.card))
            _draw_pattern(painter, inset(pattern, 2), self.card)
            _draw_pips(painter, foot.center(), CARDS[self.card].cubes, self.placed)

    def spoken(self, tr: Translator) -> Speech:
        return card_speech(tr, self.card, self.placed)


class CardChip(Art, frozen=True):
    """A card in little: its animal, and the cubes that it still holds or else its points."""

    card: str
    placed: int
    points: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        band = _BANDS[_family(self.card)]
        cubes = CARDS[self.card].cubes
        with paint.in_units(painter, box, 50) as chip:
            fill = downward(chip, "#ffffff", "#e0d6fa" if is_spirit(self.card) else PAPER)
            draw(painter, rounded(inset(chip, 1), 7), fill, pen(lighter(band, 120), 2.4))
            draw_svg(painter, QRectF(6, 2, 38, 38), pictures.animal(self.card))
            if self.placed == cubes:
                draw_badge(painter, QRectF(23, 23, 27, 27), str(self.points), GAIN)
                return
            _draw_pips(painter, QPointF(25, 42), cubes, self.placed)

    def spoken(self, tr: Translator) -> Speech:
        return card_speech(tr, self.card, self.placed)


class SpiritBack(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, _WIDTH) as card:
            draw(painter, rounded(card, 8), downward(card, "#6852bd", "#372a73"), pen("#241a52"))
            draw(painter, rounded(inset(card, 8), 5), None, pen("#99ffe9b0", 1.5))
            draw_svg(painter, around(card.center(), 60), pictures.symbol("spirit"))

    def spoken(self, tr: Translator) -> Speech:
        return Speech(tr("spoken.face_down"))
