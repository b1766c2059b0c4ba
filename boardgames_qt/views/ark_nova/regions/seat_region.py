"""A part of one seat's board, which lies in front or on a rival's sheet."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import invitation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.ark_nova.zones.zoos import ZooOptions
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own


class SeatRegion(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self.seat = seat
        self._seating = self.bind(zones.seating)

    @property
    def is_home(self) -> bool:
        return self._seating.only.seat == self.seat

    def own(self, name: str) -> str:
        return own(self.seat, name)

    def choosable(self, sprite: Sprite, piece: str, options: ZooOptions | None) -> Iterator[Sprite]:
        yield sprite
        if options is not None and piece in options.choosable:
            sprite.click = self.submitting(options.choosable[piece])
            sprite.grab = None
            yield invitation(sprite, on_grass=bool(sprite.outline))
