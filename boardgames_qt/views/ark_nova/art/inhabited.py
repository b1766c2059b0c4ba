"""An animal's picture on the enclosure that it entered. The rules tie it to none."""

from itertools import combinations
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.cards import Card
from boardgames_qt.models.core.hexgrid import DIRECTIONS, Offset
from boardgames_qt.models.core.looks import AnyLook
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.figures import CARD_PICTURES, draw_figure, draw_picture
from boardgames_qt.views.ark_nova.art.geometry import Cells, building_rect, centre_of, shape_of
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.pieces import draw_token
from boardgames_qt.views.ark_nova.art.style import CREAM
from boardgames_qt.views.ark_nova.art.zoo_map import RADIUS
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, inset
from boardgames_qt.views.table.sprite import Art


def _draw_portrait(painter: QPainter, frame: QRectF, card: Card) -> None:
    with paint.clipped(painter, paint.oval(frame)):
        draw_picture(painter, frame, inset(frame, 4, 6, 6), card)
    paint.draw(painter, paint.oval(frame), None, paint.pen(CREAM, 1.8))


class Inhabited(Building, frozen=True):
    """A standard enclosure."""

    card: str = ""

    def _draw_sign(self, painter: QPainter, size: int) -> None:
        _draw_portrait(painter, around(QPointF(0, -0.5), 44), self.edition.cards[self.card])
        draw_icon(painter, around(QPointF(14, 15), 18), "enclosure", size)


class Shared(Building, frozen=True):
    """A special enclosure, with a portrait in place of each token whose animal is known."""

    cards: tuple[str, ...] = ()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        bounds = building_rect(self.kind, self.turns, RADIUS, self.edition)
        taken = shape_of(self.kind, self.turns, self.edition)[::-1][: self.tokens]
        with paint.in_units(painter, box, bounds.width()):
            painter.translate(-bounds.topLeft())
            for card, cell in zip(self.cards, taken, strict=False):
                centre = centre_of(cell, RADIUS)
                _draw_portrait(painter, around(centre, 42), self.edition.cards[card])
                draw_icon(painter, around(centre + QPointF(13, 13), 17), f"space_{self.kind}")


class Stocked(Building, frozen=True):
    """An aquarium, in which an animal swims at each token whose animal is known."""

    cards: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()  # these have no token, and swim between the spaces

    def _draw_aquarium(self, painter: QPainter, cells: Cells) -> None:
        super()._draw_aquarium(painter, cells)
        pairs = (p for p in combinations(cells, 2) if _step(*p) in DIRECTIONS)
        for card, (one, other) in zip(self.guests, pairs, strict=False):
            between = (centre_of(one, RADIUS) + centre_of(other, RADIUS)) / 2
            picture = CARD_PICTURES[card]
            draw_figure(painter, around(between, 24, 20), picture.figure, picture.coat, False)

    def _draw_tank_token(self, painter: QPainter, centre: QPointF, number: int) -> None:
        if number < len(self.cards):
            _draw_swimmer(painter, centre, self.cards[number], self.look)
        else:
            super()._draw_tank_token(painter, centre, number)


def _step(one: Offset, other: Offset) -> Offset:
    return other[0] - one[0], other[1] - one[1]


def _draw_swimmer(painter: QPainter, centre: QPointF, card: str, look: AnyLook) -> None:
    picture = CARD_PICTURES[card]
    paint.draw(painter, paint.oval(around(centre, 38)), "#58e6fbff")
    draw_figure(painter, around(centre, 41, 34), picture.figure, picture.coat, shadow=False)
    draw_token(painter, around(centre + QPointF(11, 15), 15), look)


class LooseToken(Art, frozen=True):
    """An animal's token while the player decides which building it enters or leaves."""

    bleed: ClassVar[float] = 5
    card: str
    look: AnyLook
    is_leaving: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, 44) as sheet:
            disc = paint.oval(inset(sheet, 1))
            paint.draw_shadow(painter, disc, 2, 2)
            paint.draw(painter, disc, "#7fd4e4", paint.pen(CREAM, 2))
            _draw_swimmer(painter, sheet.center(), self.card, self.look)
            if self.is_leaving:
                draw_icon(painter, QRectF(-2, -2, 20, 20), "unmet")
