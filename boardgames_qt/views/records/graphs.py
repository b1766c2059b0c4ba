"""Scores as lines: within one game, and from game to game."""

from __future__ import annotations

from statistics import fmean
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from boardgames_qt.models.core.looks import Look
from boardgames_qt.models.records.wording import number
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import FRESH, Palette

TREND_GAMES = 10
_AXIS = 30  # room for the figures
_END = 14  # and for the symbols at the lines' ends
_MOST_TREND_POINTS = 400


def plot_in(box: QRectF) -> QRectF:
    return box.adjusted(_AXIS, 0, -_END, 0)


class Fill(Art, frozen=True):
    """A bar, a dot or a rule."""

    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw(painter, paint.rounded(box, min(box.width(), box.height(), 12) / 2), self.colour)


class Axes(NamedTuple):
    plot: QRectF
    positions: int
    low: int
    high: int

    def point(self, position: int, total: float) -> QPointF:
        across = position / (self.positions - 1) if self.positions > 1 else 0.5
        up = (total - self.low) / (self.high - self.low)
        return self.plot.bottomLeft() + QPointF(
            self.plot.width() * across, -self.plot.height() * up
        )

    def draw(self, painter: QPainter, ink: str) -> None:
        for level in {self.low, (self.low + self.high) // 2, self.high}:
            y = self.point(0, level).y()
            painter.setPen(paint.pen("#22ffffff"))
            painter.drawLine(QPointF(self.plot.left(), y), QPointF(self.plot.right(), y))
            figure = QRectF(self.plot.left() - _AXIS, y - 8, _AXIS - 4, 16)
            draw_text(painter, figure, number(level), 12, ink, "right")


class RaceGraph(Art, frozen=True):
    """A line for each seat."""

    bleed: ClassVar[float] = 8
    totals: tuple[tuple[int, ...], ...]  # by position, then by seat
    looks: tuple[Look, ...]
    ink: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        low = min(0, *map(min, self.totals))
        high = max(1, *map(max, self.totals))
        axes = Axes(plot_in(box), len(self.totals), low, high)
        axes.draw(painter, self.ink)
        for look, totals in zip(self.looks, zip(*self.totals, strict=True), strict=True):
            points = [axes.point(*at) for at in enumerate(totals)]
            painter.setPen(paint.pen(look.colour, 2))
            painter.drawPolyline(QPolygonF(points))
            paint.draw_seat_symbol(painter, around(points[-1] + QPointF(6, 0), 13), look)


class Dot(NamedTuple):
    total: int
    has_won: bool
    was_aided: bool


class CareerGraph(Art, frozen=True):
    """A dot for each game or a diamond for a win, and a line for the mean of the latest ones."""

    bleed: ClassVar[float] = 8
    dots: tuple[Dot, ...]
    palette: Palette

    def axes(self, box: QRectF) -> Axes:
        totals = [dot.total for dot in self.dots]
        low = (min(totals) - 1) // 10 * 10
        high = max(totals) // 10 * 10 + 10
        return Axes(plot_in(box).adjusted(4, 0, 0, 0), len(totals), low, high)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        axes = self.axes(box)
        axes.draw(painter, self.palette.faint_ink)
        radius = max(min(axes.plot.width() / len(self.dots) / 2, 5), 1.2)
        for position, dot in enumerate(self.dots):
            colour = self.palette.accent if dot.has_won else self.palette.faint_ink
            centre = axes.point(position, dot.total)
            if dot.has_won:
                disc = paint.star(around(centre, 2.7 * radius), 4)
            else:
                disc = paint.oval(around(centre, 2 * radius))
            if dot.was_aided:
                paint.draw(painter, disc, None, paint.pen(colour, radius / 3))
            else:
                paint.draw(painter, disc, colour)
        stride = len(self.dots) // _MOST_TREND_POINTS + 1
        positions = range(len(self.dots) - 1, -1, -stride)
        trend = [axes.point(position, self._mean_up_to(position)) for position in positions]
        painter.setPen(paint.pen(FRESH, 2))
        painter.drawPolyline(QPolygonF(trend))

    def _mean_up_to(self, position: int) -> float:
        latest = self.dots[max(position + 1 - TREND_GAMES, 0) : position + 1]
        return fmean(dot.total for dot in latest)
