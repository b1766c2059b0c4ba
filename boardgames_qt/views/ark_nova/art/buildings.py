"""Buildings as thick tiles of hexes. The tile turns; what stands on it stays upright."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.looks import AnyLook
from boardgames_qt.views.ark_nova.art.figures import CARD_PICTURES, draw_figure, scene_of
from boardgames_qt.views.ark_nova.art.geometry import Cells, bounds_of, centre_of, rim_of, shape_of
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.pieces import draw_token
from boardgames_qt.views.ark_nova.art.style import CREAM, OUTLINE
from boardgames_qt.views.ark_nova.art.tanks import draw_tank, draw_tunnel
from boardgames_qt.views.ark_nova.art.zoo_map import RADIUS
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, fitted
from boardgames_qt.views.table.paint import downward, draw, draw_svg, lighter, oval, pen, polygon
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art

# The ground and the wall of each tile.
_EMPTY, _OCCUPIED = ("#ecd29a", "#8a5a30"), ("#5fae4c", "#5e3c1e")
_LOOKS = {
    "kiosk": ("#fbe9c8", "#c9503d"),
    "pavilion": ("#e4f1e6", "#23877f"),
    "petting_zoo": ("#f6d9d0", "#c2477f"),
    "reptile_house": ("#d6c6ea", "#63399a"),
    "large_bird_aviary": ("#cfeaf5", "#1f6fa8"),
}
_POST = 2.4  # the radius of a fence's corner post
_UNIQUE_WALL = "#2f62ad"
# A unique building's ground and what lies about on it, by the scene on its sponsor's card.
# No stones: a player might take them for rock that an enclosure can touch.
_UNIQUE_LOOKS = {
    "sea": ("#9fdde3", "bubbles"),
    "coast": ("#bfe6ea", "bubbles"),
    "snow": ("#eef6fb", "floe"),
    "mountains": ("#d5d6cb", "bush"),
    "africa": ("#eab975", "bush"),
    "park": ("#e9dcc8", "bush"),
}


class Building(Art, frozen=True):
    """A building turned clockwise by sixths, as large as fits and centred in its box."""

    bleed: ClassVar[float] = 6
    kind: str
    turns: int = 0
    occupied: bool = False  # a standard enclosure
    tokens: int = 0  # on a special enclosure
    look: AnyLook = 0  # whose tokens they are
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cells = shape_of(self.kind, self.turns, self.edition)
        bounds, group = bounds_of(cells, RADIUS), self.edition.buildings[self.kind].group
        with paint.in_units(painter, fitted(box, bounds.width() / bounds.height()), bounds.width()):
            painter.translate(-bounds.topLeft())
            if group == "standard":
                self._draw_enclosure(painter, cells)
            elif self.kind in self.edition.aquariums:
                self._draw_aquarium(painter, cells)
            elif group == "special":
                self._draw_special(painter, cells)
            elif group == "unique":
                self._draw_unique(painter, cells)
            else:
                _draw_tile(painter, cells, *_LOOKS[self.kind])
                draw_icon(painter, around(QPointF(0, -1.5), 35), self.kind)

    def _draw_enclosure(self, painter: QPainter, cells: Cells) -> None:
        ground, wood = _OCCUPIED if self.occupied else _EMPTY
        _draw_tile(painter, cells, ground, wood)
        _draw_posts(painter, cells, wood)
        for index, cell in enumerate(cells[1:]):
            if self.occupied:
                _draw_prop(painter, centre_of(cell, RADIUS), ("tree", "bush")[index % 2], 38)
            else:
                _draw_raked(painter, centre_of(cell, RADIUS))
        self._draw_sign(painter, len(cells))

    def _draw_sign(self, painter: QPainter, size: int) -> None:
        """On a standard enclosure's first cell."""
        if self.occupied:
            draw(painter, oval(around(QPointF(-2, -2), 32)), "#2c6a30", pen("#b6e39a", 1.2))
            _draw_prop(painter, QPointF(-2, -2), "paw", 32)
            draw_icon(painter, around(QPointF(11, 10), 21), "enclosure", size)
        else:
            draw_icon(painter, around(QPointF(0, -1), 31), "enclosure", size)

    def _draw_special(self, painter: QPainter, cells: Cells) -> None:
        """Each cell has one space for a token, and the building's sign shows in the free ones."""
        ground, wall = _LOOKS[self.kind]
        _draw_tile(painter, cells, ground, wall)
        panes = QPainterPath()
        for cell in cells:
            for corner in rim_of([cell], RADIUS).toList():
                panes.moveTo(centre_of(cell, RADIUS))
                panes.lineTo(corner)
        with paint.clipped(painter, polygon(rim_of(cells, RADIUS, 4))):
            draw(painter, panes, None, pen(paint.faded(wall, 0.28), 1))
        _draw_posts(painter, cells, wall)
        for index, cell in enumerate(cells):
            centre = centre_of(cell, RADIUS) - QPointF(0, 1)
            draw(painter, oval(around(centre, 36)), lighter(ground, 108), pen(wall, 1))
            if index >= len(cells) - self.tokens:
                draw_token(painter, around(centre, 32), self.look)
                draw_icon(painter, around(centre + QPointF(12, 11), 16), f"space_{self.kind}")
            else:
                draw_icon(painter, around(centre - QPointF(0, 1), 25), f"space_{self.kind}")

    def _draw_aquarium(self, painter: QPainter, cells: Cells) -> None:
        is_tunnel = self.edition.buildings[self.kind].on_water
        (draw_tunnel if is_tunnel else draw_tank)(painter, cells)
        for index, cell in enumerate(reversed(cells)):
            centre = centre_of(cell, RADIUS)
            if index < self.tokens:
                self._draw_tank_token(painter, centre, index)
            else:
                draw(painter, oval(around(centre, 30)), "#30ffffff", pen("#b0ffffff", 1, True))
                draw_icon(painter, around(centre, 21), "space_aquarium")

    def _draw_tank_token(self, painter: QPainter, centre: QPointF, number: int) -> None:
        draw_token(painter, around(centre, 32), self.look)

    def _draw_unique(self, painter: QPainter, cells: Cells) -> None:
        card = self.kind.removeprefix("sponsor_")
        picture = CARD_PICTURES[card]
        ground, prop = _UNIQUE_LOOKS.get(scene_of(self.edition.cards[card]), ("#d3e2b4", "tree"))
        _draw_tile(painter, cells, ground, _UNIQUE_WALL)
        draw(painter, polygon(rim_of(cells, RADIUS, 4.6)), None, pen("#f0cd7c", 1.2))
        for index, cell in enumerate(cells):
            centre = centre_of(cell, RADIUS)
            if index in (0, 3):
                draw_figure(painter, around(centre, 40, 36), picture.figure, picture.coat)
            else:
                _draw_prop(painter, centre, prop, 34 if index == 1 else 27)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()


