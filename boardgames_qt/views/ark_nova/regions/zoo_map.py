"""A zoo's map with its buildings."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.geometry import HEX_OUTLINE, MapGeometry
from boardgames_qt.views.ark_nova.art.icons import icon_tip
from boardgames_qt.views.ark_nova.art.inhabited import Inhabited
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround, cell_tip
from boardgames_qt.views.ark_nova.gestures.rebuilding import grab_standing
from boardgames_qt.views.ark_nova.places import ZooLayout
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.holdings import Areas, KeptTiles, LooseTokens
from boardgames_qt.views.ark_nova.regions.seat_region import SeatRegion
from boardgames_qt.views.ark_nova.sprites import (
    BLANK,
    Z_PIECE,
    Z_PRINT,
    building_sprite,
    capitalised,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.ark_nova.zones.zoos import Built
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import silenced

_KNOWN_BY_HEART = ("kiosk", "pavilion")  # their rules are not read out with each cell


class ZooMapRegion(SeatRegion):
    """It is given the whole board, which an enlarged card must leave in sight."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._terrain = self.bind(zones.terrains[seat])
        self._buildings = self.bind(zones.buildings[seat])
        self._choices = self.watch_choices(zones)
        options = Rows(zones.zoo_options[seat])
        self._rebuilding = self.watch(lambda: options.only.rebuilding if options else None)
        self._growable = self.watch(lambda: options.only.growable if options else 0)
        self._pieces_on_it = [
            self.contain(part(context, zones, seat)) for part in (Areas, KeptTiles, LooseTokens)
        ]

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        geometry = ZooLayout(area, self._terrain.only.holds_cards).map
        yield from self._ground(geometry)
        for built in self._buildings:
            sprite = self._building(built, geometry)
            sprite.zoom_beside = area
            yield from self.choosable(sprite, self._choices().get(built.id))
            if self._rebuilding():
                self._make_movable(built, sprite)
            sprite.silent = not sprite.is_operable
            if built.building.cells & self._growable():
                yield invitation(sprite, on_grass=True)
        yield from silenced(self._coordinates(geometry))
        for part in self._pieces_on_it:
            yield from part.sprites(geometry.rect)

    def _make_movable(self, built: Built, sprite: Sprite) -> None:
        sprite.grab = self.gesture(grab_standing, built.id)
        if built.id in self._choices() and self._rebuilding() == "cut_down":
            sprite.tip += "\n" + self.tr("ark_nova_zoo.carry.cut_down", n=built.refund)

    def _ground(self, geometry: MapGeometry) -> Iterator[Sprite]:
        terrain = self._terrain.only
        layout = terrain.layout
        ground = ZooGround(terrain.id, self.edition)
        yield Sprite(
            self.own("ground"), ground, geometry.rect, 1, cells=partial(self._cells, geometry)
        )
        printed = ~layout.land | layout.bonus_cells | layout.needs_build_2 | layout.feature.cells
        for cell in cells_in(GRID.all_cells & printed & ~terrain.covered):
            name = GRID.names[cell]
            sprite = Sprite(self.own(name), BLANK, geometry.cell_rect(cell), Z_PRINT)
            sprite.outline = HEX_OUTLINE
            sprite.tip = cell_tip(self.tr, terrain.id, cell, self.edition)
            sprite.row = Said(name)
            sprite.silent = name not in self._choices()
            yield from self.choosable(sprite, self._choices().get(name))

    def _cells(self, geometry: MapGeometry) -> Iterator[Sprite]:
        """For a screen reader: every cell, with what stands or is printed on it."""
        tr = self.tr
        terrain = self._terrain.only
        covering = {cell: b for b in self._buildings for cell in cells_in(b.building.cells)}
        for cell in cells_in(GRID.all_cells):
            name = GRID.names[cell]
            if built := covering.get(cell):
                is_plain = built.building.kind in _KNOWN_BY_HEART
                lines = [built.name(tr)] if is_plain else self._building_tip(built).splitlines()
                lines += [tr.piece(built.resident)] if built.resident else []
            else:
                lines = cell_tip(tr, terrain.id, cell, self.edition).splitlines()
            first, *more = lines or [tr("spoken.ark_nova.meadow")]
            row = Said(f"{name}, {self._in_short(first, cell)}", "\n".join(more))
            if name not in self._choices():
                rect = geometry.cell_rect(cell)
                yield Sprite(self.own(f"cell:{name}"), BLANK, rect, Z_PRINT, row=row)

    def _in_short(self, line: str, cell: int) -> str:
        """What rock and water are good for need not be heard at every step."""
        layout = self._terrain.only.layout
        is_terrain = (layout.rock | layout.water) >> cell & 1
        return line.partition(":")[0] if is_terrain else line

    def _building(self, built: Built, geometry: MapGeometry) -> Sprite:
        kind = built.building.kind
        sprite = building_sprite(self.tr.looks[self.seat], built, geometry, self.edition)
        sprite.tip = self._building_tip(built)
        sprite.marks = (self.own(kind),)
        sprite.row = said("spoken.ark_nova.standing", building=built.name(self.tr), place=built.id)
        if sponsor := self.edition.sponsor_of.get(kind):
            sprite.zoom = self.printing.zoom(self.tr, sponsor)
        elif isinstance(sprite.art, Inhabited):
            sprite.zoom = self.printing.zoom(self.tr, built.resident)
        return sprite

    def _building_tip(self, built: Built) -> str:
        tr = self.tr
        kind = self.edition.buildings[built.building.kind]
        if kind.group == "standard":
            key = "occupied" if built.building.used else "empty"
            return tr(f"ark_nova_table.zoo.{key}", size=built.room)
        if kind.capacity:
            spaces = tr("ark_nova_table.zoo.spaces", name=built.name(tr), free=built.room)
            cards = list(dict.fromkeys(built.lodgers + built.guests))
            lodgers = [tr("ark_nova_zoo.map.lodgers", cards=cards)] if cards else []
            return "\n".join([capitalised(spaces), *lodgers])
        return built.name(tr) if kind.group == "unique" else icon_tip(tr, kind.id)

    def _coordinates(self, geometry: MapGeometry) -> Iterator[Sprite]:
        """A letter over each column and a number before each row, as the log names spaces."""
        spots: dict[str, QPointF] = {}
        for name, cell in sorted(GRID.cell_named.items()):
            rect = geometry.cell_rect(cell)
            spots.setdefault(name[0], QPointF(rect.center().x(), rect.top() - 1))
            spots.setdefault(name[1:], QPointF(rect.left() - 1, rect.center().y()))
        z = Z_PIECE + 1
        for label, spot in spots.items():
            id_ = self.own(f"axis:{label}")
            rect = around(spot, 14)
            yield Sprite(f"{id_}:plate", Plate("#d0183a37"), rect, z)
            yield words(id_, label, rect.translated(0, -0.5), 10, PALETTE.ink, bold=True, z=z + 1)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.map", seat=self.seat)
