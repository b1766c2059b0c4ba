"""The recap: what was done to the seat in front, then each turn that it has missed, in pictures."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.bindings.chapters import TURN
from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.models.core.looks import Look
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.accounts import Account
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Panel
from boardgames_qt.views.table.journal_layout import ROOM_FOR_LOG
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.passage import INDENT, Passage
from boardgames_qt.views.table.region import Region
from boardgames_qt.views.table.scroll_list import ScrollList
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.teller import Billing, Piece
from boardgames_qt.views.table.text import text_width
from boardgames_qt.views.table.theme import BAD

_MARGIN = 6
_FOOT = 3
_GAP = 3
_PICTURE_GAP = 2
_LEAST_PICTURE = 26
_PICTURES_SHARE = 0.42  # of an entry's width


class _Style(NamedTuple):
    text: int
    picture: float  # its height
    padding: float


# The largest that lets every entry be seen at once is used.
_STYLES = (_Style(14, 50, 4), _Style(13, 42, 3), _Style(13, 34, 2), _Style(12, 31, 2))


class _Card(Art, frozen=True):
    is_alarming: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 6)
        if self.is_alarming:
            paint.draw(painter, shape, "#7c1d17", paint.pen(BAD))
        else:
            paint.draw(painter, shape, "#14ffffff")


class _Entry(NamedTuple):
    id: str
    account: Account
    look: Look | None
    colour: str
    lights: tuple[str, ...]
    replay: Callable[[], object] | None = None  # None for what was done to the seat in front


class _Laid(NamedTuple):
    entry: _Entry
    passage: Passage
    pictures: list[tuple[Piece, QSizeF]]
    height: float


def _lay_out(entry: _Entry, style: _Style, width: float) -> _Laid:
    inner = width - 2 * (style.padding + 2)
    longest_word = max(text_width(word, style.text) for word in entry.account.line.split())
    room = min(inner * _PICTURES_SHARE, inner - INDENT - longest_word - 2 * _PICTURE_GAP)
    pictures = [(piece, _picture_size(piece, style.picture)) for piece in entry.account.pictured]
    spare = [picture for picture in pictures[1:] if not picture[0].is_score]
    while spare and _row_width(pictures) - _PICTURE_GAP > room:
        pictures.remove(spare.pop())
    taken = _row_width(pictures)
    tallest = max((size.height() for _, size in pictures), default=0)
    passage = Passage(entry.account.line, style.text, inner, (taken + 2, tallest))
    return _Laid(entry, passage, pictures, max(passage.height, tallest) + 2 * style.padding + _GAP)


def _row_width(pictures: list[tuple[Piece, QSizeF]]) -> float:
    return sum(size.width() + _PICTURE_GAP for _, size in pictures)


def _picture_size(piece: Piece, height: float) -> QSizeF:
    """Pieces with nothing to read on them are kept about as narrow as a card."""
    assert piece.large is not None
    size = piece.large[1]
    widest = height if piece.billing == Billing.HELD_UP else max(height * 0.62, _LEAST_PICTURE)
    return size * min(height / size.height(), widest / size.width())


class RecapView(Region):
    def __init__(self, table: AnyTable, replay: Callable[[ChapterRow], object]) -> None:
        super().__init__(table.words)
        self._table = table
        self._replay = replay
        self._missed = self.bind(table.journal.missed)
        self._suffered = self.bind(table.journal.suffered)
        self._first = 0
        self._list: ScrollList | None = None
        self._laid_for: list[object] = []
        self._entries: list[_Entry] = []
        self._layouts: dict[_Style, list[_Laid]] = {}
        self.watch(lambda: self._first)
        table.journal.missed.rowsRemoved.connect(self._scroll_to_start)

    def height(self, width: float, most: float, keeps_log: bool = False) -> float:
        """What it would like: 0 with nothing to tell, and over `most` only if it must."""
        if not self._missed:
            return 0
        leaves_a_log = keeps_log or self._height(_STYLES[-2], width) + ROOM_FOR_LOG <= most
        style = self._style(width, most - ROOM_FOR_LOG if leaves_a_log else most)
        return self._height(style, width)

    def scroll(self, entries: int) -> None:
        if self._list is not None:
            self._first = max(min(self._first + entries, self._list.last_page), 0)

    def _scroll_to_start(self) -> None:
        self._first = 0

    def _turn_page(self) -> None:
        assert self._list is not None
        self.scroll(max(len(self._list.spots), 1) if self._list.hidden_below else -self._first)
        self._table.redraw()

    def _style(self, width: float, height: float) -> _Style:
        fitting = (style for style in _STYLES if self._height(style, width) <= height + 0.01)
        return next(fitting, _STYLES[-1])

    def _height(self, style: _Style, width: float) -> float:
        return TITLE_HEIGHT + 1 + sum(laid.height for laid in self._laid(style, width)) + _FOOT

    def _laid(self, style: _Style, width: float) -> list[_Laid]:
        inputs = [self.tr, self._suffered.announced, self._missed.announced, width]
        if inputs != self._laid_for:
            self._laid_for = inputs
            self._layouts = {}
            harms = (self._harm(row.id, row.event) for row in self._suffered)
            self._entries = [*harms, *map(self._turn, self._missed)]
        if style not in self._layouts:
            inner = width - 2 * _MARGIN
            self._layouts[style] = [_lay_out(entry, style, inner) for entry in self._entries]
        return self._layouts[style]

    def _harm(self, id_: str, event: Event) -> _Entry:
        table = self._table
        named = list(table.teller.pieces(event, self.tr))
        pictured = [piece for piece in named if piece.billing]
        account = Account(self.tr.event(event), named, pictured)
        look = self.tr.look(event.seat)
        return _Entry(f"recap:you:{id_}", account, look, "#fff3ef", table.marks_of(event))

    def _turn(self, row: ChapterRow) -> _Entry:
        palette = self._table.palette
        kind, seat = row.chapter.heading
        account = self._table.accounts.of(row)
        colour = palette.ink if kind == TURN else palette.accent
        replay = partial(self._replay, row)
        return _Entry(
            f"recap:{row.id}", account, self.tr.look(seat), colour, account.lights, replay
        )

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        style = self._style(area.width(), area.height())
        entries = self._laid(style, area.width())
        box = inset(area, _MARGIN, TITLE_HEIGHT + 1, _FOOT)
        self._list = ScrollList(box, len(entries), lambda n: entries[n].height, self._first)
        yield Sprite("recap", Panel(self._table.palette, self.tr("journal.recap")), area)
        for number, spot in self._list.spots.items():
            yield from _sprites(entries[number], style, spot.adjusted(0, 0, 0, -_GAP), area)
        if self._list.last_page:
            yield from self._list.thumb("recap:thumb", 1)
            yield self._pager(self._list.hidden_below, area)

    def _pager(self, hidden: int, area: QRectF) -> Sprite:
        text = self.tr("journal.more", count=hidden) if hidden else self.tr("journal.back")
        face = ButtonFace(self._table.palette, text, primary=bool(hidden))
        width = face.width() - 10
        spot = QRectF(area.right() - _MARGIN - width, area.y() + 4, width, TITLE_HEIGHT - 6)
        return Sprite("recap:more", face, spot, 1, click=self._turn_page)


def _sprites(laid: _Laid, style: _Style, spot: QRectF, area: QRectF) -> Iterator[Sprite]:
    entry = laid.entry

    def sprite(id_: str, art: Art, rect: QRectF, z: float, lights: tuple[str, ...]) -> Sprite:
        return Sprite(id_, art, rect, z, zoom_beside=area, lights=lights, click=entry.replay)

    yield sprite(entry.id, _Card(is_alarming=entry.replay is None), spot, 1, entry.lights)
    inner = inset(spot, style.padding + 2, style.padding, style.padding)
    words = inset(inner, 0, (inner.height() - laid.passage.height) / 2, 0)
    base = sprite(f"{entry.id}:words", Art(), words, 2, ())
    text, *names = laid.passage.sprites(base, entry.colour, entry.look, entry.account.named)
    text.click = None  # the card beneath takes it
    yield text
    yield from names
    left = inner.right() + _PICTURE_GAP - _row_width(laid.pictures)
    tallest = max((size.height() for _, size in laid.pictures), default=0)
    for number, (piece, size) in enumerate(laid.pictures):
        assert piece.large is not None
        rect = QRectF(QPointF(left, inner.top() + (tallest - size.height()) / 2), size)
        art = piece.small or piece.large[0]
        picture = sprite(f"{entry.id}:picture:{number}", art, rect, 3, piece.marks)
        picture.zoom = piece.large
        picture.silent = True
        yield picture
        left += size.width() + _PICTURE_GAP
