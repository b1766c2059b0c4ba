"""The discards that the player saw go there, to be searched like all the cards."""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.browser import Browser
from boardgames_qt.views.ark_nova.zones.table_zones import Zones


class SeenDiscards(Browser):
    def __init__(self, context: Context, zones: Zones, redraw: Callable[[], None]) -> None:
        super().__init__(context, zones, zones.seen_discards, redraw)
        self._seen = self.bind(zones.seen_discards)
        self._piles = self.bind(zones.piles)

    def title(self) -> str:
        _, discards = self._piles
        return self.tr("ark_nova_table.browser.discards", n=len(self._seen), of=discards.count)
