"""The draft of the alternative action cards."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.views.ark_nova.art.draft_face import DRAFT_FACE
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.card_faces import card_grid
from boardgames_qt.views.ark_nova.gestures.action_draft import choose_drafted, grab_drafted
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_CARD, invitation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Sprite

_NARROWEST = 200
_WIDEST = 300
_GAP = 14


def _spots(area: QRectF, count: int) -> list[QRectF]:
    return card_grid(area, count, _WIDEST, _GAP, DRAFT_FACE.width() / DRAFT_FACE.height())


class ActionDraft(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.draft_cards)
        self._question = self.bind(zones.question)
        self._picks = self.watch(lambda: context.draft().picks)

    def fits(self, area: QRectF) -> bool:
        """Face down too, so that the tray keeps its size during a peek."""
        count = len(self._question.only.decision.values.get("action_cards", ()))
        return all(spot.width() >= _NARROWEST for spot in _spots(area, count))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        offered = [card.id for card in self._cards if not card.is_held]
        for card, rect in zip(offered, _spots(area, len(offered)), strict=True):
            face = self.card(card, rect)
            face.zoom_beside = area
            face.click = self.gesture(choose_drafted, card)
            face.grab = self.gesture(grab_drafted, card)
            yield face
            if card in self._picks():
                corner = around(rect.topRight() + QPointF(-22, 24), 30)
                yield overlays.halo_round(face, PALETTE.accent)
                yield Sprite(f"picked:{card}", Icon("met"), corner, Z_CARD + 1, glides=True)
            else:
                yield invitation(face)
