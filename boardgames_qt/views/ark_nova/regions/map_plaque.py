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
        art = Plaque(feature.rule, terrain.name(tr), self._power())
        sprite = Sprite(self.own(map_id(terrain.id)), art, area, Z_PRINT)
        sprite.tip = terrain.description(tr)
        if feature.rule == "harbor" and self.is_home:
            sprite.click = self.gesture(begin_selling)
        yield sprite
        if may_sell:
            yield invitation(sprite)

    def _power(self) -> str:
        """In a few words, or how to use it while it can be used."""
        terrain = self._terrain.only
        feature = terrain.layout.feature
        power: str = feature.rule or "none"
        for options in self._options:
            power = "selling" if options.may_sell else "boosting" if options.may_boost else power
        keys = (f"ark_nova_{part}.power.{power}" for part in ("table.zoo", "zoo"))
        strengths = " ".join(map(str, terrain.strengths))
        for key in filter(self.tr.has, keys):
            return self.tr(key, n=feature.n, strengths=strengths)
        return terrain.description(self.tr)
