"""Cutting up rectangles."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

REST = 0  # as a size: an equal share of what the fixed sizes leave


def _spans(
    start: float, length: float, sizes: Sequence[float], gap: float
) -> list[tuple[float, float]]:
    share = (length - sum(sizes) - gap * (len(sizes) - 1)) / max(sizes.count(REST), 1)
    spans = []
    for size in sizes:
        spans.append((start, size or share))
        start += (size or share) + gap
    return spans


def columns(rect: QRectF, widths: Sequence[float], gap: float = 0) -> list[QRectF]:
    spans = _spans(rect.x(), rect.width(), widths, gap)
    return [QRectF(x, rect.y(), width, rect.height()) for x, width in spans]


def rows(rect: QRectF, heights: Sequence[float], gap: float = 0) -> list[QRectF]:
    spans = _spans(rect.y(), rect.height(), heights, gap)
    return [QRectF(rect.x(), y, rect.width(), height) for y, height in spans]


def along(rect: QRectF, lengths: Sequence[float], gap: float = 0) -> list[QRectF]:
    """Columns of a wide rectangle, or rows of a tall one."""
    divide = columns if rect.width() > rect.height() else rows
    return divide(rect, lengths, gap)


def grid(rect: QRectF, across: int, down: int, gap: float = 0) -> list[QRectF]:
    return [c for row in rows(rect, [REST] * down, gap) for c in columns(row, [REST] * across, gap)]


def inset(
    rect: QRectF, sides: float, top: float | None = None, bottom: float | None = None
) -> QRectF:
    return rect.adjusted(
        sides, sides if top is None else top, -sides, -(sides if bottom is None else bottom)
    )


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def fitted(rect: QRectF, aspect: float = 1) -> QRectF:
    """The largest rectangle of that width over height, centred in `rect`."""
    width = min(rect.width(), rect.height() * aspect)
    return around(rect.center(), width, width / aspect)


def packed(rect: QRectF, count: int, largest: float, gap: float = 3) -> list[QRectF]:
    """Squares as large as will fit, in reading order from the top."""

    def side(across: int) -> float:
        down = ceil(count / across)
        return min(largest, (rect.width() + gap) / across - gap, (rect.height() + gap) / down - gap)

    if not count:
        return []
    across = max(range(count, 0, -1), key=side)
    step = side(across) + gap
    left = rect.center().x() - (across * step - gap) / 2
    return [
        QRectF(left + n % across * step, rect.y() + n // across * step, step - gap, step - gap)
        for n in range(count)
    ]


def fanned(rect: QRectF, count: int, size: QSizeF, gap: float = 4) -> list[QRectF]:
    """Cards in a centred row, overlapping as far as they must."""
    step = min(size.width() + gap, (rect.width() - size.width()) / max(count - 1, 1))
    left = rect.center().x() - (size.width() + step * (count - 1)) / 2
    top = rect.center().y() - size.height() / 2
    return [QRectF(QPointF(left + step * n, top), size) for n in range(count)]


def kept_inside(rect: QRectF, bounds: QRectF) -> QRectF:
    x = max(min(rect.x(), bounds.right() - rect.width()), bounds.x())
    y = max(min(rect.y(), bounds.bottom() - rect.height()), bounds.y())
    return QRectF(QPointF(x, y), rect.size())
