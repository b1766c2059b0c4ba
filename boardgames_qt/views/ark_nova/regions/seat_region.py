"""A part of one seat's board, which lies in front or on a rival's sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import invitation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.region import Rows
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

    def watch_choices(self, zones: Zones) -> Callable[[], dict[str, Move]]:
        """The moves that choose a piece. Most decisions have none, and so arrange nothing."""
        options = Rows(zones.zoo_options[self.seat])
        return self.watch(lambda: options.only.choosable if options else {})

    def choosable(self, sprite: Sprite, choosing: Move | None) -> Iterator[Sprite]:
        yield sprite
        if choosing is not None:
            sprite.click = self.submitting(choosing)
            sprite.grab = None
            yield invitation(sprite, on_grass=bool(sprite.outline))
