"""Every tile of the game, with those still in the bag standing out."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, TILES
from boardgames_qt.views.alhambra.art import PALETTE, Ground, TileArt
from boardgames_qt.views.alhambra.regions.base import AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite

_BY_KIND = {kind: [tile.id for tile in TILES.values() if tile.kind == kind] for kind in KINDS}
_LONGEST = max(map(len, _BY_KIND.values()))


class BagSheet(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._bag = self.bind(zones.bag)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        unseen = set(self._bag.ids)
        side = (area.width() - 130) / _LONGEST
        sheet = around(area.center(), area.width(), 58 + len(KINDS) * (side + 6))
        title = self.tr("alhambra_table.unseen", count=len(unseen))
        yield from self.frame("sheet", sheet, Z_PANEL, title)
        ground = inset(sheet, 8, 38).adjusted(98, 0, 0, 0)
        yield Sprite("sheet:ground", Ground(plain=True), ground, Z_PANEL + 0.5)
        lines = rows(inset(sheet, 14, 44), [REST] * len(KINDS), 6)
        for (kind, tiles), line in zip(_BY_KIND.items(), lines, strict=True):
            name, *spots = columns(line, [96, *[REST] * _LONGEST], 4)
            count = len(unseen.intersection(tiles))
            left = self.tr("alhambra_table.unseen_kind", kind=kind, count=count)
            yield Sprite(f"sheet:{kind}", Label(left, 14, PALETTE.ink, "left"), name, Z_PANEL + 1)
            for tile, spot in zip(tiles, spots, strict=False):
                opacity = 1 if tile in unseen else 0.13
                yield Sprite(f"sheet:{tile}", TileArt(tile), fitted(spot), Z_PANEL + 1, opacity)
