"""Cards as sprites. Pointing at any of them enlarges it and lays its pattern on a board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.queries import spirit_effect
from boardgames_qt.views.harmonies.card_art import ZOOM_SIZE, CardChip, card_face, is_spirit
from boardgames_qt.views.harmonies.zones import Held
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.player_area import PlayerArea

Z_CARD = 20


def card_sprite(area: PlayerArea, card: str, rect: QRectF, placed: int = 0) -> Sprite:
    tr, in_sight = area.table.tr_, area.table.in_sight
    face = card_face(tr, card, placed)
    return Sprite(
        area.prefix + card,
        face,
        rect,
        area.z + Z_CARD,
        glides=not area.prefix,
        marks=(card,),
        tip=tr.phrase(spirit_effect(card)) if is_spirit(card) else "",
        zoom=(face, ZOOM_SIZE),
        zoom_beside=in_sight.board_rect,
        hover=partial(in_sight.card_hint, card),
    )


def chip_sprite(area: PlayerArea, held: Held, rect: QRectF) -> Sprite:
    sprite = card_sprite(area, held.id, rect, held.placed)
    sprite.art = CardChip(held.id, held.placed, held.points)
    return sprite
