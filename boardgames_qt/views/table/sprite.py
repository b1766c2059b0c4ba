"""How a table describes itself: a list of sprites, each a picture at a place."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table.speech import Speech, Worded

Outline = tuple[tuple[float, float], ...]  # a polygon, in fractions of a rectangle

# Heights. A table's own sprites lie from 0 up, and its pop-up panels from Z_PANEL up.
Z_PANEL, Z_CURTAIN, Z_ABOVE_CURTAIN, Z_BAR = 200.0, 400.0, 500.0, 700.0
Z_TARGET, Z_GHOST, Z_CARRIED, Z_TIP = 800.0, 810.0, 850.0, 900.0


class Art(Struct, frozen=True):
    """A picture as a hashable value. Equal arts share one pixmap, so `paint` uses only fields."""

    bleed: ClassVar[float] = 2  # how far it may paint outside its rectangle

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Draw into `box`, whose top left is (0, 0). The base class is invisible."""

    def is_plain(self) -> bool:
        """Whether it is a few simple strokes, so that a large one needs no pixmap."""
        return False

    def spoken(self, tr: Translator) -> Speech | None:
        """What it shows, for a screen reader. With None, the texts that it paints are read."""
        return None


class Grabbed:
    """What trying to pick a sprite up gives: a `Carry`, or an `Objection`."""

    __slots__ = ()


class Sprite(Struct):
    """Ids are unique on the table. A sprite that keeps its id keeps its scene item."""

    id: str
    art: Art
    rect: QRectF
    z: float = 0
    opacity: float = 1
    glides: bool = False  # a piece: it moves, comes and goes by animation
    delay: int = 0  # milliseconds before it fades in, to show things one by one
    outline: Outline = ()  # its shape for pointing and lighting, if not the rectangle
    marks: tuple[str, ...] = ()  # the model's names for it besides its id, to be lit by
    solid: bool = False  # it hides what lies beneath from the pointer
    tip: str = ""  # with a `zoom`, only what that does not say: they make one pop-up
    zoom: tuple[Art, QSizeF] | None = None  # shown beside it when pointed at
    zoom_beside: QRectF | None = None  # what its pop-up must leave in sight
    board: QRectF | None = None  # the area of its region, which notes that here
    lights: tuple[str, ...] = ()  # the marks to light when it is pointed at
    hover: Callable[[], Iterable[Sprite]] | None = None  # anything else to show then
    click: Callable[[], object] | None = None
    # A drag picks it up; so does a click or a key, unless it has a `click` of its own.
    grab: Callable[[], Grabbed] | None = None
    # For a screen reader, which also gets the words of its art and its tip:
    row: Worded | None = None  # the row of an item model that it shows
    heading: str = ""  # the part of the table that it is in, which its region notes here
    cells: Callable[[], Iterable[Sprite]] | None = None  # places on it that have no sprite
    is_news: bool = False  # announced whenever its words change
    silent: bool = False  # it only repeats what another sprite says

    @property
    def is_operable(self) -> bool:
        return self.click is not None or self.grab is not None

    @property
    def is_pointable(self) -> bool:
        shows_more = self.tip or self.zoom or self.lights or self.hover
        return self.solid or self.is_operable or bool(shows_more)

    def contains(self, point: QPointF) -> bool:
        return shape_contains(self.rect, self.outline, point)


def polygon_in(rect: QRectF, outline: Outline) -> QPolygonF:
    return QPolygonF(
        [QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for x, y in outline]
    )


def shape_contains(rect: QRectF, outline: Outline, point: QPointF) -> bool:
    return rect.contains(point) and (
        not outline or polygon_in(rect, outline).containsPoint(point, Qt.FillRule.OddEvenFill)
    )
