"""One player's palace and reserve, and the collector's tiles, to lay tiles on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.alhambra.components import FOUNTAIN, TILES
from boardgames_qt.models.alhambra.estate import Estate
from boardgames_qt.models.alhambra.kinds import Refusal
from boardgames_qt.models.alhambra.palace import ORIGIN, Cell, cell_id, palace_of
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE
from boardgames_qt.models.alhambra.tableau import ASTRAY, BOX, AlhambraTableau, Place
from boardgames_qt.views.alhambra.art import Ground, Plot, TileArt
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, tile_sprite
from boardgames_qt.views.alhambra.zones import Built, cell_name
from boardgames_qt.views.scorer.controls import tray
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import FreeCarry, Landing, put_away
from boardgames_qt.views.scorer.roles import Handling
from boardgames_qt.views.table.arts import TITLE_HEIGHT
from boardgames_qt.views.table.layout import REST, columns, inset, packed, rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own, part_mark

# The ground always shows this much, so that it stands still under a small palace.
_LEAST_GROUND = ((-2, -2), (2, 2))


class PalacePlan:
    """Made anew for each arrangement."""

    def __init__(self, scorer: Handling[AlhambraTableau], estate: Estate, area: QRectF) -> None:
        self._scorer = scorer
        self._estate = estate
        self.rect, foot = rows(area, [REST, 96], 8)
        cells = [*estate.standing, *_LEAST_GROUND]
        self._ground = PalaceBoard(inset(self.rect, 10), cells, 84, margin=1)
        corner = QRectF(area.x() + 14, area.y() + 14, area.width() - 28, 48)
        self._strays = packed(corner, len(estate.strays), 48)
        self._trays = {RESERVE: foot}
        if scorer.tableau.has_collector:
            reserve, collector = columns(foot, [foot.width() * 0.36, REST], 8)
            self._trays = {RESERVE: reserve, COLLECTOR_PLACE: collector}

    def sprites(self) -> Iterator[Sprite]:
        yield Sprite("ground", Ground(), self.rect)
        yield from self._palace()
        for tile, spot in zip(self._estate.strays, self._strays, strict=True):
            yield self._piece(tile, spot, ASTRAY)
        yield from self._tray(RESERVE, self._estate.reserve)
        if COLLECTOR_PLACE in self._trays:
            yield from self._tray(COLLECTOR_PLACE, self._scorer.tableau.neutral)

    def _palace(self) -> Iterator[Sprite]:
        ground = self._ground
        seat = self._scorer.seat
        standing = self._estate.standing
        for cell in self._cells():
            if cell not in standing:
                free = said("spoken.alhambra.free", cell=cell_name(cell))
                yield Sprite(
                    f"plot:{cell_id(cell)}", Plot(), ground.rect_of(cell), 1, 0.6, row=free
                )
        yield tile_sprite(FOUNTAIN, ground.rect_of(ORIGIN), 2, self._scorer.tr_)
        for cell, tile in standing.items():
            sprite = self._piece(tile, ground.rect_of(cell), cell)
            sprite.row = Built(tile, cell)
            sprite.marks += (part_mark(seat, TILES[tile].kind),)
            yield sprite
        if seat not in self._scorer.verdict.faults:
            yield from ground.wall(palace_of(self._estate.palace), "wall", 3, part_mark(seat, WALL))

    def _tray(self, place: str, tiles: Sequence[str]) -> Iterator[Sprite]:
        scorer = self._scorer
        area = self._trays[place]
        title = scorer.tr_(f"alhambra_table.{place}")
        yield from tray(scorer, place, area, title, scorer.words(f"{place}_note"), not tiles)
        spots = packed(inset(area, 8, TITLE_HEIGHT + 2, 6), len(tiles), 58)
        for tile, spot in zip(tiles, spots, strict=True):
            yield self._piece(tile, spot, place)

    def _piece(self, tile: str, rect: QRectF, place: Place) -> Sprite:
        scorer = self._scorer
        sprite = tile_sprite(tile, rect, 2, scorer.tr_)
        sprite.id = f"{place}:{tile}" if place == COLLECTOR_PLACE else own(scorer.seat, tile)
        sprite.grab = partial(self.carry, sprite.id, tile, place)
        scorer.removers[sprite.id] = lambda: scorer.change(self._moved(tile, place, BOX))
        return sprite

    def _cells(self) -> list[Cell]:
        """All that the ground has room for, but the fountain's, and that a palace could reach."""
        ground = self._ground
        inner = inset(ground.area, ground.cell - 2)
        (left, top), (right, bottom) = map(ground.cell_at, (inner.topLeft(), inner.bottomRight()))
        cells = product(range(left, right + 1), range(top, bottom + 1))
        return [(x, y) for x, y in cells if 0 < abs(x) + abs(y) <= len(TILES)]

    def _moved(self, tile: str, source: Place, place: Place) -> AlhambraTableau:
        return self._scorer.tableau.moved(self._scorer.seat, tile, source, place)

    def carry(self, lifted: str, tile: str, source: Place = BOX) -> FreeCarry:
        def to(place: Place) -> Callable[[], AlhambraTableau]:
            return partial(self._moved, tile, source, place)

        ground = self._ground
        fitting = self._estate.without(tile).places_for(tile)
        landings = [
            Landing(cell_id(cell), ground.rect_of(cell), to(cell), glows=cell in fitting)
            for cell in sorted(self._cells(), key=lambda cell: cell not in fitting)
        ]
        for place, area in self._trays.items():
            landings.append(Landing(place, area, to(place), glows=True, is_tray=True))
        if source != BOX:
            landings.append(put_away(self._scorer, to(BOX)))
        size = QSizeF(ground.cell, ground.cell)
        return FreeCarry(self._scorer, lifted, TileArt(tile), size, landings)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        rects = [rect for mark in refusal.marks if (rect := self._ground.rect_of_mark(mark))]
        shown = [rect for rect in rects if self.rect.contains(rect.center())]
        return [Blemish(rect) for rect in (*shown, *self._strays)]
