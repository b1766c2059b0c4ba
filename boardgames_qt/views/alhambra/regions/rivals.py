"""A strip for each opponent and for the collector, and the sheet that enlarges a palace."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, TILES
from boardgames_qt.models.alhambra.palace import palace_of
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.alhambra.art import CARD_ASPECT, PALETTE, CardBack, Ground
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, layout_of, tile_sprite
from boardgames_qt.views.alhambra.places import LARGEST_CELL
from boardgames_qt.views.alhambra.regions.base import AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, SeatName
from boardgames_qt.views.table.layout import (
    REST,
    along,
    columns,
    fanned,
    fitted,
    inset,
    packed,
    rows,
)
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import part_mark

_LARGEST_TILE = 72
_LARGE_STRIP = 200
_TALLEST_CARD = 84


def _ground_and_shelf(body: QRectF, tiles_aside: int) -> list[QRectF]:
    """The shelf is for the tiles outside the palace, and takes from its longer side."""
    if not tiles_aside:
        return [body, QRectF()]
    depth = min(max(min(body.width(), body.height()) * 0.16, 22), 56)
    return along(body, [REST, depth], 4)


def _caption_and_rest(shelf: QRectF) -> list[QRectF]:
    if shelf.width() > shelf.height():
        return columns(shelf, [56, REST])
    return rows(shelf, [20, REST])


def _open_hand(
    tr: Narrator, id_: str, cards: tuple[str, ...], area: QRectF, z: float
) -> Iterator[Sprite]:
    spots = fanned(area, len(cards), fitted(area, CARD_ASPECT).size(), 2)
    for card, spot in zip(cards, spots, strict=True):
        yield Sprite(f"{id_}:{card}", card_art(tr, card), spot, z)


class RivalStrip(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._player = self.bind(zones.players[seat])
        self._tiles = self.bind(zones.palaces[seat])
        self._reserve = self.bind(zones.reserves[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        seat = self._seat
        player = self._player.only
        id_ = f"rival:{seat}"
        yield Sprite(
            id_,
            Panel(PALETTE, active=player.is_deciding),
            area,
            tip=player.description(self.tr),
            click=partial(self.sheets.toggle, seat),
        )
        head, body = rows(inset(area, 6, 3, 5), [22, REST], 2)
        name, back, count = columns(head, [REST, 11, 18], 2)
        yield Sprite(
            f"{id_}:name",
            SeatName(self.tr.looks[seat], player.name(self.tr), PALETTE.ink),
            name,
            1,
            silent=True,
        )
        yield Sprite(f"{id_}:back", CardBack(), fitted(back, CARD_ASPECT), 1)
        yield Sprite(
            f"{id_}:cards", Label(str(player.cards), 13, PALETTE.ink), count, 1, silent=True
        )

        if player.open_hand:
            body, hand = rows(body, [REST, min(body.height() * 0.25, _TALLEST_CARD)], 3)
            yield from _open_hand(self.tr, id_, player.open_hand, hand, 10)
        aside = [*self._reserve.ids, *player.unplaced]
        ground, shelf = _ground_and_shelf(body, len(aside))
        yield Sprite(f"{id_}:ground", Ground(plain=True), ground, 1)
        palace = palace_of(layout_of(self._tiles))
        is_large = min(body.width(), body.height()) >= _LARGE_STRIP
        board = PalaceBoard(inset(ground, 11 if is_large else 4), palace.tiles, _LARGEST_TILE)
        tiles = list(board.tiles(palace, seat, 10, self.tr))
        if is_large and self._reserve:
            caption, shelf = _caption_and_rest(shelf)
            words = Label(self.tr("alhambra_table.reserve"), 12, PALETTE.faint_ink)
            yield Sprite(f"{id_}:reserve", words, caption, 1)
        for tile, spot in zip(aside, packed(shelf, len(aside), _LARGEST_TILE, 3), strict=True):
            row = said("spoken.alhambra.aside")
            tiles.append(replace(tile_sprite(tile, spot, 10, self.tr), row=row))
        for sprite in tiles:
            yield replace(sprite, tip="", zoom=None)  # or it would take the strip's click
        counted = is_large and self.tr.aids.live_score
        yield from board.wall(palace, f"wall:{seat}", 12, part_mark(seat, WALL), counted)

    def heading(self) -> str:
        return self.tr("spoken.part.rival", seat=self._seat)


class Collector(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._place_in_scorings = len(zones.players)
        self._tiles = self.bind(zones.collector)
        self._intention = self.bind(zones.intention)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.places.trays[COLLECTOR_PLACE] = area
        panel = Panel(PALETTE, self.tr("alhambra_table.collector"))
        yield Sprite("collector", panel, area, tip=self.tr("alhambra_table.collector_tip"))
        ground = inset(area, 6, TITLE_HEIGHT + 1, 5)
        yield Sprite("collector:ground", Ground(plain=True), ground, 1)
        held = sorted(self._tiles.ids, key=lambda tile: KINDS.index(TILES[tile].kind))
        planned = self._intention.only.tiles_for(COLLECTOR_PLACE)
        spots = packed(inset(ground, 4), len(held) + len(planned), _LARGEST_TILE)
        for tile, spot in zip(held, spots, strict=False):
            sprite = tile_sprite(tile, spot, 10, self.tr)
            sprite.marks += (part_mark(self._place_in_scorings, TILES[tile].kind),)
            yield sprite
        for tile, spot in zip(planned, spots[len(held) :], strict=True):
            yield from self.planned_tile(tile, spot)


class RivalSheet(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._tiles = self.bind(zones.palaces[seat])
        self._reserve = self.bind(zones.reserves[seat])
        self._player = self.bind(zones.players[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        z = Z_PANEL
        yield from self.frame("sheet", area, z, tr("alhambra_table.palace_of", seat=self._seat))
        ground, reserve = along(inset(area, 12, 42), [REST, 112], 8)
        if cards := self._player.only.open_hand:
            ground, hand = rows(ground, [REST, _TALLEST_CARD], 8)
            yield from _open_hand(tr, "sheet", cards, hand, z + 2)
        yield Sprite("sheet:ground", Ground(), ground, z + 1)
        palace = palace_of(layout_of(self._tiles))
        board = PalaceBoard(inset(ground, 24), palace.tiles, LARGEST_CELL)
        yield from board.tiles(palace, self._seat, z + 2, tr, "sheet:")
        mark = part_mark(self._seat, WALL)
        yield from board.wall(palace, "sheet:wall", z + 3, mark, tr.aids.live_score)
        yield Sprite("sheet:reserve", Panel(PALETTE, tr("alhambra_table.reserve")), reserve, z + 1)
        spots = packed(inset(reserve, 8, TITLE_HEIGHT + 6), len(self._reserve), 76, 5)
        for tile, spot in zip(self._reserve.ids, spots, strict=True):
            yield tile_sprite(tile, spot, z + 2, tr, "sheet:")
