"""Ark Nova's scorer: how its parts share the screen."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.ark_nova.editions import EDITION_OPTIONS, latest_edition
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
from boardgames_qt.views.scorer.controls import choices
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.score_sheet import Line
from boardgames_qt.views.scorer.scorer import Scorer
from boardgames_qt.views.scorer.worksheet import Worksheet
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.layout import REST, columns, rows
from boardgames_qt.views.table.sprite import Art, Sprite

_PART_ICONS = {"target": "end", "appeal_income": "money", "kiosk_income": "kiosk"}
_INCOMES = ("appeal_income", "kiosk_income")
_EDITIONS = ("", *EDITION_OPTIONS)  # by the option that asks for each
_PROJECTS_HEIGHT = 62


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
        editions, rest = rows(area, [28, REST], 6)
        names = {option: self.words(f"edition.{option or 'base'}") for option in _EDITIONS}
        chosen = "".join(self.tableau.edition.options)
        yield from choices(self, "edition", editions, names, chosen, self._choose_edition)
        yield from self._catalogue.sprites(self.player, rest, buildings)

    def _choose_edition(self, option: str) -> None:
        edition = latest_edition([option] if option else [])
        lacking = [piece for park in self.tableau.players for piece in park.lacking_in(edition)]
        if lacking:
            self.objected.emit(Objection(self.words("not_in_edition", piece=lacking[0])))
            return
        self._catalogue.search("")
        self.change(self.tableau.in_edition(edition))

    def board(self, area: QRectF) -> Iterator[Sprite]:
        yield from self._plan.sprites()
        yield from figures.tracks(self, self.player, self._tracks_rect)
        yield from played_cards(self, self.player, self._cards_rect)

    def settings_height(self) -> float:
        return 292

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        gains, tiles = rows(area, [REST, 118], 8)
        if figures.projects_to_ask_about(self.player):
            gains, projects = rows(gains, [REST, _PROJECTS_HEIGHT], 8)
            yield from figures.base_projects(self, self.player, projects)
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
