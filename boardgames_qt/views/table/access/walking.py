"""Where each key takes a screen reader's focus."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_qt.views.table.access.reading import Item

_CONE = 2  # how much further aside than ahead a neighbour may lie; a hexagon's needs 1.8


def along(items: Sequence[Item], here: Item, step: int) -> Item:
    if not items:
        return here
    at = next((at for at, item in enumerate(items) if item is here), None)
    if at is None:
        return items[0 if step > 0 else -1]
    return items[(at + step) % len(items)]


def next_part(items: Sequence[Item], here: Item, step: int) -> str:
    parts = list(dict.fromkeys(item.part for item in items))
    return parts[(parts.index(here.part) + step) % len(parts)]


def neighbour(items: Sequence[Item], here: Item, direction: QPointF, level: float) -> Item | None:
    """The nearest that way. Of two hexagons, it is the one that keeps closer to `level`."""
    start = here.sprite.rect.center()
    found = []
    for number, item in enumerate(items):
        middle = item.sprite.rect.center()
        offset = middle - start
        ahead = QPointF.dotProduct(offset, direction)
        aside = abs(offset.x() * direction.y() - offset.y() * direction.x())
        if ahead > 1 and aside <= _CONE * ahead:
            found.append((round(ahead + aside), round(abs(middle.y() - level)), number))
    return items[min(found)[2]] if found else None
