"""A touch screen has no wheel, so a piece that can be turned waits where the finger leaves it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.layout import around, columns, inset, kept_inside
from boardgames_qt.views.table.pointer import HANDLES_LAYER, Pointer
from boardgames_qt.views.table.sprite import Z_TIP, Art, Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.theme import PAPER

_SIDE = 48  # a fingertip
_GAP = 8
_DARK = "#22303a"
_GREEN = "#23773f"


class Handle(Art, frozen=True):
    bleed: ClassVar[float] = 8
    icon: str
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc = paint.rounded(box, box.width() / 2)
        paint.draw_shadow(painter, disc, 4, 2)
        paint.draw(painter, disc, self.colour, paint.pen(PAPER, 2))
        paint.draw_svg(painter, inset(box, box.width() * 0.22), f"icons/{self.icon}.svg")


class Finger:
    """Stands between a touch and the pointer. One handle turns the ghost, the other places it."""

    def __init__(self, pointer: Pointer, stage: Stage, canvas: Callable[[], QRectF]) -> None:
        self._pointer = pointer
        self._stage = stage
        self._canvas = canvas
        self._is_steering = False
        self._touched: Sprite | None = None
        self._room = QRectF()  # for the piece in any rotation, so that the handles stay put

    def press(self, point: QPointF) -> None:
        handles = self._stage.shown(HANDLES_LAYER)
        self._touched = next((handle for handle in handles if handle.contains(point)), None)
        self._is_steering = self._touched is None
        if not self._is_steering:
            return
        self._stage.show(HANDLES_LAYER, [])
        if not self._aims_a_turning_piece(point):
            self._pointer.press(point)

    def move(self, point: QPointF) -> None:
        if self._is_steering:  # Qt also sends a move just before each touch
            self._pointer.move(point)

    def release(self, point: QPointF) -> None:
        self._is_steering = False
        handle, self._touched = self._touched, None
        if handle is not None:
            if handle.click is not None and handle.contains(point):
                handle.click()
        elif self._aims_a_turning_piece(point):
            self._leave_waiting(point)
        else:
            self._pointer.release(point)

    def _aims_a_turning_piece(self, point: QPointF) -> bool:
        pointer = self._pointer
        if pointer.carry is None or not pointer.carry.can_turn:
            return False
        pointer.move(point)
        return pointer.aimed is not None

    def _leave_waiting(self, point: QPointF) -> None:
        carry = self._pointer.carry
        assert carry is not None
        self._pointer.stop_dragging()
        self._room = around(point, max(carry.size.width(), carry.size.height()), _SIDE)
        self._show_handles()

    def _turn(self) -> None:
        self._pointer.turn(1)
        self._show_handles()

    def _show_handles(self) -> None:
        line = kept_inside(inset(self._room, -_SIDE - _GAP, 0, 0), self._canvas())
        left, _, right = columns(line, [_SIDE, self._room.width(), _SIDE], _GAP)
        handle = partial(Sprite, z=Z_TIP + 3)
        handles = [handle("turn", Handle("turn", _DARK), left, click=self._turn)]
        if isinstance(self._pointer.aimed, Target):
            place = self._pointer.confirm
            handles.append(handle("place", Handle("tick", _GREEN), right, click=place))
        self._stage.show(HANDLES_LAYER, handles)
