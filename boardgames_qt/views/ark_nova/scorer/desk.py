"""Ark Nova's scorer: how its parts share the screen."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.park import Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import CLOTH, PALETTE
from boardgames_qt.views.ark_nova.scorer import figures
from boardgames_qt.views.ark_nova.scorer.cards import SEARCH, Catalogue, played_cards
from boardgames_qt.views.ark_nova.scorer.grounds import Grounds
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.score_sheet import Line
from boardgames_qt.views.scorer.scorer import Scorer
from boardgames_qt.views.scorer.worksheet import Worksheet
from boardgames_qt.views.table.layout import REST, columns, rows
from boardgames_qt.views.table.sprite import Art, Sprite

_PART_ICONS = {"target": "end", "appeal_income": "money", "kiosk_income": "kiosk"}
_INCOMES = ("appeal_income", "kiosk_income")


class ArkNovaScorer(Scorer[ArkNovaTableau]):
    palette = PALETTE
    cloth = CLOTH
    box_width = 372

    # Laid out anew by each `arrange`.
    grounds: Grounds

    def __init__(self, worksheet: Worksheet[ArkNovaTableau], preferences: Settings) -> None:
        super().__init__(worksheet, preferences)
        self.catalogue = Catalogue(self)

    @property
    def player(self) -> Park:
        return self.tableau.players[self.seat]

    def box(self, area: QRectF) -> Iterator[Sprite]:
        self.grounds = Grounds(self)
        return self.catalogue.sprites(area)

    def board(self, area: QRectF) -> Iterator[Sprite]:
        top, cards = rows(area, [REST, 212], 8)
        zoo, tracks = columns(top, [REST, 176], 8)
        yield from self.grounds.zoo(zoo)
        yield from figures.tracks(self, tracks)
        yield from played_cards(self, cards)

    def settings_height(self) -> float:
        return 292

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        gains, tiles = rows(area, [REST, 118], 8)
        yield from figures.end_gains(self, gains)
        yield from figures.association(self, tiles)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        return self.grounds.blemishes(refusal)

    def sheet_note(self) -> str:
        return self.words("total_is")

    def part_icon(self, part: str) -> Art:
        return Icon(_PART_ICONS.get(part, part))

    def lines(self) -> list[Line]:
        return [line._replace(is_aside=line.part in _INCOMES) for line in super().lines()]

    def escape(self) -> None:
        self.catalogue.search("")

    def type_key(self, event: QKeyEvent) -> bool:
        """A digit begins the search for a card's number."""
        if self.typing or not Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
            return False
        self.catalogue.search(event.text())
        self.type_into(SEARCH)
        return True
