"""A rival's whole zoo and cards, laid over your own so that the display stays in sight."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.card_faces import card_size
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.regions.action_row import ActionRow
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.regions.played_cards import PlayedCards
from boardgames_qt.views.ark_nova.regions.zoo_board import ZooBoard
from boardgames_qt.views.ark_nova.sprites import Z_CARD, words
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import copies


class SeatParts(NamedTuple):
    """The regions that show a seat's own things, in front or on its sheet."""

    zoo: ZooBoard
    actions: ActionRow
    played: PlayedCards


class RivalSheet(ArkNovaRegion):
    """It is given the table's body, and takes two parts of that."""

    def __init__(self, context: Context, zones: Zones, parts: SeatParts, places: Places) -> None:
        super().__init__(context)
        self._seat = parts.zoo.seat
        self._zoo = self.contain(parts.zoo)
        self._actions = self.contain(parts.actions)
        self._played = self.contain(parts.played)
        self._hand = self.bind(zones.known_hands[self._seat])
        self._layout = self.watch(lambda: places.layout)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = self._layout()
        cards = layout.low_panel.united(layout.hand)
        yield Sprite("sheet:zoo", Panel(PALETTE, raised=True), layout.left, Z_PANEL, solid=True)
        yield from self.frame(cards, self.tr("ark_nova_table.rival.played", seat=self._seat))
        board, row = rows(inset(layout.left, 3), [REST, layout.actions.height()], 6)
        played, hand = rows(inset(cards, 5, 30), [REST, cards.height() * 0.23], 2)
        parts = [
            *self._zoo.sprites(board),
            *self._actions.sprites(row),
            *self._played.sprites(played),
            *self._cards_in_hand(hand),
        ]
        yield from copies(
            "sheet", (s for s in parts if not s.id.startswith("usable:")), Z_PANEL + 1
        )

    def _cards_in_hand(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("hand", Panel(PALETTE), area)
        note, fan = columns(inset(area, 8, 5, 5), [120, REST], 8)
        lines = [self.tr("ark_nova_table.rival.card", n=len(self._hand))]
        if known := sum(bool(held.card) for held in self._hand):
            lines.append(self.tr("ark_nova_table.rival.known", n=known))
        yield words("hand:note", "\n".join(lines), note, 12)
        spots = fanned(fan, len(self._hand), card_size(fan.height() * ASPECT // 2 * 2))
        for held, spot in zip(self._hand, spots, strict=True):
            back = Sprite(f"hand:{held.id}", CardBack(), spot, Z_CARD)
            yield self.card(held.card, spot) if held.card else back
