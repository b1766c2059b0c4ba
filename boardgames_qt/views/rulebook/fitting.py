"""How diagrams and tables are broken up to fit a page's width."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from boardgames_qt.views.rulebook.book import Captioned
from boardgames_qt.views.rulebook.figures import Diagram, Table
from boardgames_qt.views.rulebook.markup import plain
from boardgames_qt.views.table.text import text_width

T = TypeVar("T")
Shown = tuple[Diagram, str]  # with its caption

GAP = 10
PLATE_MARGIN = 16
_CAPTION_WIDTH = 200
_LEAST_ZOOM = 0.74  # at which diagrams may still share a row


def chunked(things: Sequence[T], across: int) -> list[Sequence[T]]:
    return [things[start : start + across] for start in range(0, len(things), across)]


def _cell_width(cell: str) -> float:
    """The least that it needs: that of its longest word."""
    return max((text_width(word, 14, True) for word in plain(cell).split()), default=0) + 16


def folded(table: Table, width: float) -> list[Table]:
    """A table of too many columns goes on below itself, with its first column again."""
    columns = len(table.rows[0]) - 1
    first = max(_cell_width(row[0]) for row in table.rows)
    widest = max(_cell_width(cell) for row in table.rows for cell in row[1:])
    parts = ceil(columns / max((width - first) // widest, 1))
    each = ceil(columns / parts)
    return [
        Table([[row[0], *row[start : start + each]] for row in table.rows], table.is_prose)
        for start in range(1, columns + 1, each)
    ]


def rows_that_fit(figures: Sequence[Captioned], width: float) -> list[Sequence[Shown]]:
    """As few rows as leave every diagram large enough, and those about equally long."""
    shown = [(f.block, f.caption) for f in figures if isinstance(f.block, Diagram)]
    for count in range(1, len(shown)):
        rows = chunked(shown, ceil(len(shown) / count))
        if all(zoom_in(row, width) >= _LEAST_ZOOM for row in rows):
            return rows
    return chunked(shown, 1)


def natural_widths(row: Sequence[Shown]) -> list[float]:
    """A narrow diagram is given room for its caption."""
    widest = max(diagram.scene.width for diagram, _ in row)
    return [max(diagram.scene.width, min(widest, _CAPTION_WIDTH)) for diagram, _ in row]


def zoom_in(row: Sequence[Shown], width: float) -> float:
    return (width + GAP - len(row) * (2 * PLATE_MARGIN + GAP)) / sum(natural_widths(row))
