"""The majorities as they stand, and the sheet that counts out a scoring."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.views.alhambra.art import PALETTE
from boardgames_qt.views.alhambra.majority_table import Style, majority_table
from boardgames_qt.views.alhambra.regions.base import (
    AlhambraRegion,
    Context,
    ScoringSheetKey,
    announcements,
)
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Panel
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Sprite

_STANDING = Style("majority", z=1, text=14, name_width=82, head=46, row=24)
_STANDING_LARGE = _STANDING._replace(text=16, name_width=96, head=54, row=28)
_LARGE_FROM = 590  # the panel's width
_COUNTING_WIDTH = 900
_COUNTING = Style(
    "scoring",
    Z_ABOVE_CURTAIN + 1,
    text=19,
    name_width=124,
    head=66,
    row=40,
    pause=550,
)


def _standing_style(width: float) -> Style:
    return _STANDING_LARGE if width >= _LARGE_FROM else _STANDING


class Majorities(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._forecast = self.bind(zones.forecast)
        self._held = self.bind(zones.scorings)
        self._leftovers = self.bind(zones.leftovers)
        self._seating = self.bind(zones.seating)

    def height(self, width: float) -> float:
        holders = len(self._forecast.only.scoring.counts[WALL])
        return TITLE_HEIGHT + 10 + _standing_style(width).height(holders)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        forecast = self._forecast.only
        held = [row.scoring for row in self._held]
        note = "" if self._seating.only.is_over else forecast.description(tr)
        yield Sprite("majorities", Panel(PALETTE, tr("alhambra_table.majorities"), note), area)
        if held:
            yield Sprite(
                "scorings",
                ButtonFace(PALETTE, tr("alhambra_table.scorings")),
                QRectF(area.x() + 6, area.y() + TITLE_HEIGHT + 12, 76, 26),
                1,
                tip=tr("alhambra_table.scorings_tip"),
                click=self._show_again,
            )
        inner = inset(area, 7, TITLE_HEIGHT + 4)
        yield from majority_table(inner, forecast.scoring, held, tr, _standing_style(area.width()))

    def _show_again(self) -> None:
        self.sheets.drop_announcements()
        self.sheets.announce(announcements(self._held, bool(self._leftovers)))


class ScoringSheet(AlhambraRegion):
    """The scoring that is being announced, with the totals as they then stood."""

    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._held = self.bind(zones.scorings)
        self._announced = self.watch(lambda: context.sheets.announcement)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        key = self._announced()
        if not isinstance(key, ScoringSheetKey):
            return
        so_far = [row for row in self._held if row.scoring.number <= key.number]
        held = [row.scoring for row in so_far]
        height = _COUNTING.height(len(held[-1].counts[WALL]))
        frame, table = self.announcement(area, _COUNTING_WIDTH, height, so_far[-1].name(self.tr))
        yield from frame
        style = _COUNTING._replace(id=f"scoring:{key.number}")
        yield from majority_table(table, held[-1], held, self.tr, style)
