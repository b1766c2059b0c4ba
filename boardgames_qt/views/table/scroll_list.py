"""Items of uneven heights in a box. Only whole ones are shown, and only those are measured."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.sprite import Art, Sprite

_SHORTEST_THUMB = 14
_SLACK = 0.01  # for rounding, in a box that was made to measure


class _Thumb(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw(painter, paint.rounded(box, 1.5), "#55ffffff")


class ScrollList:
    def __init__(
        self, box: QRectF, count: int, height_of: Callable[[int], float], first: int | None
    ) -> None:
        """With no `first` item, it shows the end."""
        self._box = box
        self._count = count
        self.last_page = count  # the first item, when the end is in sight
        room = box.height() + _SLACK
        while self.last_page and (room := room - height_of(self.last_page - 1)) >= 0:
            self.last_page -= 1
        self.last_page = min(self.last_page, max(count - 1, 0))
        self.first = self.last_page if first is None else min(first, self.last_page)
        self.spots: dict[int, QRectF] = {}
        top = box.top()
        for item in range(self.first, count):
            spot = QRectF(box.x(), top, box.width(), height_of(item))
            if spot.bottom() > box.bottom() + _SLACK:
                break
            self.spots[item] = spot
            top = spot.bottom()

    @property
    def hidden_below(self) -> int:
        return self._count - self.first - len(self.spots)

    def thumb(self, id_: str, z: float) -> Iterator[Sprite]:
        box = self._box
        if self.last_page:
            length = max(box.height() * len(self.spots) / self._count, _SHORTEST_THUMB)
            top = box.top() + (box.height() - length) * self.first / self.last_page
            yield Sprite(id_, _Thumb(), QRectF(box.right() + 2, top, 3, length), z)
