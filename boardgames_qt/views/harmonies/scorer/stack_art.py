"""The scorer's pieces: any stack of tokens, legal or not, and the cube."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.harmonies.components import KIND_OF, STACKS, Stack
from boardgames_qt.models.harmonies.land import Colours
from boardgames_qt.views.harmonies.art.pieces import WholeStack, draw_cube
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art

CUBE: Colours = ()  # in place of a stack


def stack_of(colours: Colours) -> Stack:
    """One that cannot be built is drawn as bare tokens on sand."""
    return STACKS[KIND_OF[colours]] if colours in KIND_OF else Stack(colours[:6], "empty")


class StackArt(Art, frozen=True):
    """A stack, or a cube, in the box of a cell."""

    bleed: ClassVar[float] = 34
    colours: Colours
    with_ground: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.colours == CUBE:
            draw_cube(painter, around(box.center(), box.width() * 0.36), is_spirit=False)
        else:
            WholeStack(stack_of(self.colours), self.with_ground).paint(painter, box)
