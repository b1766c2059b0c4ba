"""An animal's portrait on the enclosure that it entered. The rules tie it to none."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.geometry import building_rect
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import CREAM
from boardgames_qt.views.ark_nova.art.zoo_map import RADIUS
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, inset


class Inhabited(Building, frozen=True):
    """For a box of the building's own proportions."""

    card: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        bounds, frame = (
            building_rect(self.kind, self.turns, RADIUS, self.edition),
            around(QPointF(0, -0.5), 44),
        )
        with paint.in_units(painter, box, bounds.width()):
            painter.translate(-bounds.topLeft())
            with paint.clipped(painter, paint.oval(frame)):
                draw_picture(painter, frame, inset(frame, 4, 6, 6), self.edition.cards[self.card])
            paint.draw(painter, paint.oval(frame), None, paint.pen(CREAM, 1.8))
            draw_icon(
                painter,
                around(QPointF(14, 15), 18),
                "enclosure",
                self.edition.buildings[self.kind].size,
            )
