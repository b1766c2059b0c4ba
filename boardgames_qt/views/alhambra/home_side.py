"""The middle of the table: the palace of the seat in front, its trays and its hand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.alhambra.components import CURRENCIES
from boardgames_qt.models.alhambra.money import in_currency, worth
from boardgames_qt.models.alhambra.palace import cell_id, palace_of, parse_cell
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import RESERVE
from boardgames_qt.views.alhambra import art, gestures
from boardgames_qt.views.alhambra.art import PALETTE
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, layout_of, part_mark, tile_sprite
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, columns, fanned, inset, packed, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import PAPER_INK

if TYPE_CHECKING:
    from boardgames_qt.views.alhambra.table import AlhambraTable

_LARGEST_CELL, _TRAY_WIDTH, _GHOST_OPACITY = 104, 112, 0.72


class HomeSide:
    def __init__(self, table: AlhambraTable) -> None:
        self._table = table
        self.board = PalaceBoard(QRectF(), [], _LARGEST_CELL)
        self.hand_rect = QRectF()
        self.card_size = QSizeF(64, 64 / art.CARD_ASPECT)
        self.card_spots: dict[str, QRectF] = {}
        self.reserve_spots: dict[str, QRectF] = {}

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        upper, self.hand_rect = rows(area, [REST, 144], 8)
        ground, trays = columns(upper, [REST, _TRAY_WIDTH], 8)
        bought, reserve = rows(trays, [142, REST], 8)
        self._table.trays |= {gestures.UNDECIDED: bought, RESERVE: reserve}
        yield from self._palace(ground)
        yield from self._bought(bought)
        yield from self._reserve(reserve)
        yield from self._hand(self.hand_rect)

    def _palace(self, area: QRectF) -> Iterator[Sprite]:
        table, tr, seat = self._table, self._table.tr_, self._table.session.seat
        built, plan = palace_of(layout_of(table.models.palaces[seat].rows)), table.plan
        planned = palace_of(plan.layout)
        cells = [*planned.tiles, *(cell for cell, _, _ in planned.openings)]
        self.board = board = PalaceBoard(inset(area, 12, 34), cells, _LARGEST_CELL, margin=0.15)
        yield Sprite("ground", art.Ground(), area)
        owner = SeatName(seat, tr("alhambra_table.palace_of", seat=seat), PAPER_INK, 14, bold=True)
        yield Sprite("ground:owner", owner, QRectF(area.x() + 14, area.y() + 10, 260, 22), 1)
        for cell, _, _ in planned.openings:
            yield Sprite(f"plot:{cell_id(cell)}", art.Plot(), board.rect_of(cell), 2)
        for sprite, tile in zip(
            board.tiles(built, seat, 10, tr), built.tiles.values(), strict=True
        ):
            sprite.grab = partial(gestures.grab_own_tile, table, tile)
            yield sprite
        for move in plan.moves:
            if cell_ := parse_cell(move.place):
                yield from self.ghost(move.piece, board.rect_of(cell_))
        yield from board.wall(built, "wall", 12, part_mark(seat, WALL))

    def ghost(self, tile: str, rect: QRectF) -> Iterator[Sprite]:
        """A tile that is only meant to go there."""
        sprite = self._unplaced(tile, rect)
        sprite.opacity, sprite.tip = (
            _GHOST_OPACITY,
            self._table.tr_("alhambra_table.ghost_tip", tile=tile),
        )
        yield sprite
        yield Sprite(f"frame:{tile}", art.Frame(), rect, 11, glides=True)

    def _unplaced(self, tile: str, rect: QRectF) -> Sprite:
        sprite = tile_sprite(tile, rect, 10, self._table.tr_)
        sprite.grab = partial(gestures.grab_bought_tile, self._table, tile)
        return sprite

    def _tray(
        self, name: str, area: QRectF, is_empty: bool, active: bool = False
    ) -> Iterator[Sprite]:
        tr = self._table.tr_
        yield Sprite(name, Panel(PALETTE, tr(f"alhambra_table.{name}"), active=active), area)
        if is_empty:
            note = Label(tr(f"alhambra_table.{name}_note"), 12, PALETTE.faint_ink, wrap=True)
            yield Sprite(f"{name}:note", note, inset(area, 8, TITLE_HEIGHT), 1)

    def _bought(self, area: QRectF) -> Iterator[Sprite]:
        unplanned = self._table.plan.failed
        yield from self._tray("bought", area, not unplanned, active=bool(unplanned))
        spots = packed(inset(area, 8, TITLE_HEIGHT + 6), len(unplanned), 92, 4)
        for entry, spot in zip(unplanned, spots, strict=True):
            yield self._unplaced(entry.tile, spot)

    def _reserve(self, area: QRectF) -> Iterator[Sprite]:
        table = self._table
        kept = [row.id for row in table.models.reserves[table.session.seat].rows]
        planned = [move.piece for move in table.plan.moves if move.place == RESERVE]
        yield from self._tray("reserve", area, not kept and not planned)
        # The foot stays free, to drop on without swapping.
        spots = packed(inset(area, 8, TITLE_HEIGHT + 6, 50), len(kept) + len(planned), 76, 5)
        self.reserve_spots = dict(zip(kept, spots, strict=False))
        for tile, spot in self.reserve_spots.items():
            sprite = tile_sprite(tile, spot, 10, table.tr_)
            sprite.grab = partial(gestures.grab_own_tile, table, tile)
            yield sprite
        for tile, spot in zip(planned, spots[len(kept) :], strict=True):
            yield from self.ghost(tile, spot)

    def _hand(self, area: QRectF) -> Iterator[Sprite]:
        table, draft = self._table, self._table.draft
        take = table.take_chosen if draft.taking else None
        yield Sprite("hand", Panel(PALETTE, active=bool(take)), area, click=take)
        if table.session.viewer is None:
            note = Label(table.tr_("alhambra_table.hand_hidden"), 14, PALETTE.faint_ink)
            yield Sprite("hand:hidden", note, area, 1)
            return
        hand = [row.id for row in table.models.hand.rows]
        purses = [in_currency(hand, currency) for currency in CURRENCIES]
        inner, gap, width = inset(area, 10, 14, 4), 12, self.card_size.width()
        overlapping = [max(len(purse) - 1, 0) for purse in purses]
        spare = inner.width() - len(purses) * width - (len(purses) - 1) * gap
        step = min(spare / max(sum(overlapping), 1), width + 4)
        slack = (spare - step * sum(overlapping)) / len(purses)
        groups = columns(inner, [width + step * count + slack for count in overlapping], gap)
        for currency, purse, group in zip(CURRENCIES, purses, groups, strict=True):
            cards, foot = rows(group, [REST, 24])
            name = table.tr_(f"alhambra.currency.{currency}")
            tip = "" if take else table.tr_("alhambra_table.purse", name=name, total=worth(purse))
            yield Sprite(f"purse:{currency}", art.Purse(currency, worth(purse)), foot, 1, tip=tip)
            for card, spot in zip(
                purse,
                fanned(inset(cards, slack / 2, 0, 0), len(purse), self.card_size),
                strict=True,
            ):
                chosen, self.card_spots[card] = card in draft.paying, spot
                yield Sprite(
                    card,
                    table.card_art(card, chosen),
                    spot.translated(0, -16 * chosen),
                    20,
                    glides=True,
                    zoom=(table.card_art(card), art.LARGE_CARD),
                    zoom_beside=area,
                    click=partial(gestures.click_hand_card, table, card),
                    grab=partial(gestures.grab_hand_card, table, card),
                )
