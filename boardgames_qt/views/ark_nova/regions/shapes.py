"""The buildings for sale."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.views.ark_nova.art.buildings import loose_building
from boardgames_qt.views.ark_nova.art.geometry import building_rect
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import words
from boardgames_qt.views.ark_nova.zones.boards import Shape
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import columns, inset
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import copies
from boardgames_qt.views.table.text import text_width

_LARGEST_HEX = 16
_GAP = 3
_NARROWEST = 37
_UNCROWDED = 10  # the most whose names fit on one line


class ShapesForSale(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._shapes = self.bind(zones.shapes_for_sale)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        if not self._shapes:
            yield Sprite("shapes:empty", EmptySpace(), area, 1)
            yield words("shapes:note", self.tr("ark_nova_zoo.shape.lifted"), inset(area, 8), 13)
            return
        radius = min(area.height() / 9, _LARGEST_HEX)
        gaps = _GAP * (len(self._shapes) - 1)
        shares = [self._least_width(shape, radius) for shape in self._shapes]
        is_crowded = len(self._shapes) > _UNCROWDED
        if is_crowded:
            shares = [self._width_on_two_lines(shape) for shape in self._shapes]
        room = area.width() - gaps
        trays = columns(area, [room * share / sum(shares) for share in shares], _GAP)
        for shape, tray in zip(self._shapes, trays, strict=True):
            yield from self.shape_tray(shape, tray, _LARGEST_HEX, name_lines=2 if is_crowded else 1)

    def out_of_use(self, area: QRectF) -> Iterator[Sprite]:
        """Faint, and only to be looked at."""
        plain = (sprite for sprite in self.sprites(area) if not sprite.id.startswith("usable:"))
        return copies("for_sale", (replace(sprite, opacity=0.35) for sprite in plain))

    def as_held(self, radius: float) -> Iterator[Sprite]:
        """Each at the map's size, which it takes on when it is picked up."""
        for shape in self._shapes:
            look = self.tr.looks[shape.seat]
            art = loose_building(shape.kind, 0, shape.used, look, self.edition)
            yield Sprite(shape.id, art, building_rect(shape.kind, 0, radius, self.edition))

    def _least_width(self, shape: Shape, radius: float) -> float:
        picture = building_rect(shape.kind, 0, radius, self.edition).width()
        return max(picture, text_width(shape.short_name(self.tr), 11), 34) + 5

    def _width_on_two_lines(self, shape: Shape) -> float:
        longest = max(text_width(word, 11) for word in shape.short_name(self.tr).split())
        return max(longest + 3, _NARROWEST)

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.buildings")
