"""The buildings for sale."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.views.ark_nova.art.geometry import building_rect
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.zones.boards import Shape
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import columns
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import copies
from boardgames_qt.views.table.text import text_width

_LARGEST_HEX = 16
_GAP = 3


class ShapesForSale(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._shapes = self.bind(zones.shapes_for_sale)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        radius = min(area.height() / 9, _LARGEST_HEX)
        shares = [self._least_width(shape, radius) for shape in self._shapes]
        room = area.width() - _GAP * (len(shares) - 1)
        trays = columns(area, [room * share / sum(shares) for share in shares], _GAP)
        for shape, tray in zip(self._shapes, trays, strict=True):
            yield from self.shape_tray(shape, tray, _LARGEST_HEX, is_free=False)

    def out_of_use(self, area: QRectF) -> Iterator[Sprite]:
        """Faint, and only to be looked at."""
        plain = (sprite for sprite in self.sprites(area) if not sprite.id.startswith("usable:"))
        return copies("for_sale", (replace(sprite, opacity=0.35) for sprite in plain))

    def _least_width(self, shape: Shape, radius: float) -> float:
        picture = building_rect(shape.id, 0, radius, self.edition).width()
        return max(picture, text_width(shape.short_name(self.tr), 11), 34) + 5
