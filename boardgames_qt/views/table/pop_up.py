"""The one pop-up that explains a thing, and the place where it hides least."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import hypot
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import Bubble
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.sprite import Z_PANEL, Z_TIP, Art, Sprite
from boardgames_qt.views.table.text import draw_text, text_size
from boardgames_qt.views.table.theme import PAPER, PAPER_INK

_GAP = 10
_MOUNT = 7  # of paper round an enlargement
_LEAST_WORDS_WIDTH = 150
_TEXT_SIZE = 14

# What it costs to cover something, in units of distance from the thing explained.
_NEVER = 100_000
_NEEDED = 2_500
_WANTED = 600
_GRAZE = 0.25  # of that is due for touching it at all
_OFF_CENTRE = 0.2
_MOST_COMPARED = 0.4  # of the window; among more cards than that, one must cover some


class Captioned(Art, frozen=True):
    """An enlargement, mounted above the words that it does not say itself."""

    bleed: ClassVar[float] = 9
    picture: Art
    width: float
    height: float
    text: str

    def size(self) -> QSizeF:
        width = max(self.width, _LEAST_WORDS_WIDTH)
        words = text_size(self.text, _TEXT_SIZE, width - _MOUNT)
        return QSizeF(width + 2 * _MOUNT, self.height + words.height() + 3 * _MOUNT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 14)
        paint.draw_shadow(painter, shape, 5, 3)
        paint.draw(painter, shape, PAPER, paint.pen("#b9a678", 1.2))
        words = box.adjusted(1.5 * _MOUNT, self.height + 2 * _MOUNT, -_MOUNT, -_MOUNT)
        draw_text(painter, words, self.text, _TEXT_SIZE, PAPER_INK, "left", wrap=True)
        painter.translate((box.width() - self.width) / 2, _MOUNT)
        self.picture.paint(painter, QRectF(0, 0, self.width, self.height))


class _Obstacle(NamedTuple):
    rect: QRectF
    cost: float


def pop_up(
    sprite: Sprite,
    canvas: QRectF,
    others: Iterable[Sprite] = (),
    needed: Iterable[QRectF] = (),
    bubbles: Iterable[QRectF] = (),
) -> Iterator[Sprite]:
    """It keeps off `bubbles`, and if it can off the cards beside it and all that is `needed`."""
    if sprite.zoom is None and not sprite.tip:
        return
    art, size = _picture(sprite)
    in_sight = list(needed)
    if sprite.zoom is not None and sprite.zoom_beside is not None:
        in_sight.append(sprite.zoom_beside)
    obstacles = [
        *(_Obstacle(rect, _NEVER) for rect in (sprite.rect, *bubbles)),
        *(_Obstacle(rect, _NEEDED) for rect in in_sight),
        *_compared(sprite, others, canvas),
    ]
    rect = _best_place(size, sprite.rect, obstacles, inset(canvas, 6))
    yield Sprite("zoom" if sprite.zoom else "tip", art, rect, Z_TIP)


def _picture(sprite: Sprite) -> tuple[Art, QSizeF]:
    if sprite.zoom is None:
        bubble = Bubble(sprite.tip)
        return bubble, bubble.size()
    if not sprite.tip:
        return sprite.zoom
    art, size = sprite.zoom
    captioned = Captioned(art, size.width(), size.height(), sprite.tip)
    return captioned, captioned.size()


def _compared(sprite: Sprite, others: Iterable[Sprite], canvas: QRectF) -> Iterator[_Obstacle]:
    """The room that pieces of its kind take: on its own board, and where they can be played."""
    if sprite.zoom is None and not sprite.glides:
        return
    rows: dict[object, QRectF] = {}
    for other in others:
        is_alike = type(other.art) is type(sprite.art)
        is_level = (other.z >= Z_PANEL) == (sprite.z >= Z_PANEL)
        if is_alike and is_level and (other.board == sprite.board or other.is_operable):
            board = other.board.getRect() if other.board else None
            rows[board] = rows.get(board, other.rect).united(other.rect)
    for row in rows.values():
        if _area(row) < _MOST_COMPARED * _area(canvas):
            yield _Obstacle(row, _NEEDED if row.contains(sprite.rect) else _WANTED)


def _best_place(
    size: QSizeF, spot: QRectF, obstacles: Sequence[_Obstacle], bounds: QRectF
) -> QRectF:
    """Of the places in line with the spot's middle or flush with some obstacle."""
    lefts = [spot.center().x() - size.width() / 2]
    tops = [spot.center().y() - size.height() / 2]
    for rect, _ in obstacles:
        lefts += [rect.right() + _GAP, rect.left() - _GAP - size.width()]
        tops += [rect.bottom() + _GAP, rect.top() - _GAP - size.height()]
    places = (kept_inside(QRectF(QPointF(x, y), size), bounds) for x, y in product(lefts, tops))
    return min(places, key=lambda place: round(_cost(place, spot, obstacles)))


def _cost(place: QRectF, spot: QRectF, obstacles: Sequence[_Obstacle]) -> float:
    across = max(place.left() - spot.right(), spot.left() - place.right(), 0)
    down = max(place.top() - spot.bottom(), spot.top() - place.bottom(), 0)
    off_centre = (place.center() - spot.center()).manhattanLength()
    total = hypot(across, down) + _OFF_CENTRE * off_centre
    for rect, cost in obstacles:
        if covered := _area(place.intersected(rect)):
            total += cost * (_GRAZE + covered / min(_area(place), _area(rect)))
    return total


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
