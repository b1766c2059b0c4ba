"""The sheet that lays every hand beside the last market's tiles, and shows who wins each."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.views.alhambra.art import CARD_ASPECT, PALETTE, Ground, Purse, Stall, TileArt
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.alhambra.regions.base import LEFTOVERS, AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Leftover, Zones
from boardgames_qt.views.table.arts import Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, fitted, inset, rows
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Sprite

_Z = Z_ABOVE_CURTAIN + 1
_RULE_HEIGHT = 30
_STALL_HEIGHT = 104
_HAND_HEIGHT = 54
_GAP = 4
_NAME_WIDTH = 140
_COLUMN_WIDTH = 280
_PAUSE = 600  # milliseconds from the hands to their verdict, and from that to the next tile


class LeftoverSheet(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._leftovers = self.bind(zones.leftovers)
        self._is_up = self.watch(lambda: context.sheets.announcement == LEFTOVERS)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        if not self._is_up():
            return
        names = self.tr.names
        heights = [_STALL_HEIGHT, *[_HAND_HEIGHT] * len(names)]
        width = _NAME_WIDTH + _COLUMN_WIDTH * max(len(self._leftovers), 1.5)
        height = _RULE_HEIGHT + sum(heights) + _GAP * len(names)
        title = self.tr("alhambra_table.leftovers.title")
        frame, body = self.announcement(area, width, height, title)
        yield from frame

        rule, table = rows(body, [_RULE_HEIGHT, REST])
        words = Label(self.tr("alhambra_table.leftovers.rule"), 14, PALETTE.faint_ink)
        yield Sprite("leftovers:rule", words, inset(rule, 0, -6, 8), _Z)
        side, *tile_columns = columns(table, [_NAME_WIDTH, *[REST] * len(self._leftovers)], 10)
        for seat, spot in enumerate(rows(side, heights, _GAP)[1:]):
            name = SeatName(self.tr.looks[seat], names[seat], PALETTE.ink, 18)
            yield Sprite(f"leftovers:{seat}:name", name, spot, _Z)
        for number, leftover in enumerate(self._leftovers):
            stall, *hands = rows(tile_columns[number], heights, _GAP)
            start = 2 * number * _PAUSE
            yield from self._stall(leftover, stall, start)
            for seat, spot in enumerate(hands):
                yield from self._purse(leftover, seat, spot, start)

    def _stall(self, leftover: Leftover, area: QRectF, start: int) -> Iterator[Sprite]:
        id_ = f"leftovers:{leftover.id}"
        yield Sprite(id_, Stall(leftover.id, leftover.name(self.tr)), area, _Z)
        inner = inset(area, 7)
        words, plinth = columns(inner, [REST, inner.height()], 4)
        yield Sprite(f"{id_}:plinth", Ground(plain=True), plinth, _Z + 1)
        yield Sprite(f"{id_}:tile", TileArt(leftover.tile), inset(plinth, 5), _Z + 2)
        ink = PALETTE.faint_ink if leftover.winner is None else PALETTE.accent
        verdict = Label(leftover.description(self.tr), 16, ink, "left", bold=True, wrap=True)
        yield Sprite(f"{id_}:verdict", verdict, inset(words, 2, 24), _Z + 1, delay=start + _PAUSE)

    def _purse(self, leftover: Leftover, seat: int, area: QRectF, start: int) -> Iterator[Sprite]:
        id_ = f"leftovers:{leftover.id}:{seat}"
        purse = leftover.purses[seat]
        yield Sprite(id_, Panel(PALETTE), area, _Z)
        if seat == leftover.winner:
            lit = Panel(PALETTE, active=True)
            yield Sprite(f"{id_}:won", lit, area, _Z + 1, delay=start + _PAUSE)
        cards, total = columns(inset(area, 8, 3, 3), [REST, 52], 2)
        spots = fanned(cards, len(purse), fitted(cards, CARD_ASPECT).size(), 2)
        for card, spot in zip(purse, spots, strict=True):
            yield Sprite(f"{id_}:{card}", card_art(self.tr, card), spot, _Z + 2, delay=start)
        sum_ = Purse(leftover.id, worth(purse))
        yield Sprite(f"{id_}:total", sum_, around(total.center(), 52, 24), _Z + 2, delay=start)
