"""How Alhambra's table is divided, by the window's size and the number of rivals."""

from __future__ import annotations

from math import ceil

from PySide6.QtCore import QRectF

from boardgames_qt.views.table.layout import REST, along, columns, rows
from boardgames_qt.views.table.scaling import is_roomy

_GAP = 8
_LEAST_WIDTH = 1350
_MARKETS_WIDTH = 256
_STANDINGS_WIDTH = 520
_TRAY_DEPTH = 104
_IN_A_ROW = 3  # the most rivals side by side
_TALL = 1.4  # height over width, from which a row of rivals would be slivers
_WIDE_JOURNAL = 220  # its least height across the whole column
_NARROW_JOURNAL = 280
_ROOMY_JOURNAL = 300
# By the number of rivals: the shares of the width for their column and for the majorities'.
_ROOMY_SHARES = {3: (0.22, 0.295), 4: (0.19, 0.295), 5: (0.165, 0.335)}


class Columns:
    """The markets, the seat in front, and the majorities above the journal.

    A roomy table with many rivals has one more, between the last two, for them alone.
    """

    def __init__(self, area: QRectF, rivals: int) -> None:
        extra = max(area.width() - _LEAST_WIDTH, 0)
        markets = _MARKETS_WIDTH + min(extra * 0.07, 60)
        self.rivals: QRectF | None = None
        if not is_roomy(area) or rivals not in _ROOMY_SHARES:
            widths = [markets, REST, _STANDINGS_WIDTH + extra * 0.55]
            self.markets, self.home, self.standings = columns(area, widths, _GAP)
            return
        rivals_share, standings_share = _ROOMY_SHARES[rivals]
        widths = [markets, REST, area.width() * rivals_share, area.width() * standings_share]
        self.markets, self.home, self.rivals, self.standings = columns(area, widths, _GAP)


def market_display_and_supply(column: QRectF) -> list[QRectF]:
    card_row = 144 * column.width() / _MARKETS_WIDTH
    return rows(column, [REST, card_row, 128], _GAP)


def palace_and_trays(area: QRectF) -> list[QRectF]:
    """The palace, the purchases and the reserve. The trays take from the palace's longer side."""
    if area.height() > area.width() * 1.1:
        palace, trays = rows(area, [REST, _TRAY_DEPTH], _GAP)
        return [palace, *columns(trays, [trays.width() * 0.36, REST], _GAP)]
    palace, trays = columns(area, [REST, _TRAY_DEPTH], _GAP)
    return [palace, *rows(trays, [142, REST], _GAP)]


def panels_and_journal(
    corner: QRectF, column: QRectF | None, count: int
) -> tuple[list[QRectF], QRectF]:
    """Places for the rivals and the collector. `corner` is what lies below the majorities."""
    if column is not None:
        return _in_a_column(corner, column, count)
    if corner.height() > corner.width() * _TALL:
        return _in_pairs(corner, count)
    if count > _IN_A_ROW:
        return _round_the_journal(corner, count)
    height = max(corner.height() * 0.45, _WIDE_JOURNAL)
    row, journal = rows(corner, [REST, height], _GAP)
    return columns(row, [REST] * count, _GAP), journal


def _in_pairs(corner: QRectF, count: int) -> tuple[list[QRectF], QRectF]:
    above, journal = rows(corner, [REST, max(corner.height() * 0.3, _ROOMY_JOURNAL)], _GAP)
    panels: list[QRectF] = []
    for row in rows(above, [REST] * ceil(count / 2), _GAP):
        panels += columns(row, [REST] * min(count - len(panels), 2), _GAP)
    return panels, journal


def _round_the_journal(corner: QRectF, count: int) -> tuple[list[QRectF], QRectF]:
    height = max(corner.height() * 0.6, _NARROW_JOURNAL)
    row, foot = rows(corner, [REST, height], _GAP)
    above = columns(row, [REST] * _IN_A_ROW, _GAP)
    side, journal = columns(foot, [above[0].width(), REST], _GAP)
    return [*above, *rows(side, [REST] * (count - _IN_A_ROW), _GAP)], journal


def _in_a_column(corner: QRectF, column: QRectF, count: int) -> tuple[list[QRectF], QRectF]:
    panels = rows(column, [REST] * (count // 2 + 1), _GAP)
    height = max(corner.height() * 0.46, _ROOMY_JOURNAL)
    row, journal = rows(corner, [REST, height], _GAP)
    return [*panels, *columns(row, [REST] * (count - len(panels)), _GAP)], journal


def rival_and_collector(first: QRectF, second: QRectF) -> list[QRectF]:
    """Two equal panels divided anew, since a heap of tiles needs less room than a palace."""
    both = first.united(second)
    return along(both, [REST, max(both.width(), both.height()) * 0.36], _GAP)
