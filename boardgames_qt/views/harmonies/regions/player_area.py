"""The regions that show one seat at full size: the seat in front, or a rival on a sheet."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.places import PlayerLayout
from boardgames_qt.views.harmonies.regions.base import Context
from boardgames_qt.views.harmonies.regions.board import Board, TakenTray
from boardgames_qt.views.harmonies.regions.held_cards import HeldCards
from boardgames_qt.views.harmonies.regions.score import MarksSwitch, ScorePanel
from boardgames_qt.views.harmonies.zones import SeatZones, Zones
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sheets import sheet_frame
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import copies

_SHEET_LIFT = Z_PANEL + 1


def sheet_layout(area: QRectF, side: str) -> PlayerLayout:
    return PlayerLayout(inset(area, 10, 40), side, _SHEET_LIFT)


class PlayerArea:
    def __init__(self, context: Context, zones: Zones, owned: SeatZones) -> None:
        self._taken = TakenTray(context, zones, owned)
        self._cards = HeldCards(context, zones, owned)
        self._board = Board(context, zones, owned)
        self._score = ScorePanel(context, owned)

    def sprites(self, layout: PlayerLayout) -> Iterator[Sprite]:
        yield from self._taken.sprites(layout.taken)
        yield from self._cards.sprites(layout.cards)
        yield from self._board.sprites(layout.valley)
        yield from self._score.sprites(layout.score)


class RivalSheet:
    """A rival's area, only to be looked at."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        self._context = context
        self._seat = seat
        self._area = PlayerArea(context, zones, zones.rivals[seat])
        self._marks_switch = MarksSwitch(context, "sheet:marks", _SHEET_LIFT)

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        tr = self._context.words()
        layout = sheet_layout(area, self._context.side)
        title = tr("harmonies_table.board_of", seat=self._seat)
        close = self._context.sheets.close_top
        yield from sheet_frame("sheet", area, Z_PANEL, title, close, PALETTE, tr)
        yield from copies("sheet", self._area.sprites(layout), _SHEET_LIFT)
        yield from self._marks_switch.sprites(layout.score)
