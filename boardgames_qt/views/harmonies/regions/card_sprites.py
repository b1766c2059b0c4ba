"""Cards as sprites. Pointing at one enlarges it and lays its pattern on a board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import CUBES
from boardgames_qt.views.harmonies.art.cards import (
    CARD_ASPECT,
    ZOOM_SIZE,
    CardChip,
    CardDigest,
    card_face,
    is_spirit,
)
from boardgames_qt.views.harmonies.regions.base import HarmoniesRegion
from boardgames_qt.views.harmonies.rows import Held
from boardgames_qt.views.table.layout import fanned, fitted, packed
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark

Z_CARD = 20
_READABLE = 135  # a card this wide needs no enlargement
_SMALLEST_FACE = 100  # on a narrower card the words could not be read
_LARGEST_CHIP = 56


def card_mark(seat: int, card: str) -> str:
    return part_mark(seat, "spirit" if is_spirit(card) else "animals")


def finished_spots(area: QRectF, count: int) -> list[QRectF]:
    """For whole cards where those can be read, or else squares for their chips."""
    size = fitted(area, CARD_ASPECT).size().boundedTo(ZOOM_SIZE / 2)
    if size.width() < _SMALLEST_FACE:
        return packed(area, count, _LARGEST_CHIP)
    return fanned(area, count, size)


class CardSprites:
    def __init__(self, region: HarmoniesRegion, owner: Callable[[], int | None]) -> None:
        self._region = region
        self._owner = owner
        self._board_in_sight = region.watch(lambda: region.places.in_sight.valley)

    def face(self, card: str, rect: QRectF, placed: int = 0) -> Sprite:
        tr = self._region.tr
        face = card_face(tr, card, placed)
        return Sprite(
            card,
            face,
            rect,
            Z_CARD,
            glides=True,
            marks=(card,),
            zoom=(face, ZOOM_SIZE) if rect.width() < _READABLE else None,
            zoom_beside=self._board_in_sight(),
            hover=partial(self._region.gestures.card_hint, card, self._owner()),
        )

    def held(self, held: Held, rect: QRectF) -> Sprite:
        """A card whose cubes are not sprites of their own."""
        sprite = self.face(held.id, rect, held.placed)
        if rect.width() < _SMALLEST_FACE:
            sprite.art = CardDigest(held.id, held.placed)
        return sprite

    def finished(self, held: Held, rect: QRectF, seat: int) -> Sprite:
        sprite = self.face(held.id, rect, held.placed)
        if rect.width() < _SMALLEST_FACE:
            sprite.art = CardChip(held.id, held.placed, held.points)
        sprite.hover = None
        sprite.lights = CUBES[held.id]
        sprite.marks += (card_mark(seat, held.id),)
        return sprite
