"""Ark Nova's scorer: how its parts share the screen."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.park import Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import CLOTH, PALETTE
from boardgames_qt.views.ark_nova.scorer import figures
from boardgames_qt.views.ark_nova.scorer.building_box import building_box
from boardgames_qt.views.ark_nova.scorer.cards import played_cards
from boardgames_qt.views.ark_nova.scorer.catalogue import SEARCH, Catalogue
from boardgames_qt.views.ark_nova.scorer.zoo_plan import ZooPlan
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
    _plan: ZooPlan
    _tracks_rect: QRectF
    _cards_rect: QRectF

    def __init__(self, worksheet: Worksheet[ArkNovaTableau], preferences: Settings) -> None:
        super().__init__(worksheet, preferences)
        self._catalogue = Catalogue(self)

    @property
    def player(self) -> Park:
        return self.tableau.players[self.seat]

    def lay_out(self, area: QRectF) -> QRectF:
        top, self._cards_rect = rows(area, [REST, 212], 8)
        zoo, self._tracks_rect = columns(top, [REST, 176], 8)
        self._plan = ZooPlan(self, self.player, zoo)
        return self._plan.rect

    def box(self, area: QRectF) -> Iterator[Sprite]:
        buildings = partial(building_box, self, self.player, self._plan.carry_from_box)
        return self._catalogue.sprites(self.player, area, buildings)

    def board(self, area: QRectF) -> Iterator[Sprite]:
        yield from self._plan.sprites()
        yield from figures.tracks(self, self.player, self._tracks_rect)
        yield from played_cards(self, self.player, self._cards_rect)

    def settings_height(self) -> float:
        return 292

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        gains, tiles = rows(area, [REST, 118], 8)
        yield from figures.end_gains(self, gains)
        yield from figures.association(self, tiles)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        return self._plan.blemishes(refusal)

    def sheet_note(self) -> str:
        return self.words("total_is", total=0)

    def part_icon(self, part: str) -> Art:
        return Icon(_PART_ICONS.get(part, part))

    def lines(self) -> list[Line]:
        return [line._replace(is_aside=line.part in _INCOMES) for line in super().lines()]

    def escape(self) -> None:
        self._catalogue.search("")

    def type_key(self, event: QKeyEvent) -> bool:
        """A digit begins the search for a card's number."""
        if self.typing or not Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
            return False
        self._catalogue.search(event.text())
        self.type_into(SEARCH)
        return True
