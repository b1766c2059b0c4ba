"""The right of the table: the majorities, a strip for each opponent, and room for the log."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, TILES
from boardgames_qt.models.alhambra.palace import palace_of
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE
from boardgames_qt.views.alhambra import art
from boardgames_qt.views.alhambra.art import PALETTE
from boardgames_qt.views.alhambra.majorities import Style, majority_table
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, layout_of, part_mark, tile_sprite
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, packed, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.alhambra.table import AlhambraTable

_MAJORITIES = Style("majority", z=1, text=14, name_width=82, head=46, row=24)
_LOG_SHARE = 0.34  # of the height below the majorities
_TALLEST_ROW = 270


class RivalsSide:
    def __init__(self, table: AlhambraTable) -> None:
        self._table = table
        self.log_rect = QRectF()
        self.strips: dict[int, QRectF] = {}

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        (supply,), players = table.models.supply.rows, table.models.players.rows
        scoring = supply.next_scoring
        height = TITLE_HEIGHT + 10 + _MAJORITIES.height(len(scoring.counts[WALL]))
        majorities, below = rows(area, [height, REST], 8)
        tallest = _TALLEST_ROW if len(players) == 3 else below.height()  # two narrow strips
        strips_height = min(below.height() * (1 - _LOG_SHARE), tallest)
        strips, self.log_rect = rows(below, [strips_height, REST], 8)

        note = (
            "" if table.session.match.finished else tr(f"alhambra_table.would_pay.{scoring.number}")
        )
        yield Sprite(
            "majorities", Panel(PALETTE, tr("alhambra_table.majorities"), note), majorities
        )
        if supply.held:
            title = QRectF(majorities.x() + 6, majorities.y() + TITLE_HEIGHT + 12, 76, 26)
            face = ButtonFace(PALETTE, tr("alhambra_table.scorings"))
            tip, show = tr("alhambra_table.scorings_tip"), table.show_scorings_again
            yield Sprite("scorings", face, title, 1, tip=tip, click=show)
        yield from majority_table(
            inset(majorities, 7, TITLE_HEIGHT + 4), scoring, supply.held, tr, _MAJORITIES
        )

        front, seats = table.session.seat, len(players)
        rivals = [(front + step) % seats for step in range(1, seats)]
        has_collector = len(scoring.counts[WALL]) > seats
        if has_collector:
            strips, collector = columns(strips, [REST, 150], 6)
            yield from self._collector(collector)
        across = len(rivals) if len(rivals) <= 2 else ceil(len(rivals) / 2)
        spots = grid(strips, across, ceil(len(rivals) / across), 6)
        self.strips = dict(zip(rivals, spots, strict=False))
        if len(spots) > len(rivals):  # an odd one out takes the spare room
            self.strips[rivals[-1]] = spots[-2].united(spots[-1])
        for seat, spot in self.strips.items():
            yield from self._strip(seat, spot)

    def _strip(self, seat: int, area: QRectF) -> Iterator[Sprite]:
        table, tr, models = self._table, self._table.tr_, self._table.models
        cards = models.players.rows[seat].cards
        aside = [row.id for row in models.reserves[seat].rows]
        tip = tr("alhambra_table.rival_tip", seat=seat, cards=cards, reserve=len(aside))
        panel = Panel(PALETTE, active=table.session.deciding_seat == seat)
        yield Sprite(f"rival:{seat}", panel, area, tip=tip, click=partial(table.open_sheet, seat))

        aside += [row.id for row in models.unplaced.rows if row.seat == seat]
        head, ground, foot = rows(inset(area, 6, 3, 5), [22, REST, 18], 2)
        name, back, count = columns(head, [REST, 11, 18], 2)
        yield Sprite(f"rival:{seat}:name", SeatName(seat, tr.names[seat], PALETTE.ink), name, 1)
        yield Sprite(f"rival:{seat}:back", art.CardBack(), fitted(back, art.CARD_ASPECT), 1)
        yield Sprite(f"rival:{seat}:cards", Label(str(cards), 13, PALETTE.ink), count, 1)
        palace = palace_of(layout_of(models.palaces[seat].rows))
        ground = ground if aside else ground.united(foot)
        yield Sprite(f"rival:{seat}:ground", art.Ground(plain=True), ground, 1)
        board = PalaceBoard(inset(ground, 4), palace.tiles, 56)
        tiles = list(board.tiles(palace, seat, 10, tr))
        spots = packed(foot, len(aside), 18, 2)
        tiles += [tile_sprite(tile, spot, 10, tr) for tile, spot in zip(aside, spots, strict=True)]
        for sprite in tiles:
            sprite.tip, sprite.zoom = "", None  # or it would take the click meant for the strip
            yield sprite
        yield from board.wall(palace, f"wall:{seat}", 12, part_mark(seat, WALL), counted=False)

    def _collector(self, area: QRectF) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        table.trays[COLLECTOR_PLACE] = area
        panel = Panel(PALETTE, tr("alhambra_table.collector"))
        yield Sprite("collector", panel, area, tip=tr("alhambra_table.collector_tip"))
        held = sorted(
            (row.id for row in table.models.collector.rows),
            key=lambda t: KINDS.index(TILES[t].kind),
        )
        planned = [move.piece for move in table.plan.moves if move.place == COLLECTOR_PLACE]
        ground = inset(area, 6, TITLE_HEIGHT + 1, 5)
        yield Sprite("collector:ground", art.Ground(plain=True), ground, 1)
        spots = packed(inset(ground, 4), len(held) + len(planned), 43)
        for tile, spot in zip(held, spots, strict=False):
            sprite = tile_sprite(tile, spot, 10, tr)
            sprite.marks += (part_mark(len(table.models.players.rows), TILES[tile].kind),)
            yield sprite
        for tile, spot in zip(planned, spots[len(held) :], strict=True):
            yield from table.home.ghost(tile, spot)
