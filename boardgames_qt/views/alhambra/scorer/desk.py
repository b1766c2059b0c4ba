"""Alhambra's scorer: how its parts share the screen, and its settings."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import FINAL_SCORING
from boardgames_qt.models.alhambra.estate import MOST_POINTS, Estate
from boardgames_qt.models.alhambra.kinds import Refusal
from boardgames_qt.models.alhambra.tableau import AlhambraTableau
from boardgames_qt.views.alhambra.art import CLOTH, PALETTE, PartIcon
from boardgames_qt.views.alhambra.scorer.palace_plan import PalacePlan
from boardgames_qt.views.alhambra.scorer.tile_box import tile_box
from boardgames_qt.views.scorer.controls import choices, counter
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.score_sheet import Line
from boardgames_qt.views.scorer.scorer import Scorer
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, Picture
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite


class AlhambraScorer(Scorer[AlhambraTableau]):
    palette = PALETTE
    cloth = CLOTH
    box_width = 360

    _plan: PalacePlan  # laid out anew by each `arrange`

    @property
    def player(self) -> Estate:
        return self.tableau.players[self.seat]

    def lay_out(self, area: QRectF) -> QRectF:
        self._plan = PalacePlan(self, self.player, area)
        return self._plan.rect

    def box(self, area: QRectF) -> Iterator[Sprite]:
        return tile_box(self, area, self._plan.carry)

    def board(self, area: QRectF) -> Iterator[Sprite]:
        return self._plan.sprites()

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        return self._plan.blemishes(refusal)

    def part_icon(self, part: str) -> Art:
        return PartIcon(part)

    def lines(self) -> list[Line]:
        earlier = [player.points for player in self.tableau.players]
        icon = Picture("icons/log.svg")
        return [*super().lines(), Line("earlier", self.words("earlier"), icon, earlier)]

    def outcome(self) -> str:
        if self.tableau.scoring == FINAL_SCORING:
            return super().outcome()
        return self.words("leads", seats=self.verdict.winners)

    def settings_height(self) -> float:
        return 116

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("settings", Panel(PALETTE, self.words("which")), area)
        scorings, points = rows(inset(area, 10, TITLE_HEIGHT + 4), [32, REST], 12)
        yield from choices(
            self,
            "scoring",
            scorings,
            {number: self.words(f"scoring.{number}") for number in range(1, FINAL_SCORING + 1)},
            self.tableau.scoring,
            lambda number: self.change(replace(self.tableau, scoring=number)),
        )
        title, figure = columns(points, [REST, 130], 6)
        words = Label(self.words("points_before"), 14, PALETTE.ink, "left", wrap=True)
        yield Sprite("points:title", words, inset(title, 0, -4, -4), 1, silent=True)
        yield from counter(
            self,
            "earlier",
            figure,
            self.player.points,
            (0, MOST_POINTS),
            lambda value: self.change_player(replace(self.player, points=value), "points"),
            words.text,
        )
