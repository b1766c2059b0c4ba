"""The log, drawn on the table: the newest line at the bottom, the wheel to look back."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.bindings.log_model import LogModel
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel
from boardgames_qt.views.table.layout import around, inset
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import draw_text, text_size

_SIZE, _INDENT, _DRAWER_WIDTH = 13, 18, 420


class _Line(Art, frozen=True):
    seat: int | None
    text: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.seat is not None:
            paint.draw_seat_symbol(painter, around(QPointF(7, 10), 12), self.seat)
        words = box.adjusted(_INDENT, 0, 0, 0)
        draw_text(painter, words, self.text, _SIZE, self.colour, "left", wrap=True)


class _Thumb(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw(painter, paint.rounded(box, 1.5), "#55ffffff")


class LogView:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self.model = LogModel(table.session, table)
        self.is_drawer_open = False
        self.rect: QRectF | None = None
        self._hidden_below = 0  # lines scrolled out of sight
        self._reaches_the_top = True
        self.model.modelReset.connect(self._scroll_to_end)

    def _scroll_to_end(self) -> None:
        self._hidden_below = 0

    def toggle_drawer(self) -> None:
        self.is_drawer_open, self._hidden_below = not self.is_drawer_open, 0
        self._table.redraw()

    def scroll(self, lines_back: int) -> None:
        if lines_back < 0 or not self._reaches_the_top:
            self._hidden_below = max(
                min(self._hidden_below + lines_back, len(self.model.events) - 1), 0
            )

    def sprites(self, area: QRectF, covered: QRectF | None = None) -> Iterator[Sprite]:
        """In the table's whole journal, or what is left of it below `covered`."""
        room = self._table.log_area()
        if room is not None and covered is not None and covered.intersects(room):
            room = room.adjusted(0, covered.bottom() + 6 - room.top(), 0, 0)
        return self.sprites_in(area, room if room and room.height() > TITLE_HEIGHT else None)

    def sprites_in(self, area: QRectF, room: QRectF | None) -> Iterator[Sprite]:
        table, title = self._table, self._table.tr_("table.log")
        self.rect, z = room if table.log_area() else None, 0.0
        if self.is_drawer_open:
            self.rect = area.adjusted(area.width() - _DRAWER_WIDTH, 0, 0, 0)
            z = Z_ABOVE_CURTAIN + 100
            yield from table.sheet("log", self.rect, z, title, self.toggle_drawer)
        elif self.rect is not None:
            yield Sprite("log", Panel(table.palette, title), self.rect, z)
        if self.rect is not None:
            box = inset(self.rect, 9, TITLE_HEIGHT + (10 if z else 1), 6)
            if box.height() > _SIZE * 2:
                yield from self._lines(box, z + 1)

    def _lines(self, box: QRectF, z: float) -> Iterator[Sprite]:
        palette, events = self._table.palette, self.model.events
        last = len(events) - 1 - self._hidden_below
        lines: list[tuple[int, _Line, float]] = []
        used = 0.0
        for row in range(last, -1, -1):
            seat = events[row].seat
            line = _Line(
                seat, self.model.text(row), palette.accent if seat is None else palette.ink
            )
            height = text_size(line.text, _SIZE, box.width() - _INDENT - 4).height() + 3
            if used + height > box.height():
                break
            lines.append((row, line, height))
            used += height
        self._reaches_the_top = len(lines) > last
        top = box.top() if self._reaches_the_top else box.bottom() - used
        for row, line, height in reversed(lines):
            rect = QRectF(box.x(), top, box.width() - 4, height)
            yield Sprite(f"log:{row}", line, rect, z, lights=self._table.marks_of(events[row]))
            top += height
        if len(lines) < len(events):
            length = max(box.height() * len(lines) / len(events), 14)
            back = self._hidden_below / (len(events) - len(lines))
            y = box.bottom() - length - (box.height() - length) * back
            yield Sprite("log:thumb", _Thumb(), QRectF(box.right() + 1, y, 3, length), z)
