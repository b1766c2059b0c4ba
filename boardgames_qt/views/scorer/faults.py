"""A broken rule on the board: red light at the spot, and its reason at the board's edge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table.arts import Bubble, Halo
from boardgames_qt.views.table.layout import around, inset, kept_inside
from boardgames_qt.views.table.paint import draw, oval, pen
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art, Outline, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import BAD

_Z, _GAP = 150.0, 18


class Blemish(NamedTuple):
    rect: QRectF
    outline: Outline = ()


class Alert(Art, frozen=True):
    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, oval(box), "#c9362b", pen("#ffffff", 1.4))
        draw_text(painter, box, "!", round(box.height() * 0.72), "#ffffff", bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()


class _Thread(Art, frozen=True):
    bleed: ClassVar[float] = 3

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = QLineF(box.center().x(), 0, box.center().x(), box.height())
        for colour, width in (("#b3ffffff", 4), ("#c9362b", 2)):
            painter.setPen(pen(colour, width))
            painter.drawLine(line)


def red_lights(blemishes: Sequence[Blemish], prefix: str, z: float) -> Iterator[Sprite]:
    for number, (rect, outline) in enumerate(blemishes):
        yield Sprite(f"{prefix}:{number}", Halo(BAD, outline, wash=0.35), rect, z)


def fault_sprites(reason: str, blemishes: Sequence[Blemish], board: QRectF) -> Iterator[Sprite]:
    """The words keep to the nearer edge, so as not to hide where the mending piece would go."""
    yield from red_lights(blemishes, "fault", _Z)
    spot = blemishes[0].rect if blemishes else around(board.center(), 1)
    bubble = Bubble(reason, "bad")
    rect = QRectF(QPointF(), bubble.size())
    above, below = spot.top() - board.top(), board.bottom() - spot.bottom()
    is_below, level = below < above, board.bottom() if below < above else board.top()
    if min(above, below) < rect.height() + _GAP:  # the spot is at that edge itself
        is_below, offset = not is_below, (spot.height() + rect.height()) / 2 + _GAP
        level = spot.center().y() + (offset if is_below else -offset)
    rect.moveCenter(QPointF(spot.center().x(), level))
    rect = kept_inside(rect, inset(board, 6))
    yield Sprite("fault", bubble, rect, _Z + 2, is_news=True)
    if blemishes:
        top, bottom = (spot.bottom(), rect.top()) if is_below else (rect.bottom(), spot.top())
        x = spot.center().x()
        yield Sprite("fault:thread", _Thread(), QRectF(x - 1, top, 2, max(bottom - top, 1)), _Z + 1)
        sign = around(QPointF(x, top if is_below else bottom), 20)
        yield Sprite("fault:sign", Alert(), sign, _Z + 3)
