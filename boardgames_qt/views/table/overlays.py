"""What is shown for a moment over the table: lights and objections."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.views.table.arts import Bubble, Halo
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.sprite import Z_TIP, Sprite
from boardgames_qt.views.table.theme import BAD

_GAP = 10


def halo_round(sprite: Sprite, colour: str, wash: float = 0, reach: float = 5) -> Sprite:
    art = Halo(colour, sprite.outline, wash, reach)
    # Just above its piece, so that whatever covers the piece covers the light.
    return Sprite(f"halo:{colour}:{sprite.id}", art, sprite.rect, sprite.z + 0.005)


def marked(sprites: Iterable[Sprite], marks: Collection[str]) -> list[Sprite]:
    wanted = set(marks)
    return (
        [s for s in sprites if s.id in wanted or not wanted.isdisjoint(s.marks)] if wanted else []
    )


def lit(
    sprites: Iterable[Sprite], marks: Collection[str], colour: str, wash: float = 0
) -> list[Sprite]:
    return [halo_round(sprite, colour, wash) for sprite in marked(sprites, marks)]


def _below_or_above(size: QSizeF, spot: QRectF, canvas: QRectF) -> QRectF:
    rect = QRectF(QPointF(spot.center().x() - size.width() / 2, spot.bottom() + _GAP), size)
    if rect.bottom() > canvas.bottom() - _GAP:
        rect.moveBottom(spot.top() - _GAP)
    return kept_inside(rect, inset(canvas, 6))


def objection_at(
    objection: Objection, spot: QRectF, sprites: Iterable[Sprite], canvas: QRectF
) -> list[Sprite]:
    bubble = Bubble(objection.text, "bad")
    return [
        *lit(sprites, objection.marks, BAD, wash=0.3),
        *objection.sprites,
        Sprite("objection", bubble, _below_or_above(bubble.size(), spot, canvas), Z_TIP + 2),
    ]
