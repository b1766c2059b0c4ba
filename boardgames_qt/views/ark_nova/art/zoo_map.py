"""A zoo map's ground: meadow, rock and water, with its bonuses, its feature and its areas."""

from __future__ import annotations

from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.ark_nova.card_text import map_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import GRID, Area, ZooMap
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.geometry import (
    Cells,
    MapGeometry,
    centre_of,
    heart_of,
    rim_of,
)
from boardgames_qt.views.ark_nova.art.icons import bonus_tip, draw_bonus, draw_icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import CREAM, UPGRADED
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.paint import downward, draw, draw_svg, faded, pen, polygon
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art

RADIUS = 30  # of a hex, in the units that maps and buildings are drawn in
AREA_SIGN = 1.05  # its width in radii
_MEADOW = ("#c5d796", "#bfd38f", "#c9da9d")


class _AreaColours(NamedTuple):
    line: str
    wash: str  # a pastel, since a darker one turns the meadow into rock or water


_GOLD, _ORANGE = _AreaColours("#b98300", "#ffe46b"), _AreaColours("#e2601a", "#ffb877")
_GREEN, _RED = _AreaColours("#14866d", "#7fe0b0"), _AreaColours("#c22a55", "#ffb0bd")
_BLUE = _AreaColours("#3f4fc4", "#cdb8ff")
_AREA_COLOURS = {
    "africa": _GOLD,
    "americas": _ORANGE,
    "asia": _GREEN,
    "australia": _RED,
    "europe": _BLUE,
    "north": _GOLD,
    "east": _RED,
    "south": _BLUE,
    "west": _GREEN,
}


def _offsets(cells: int) -> Cells:
    return tuple(GRID.axial[cell] for cell in cells_in(cells))


def _centre(cell: int) -> QPointF:
    return centre_of(GRID.axial[cell], RADIUS)


def _region(cells: int, within: float) -> QPainterPath:
    return polygon(rim_of(_offsets(cells), RADIUS, within))


class ZooGround(Art, frozen=True):
    """For `MapGeometry.rect`. Buildings are laid over it and hide what they cover."""

    bleed: ClassVar[float] = 10
    map_id: str
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        zoo = self.edition.map_of(self.map_id)
        painter.save()
        _enter_map_units(painter, box)
        board = _region(GRID.all_cells, -4)
        paint.draw_shadow(painter, board, 4, 3)
        draw(painter, board, "#93ad6a", pen("#d9c796", 3))
        for cell in cells_in(zoo.land):
            _draw_meadow(painter, cell, bool(zoo.needs_build_2 >> cell & 1))
        for lake in GRID.groups(zoo.water):
            _draw_lake(painter, lake)
        for ridge in GRID.groups(zoo.rock):
            _draw_ridge(painter, ridge, zoo.feature.cells)
        for area in zoo.feature.areas:
            draw(painter, _region(area.cells, 1), faded(_AREA_COLOURS[area.name].wash, 0.6))
        _draw_area_borders(painter, zoo)
        _draw_signs(painter, zoo, self.edition)
        for area in zoo.feature.areas:
            sign = around(QPointF(*heart_of(area.cells)) * RADIUS, AREA_SIGN * RADIUS)
            painter.setOpacity(1 if area.bonus else 0.5)  # a continent's marker lies on its print
            _draw_area_sign(painter, sign, area, self.edition)
        painter.restore()

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # it is read cell by cell


class AreaBorders(Art, frozen=True):
    """For `MapGeometry.rect`, over the buildings that would hide them."""

    map_id: str
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        _enter_map_units(painter, box)
        _draw_area_borders(painter, self.edition.map_of(self.map_id))
        painter.restore()


class AreaSign(Art, frozen=True):
    """A continent's marker, or an area's bonus. `note` is an icon for its corner."""

    bleed: ClassVar[float] = 6
    area: Area
    note: str = ""
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with paint.in_units(painter, box, 30) as sheet:
            paint.draw_shadow(painter, _sign_shape(sheet, self.area), 2, 2)
            _draw_area_sign(painter, sheet, self.area, self.edition)
            if self.note:
                draw_icon(painter, QRectF(-4, -4, 15, 15), self.note)


def _enter_map_units(painter: QPainter, box: QRectF) -> None:
    geometry = MapGeometry(box)
    painter.translate(geometry.origin)
    painter.scale(geometry.radius / RADIUS, geometry.radius / RADIUS)


def _draw_area_borders(painter: QPainter, zoo: ZooMap) -> None:
    for area in zoo.feature.areas:
        border = _region(area.cells, 1.4)
        draw(painter, border, None, pen(CREAM, 3.8))
        draw(painter, border, None, pen(_AREA_COLOURS[area.name].line, 2.4))


