"""The name of a zoo's map and its power. On the harbor's map, it is where cards are sold."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.ids import map_id
from boardgames_qt.views.ark_nova.art.fittings import Plaque
from boardgames_qt.views.ark_nova.gestures.cards import begin_selling
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.seat_region import SeatRegion
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, invitation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.sprite import Sprite


class MapPlaque(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._terrain = self.bind(zones.terrains[seat])
        self._options = self.bind(zones.zoo_options[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        terrain = self._terrain.only
        feature = terrain.layout.feature
        may_sell = any(options.may_sell for options in self._options)
        key = f"ark_nova_table.zoo.power.{'selling' if may_sell else feature.rule or 'none'}"
        power = tr(key, n=feature.n) if tr.has(key) else terrain.description(tr)
        art = Plaque(feature.rule, terrain.name(tr), power)
        sprite = Sprite(self.own(map_id(terrain.id)), art, area, Z_PRINT)
        sprite.tip = terrain.description(tr)
        if feature.rule == "harbor" and self.is_home:
            sprite.click = self.gesture(begin_selling)
        yield sprite
        if may_sell:
            yield invitation(sprite)