def loose_building(kind: str, turns: int, used: int, look: AnyLook, edition: Edition) -> Building:
    """One that is off the map, with whatever it holds."""
    if not used:
        return Building(kind, turns, edition=edition)
    return Building(kind, turns, occupied=True, tokens=used, look=look, edition=edition)


def draw_footprint(painter: QPainter, box: QRectF, kind: str, edition: Edition) -> None:
    """A building's bare shape, turned to come out as large as it can."""

    def radius(cells: Cells) -> float:
        bounds = bounds_of(cells, 1)
        return min(box.width() / bounds.width(), box.height() / bounds.height())

    cells = max((shape_of(kind, turns, edition) for turns in range(3)), key=radius)
    size = min(radius(cells), box.height() / 3.4)
    shift = box.center() - bounds_of(cells, size).center()
    for cell in cells:
        shape = polygon(rim_of([cell], size).translated(shift))
        draw(painter, shape, "#f0cd7c", pen(_UNIQUE_WALL, size / 5))


def _draw_tile(painter: QPainter, cells: Cells, ground: str, wall: str) -> None:
    edge = polygon(rim_of(cells, RADIUS, 2.6))
    paint.draw_shadow(painter, edge, 3, 2.5)
    draw(painter, edge.translated(0, 1.5), None, pen(lighter(wall, 60), 3.4))
    light = downward(edge.boundingRect(), lighter(ground, 105), lighter(ground, 94))
    draw(painter, edge, light, pen(wall, 3.2))
    draw(painter, polygon(rim_of(cells, RADIUS, 5.4)), None, pen(paint.faded(OUTLINE, 0.1), 2.4))


def _draw_posts(painter: QPainter, cells: Cells, colour: str) -> None:
    """One by one, which takes half the time of one path with them all."""
    if paint.pixels_in(painter, _POST) < 1:
        return
    corners = rim_of(cells, RADIUS, 2.6).toList()
    painter.setBrush(paint.faded(CREAM, 0.85))
    painter.setPen(pen(colour, 1.1))
    for index, corner in enumerate(corners):
        painter.drawEllipse(corner, _POST, _POST)
        painter.drawEllipse((corner + corners[index - 1]) / 2, 1.8, 1.8)


def _draw_prop(painter: QPainter, centre: QPointF, prop: str, side: float) -> None:
    draw_svg(painter, around(centre, side), f"ark_nova/props/{prop}.svg")


def _draw_raked(painter: QPainter, centre: QPointF) -> None:
    furrows = QPainterPath()
    for y, reach in ((-8, 9), (0, 13), (8, 9)):
        furrows.moveTo(centre + QPointF(-reach, y))
        furrows.cubicTo(*(centre + QPointF(x, y + dy) for x, dy in ((-3, -4), (3, 4), (reach, 0))))
    draw(painter, furrows, None, pen("#cfae6e", 1.3))
