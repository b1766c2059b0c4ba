"""Scoring a real game of Alhambra: all the tiles, to be laid round each player's fountain."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.alhambra.components import FINAL_SCORING, FOUNTAIN, KINDS, TILES
from boardgames_qt.models.alhambra.estate import MOST_POINTS, Estate
from boardgames_qt.models.alhambra.kinds import Refusal
from boardgames_qt.models.alhambra.palace import ORIGIN, Cell, cell_id, palace_of
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE
from boardgames_qt.models.alhambra.tableau import ASTRAY, BOX, AlhambraTableau, Place
from boardgames_qt.views.alhambra.art import CLOTH, PALETTE, Ground, PartIcon, Plot, TileArt
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, part_mark, tile_sprite
from boardgames_qt.views.scorer.controls import choices, counter, taken_mark, tray
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import FreeCarry, Landing, put_away
from boardgames_qt.views.scorer.score_sheet import Line
from boardgames_qt.views.scorer.scorer import Scorer
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, Picture
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, packed, rows
from boardgames_qt.views.table.sprite import Art, Sprite

# The ground always shows this much, so that it stands still under a small palace.
_LEAST_GROUND = ((-2, -2), (2, 2))


class AlhambraScorer(Scorer[AlhambraTableau]):
    palette = PALETTE
    cloth = CLOTH
    box_width = 360

    @property
    def player(self) -> Estate:
        return self.tableau.players[self.seat]

    def box(self, area: QRectF) -> Iterator[Sprite]:
        tr, holders = self.tr_, self.tableau.holders()
        left = self.words("left", count=len(TILES) - len(holders))
        yield Sprite("box", Panel(PALETTE, self.words("tiles"), left), area)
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
                sprite.grab = partial(self._carry, sprite.id, tile.id, BOX)
                yield sprite
                if tile.id in holders:
                    yield self._taken(sprite, tile.id, holders[tile.id])

    def _taken(self, sprite: Sprite, tile: str, holder: int | None) -> Sprite:
        tr = self.tr_
        name = tr("alhambra_table.collector") if holder is None else tr.names[holder]
        sprite.tip, sprite.lights = self.words("taken", tile=tile, name=name), (tile,)
        mark = taken_mark(sprite, holder or 0)
        return replace(mark, art=Picture("alhambra/bag.svg")) if holder is None else mark

    def board(self, area: QRectF) -> Iterator[Sprite]:
        tableau, player, tr = self.tableau, self.player, self.tr_
        self.board_rect, foot = rows(area, [REST, 96], 8)
        yield Sprite("ground", Ground(), self.board_rect)
        standing = player.standing
        self._ground = ground = PalaceBoard(
            inset(self.board_rect, 10), [*standing, *_LEAST_GROUND], 84, margin=1
        )
        for cell in self._cells():
            if cell not in standing:
                yield Sprite(f"plot:{cell_id(cell)}", Plot(), ground.rect_of(cell), 1, 0.6)
        yield tile_sprite(FOUNTAIN, ground.rect_of(ORIGIN), 2, tr)
        for cell, tile in standing.items():
            sprite = self._piece(tile, ground.rect_of(cell), cell)
            sprite.marks += (part_mark(self.seat, TILES[tile].kind),)
            yield sprite
        if self.seat not in self.verdict.faults:
            yield from ground.wall(palace_of(player.palace), "wall", 3, part_mark(self.seat, WALL))
        corner = QRectF(self.board_rect.x() + 14, self.board_rect.y() + 14, area.width() - 28, 48)
        self._strays = packed(corner, len(player.strays), 48)
        for tile, spot in zip(player.strays, self._strays, strict=True):
            yield self._piece(tile, spot, ASTRAY)
        held = {RESERVE: player.reserve}
        if tableau.has_collector:
            held[COLLECTOR_PLACE] = tableau.neutral
        widths = [foot.width() * 0.36, REST] if tableau.has_collector else [REST]
        self._trays = dict(zip(held, columns(foot, widths, 8), strict=True))
        for place, tiles in held.items():
            yield from self._tray(place, tiles)

    def _tray(self, place: str, tiles: Sequence[str]) -> Iterator[Sprite]:
        area, title = self._trays[place], self.tr_(f"alhambra_table.{place}")
        yield from tray(self, place, area, title, self.words(f"{place}_note"), not tiles)
        spots = packed(inset(area, 8, TITLE_HEIGHT + 2, 6), len(tiles), 58)
        for tile, spot in zip(tiles, spots, strict=True):
            yield self._piece(tile, spot, place)

    def _piece(self, tile: str, rect: QRectF, place: Place) -> Sprite:
        sprite = tile_sprite(tile, rect, 2, self.tr_)
        sprite.id = f"{tile}@{place if place == COLLECTOR_PLACE else self.seat}"
        sprite.grab = partial(self._carry, sprite.id, tile, place)
        self.removers[sprite.id] = lambda: self.change(self._moved(tile, place, BOX))
        return sprite

    def _cells(self) -> list[Cell]:
        """All that the ground has room for, but the fountain's, and that a palace could reach."""
        ground = self._ground
        inner = inset(ground.area, ground.cell - 2)
        (left, top), (right, bottom) = map(ground.cell_at, (inner.topLeft(), inner.bottomRight()))
        cells = product(range(left, right + 1), range(top, bottom + 1))
        return [(x, y) for x, y in cells if 0 < abs(x) + abs(y) <= len(TILES)]

    def _moved(self, tile: str, source: Place, place: Place) -> AlhambraTableau:
        return self.tableau.moved(self.seat, tile, source, place)

    def _carry(self, lifted: str, tile: str, source: Place) -> FreeCarry:
        ground, to = self._ground, partial(partial, self._moved, tile, source)
        fitting = self.player.without(tile).places_for(tile)
        landings = [
            Landing(cell_id(cell), ground.rect_of(cell), to(cell), glows=cell in fitting)
            for cell in sorted(self._cells(), key=lambda cell: cell not in fitting)
        ]
        for place, area in self._trays.items():
            landings.append(Landing(place, area, to(place), glows=True, is_tray=True))
        if source != BOX:
            landings.append(put_away(self, to(BOX)))
        return FreeCarry(self, lifted, TileArt(tile), QSizeF(ground.cell, ground.cell), landings)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        rects = [rect for mark in refusal.marks if (rect := self._ground.rect_of_mark(mark))]
        shown = [rect for rect in rects if self.board_rect.contains(rect.center())]
        return [Blemish(rect) for rect in (*shown, *self._strays)]

    def part_icon(self, part: str) -> Art:
        return PartIcon(part)

    def lines(self) -> list[Line]:
        earlier = [player.points for player in self.tableau.players]
        icon = Picture("icons/log.svg")
        return [*super().lines(), Line("earlier", self.words("earlier"), icon, earlier)]

    def outcome(self) -> str:
        if self.tableau.scoring == FINAL_SCORING:
            return super().outcome()
        return self.words("leads", seats=self.verdict.winners)

    def settings_height(self) -> float:
        return 116

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("settings", Panel(PALETTE, self.words("which")), area)
        scorings, points = rows(inset(area, 10, TITLE_HEIGHT + 4), [32, REST], 12)
        yield from choices(
            self,
            "scoring",
            scorings,
            {number: self.words(f"scoring.{number}") for number in range(1, FINAL_SCORING + 1)},
            self.tableau.scoring,
            lambda number: self.change(replace(self.tableau, scoring=number)),
        )
        title, figure = columns(points, [REST, 130], 6)
        words = Label(self.words("points_before"), 14, PALETTE.ink, "left", wrap=True)
        yield Sprite("points:title", words, inset(title, 0, -4, -4), 1)
        yield from counter(
            self,
            "earlier",
            figure,
            self.player.points,
            (0, MOST_POINTS),
            lambda value: self.change_player(replace(self.player, points=value), "points"),
        )


SCORER = AlhambraScorer