def _sign_shape(box: QRectF, area: Area) -> QPainterPath:
    """An area's bonus is square like all income, and so unlike a placement bonus."""
    return paint.rounded(box, box.width() / 5) if area.bonus else paint.oval(box)


def _draw_area_sign(painter: QPainter, box: QRectF, area: Area, edition: Edition) -> None:
    edge = pen(_AREA_COLOURS[area.name].line, box.width() / 12)
    draw(painter, _sign_shape(box, area), CREAM, edge)
    face = around(box.center(), box.width() * 0.74)
    if area.bonus:
        draw_bonus(painter, face, area.bonus, edition)
        draw_icon(painter, around(box.topLeft() + QPointF(3, 3), 14), "income")
    else:
        draw_icon(painter, face, area.name)


def _draw_meadow(painter: QPainter, cell: int, needs_build_2: bool) -> None:
    shape, centre = _region(1 << cell, 0.9), _centre(cell)
    if needs_build_2:
        draw(painter, shape, "#dccbb2")
        draw(painter, _region(1 << cell, 4), None, pen(faded(UPGRADED, 0.7), 1.4, dashed=True))
        return
    q, r = GRID.axial[cell]
    draw(painter, shape, _MEADOW[(q - r) % 3])
    grass = QPainterPath()
    for x, y in ((cell * 7 % 19 - 14, cell * 5 % 11 - 16), (cell * 11 % 17 - 4, cell % 9 + 8)):
        for lean in (-2.5, 0, 2.5):
            grass.moveTo(centre + QPointF(x + lean / 2, y))
            grass.lineTo(centre + QPointF(x + lean, y - 4 + abs(lean) / 2))
    draw(painter, grass, None, pen("#9fba70", 0.9))


def _draw_lake(painter: QPainter, lake: int) -> None:
    shore = _region(lake, 0.9)
    draw(painter, shore, "#eadfb4")
    deep = downward(shore.boundingRect(), "#55b0e0", "#3b92cf")
    draw(painter, _region(lake, 5.5), deep, pen("#8fd3ee", 4))
    for cell in cells_in(lake):
        # Needs count cells and not lakes, so each cell keeps its edge.
        draw(painter, _region(1 << cell, 0), None, pen("#38ffffff", 0.8))
        waves = QPainterPath()
        for x, y in ((-14, -8), (-2, 1), (-12, 10)):
            start = _centre(cell) + QPointF(x + cell % 3, y)
            waves.moveTo(start)
            for crest in (0, 8):
                waves.quadTo(start + QPointF(crest + 4, 4), start + QPointF(crest + 8, 0))
        draw(painter, waves, None, pen("#b0ffffff", 1.3))


def _draw_ridge(painter: QPainter, ridge: int, features: int) -> None:
    for cell in cells_in(ridge):
        draw(painter, _region(1 << cell, 1.4), "#a69e90", pen("#8a8274", 1))
        if not features >> cell & 1:
            file = "crag" if cell % 2 else "stones"
            draw_svg(
                painter, around(_centre(cell) - QPointF(0, 2), 46), f"ark_nova/props/{file}.svg"
            )


def _draw_signs(painter: QPainter, zoo: ZooMap, edition: Edition) -> None:
    """Bonuses, the feature and the need for Build II. A bonus keeps the middle of its cell."""
    for cell, bonus in zoo.bonuses.items():
        draw(painter, paint.oval(around(_centre(cell), 39)), "#b8fffbe8", pen("#55806a30", 0.8))
        draw_bonus(painter, around(_centre(cell), 30), bonus, edition)
    signs = [(zoo.needs_build_2, "build_2", 24), (zoo.feature.cells, zoo.feature.rule, 38)]
    for cells, icon, side in signs:
        for cell in cells_in(cells):
            if cell in zoo.bonuses:
                draw_icon(painter, around(_centre(cell) + QPointF(15, -12), 21), icon)
            else:
                draw_icon(painter, around(_centre(cell), side), icon)


def cell_tip(tr: Translator, map_id: str, cell: int, edition: Edition = BASE) -> str:
    """All that is printed on a cell; empty for plain meadow."""
    zoo = edition.map_of(map_id)
    lines = []
    if zoo.feature.cells >> cell & 1 and (feature := map_text(zoo)):
        lines.append(tr.phrase(feature))
    for terrain, cells in (("rock", zoo.rock), ("water", zoo.water)):
        if cells >> cell & 1:
            lines.append(tr(f"ark_nova_art.cell.{terrain}"))
    if cell in zoo.bonuses:
        lines.append(
            tr("ark_nova_art.cell.bonus", bonus=bonus_tip(tr, zoo.bonuses[cell], edition=edition))
        )
    if zoo.needs_build_2 >> cell & 1:
        lines.append(icon_tip(tr, "build_2"))
    return "\n".join(lines)
