"""The log: one line a turn under each round's heading. A click opens a line to its details."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.bindings.chapters import TURN
from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel, Picture
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.passage import INDENT, Passage
from boardgames_qt.views.table.region import Region
from boardgames_qt.views.table.scroll_list import ScrollList
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import draw_text, text_width

_DRAWER_WIDTH = 460
_Z_DRAWER = Z_ABOVE_CURTAIN + 100
_LINE_SIZE = 13
_DETAIL_SIZE = 12
_ROUND_HEIGHT = 19
_CHEVRON = 11
_SPACING = 4


class _RoundHeading(Art, frozen=True):
    text: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_text(painter, box, self.text, 12, self.colour, "left", bold=True)
        left = text_width(self.text, 12, True) + 6
        rule = QRectF(left, box.center().y(), box.width() - left, 1)
        painter.fillRect(rule, paint.faded(self.colour, 0.3))


class _Item(NamedTuple):
    """A chapter's line, or else the heading of its round or one of its details."""

    row: ChapterRow
    is_round: bool = False
    detail: int | None = None


class LogView(Region):
    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.words)
        self._table = table
        self.model = table.journal.events
        self.is_drawer_open = False
        self.rect: QRectF | None = None
        self._rows = self.bind(table.journal.chapters)
        self._opened: frozenset[str] = frozenset()
        self._first: int | None = None  # None keeps to the end
        self._list: ScrollList | None = None
        self.watch(lambda: (self.is_drawer_open, self._opened, self._first))
        self.model.modelReset.connect(self._scroll_to_end)
        self._was_readers_move = self._is_readers_move()
        table.item_models.refreshed.connect(self._follow_after_own_move)

    def _is_readers_move(self) -> bool:
        session = self._table.session
        return session.deciding_seat == session.seat

    def _follow_after_own_move(self, events: list[Event]) -> None:
        if events and self._was_readers_move and self._first is not None:
            self._scroll_to_end()
            self._table.redraw()
        self._was_readers_move = self._is_readers_move()

    def _scroll_to_end(self) -> None:
        self._first = None

    def toggle_drawer(self) -> None:
        self.is_drawer_open = not self.is_drawer_open
        self._scroll_to_end()
        self._table.redraw()

    def scroll(self, lines_back: int) -> None:
        if self._list is not None:
            first = max(self._list.first - lines_back, 0)
            self._first = first if first < self._list.last_page else None

    def sprites(self, area: QRectF, covered: QRectF | None = None) -> list[Sprite]:
        """In the table's whole journal, or what is left of it below `covered`."""
        room = self._table.log_area()
        if room is not None and covered is not None and covered.intersects(room):
            room = room.adjusted(0, covered.bottom() + 6 - room.top(), 0, 0)
        return self.sprites_in(area, room if room and room.height() > TITLE_HEIGHT else None)

    def sprites_in(self, area: QRectF, room: QRectF | None) -> list[Sprite]:
        drawer = area.adjusted(area.width() - _DRAWER_WIDTH, 0, 0, 0)
        self.rect = drawer if self.is_drawer_open else room
        return [] if self.rect is None else super().sprites(self.rect)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        title = self.tr("table.log")
        if self.is_drawer_open:
            yield from self._table.sheet("log", area, _Z_DRAWER, title, self.toggle_drawer)
            yield from self._lines(inset(area, 12, TITLE_HEIGHT + 12, 8), _Z_DRAWER + 1)
        else:
            yield Sprite("log", Panel(self._table.palette, title), area)
            yield from self._lines(inset(area, 9, TITLE_HEIGHT + 1, 3), 1)

    def _items(self) -> Iterator[_Item]:
        round_ = 0
        for row in self._rows:
            if row.chapter.round not in (0, round_):
                yield _Item(row, is_round=True)
            round_ = row.chapter.round
            yield _Item(row)
            if row.id in self._opened:
                yield from (_Item(row, detail=n) for n in range(len(row.chapter.events)))

    def _lines(self, box: QRectF, z: float) -> Iterator[Sprite]:
        items = list(self._items())

        @cache
        def passage(number: int) -> Passage:
            row, _, detail = items[number]
            if detail is None:
                line = self._table.accounts.of(row).line
                return Passage(line, _LINE_SIZE, box.width() - _CHEVRON - 2)
            return Passage(
                self.tr.event(row.chapter.events[detail]), _DETAIL_SIZE, box.width() - INDENT
            )

        def height_of(number: int) -> float:
            return _ROUND_HEIGHT if items[number].is_round else passage(number).height + _SPACING

        self._list = ScrollList(box, len(items), height_of, self._first)
        for number, spot in self._list.spots.items():
            row, is_round, detail = items[number]
            if is_round:
                yield self._round(row.chapter.round, spot, z)
            elif detail is None:
                yield from self._line(row, number, passage(number), spot, z)
            else:
                id_ = f"log:{row.id}:{detail}"
                yield from self._detail(id_, row.chapter.events[detail], passage(number), spot, z)
        yield from self._list.thumb("log:thumb", z)

    def _round(self, number: int, spot: QRectF, z: float) -> Sprite:
        art = _RoundHeading(self.tr("journal.round", number=number), self._table.palette.faint_ink)
        return Sprite(f"log:round:{number}", art, spot, z)

    def _line(
        self, row: ChapterRow, number: int, passage: Passage, spot: QRectF, z: float
    ) -> Iterator[Sprite]:
        table = self._table
        kind, seat = row.chapter.heading
        account = table.accounts.of(row)
        toggle = partial(self._toggle, row, number)
        base = Sprite(f"log:{row.id}", Art(), spot, z, lights=account.lights, click=toggle)
        colour = table.palette.ink if kind == TURN else table.palette.accent
        yield from passage.sprites(base, colour, self.tr.look(seat), account.named)
        chevron = Picture("icons/down.svg" if row.id in self._opened else "icons/later.svg")
        corner = QRectF(spot.right() - _CHEVRON, spot.top() + 3, _CHEVRON, _CHEVRON)
        yield Sprite(f"log:{row.id}:chevron", chevron, corner, z, opacity=0.55)

    def _detail(
        self, id_: str, event: Event, passage: Passage, spot: QRectF, z: float
    ) -> Iterator[Sprite]:
        table = self._table
        base = Sprite(id_, Art(), spot.adjusted(INDENT, 0, 0, 0), z, lights=table.marks_of(event))
        pieces = table.teller.pieces(event, self.tr)
        yield from passage.sprites(base, table.palette.faint_ink, self.tr.look(event.seat), pieces)

    def _toggle(self, row: ChapterRow, number: int) -> None:
        """An opened line moves up, so that its details are in sight."""
        self._opened ^= {row.id}
        if row.id in self._opened:
            self._first = number
        self._table.redraw()
