"""The final count, part by part and then the winner, for a game with no sheet of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.values import Score
from boardgames_qt.views.table.arts import Halo, Label, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Art, Sprite
from boardgames_qt.views.table.table import AnyTable

_Z = Z_ABOVE_CURTAIN
_PART_WIDTH = 190
_SEAT_WIDTH = 150
_LINE = 40
_TOTAL = 56
_MARGIN = 24
_TITLE = 42
_PAUSE_MS = 550


def count_sheet(
    table: AnyTable,
    scores: Sequence[Score],
    winners: Sequence[int],
    area: QRectF,
    close: Callable[[], object],
) -> Iterator[Sprite]:
    tr = table.tr_
    palette = table.palette
    parts = {part: name for part in scores[0].parts if (name := table.part_name(part))}
    heights = [_LINE] * (len(parts) + 1) + [_TOTAL, _LINE]
    width = _PART_WIDTH + _SEAT_WIDTH * len(scores) + 2 * _MARGIN
    sheet = around(area.center(), width, _TITLE + sum(heights) + _MARGIN)
    yield from table.sheet("count", sheet, _Z, tr("journal.count.title"), close)
    body = inset(sheet, _MARGIN, _TITLE, _MARGIN)

    def line(number: int, name: Art, cells: Sequence[Art]) -> Iterator[Sprite]:
        spots = columns(rows(body, heights)[number], [_PART_WIDTH, *[REST] * len(scores)])
        for column, (art, spot) in enumerate(zip((name, *cells), spots, strict=True)):
            delay = number * _PAUSE_MS if column else 0
            yield Sprite(f"count:{number}:{column}", art, spot, _Z + 2, delay=delay)

    _, *seat_columns = columns(body, [_PART_WIDTH, *[REST] * len(scores)])
    for seat, column in enumerate(seat_columns):
        owner = SeatName(tr.looks[seat], tr.names[seat], tr.looks[seat].colour, 17, bold=True)
        spot = QRectF(column.x() + 26, column.y(), column.width() - 32, _LINE)
        yield Sprite(f"count:name:{seat}", owner, spot, _Z + 2)
    for number, (part, part_name) in enumerate(parts.items(), 1):
        points = [Label(str(score.parts[part]), 19, palette.ink) for score in scores]
        yield from line(number, Label(part_name, 16, palette.faint_ink, "left"), points)
    totals = [Label(str(score.total), 30, palette.accent, bold=True) for score in scores]
    total = Label(tr("journal.count.total"), 19, palette.ink, "left", bold=True)
    yield from line(len(parts) + 1, total, totals)

    last = (len(parts) + 3) * _PAUSE_MS
    for seat in winners:
        column = inset(seat_columns[seat], 6, 0, -6)
        glow = Halo(palette.accent, wash=0.1)
        yield Sprite(f"count:won:{seat}", glow, column, _Z + 1, delay=last)
        words = rows(column, [REST, _LINE])[1]
        verdict = Label(tr("journal.count.winner"), 16, palette.accent, bold=True)
        yield Sprite(f"count:verdict:{seat}", verdict, words, _Z + 2, delay=last)
