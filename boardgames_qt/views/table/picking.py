"""Finding sprites: the one under the pointer, and the next in the direction of an arrow key."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF

from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.sprite import Sprite

Spot = TypeVar("Spot", Sprite, Target)
_PROBES = [(x, y) for y in (0.5, 0.2, 0.85) for x in (0.5, 0.2, 0.8, 0.04)]


class Picker:
    def __init__(self, sprites: Iterable[Sprite] = ()) -> None:
        self.sprites = list(sprites)
        self._by_id = {sprite.id: sprite for sprite in self.sprites}
        pointable = (sprite for sprite in self.sprites if sprite.is_pointable)
        self._top_first = sorted(pointable, key=lambda sprite: sprite.z)[::-1]

    def get(self, id_: str | None) -> Sprite | None:
        return self._by_id.get(id_ or "")

    def at(self, point: QPointF) -> Sprite | None:
        return next((sprite for sprite in self._top_first if sprite.contains(point)), None)

    def exposed_point(self, sprite: Sprite) -> QPointF | None:
        """A point where the pointer would find this sprite, unless it is covered."""
        rect = sprite.rect
        points = (rect.topLeft() + QPointF(rect.width() * x, rect.height() * y) for x, y in _PROBES)
        return next((point for point in points if self.at(point) is sprite), None)

    def focusable(self) -> list[Sprite]:
        """What the keyboard can reach, in the order that the table listed it."""
        return [s for s in self.sprites if (s.is_operable or s.zoom) and self.exposed_point(s)]


def next_in_order(spots: Sequence[Spot], current: str | None, step: int) -> Spot | None:
    ids = [spot.id for spot in spots]
    if current not in ids:
        return spots[0 if step > 0 else -1] if spots else None
    return spots[(ids.index(current) + step) % len(spots)]


def on_next_board(sprites: Sequence[Sprite], current: Sprite | None, step: int) -> Sprite | None:
    """Each board is entered at the first of its sprites."""
    entrances: list[Sprite] = []
    for sprite in sprites:
        if all(sprite.board != entrance.board for entrance in entrances):
            entrances.append(sprite)
    here = next((s.id for s in entrances if current and s.board == current.board), None)
    return next_in_order(entrances, here, step)


def next_toward(spots: Sequence[Spot], start: QPointF, direction: QPointF) -> Spot | None:
    def along_and_across(spot: Spot) -> tuple[float, float]:
        offset = spot.rect.center() - start
        across = offset.x() * direction.y() - offset.y() * direction.x()
        return QPointF.dotProduct(offset, direction), abs(across)

    ahead = [
        (along + 2.5 * across, n)
        for n, (along, across) in enumerate(map(along_and_across, spots))
        if along > 1
    ]
    return spots[min(ahead)[1]] if ahead else None
