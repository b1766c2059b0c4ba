"""Harmonies' table: the markets at the top, the seat in front below, the rivals at the right."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.decisions import END
from boardgames_qt.models.harmonies.kinds import Move, Refusal
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies.art.colours import CLOTH, PALETTE
from boardgames_qt.views.harmonies.gestures import Gestures
from boardgames_qt.views.harmonies.places import Places, PlayerLayout
from boardgames_qt.views.harmonies.regions.base import Context
from boardgames_qt.views.harmonies.regions.board import CubeWarning
from boardgames_qt.views.harmonies.regions.market import BagCounts, CardRow, TokenMarket
from boardgames_qt.views.harmonies.regions.player_area import PlayerArea, RivalSheet, sheet_layout
from boardgames_qt.views.harmonies.regions.rivals import RivalStrip
from boardgames_qt.views.harmonies.regions.score import MarksSwitch, SunLadder
from boardgames_qt.views.harmonies.score_parts import part_title, parts_in_play
from boardgames_qt.views.harmonies.table_layout import TableLayout
from boardgames_qt.views.harmonies.teller import HarmoniesTeller
from boardgames_qt.views.harmonies.zones import Zones
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.face_down import SecretPlace
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.table import Table
from boardgames_qt.views.table.watched import Watched


class HarmoniesTable(Table[State]):
    palette = PALETTE
    cloth = CLOTH
    teller = HarmoniesTeller()

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        options = session.setup.options
        self._side = options["side"]
        self._parts = parts_in_play(has_spirits=options["spirits"] == "true")
        self._zones = zones = Zones(self.item_models, self._parts)
        # A move that would end the last turn with a cube unplaced.
        self._held_back: Watched[Move | None] = self.watched(None)
        shows_marks = self.watched(True)
        self.places = Places(self._side)
        self._gestures = Gestures(self.controls, self.places, self.sheets, self._held_back)
        context = Context(
            self.words, self._side, shows_marks, self._gestures, self.places, self.sheets
        )
        seats = range(len(zones.rivals))

        self._tokens = TokenMarket(context, zones)
        self._bag = BagCounts(context, zones)
        self._row = CardRow(context, zones)
        self._home = PlayerArea(context, zones, zones.home)
        self._marks_switch = MarksSwitch(context, "marks")
        self._warning = CubeWarning(context, zones)
        self._suns = None if zones.suns is None else SunLadder(context, zones.suns)
        self._strips = [RivalStrip(context, zones, seat) for seat in seats]
        self._rival_sheets = [RivalSheet(context, zones, seat) for seat in seats]
        self._log_rect = QRectF()

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = TableLayout(area, len(self.rival_seats))
        self._log_rect = layout.journal
        enlarged = self.sheets.opened
        self.places.home = home = PlayerLayout(layout.home, self._side)
        self.places.in_sight = home if enlarged is None else sheet_layout(layout.home, self._side)

        yield from self._tokens.sprites(layout.tokens)
        yield from self._bag.sprites(layout.tokens)
        yield from self._row.sprites(layout.row)
        yield from self._home.sprites(home)
        yield from self._marks_switch.sprites(home.score)
        yield from self._rivals_or_suns(layout.panels)
        if self._held_back.get() is not None:
            yield from self._warning.sprites(home.valley)
        if enlarged is not None:
            yield from self._rival_sheets[enlarged].sprites(layout.home)

    def _rivals_or_suns(self, panels: list[QRectF]) -> Iterator[Sprite]:
        if self._suns is not None:
            yield from self._suns.sprites(panels[0])
            return
        for seat, panel in zip(self.rival_seats, panels, strict=True):
            yield from self._strips[seat].sprites(panel)

    def log_area(self) -> QRectF:
        return self._log_rect

    def kept_in_sight(self) -> list[QRectF]:
        return [*super().kept_in_sight(), self.places.home.score]

    def secret_places(self) -> list[SecretPlace]:
        cards = own(self.item_models.sight.seat, "cards")
        return [SecretPlace(cards)] if self._zones.offered.rows else []

    def prompt(self) -> str:
        if self._held_back.get() is not None:
            return self.tr_("harmonies_table.warning.prompt")
        return super().prompt()

    def buttons(self) -> list[Button]:
        held_back = self._held_back.get()
        if held_back is not None:
            # Enter goes back, so that pressing it twice cannot skip the warning.
            return [
                self._button("go_back", self.give_up, primary=True),
                self._button("end_anyway", partial(self.submit, held_back), primary=False),
            ]
        if self.controls.check(END) is not None:
            return []
        return [self._button("end_turn", partial(self._gestures.end_turn, END), primary=True)]

    def _button(self, name: str, action: Callable[[], object], primary: bool) -> Button:
        return Button(name, self.tr_(f"harmonies_table.button.{name}"), action, primary)

    def give_up(self) -> None:
        self._held_back.set(None)

    def drop_outdated_draft(self) -> None:
        self._held_back.set(None)

    def objection(self, refusal: Refusal) -> Objection:
        seat = self.item_models.sight.seat
        cells = GRIDS[self._side].cell_named
        marks = tuple(own(seat, mark) if mark in cells else mark for mark in refusal.marks)
        return Objection(self.tr_.refusal(refusal), marks, rule=refusal.rule)

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        return self._gestures.advice(moves)

    def source_of(self, piece: Sprite) -> QRectF | None:
        if piece.id in self.places.dishes:
            return self.places.bag
        if any(slot.card == piece.id for slot in self._zones.row.rows):
            return self.places.deck
        for seat in self.rival_seats:
            if card := self.places.rival_cubes[seat].get(piece.id):
                return around(card.center(), piece.rect.width())
        return None

    def part_name(self, part: str) -> str | None:
        return part_title(self.tr_, self._side, part) if part in self._parts else None

    def solo_rating(self, final: State) -> str:
        return self.tr_("harmonies_table.suns.count", suns=queries.solo_rating(final).suns)

    def result_notes(self) -> list[str]:
        if self._zones.suns is not None:
            return [suns.sum_text(self.tr_) for suns in self._zones.suns.rows]
        view = self.item_models.sight.view
        return [
            self.tr_("harmonies_table.tie_break", seat=seat, count=view.players[seat].animal_cubes)
            for seat in queries.tied_leaders(view)
        ]
