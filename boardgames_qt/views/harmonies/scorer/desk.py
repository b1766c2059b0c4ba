"""Harmonies' scorer: how its parts share the screen, and its options."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.kinds import Refusal
from boardgames_qt.models.harmonies.land import Colours, Land
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.views.harmonies.art.colours import CLOTH, PALETTE
from boardgames_qt.views.harmonies.score_parts import PART_SYMBOLS, part_picture, part_title
from boardgames_qt.views.harmonies.scorer.cards import card_box, held_cards
from boardgames_qt.views.harmonies.scorer.landscape_plan import LandscapePlan
from boardgames_qt.views.harmonies.scorer.stack_box import stack_box
from boardgames_qt.views.scorer.controls import choices
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.score_sheet import Line
from boardgames_qt.views.scorer.scorer import Scorer
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel, Picture
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.layout import REST, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite


class HarmoniesScorer(Scorer[HarmoniesTableau]):
    palette = PALETTE
    cloth = CLOTH
    box_width = 444

    stamp: Colours | None = None  # what a click or a stroke lays on the board
    # Laid out anew by each `arrange`.
    _plan: LandscapePlan
    _cards_rect: QRectF

    @property
    def player(self) -> Land:
        return self.tableau.players[self.seat]

    def hint(self) -> str:
        return self.words("hint" if self.stamp is None else "stamping")

    def choose_stamp(self, stamp: Colours | None) -> None:
        self.stamp = stamp
        self.redraw()

    def _carry_from_box(self, lifted: str, colours: Colours) -> Carry:
        """The piece stays chosen, for its other cells."""
        self.stamp = colours
        return self._plan.carry_from_box(lifted, colours)

    def escape(self) -> None:
        self.stamp = None

    def lay_out(self, area: QRectF) -> QRectF:
        board, self._cards_rect = rows(area, [REST, 178], 8)
        self._plan = LandscapePlan(self, self.player, board, self.stamp)
        return board

    def box(self, area: QRectF) -> Iterator[Sprite]:
        stacks, cards = rows(area, [area.height() * 0.335, REST], 8)
        yield from stack_box(self, stacks, self.stamp, self.choose_stamp, self._carry_from_box)
        yield from card_box(self, self.player, cards)

    def board(self, area: QRectF) -> Iterator[Sprite]:
        yield from self._plan.sprites()
        yield from held_cards(self, self.player, self._cards_rect)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        return self._plan.blemishes(refusal)

    def part_icon(self, part: str) -> Art:
        if part in PART_SYMBOLS:
            return Picture(part_picture(part))
        return Picture("harmonies/sun.svg")

    def lines(self) -> list[Line]:
        side = self.tableau.side
        return [
            line._replace(name=part_title(self.tr_, side, line.part)) for line in super().lines()
        ]

    def outcome(self) -> str:
        result, *rivals = self.verdict.results
        if rivals:
            return super().outcome()
        key = "suns" if result.extras else "alone"
        return self.words(key, points=result.score.total, **result.extras)

    def settings_height(self) -> float:
        return 72 if len(self.tableau.players) > 1 else 112

    def settings(self, area: QRectF) -> Iterator[Sprite]:
        tableau = self.tableau
        yield Sprite("settings", Panel(PALETTE, self.tr_("options.side.name")), area)
        sides, solo = rows(inset(area, 10, TITLE_HEIGHT + 4), [32, 32], 8)
        names = {
            name: self.words(f"side.{side.water}", side=name) for name, side in BOX.sides.items()
        }
        yield from choices(
            self,
            "side",
            sides,
            names,
            tableau.side,
            lambda to: self.change(replace(tableau, side=to)),
        )
        if len(tableau.players) == 1:
            modes = {True: self.words("solo"), False: self.words("points_only")}
            yield from choices(
                self,
                "solo",
                solo,
                modes,
                tableau.solo,
                lambda to: self.change(replace(tableau, solo=to)),
            )
