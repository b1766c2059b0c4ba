"""A piece in the hand: where it may go, what that would do, and why not elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import hypot

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.views.table.arts import Halo, PointsTag
from boardgames_qt.views.table.layout import around, fitted, inset
from boardgames_qt.views.table.speech import Worded
from boardgames_qt.views.table.sprite import (
    Z_CARRIED,
    Z_GHOST,
    Z_TARGET,
    Art,
    Grabbed,
    Outline,
    Sprite,
    shape_contains,
)
from boardgames_qt.views.table.theme import GOOD

_TRAY_AREA = 14_000  # a larger target has things in it, which a strong wash would drown


class Objection(Struct, Grabbed):
    """A refusal as it is shown: words at the spot, `marks` lit in red, and any other sprites."""

    text: str
    marks: tuple[str, ...] = ()
    sprites: Sequence[Sprite] = ()
    rule: str = ""  # the one that is broken, to look it up by


class Target(Struct):
    """A legal place for the carried piece."""

    id: str
    rect: QRectF
    drop: Callable[[], object]
    outline: Outline = ()
    row: Worded | None = None  # its name for a screen reader, if no sprite lies just there


class Carry(Grabbed):
    """Made at pick-up from what the rules offer. Drags, clicks and keys all drive it alike.

    A game subclasses it to add points to the `preview` and reasons to `object_at`.
    """

    can_turn = False  # whether `turn` gives it another shape

    def __init__(
        self, lifted: Sequence[str], art: Art, size: QSizeF, targets: list[Target]
    ) -> None:
        self.lifted = lifted  # the ids of the sprites that leave the table meanwhile
        self.art, self.size = art, size  # as it will be on the board
        self.targets = targets
        self.reach = max(size.width(), size.height()) * 0.75  # how far off a target it still snaps

    def aim(self, point: QPointF) -> Target | Objection | None:
        """What letting go here would mean."""
        under = [t for t in self.targets if shape_contains(t.rect, t.outline, point)]
        if under:
            return min(under, key=lambda target: target.rect.width() * target.rect.height())
        return self.object_at(point) or self.nearest(point)

    def nearest(self, point: QPointF) -> Target | None:
        def gap(target: Target) -> float:
            rect = target.rect
            across = max(rect.left() - point.x(), 0, point.x() - rect.right())
            return hypot(across, max(rect.top() - point.y(), 0, point.y() - rect.bottom()))

        best = min(self.targets, key=gap, default=None)
        return best if best is not None and gap(best) <= self.reach else None

    def object_at(self, point: QPointF) -> Objection | None:
        """Why the place under the pointer will not do, if it is a place at all."""
        return None

    def glows(self) -> Iterable[Sprite]:
        for target in self.targets:
            is_tray = target.rect.width() * target.rect.height() > _TRAY_AREA
            halo = Halo(GOOD, target.outline, wash=0.07 if is_tray else 0.38, reach=4)
            yield Sprite(f"glow:{target.id}", halo, inset(target.rect, 2), Z_TARGET)

    def preview(self, target: Target) -> Iterable[Sprite]:
        yield self.ghost(target.rect)

    def turn(self, steps: int) -> Objection | None:
        """The wheel, a right click or R. Change `art`, `size` and `targets`, or say why not."""
        return None

    def ghost(self, rect: QRectF) -> Sprite:
        width = min(fitted(rect, self.size.width() / self.size.height()).width(), self.size.width())
        spot = around(rect.center(), width, width * self.size.height() / self.size.width())
        return Sprite("ghost", self.art, spot, Z_GHOST, opacity=0.9)


def points_tag(points: int, note: str, over: QRectF) -> Sprite:
    tag = PointsTag(points, note)
    rect = QRectF(QPointF(), tag.size())
    rect.moveCenter(QPointF(over.center().x(), over.top() - 24))
    return Sprite("points", tag, rect, Z_CARRIED + 10)
