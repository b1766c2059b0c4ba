"""Ark Nova's table: the zoo at the left, the shared boards behind tabs, the rivals at the right."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from functools import partial
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.choices import Choices, Way
from boardgames_qt.models.ark_nova.kinds import Event, Move, Refusal
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.views.ark_nova import advice, offer, prompting, rivals, tracks
from boardgames_qt.views.ark_nova.action_row import ROW_HEIGHT, ActionRow
from boardgames_qt.views.ark_nova.art.style import CLOTH, PALETTE
from boardgames_qt.views.ark_nova.association_board import AssociationBoard
from boardgames_qt.views.ark_nova.break_report import break_report
from boardgames_qt.views.ark_nova.browser import Browser
from boardgames_qt.views.ark_nova.card_trays import hand_tray, played_cards
from boardgames_qt.views.ark_nova.draft import Draft, Tab
from boardgames_qt.views.ark_nova.final_sheet import final_sheet
from boardgames_qt.views.ark_nova.furniture import Z_PRINT, Chip, own
from boardgames_qt.views.ark_nova.market import Market
from boardgames_qt.views.ark_nova.news import News
from boardgames_qt.views.ark_nova.residents import residents_after
from boardgames_qt.views.ark_nova.zones import Zones
from boardgames_qt.views.ark_nova.zoo_board import ZooBoard
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, around, columns, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import Table

Sheet = int | Literal["browser", "final"] | None  # a number is an opponent's seat

_GAP, _LEAST_LOG, _LOWEST_STRIP, _TALLEST_STRIP = 6, 170, 80, 330
_TAB_ICONS: dict[Tab, str] = {
    "market": "action_cards",
    "association": "action_association",
    "played": "action_animals",
    "break": "break",
    "offer": "immediate",
}


class ArkNovaTable(Table[State]):
    palette = PALETTE
    cloth = CLOTH

    # Made by `arrange`, for the gestures to find their places on.
    home: ZooBoard
    market: Market
    association: AssociationBoard

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        self.models, self.news, self.browser = Zones(self), News(self), Browser(self)
        self.residents = residents_after(session.match.steps)
        self.draft = Draft()
        self.choices = Choices(session.view, session.decision, self.draft.x_tokens)
        self.area = self.hand_rect = self._log_rect = QRectF()
        self.tabs: dict[Tab, QRectF] = {}
        self.laid: dict[str, Sprite] = {}  # the cards on the table that can be handled
        self._strips: dict[int, QRectF] = {}
        self._chosen_tab: Tab | None = None
        self._sheet: Sheet = "final" if session.match.finished else None
        self._last_events: list[Event] = []
        self._row: list[Sprite] = []
        self._surround: list[Sprite] = []
        self._fixed_for: tuple[QRectF, Draft, int] | None = None

    @property
    def about(self) -> str:
        """The step that asks the person at the screen, if one does."""
        decision = self.session.decision
        return str(decision.values["about"]) if decision else ""

    @property
    def tab(self) -> Tab:
        """The board in front: the one that the player chose, or else the one that matters now."""
        decision, has_offer = self.session.decision, offer.has_offer(self)
        if self._chosen_tab is not None and (self._chosen_tab != "offer" or has_offer):
            return self._chosen_tab
        kind = decision.kind if decision else ""
        if has_offer:
            return "offer"
        if self.about == "move_in":
            return "played"
        if self.news.has_break and self.about in ("", "action", "hand_limit"):
            return "break"
        card = queries.action_in_progress(self.session.view)
        action = card.action if card else self.models.zoo(self.session.seat).row[0]
        lingers = action == "association" and kind in ("end_turn", "action_card", "choose")
        return "association" if kind == "association" or lingers else "market"

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.area, self.laid, seat = area, {}, self.session.seat
        extra, taller = max(area.width() - 1350, 0), area.height() - 656
        top, body = rows(area, [tracks.TRACKS_HEIGHT, REST], _GAP)
        left, middle, right = columns(body, [584 + extra * 0.35, REST, 206 + extra * 0.25], _GAP)
        score, clock = columns(top, [REST, right.width()], _GAP)
        zoo, row = rows(left, [REST, ROW_HEIGHT], _GAP + 4)
        tabs, stage, self.hand_rect = rows(middle, [28, REST, 148 + min(taller / 4, 20)], 4)
        self.market, self.association = Market(self, stage), AssociationBoard(self, stage)
        # Picking up a worker or a token changes the tab, and must not wait for all the rest.
        alerts = len(self.news.alerts())
        if self._fixed_for != (area, self.draft, alerts):
            self._fixed_for = area, deepcopy(self.draft), alerts
            self.home = ZooBoard(self, seat, zoo)
            self._row = list(ActionRow(self, seat, row).sprites())
            self._surround = [
                *self.home.sprites(),
                *tracks.score_tracks(self, score),
                *tracks.break_track(self, clock),
                *self._side_column(right),
            ]
        yield from self._row
        yield from self._tab_row(tabs)
        yield from self._stage(stage)
        yield from hand_tray(self, self.hand_rect)
        yield from self._surround
        if self._sheet == "browser":
            yield from self.browser.sprites(area)
        elif self._sheet == "final":
            yield from final_sheet(self, body)
        elif self._sheet is not None:
            yield from rivals.rival_sheet(self, self._sheet, left.united(middle))

    def _tab_row(self, line: QRectF) -> Iterator[Sprite]:
        tr, front, has_offer = self.tr_, self.tab, offer.has_offer(self)
        chips = {
            tab: Chip((icon,), tr(f"ark_nova_table.tab.{tab}"), tab == front)
            for tab, icon in _TAB_ICONS.items()
        }
        # As wide as when chosen, so that the tabs stay where they are.
        widths = [Chip(chip.icons, chip.text, True).width(28) + 4 for chip in chips.values()]
        *spots, _, last = columns(line, [*widths, REST, 84], 3)
        self.tabs = dict(zip(chips, spots, strict=True))
        for tab, spot in self.tabs.items():
            if tab != "offer" or has_offer:
                hidden = (
                    tuple(BOARD.association.task_strength) if tab == "association" != front else ()
                )
                show = partial(self.show_tab, tab)
                yield Sprite(f"tab:{tab}", chips[tab], spot, Z_PRINT, marks=hidden, click=show)
        if self.session.match.finished:
            chip, show_score = (
                Chip(("end",), tr("ark_nova_table.tab.final")),
                partial(self.open_sheet, "final"),
            )
            yield Sprite("tab:final", chip, self.tabs["offer"], Z_PRINT, click=show_score)
        chip, tip = Chip(text=tr("ark_nova_table.tab.browser")), tr("ark_nova_table.browser.tip")
        yield Sprite(
            "tab:browser", chip, last, Z_PRINT, tip=tip, click=partial(self.open_sheet, "browser")
        )

    def _stage(self, area: QRectF) -> Iterator[Sprite]:
        tab = self.tab
        yield Sprite("stage", Panel(PALETTE, active=tab == "offer"), area)
        if tab == "market":
            yield from self.market.sprites()
        elif tab == "association":
            yield from self.association.sprites()
        elif tab == "played":
            yield from played_cards(self, self.session.seat, area)
        elif tab == "break":
            yield from break_report(self, area)
        else:
            yield from offer.offer(self, area)

    def _side_column(self, area: QRectF) -> Iterator[Sprite]:
        if needed := self.news.banner_height(area.width()):
            banner, area = rows(area, [needed, REST], _GAP)
            yield from self.news.banner(banner)
        seats = self.session.view.seats_from(self.session.seat)[1:]
        height = min((area.height() - _LEAST_LOG) / max(len(seats), 1) - _GAP, _TALLEST_STRIP)
        height = max(height, _LOWEST_STRIP)
        *strips, self._log_rect = rows(area, [*[height] * len(seats), REST], _GAP)
        self._strips = dict(zip(seats, strips, strict=True))
        for seat, strip in self._strips.items():
            yield from rivals.rival_strip(self, seat, strip)

    def foreseen(self) -> Iterable[Sprite]:
        may_come = self.about == "action" and self.tab != "association" and self.draft == Draft()
        return self.association.sprites() if may_come else ()

    def log_area(self) -> QRectF:
        return self._log_rect

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        return advice.ghosts(self, moves, sprites)

    def prompt(self) -> str:
        assert self.session.decision is not None
        return prompting.prompt(self, self.session.decision)

    def buttons(self) -> list[Button]:
        assert self.session.decision is not None
        return list(prompting.buttons(self, self.session.decision))

    def follow(self, events: list[Event]) -> None:
        session = self.session
        self.news.follow()
        self.residents = residents_after(session.match.steps)
        self._last_events, self._fixed_for = events, None
        self._drop_draft()
        # What the player is looking at stays while the others play.
        if session.decision is not None or not session.has_moved_on:
            self._chosen_tab = None
        if session.match.finished:
            self._sheet = "final"
        elif not session.has_moved_on or self._sheet == session.seat:
            self._sheet = None

    def _drop_draft(self) -> None:
        self.draft = Draft()
        self.choices = Choices(self.session.view, self.session.decision, self.draft.x_tokens)

    def give_up(self) -> None:
        self._drop_draft()
        if self._chosen_tab == "offer":
            self._chosen_tab = "association"
        self.redraw()

    def show_tab(self, tab: Tab | None) -> None:
        """None leaves it to the decision."""
        is_there = tab == self.tab
        self._chosen_tab, self._last_events = tab, []
        if not is_there:
            self.redraw()

    def open_sheet(self, sheet: Sheet) -> None:
        self._sheet = None if sheet == self._sheet else sheet
        self.redraw()

    def escape(self) -> None:
        if self._sheet is not None:
            self.open_sheet(None)
        elif self.draft != Draft():
            self.give_up()
        elif self.news.alerts():
            self.news.dismiss_alerts()
        else:
            self.news.dismiss_break()

    def foremost_action(self) -> Callable[[], object] | None:
        if self._sheet not in (None, "final"):
            return self.escape
        is_reading = self.tab == "break" and self.news.has_break and self.about == "action"
        return self.news.dismiss_break if is_reading else None

    def scroll(self, point: QPointF, notches: int) -> None:
        if self._sheet == "browser":
            self.browser.turn_page(notches)

    def takes_text(self) -> bool:
        return self._sheet == "browser"

    def type_key(self, event: QKeyEvent) -> bool:
        if self.takes_text():
            return self.browser.type_key(event)
        if event.key() == Qt.Key.Key_F and self.session.curtain_for is None:
            self.open_sheet("browser")
            return True
        return False

    def type_text(self, text: str, composing: str) -> None:
        if self.takes_text():
            self.browser.type_text(text, composing)

    def play(self, way: Way) -> None:
        first, *rest = self.choices.moves_for(way)
        # If the action card sets off a question, that comes first and the piece goes back.
        if self.submit(first) and rest and self.session.check(rest[0]) is None:
            self.submit(*rest)

    def objection(self, refusal: Refusal) -> Objection:
        text = self.tr_.refusal(refusal)
        if refusal.rule == "not_now" and self.session.decision is not None:
            text = f"{text} {self.prompt()}"
        marks = [mark for reason in (refusal, *refusal.also) for mark in reason.marks]
        return Objection(text, (*marks, *(own(self.session.seat, mark) for mark in marks)))

    def objection_to(self, action: str, move: Move) -> Objection:
        """Why a piece cannot make this move, which belongs to that action card."""
        refusal = self.session.refusal_to_act() or self.choices.refusal(action, move)
        return self.objection(refusal or Refusal("not_now"))

    def marks_of(self, event: Event) -> tuple[str, ...]:
        if event.seat is None:
            return event.marks
        if event.kind == "gain":  # not its source: after a break, that would light everything
            return (own(event.seat, f"marker:{event.values['resource']}"),)
        marks = [*event.marks, *(own(event.seat, mark) for mark in event.marks)]
        if "actions" in event.values:
            marks += [own(event.values["target"], action) for action in event.values["actions"]]
        return tuple(marks)

    def source_of(self, piece: Sprite) -> QRectF | None:
        for event in self._last_events:
            cards = (*event.values.get("cards", ()), *event.secret.get("cards", ()))
            if piece.id in cards and event.kind in ("drew", "refilled", "looked", "showed"):
                return self.market.deck_rect
            if event.kind == "supported" and piece.id == f"token:{event.marks[0]}":
                return self._strip_of(event)
        return None

    def destination_of(self, piece: Sprite) -> QRectF | None:
        for event in self._last_events:
            cards = (*event.values.get("cards", ()), *event.secret.get("cards", ()))
            if piece.id in cards and event.kind in ("discarded", "display_discarded", "sold"):
                return self.market.discards_rect
            if piece.id == event.values.get("card") and event.kind in ("played", "took"):
                return self._strip_of(event) or around(self.tabs["played"].center(), 24, 34)
        return None

    def _strip_of(self, event: Event) -> QRectF | None:
        strip = self._strips.get(-1 if event.seat is None else event.seat)
        return around(strip.center(), 30, 42) if strip else None

    def result_notes(self) -> list[str]:
        return [self.tr_("ark_nova_table.final.note")]
