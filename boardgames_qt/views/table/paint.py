"""Brush strokes that the arts share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import cos, pi, sin, sqrt
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from boardgames_qt.models.core.looks import AnyLook, as_look
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.table.layout import fitted
from boardgames_qt.views.table.sprite import Outline, polygon_in
from boardgames_qt.views.table.theme import SEAT_SHAPES

Fill = str | QColor | QBrush | QLinearGradient | None
ARGB = QColor.NameFormat.HexArgb
# A shadow fades by steps, as shares of its blur. One for every two pixels is enough.
_SHADOW_STEPS = ((0.55,), (0.85, 0.3), (1, 0.55, 0.15), (1, 0.7, 0.4, 0.15))
_POOL_WIDTH = 480  # pixels: several for each shade between a cloth's middle and its edge


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(result.alphaF() * opacity)
    return result


def lighter(colour: str, percent: int) -> str:
    """Below 100 it darkens."""
    return QColor(colour).lighter(percent).name(ARGB)


def downward(box: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    return gradient


def pen(colour: str | QColor, width: float = 1, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def oval(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(box)
    return path


def polygon(points: QPolygonF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(points)
    path.closeSubpath()
    return path


def outlined(box: QRectF, outline: Outline, radius: float = 6) -> QPainterPath:
    return polygon(polygon_in(box, outline)) if outline else rounded(box, radius)


def star(box: QRectF, points: int, inner: float = 1, turn: float = 0) -> QPainterPath:
    """With `inner` left at 1, a regular polygon. `turn` is in whole turns."""
    corners = []
    for step in range(0, 2 * points, 1 if inner < 1 else 2):
        angle, reach = pi * step / points + 2 * pi * turn, (inner if step % 2 else 1) / 2
        offset = QPointF(sin(angle) * box.width(), -cos(angle) * box.height()) * reach
        corners.append(box.center() + offset)
    return polygon(QPolygonF(corners))


def draw(painter: QPainter, path: QPainterPath, fill: Fill, edge: QPen | None = None) -> None:
    brush = QColor(fill) if isinstance(fill, str) else fill
    painter.setBrush(Qt.BrushStyle.NoBrush if brush is None else QBrush(brush))
    painter.setPen(Qt.PenStyle.NoPen if edge is None else edge)
    painter.drawPath(path)


def pixels_in(painter: QPainter, length: float) -> float:
    """How long it comes out on the device, for leaving out what would be too fine to see."""
    return length * sqrt(abs(painter.deviceTransform().determinant()))


def draw_shadow(painter: QPainter, path: QPainterPath, blur: float = 4, drop: float = 2) -> None:
    """It reaches `blur + drop` beyond the path; give the art that much bleed."""
    below = path.translated(0, drop)
    draw(painter, below, QColor(0, 0, 0, 77))
    steps = _SHADOW_STEPS[min(int(pixels_in(painter, blur) / 2), len(_SHADOW_STEPS) - 1)]
    shade = QColor(0, 0, 0, 80 // len(steps))
    for step in steps:
        draw(painter, below, None, pen(shade, 2 * blur * step))


def draw_glow(painter: QPainter, path: QPainterPath, colour: str, reach: float = 5) -> None:
    for step, opacity in ((1, 0.14), (0.65, 0.24)):
        draw(painter, path, None, pen(faded(colour, opacity), 2 * reach * step))
    draw(painter, path, None, pen(colour, reach * 0.45))


@cache
def _renderer(file: str | Path) -> QSvgRenderer:
    renderer = QSvgRenderer((ASSETS / file).read_bytes())
    if not renderer.isValid():
        raise ValueError(f"{file} is not a valid SVG file")
    return renderer


def draw_svg(painter: QPainter, box: QRectF, file: str | Path, cover: bool = False) -> None:
    """A picture from `assets/` or a full path, fitted inside the box, or else covering it."""
    renderer = _renderer(file)
    size = renderer.viewBoxF().size()
    area = fitted(box, size.width() / size.height())
    if cover:
        area = QRectF(
            QPointF(), size.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        area.moveCenter(box.center())
    renderer.render(painter, area)


@lru_cache(maxsize=8)
def _motif(file: str, pixels: int) -> QImage:
    motif = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    motif.fill(Qt.GlobalColor.transparent)
    with QPainter(motif) as painter:
        draw_svg(painter, QRectF(motif.rect()), file)
    return motif


def draw_repeated(painter: QPainter, box: QRectF, file: str, size: float) -> None:
    """Tile the box with a square picture, drawn once at the device's own resolution."""
    scale = painter.deviceTransform().m11()
    brush = QBrush(_motif(file, max(round(size * scale), 1)))
    brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    painter.fillRect(box, brush)


@lru_cache(maxsize=4)
def _pool_of_light(middle: str, edge: str, height: int) -> QImage:
    pool = QImage(_POOL_WIDTH, height, QImage.Format.Format_RGB32)
    light = QRadialGradient(QRectF(pool.rect()).center(), _POOL_WIDTH * 0.62)
    light.setColorAt(0, QColor(middle))
    light.setColorAt(1, QColor(edge))
    with QPainter(pool) as painter:
        painter.fillRect(pool.rect(), light)
    return pool


def draw_pool_of_light(painter: QPainter, box: QRectF, middle: str, edge: str) -> None:
    """A soft, opaque gradient. Enlarging a small one takes a third of the time of filling in."""
    height = max(round(_POOL_WIDTH * box.height() / max(box.width(), 1)), 1)
    painter.save()
    painter.setRenderHints(painter.renderHints(), False)  # smoothing is slow, and would not show
    painter.drawImage(box.adjusted(-1, -1, 1, 1), _pool_of_light(middle, edge, height))
    painter.restore()


@contextmanager
def in_units(painter: QPainter, box: QRectF, width: float) -> Iterator[QRectF]:
    """Paint as if the box were `width` wide, so that a piece looks the same at every size."""
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / width, box.width() / width)
    yield QRectF(0, 0, width, box.height() * width / box.width())
    painter.restore()


@contextmanager
def clipped(painter: QPainter, path: QPainterPath) -> Iterator[None]:
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()


def draw_seat_symbol(painter: QPainter, box: QRectF, seat: AnyLook) -> None:
    look = as_look(seat)
    box = fitted(box)
    small = box.adjusted(*(box.width() * share for share in (0.09, 0.09, -0.09, -0.09)))
    shapes: dict[str, Callable[[], QPainterPath]] = {
        "circle": lambda: oval(small),
        "triangle": lambda: star(box.translated(0, box.height() * 0.1), 3),
        "square": lambda: star(box, 4, turn=1 / 8),
        "diamond": lambda: star(box, 4),
        "star": lambda: star(box, 5, 0.5),
        "hexagon": lambda: star(box, 6),
    }
    path = shapes[SEAT_SHAPES[look.seat]]()
    colour = look.colour
    draw(
        painter,
        path,
        downward(box, lighter(colour, 112), colour),
        pen("#99101018", box.width() / 14),
    )
