"""All the tiles, by kind and price. Those that somebody has are marked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, TILES
from boardgames_qt.models.alhambra.tableau import AlhambraTableau
from boardgames_qt.views.alhambra.art import PALETTE, Ground
from boardgames_qt.views.alhambra.palace_board import tile_sprite
from boardgames_qt.views.scorer.controls import taken_mark
from boardgames_qt.views.scorer.roles import Editing, Wording
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel, Picture
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite


def tile_box(
    scorer: Editing[AlhambraTableau], area: QRectF, carry: Callable[[str, str], Carry]
) -> Iterator[Sprite]:
    """`carry` takes a sprite's id and its tile."""
    tr = scorer.tr_
    holders = scorer.tableau.holders()
    left = scorer.words("left", count=len(TILES) - len(holders))
    yield Sprite("box", Panel(PALETTE, scorer.words("tiles"), left), area)
    by_kind = [[tile for tile in TILES.values() if tile.kind == kind] for kind in KINDS]
    longest = max(map(len, by_kind))
    # The dark walls, which tell tiles of one price apart, need a light ground.
    lining = inset(area, 5, TITLE_HEIGHT + 2)
    yield Sprite("box:lining", Ground(plain=True), lining, 0.5)
    strips = columns(inset(lining, 5), [REST] * len(KINDS), 5)
    for tiles, strip in zip(by_kind, strips, strict=True):
        ordered = sorted(tiles, key=lambda tile: (tile.price, tile.walls))
        for tile, spot in zip(ordered, rows(strip, [REST] * longest, 5), strict=False):
            sprite = tile_sprite(tile.id, fitted(spot), 1, tr, "box:")
            sprite.grab = partial(carry, sprite.id, tile.id)
            yield sprite
            if tile.id in holders:
                yield _taken(scorer, sprite, tile.id, holders[tile.id])


def _taken(scorer: Wording, sprite: Sprite, tile: str, holder: int | None) -> Sprite:
    tr = scorer.tr_
    name = tr("alhambra_table.collector") if holder is None else tr.names[holder]
    sprite.tip = scorer.words("taken", tile=tile, name=name)
    sprite.lights = (tile,)
    mark = taken_mark(sprite, holder or 0)
    return replace(mark, art=Picture("alhambra/bag.svg")) if holder is None else mark
