"""How Harmonies' table is divided, by the window's size and the number of rivals."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.views.table.layout import REST, columns, grid, rows
from boardgames_qt.views.table.scaling import is_roomy

_GAP = 8
_LEAST_WIDTH = 1350
_SUNS_HEIGHT = 170
_WIDE_JOURNAL = 220  # its least height in a column of 400
_ROOMY_JOURNAL = 300
_JOURNAL_SHARE = 0.3
# By the number of rivals: the side column's least width, and its share of any more.
_SIDE_WIDTHS = {0: (320, 0.4), 1: (400, 0.34), 2: (400, 0.62), 3: (400, 0.64)}


class TableLayout:
    """`panels` are the rivals', or in a solo game the one of the suns."""

    def __init__(self, area: QRectF, rivals: int) -> None:
        extra = max(area.width() - _LEAST_WIDTH, 0)
        least, share = _SIDE_WIDTHS[rivals]
        width = least + extra * share
        main, side = columns(area, [REST, width], _GAP)
        markets_height = min(main.width() * 0.205, area.height() * 0.3)
        markets, self.home = rows(main, [markets_height, REST], _GAP)
        self.tokens, self.row = columns(markets, [markets.width() * 0.375, REST], _GAP)
        *self.panels, self.journal = _panels_and_journal(side, rivals, is_roomy(area))


def _panels_and_journal(side: QRectF, rivals: int, roomy: bool) -> list[QRectF]:
    if not rivals:
        return rows(side, [_SUNS_HEIGHT, REST], _GAP)
    if roomy and rivals == 3:
        return grid(side, 2, 2, _GAP)
    journal = max(side.height() * _JOURNAL_SHARE, _ROOMY_JOURNAL if roomy else _WIDE_JOURNAL)
    return rows(side, [*[REST] * rivals, journal], _GAP)
