"""Where cells lie, and where a stack's pieces stand on one. Lengths are in cell widths."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import cos, sin, sqrt, tau

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.core.hexgrid import DIRECTIONS, Offset
from boardgames_qt.views.table.layout import around, fitted
from boardgames_qt.views.table.sprite import Outline

CELL_HEIGHT = sqrt(3) / 2
HEXAGON: Outline = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))

ROUND: Outline = tuple(
    (0.5 + cos(tau * n / 16) / 2, 0.5 + sin(tau * n / 16) / 2) for n in range(16)
)

# The token and figure pictures are 100 across. With these sizes the tallest stack ends where the
# token behind it begins, so that nothing is ever hidden.
TOKEN_ASPECT = 100 / 76
_UNIT = 0.0072
_FOOT = 0.36
_THICKNESS = 15  # a token's side
_FACE = 30  # the middle of its top
_FIGURE_HEIGHT = 70
_FIGURE_FACE = 44

_QUARTER = ((0.5, 0.0), (0.31, 0.03), (0.15, 0.115), (0.04, 0.245), (0.0, 0.39))
_HALF = (*_QUARTER, *((x, 1 - y) for x, y in reversed(_QUARTER)))
DISC: Outline = (*_HALF, *((1 - x, y) for x, y in reversed(_HALF)))


def lay_out(offsets: Sequence[Offset], box: QRectF, largest: float = 1e6) -> list[QRectF]:
    """The cells at these axial offsets, as large as fits in the middle of the box."""
    cells = [
        around(QPointF(0.75 * q, CELL_HEIGHT * (r + q / 2)), 1, CELL_HEIGHT) for q, r in offsets
    ]
    whole = bounds(cells)
    width = min(fitted(box, whole.width() / whole.height()).width() / whole.width(), largest)
    return [
        around(box.center() + (cell.center() - whole.center()) * width, width, width * CELL_HEIGHT)
        for cell in cells
    ]


def bounds(rects: Iterable[QRectF]) -> QRectF:
    whole = QRectF()
    for rect in rects:
        whole = whole.united(rect)
    return whole


def border(
    offsets: Sequence[Offset], cells: Sequence[QRectF], depth: float
) -> Iterator[tuple[QPointF, QPointF]]:
    """The edges that these cells share with no other of them, moved `depth` inwards."""
    share = 2 * depth / CELL_HEIGHT
    for (q, r), cell in zip(offsets, cells, strict=True):
        corners = [
            cell.topLeft() + QPointF(x * cell.width(), y * cell.height()) for x, y in HEXAGON
        ]
        joined = [(q + dq, r + dr) in offsets for dq, dr in DIRECTIONS]
        for edge in (edge for edge in range(6) if not joined[edge]):
            before, start, end, after = (corners[(edge + step) % 6] for step in range(-1, 3))
            # An end slides along an edge shared with a neighbour, or else towards the middle.
            start_to = before if joined[edge - 1] else cell.center()
            end_to = after if joined[(edge + 1) % 6] else cell.center()
            yield start + (start_to - start) * share, end + (end_to - end) * share


def token_rect(cell: QRectF, height: int) -> QRectF:
    """The top token of a stack of that height."""
    unit = cell.width() * _UNIT
    rect = around(cell.center(), 100 * unit, 100 * unit / TOKEN_ASPECT)
    rect.moveBottom(cell.center().y() + cell.width() * _FOOT - (height - 1) * _THICKNESS * unit)
    return rect


def face(cell: QRectF, height: int) -> QPointF:
    """The middle of a stack's top."""
    top = token_rect(cell, height).top()
    return QPointF(cell.center().x(), top + _FACE * cell.width() * _UNIT)


def figure_rect(cell: QRectF, height: int) -> QRectF:
    unit = cell.width() * _UNIT
    corner = face(cell, height) - QPointF(50, _FIGURE_FACE) * unit
    return QRectF(corner.x(), corner.y(), 100 * unit, _FIGURE_HEIGHT * unit)


def cube_rect(cell: QRectF, height: int) -> QRectF:
    """At the right of the stack's rim, clear of the symbol or figure on its top."""
    return around(face(cell, height) + QPointF(0.33, 0.13) * cell.width(), cell.width() * 0.36)


def spot(cell: QRectF, across: float, down: float, size: float) -> QRectF:
    """A small square, measured from the cell's middle."""
    return around(cell.center() + QPointF(across, down) * cell.width(), size * cell.width())


def scaled(box: QRectF, share: float) -> QRectF:
    return around(box.center(), box.width() * share, box.height() * share)
