"""The draft of the alternative action cards."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.extra_text import extra_text
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.ticket import Ticket
from boardgames_qt.views.ark_nova.gestures.action_draft import choose_drafted, grab_drafted
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_CARD, invitation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.layout import REST, rows
from boardgames_qt.views.table.sprite import Sprite


class ActionDraft(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.draft_cards)
        self._picks = self.watch(lambda: context.draft().picks)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        offered = [card.id for card in self._cards if not card.is_held]
        for card, rect in zip(offered, rows(area, [REST] * len(offered), 8), strict=True):
            sprite = Sprite(card, self._face(card), rect, Z_CARD, glides=True)
            sprite.click = self.gesture(choose_drafted, card)
            sprite.grab = self.gesture(grab_drafted, card)
            yield sprite
            is_picked = card in self._picks()
            yield overlays.halo_round(sprite, PALETTE.accent) if is_picked else invitation(sprite)

    def _face(self, card: str) -> Ticket:
        sides = (extra_text(self.edition, card, upgraded) for upgraded in (False, True))
        text = "\n".join(" ".join(map(self.tr.phrase, side)) for side in sides)
        icon = Icon(f"action_{self.edition.action_cards[card].action}")
        return Ticket(icon, self.tr.piece(card), text)
