"""An animal's portrait on the enclosure that it entered. The rules tie it to none."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.cards import Card
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.geometry import building_rect, centre_of, shape_of
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import CREAM
from boardgames_qt.views.ark_nova.art.zoo_map import RADIUS
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, inset


def _draw_portrait(painter: QPainter, frame: QRectF, card: Card) -> None:
    with paint.clipped(painter, paint.oval(frame)):
        draw_picture(painter, frame, inset(frame, 4, 6, 6), card)
    paint.draw(painter, paint.oval(frame), None, paint.pen(CREAM, 1.8))


class Inhabited(Building, frozen=True):
    """A standard enclosure, for a box of its own proportions."""

    card: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        bounds = building_rect(self.kind, self.turns, RADIUS, self.edition)
        with paint.in_units(painter, box, bounds.width()):
            painter.translate(-bounds.topLeft())
            _draw_portrait(painter, around(QPointF(0, -0.5), 44), self.edition.cards[self.card])
            size = self.edition.buildings[self.kind].size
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
