"""Cards as sprites. Pointing at one enlarges it and lays its pattern on the board in sight."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.queries import spirit_effect
from boardgames_qt.views.harmonies.art.cards import ZOOM_SIZE, CardChip, card_face, is_spirit
from boardgames_qt.views.harmonies.regions.base import HarmoniesRegion
from boardgames_qt.views.harmonies.rows import Held
from boardgames_qt.views.table.sprite import Sprite

Z_CARD = 20


class CardSprites:
    def __init__(self, region: HarmoniesRegion) -> None:
        self._region = region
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
            tip=tr.phrase(spirit_effect(card)) if is_spirit(card) else "",
            zoom=(face, ZOOM_SIZE),
            zoom_beside=self._board_in_sight(),
            hover=partial(self._region.gestures.card_hint, card),
        )

    def chip(self, held: Held, rect: QRectF) -> Sprite:
        sprite = self.face(held.id, rect, held.placed)
        sprite.art = CardChip(held.id, held.placed, held.points)
        return sprite
