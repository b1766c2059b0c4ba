"""Ark Nova's table: the zoo at the left, the shared boards between, the rivals at the right."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.kinds import Event, Move, Refusal
from boardgames_qt.models.ark_nova.scoring import winners
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.views.ark_nova import event_signs, prompting
from boardgames_qt.views.ark_nova.art.style import CLOTH, PALETTE
from boardgames_qt.views.ark_nova.card_faces import Printing
from boardgames_qt.views.ark_nova.current_choices import CurrentChoices
from boardgames_qt.views.ark_nova.draft import Draft
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.ghosts import ghosts
from boardgames_qt.views.ark_nova.hand_order import HandOrders
from boardgames_qt.views.ark_nova.news import News
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.regions.action_row import ActionRow
from boardgames_qt.views.ark_nova.regions.alerts import AlertBanner
from boardgames_qt.views.ark_nova.regions.association_board import AssociationBoard
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.break_report import BreakReport
from boardgames_qt.views.ark_nova.regions.browser import Browser
from boardgames_qt.views.ark_nova.regions.challenge import ChallengePanel
from boardgames_qt.views.ark_nova.regions.final_sheet import FinalSheet
from boardgames_qt.views.ark_nova.regions.hand_tray import HandTray
from boardgames_qt.views.ark_nova.regions.market import Market
from boardgames_qt.views.ark_nova.regions.offer import Offer
from boardgames_qt.views.ark_nova.regions.played_cards import PlayedCards, PlayedTray
from boardgames_qt.views.ark_nova.regions.projection_sheet import ProjectionSheet
from boardgames_qt.views.ark_nova.regions.projects import Projects
from boardgames_qt.views.ark_nova.regions.rival_sheet import RivalSheet, SeatParts
from boardgames_qt.views.ark_nova.regions.rivals import RivalStrip
from boardgames_qt.views.ark_nova.regions.seen_discards import SeenDiscards
from boardgames_qt.views.ark_nova.regions.shapes import ShapesForSale
from boardgames_qt.views.ark_nova.regions.tab_row import TabRow
from boardgames_qt.views.ark_nova.regions.tracks import BreakTrack, ScoreTracks
from boardgames_qt.views.ark_nova.regions.zoo_board import ZooBoard
from boardgames_qt.views.ark_nova.secret_places import secret_places
from boardgames_qt.views.ark_nova.tabs import PANELS, Tabs
from boardgames_qt.views.ark_nova.teller import ArkNovaTeller
from boardgames_qt.views.ark_nova.zones.cards import Card
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.face_down import NOTICE, SecretPlace
from boardgames_qt.views.table.region import Region
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import copies, own
from boardgames_qt.views.table.table import Table
from boardgames_qt.views.table.watched import Watched

_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class ArkNovaTable(Table[State]):
    palette = PALETTE
    cloth = CLOTH
    has_final_sheet = True

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        models = self.item_models
        view = models.sight.view
        self.draft = Watched(Draft(), self)
        self.places = Places(len(models.seats))
        choices = CurrentChoices(models, self.draft.get)
        self._zones = zones = Zones(models, self.draft.get, choices)
        self.news = News(zones, len(models.seats), len(models.sight.history), self)
        self.tabs = Tabs(zones, self.news, self.draft.get, Watched(None, self))
        self._mover = Mover(self.controls, choices, self.draft, self.places, self.tabs)
        self._printing = Printing(view.edition, view.solo, view.head_start, view.peaceful)
        self.teller = ArkNovaTeller(self._printing)
        self._context = Context(
            self.words, self._printing, self.draft.get, self._mover, self.sheets
        )
        self._make_regions(self._context, zones)

        self._log_rect = QRectF()
        self._last_events: list[Event] = []
        if self._is_counted():
            self.sheets.open("final")
        self.draft.changed.connect(self._follow_draft)
        self.tabs.chosen.changed.connect(self._follow_tab)
        self.news.dismissed.connect(self.redraw)

    def _make_regions(self, context: Context, zones: Zones) -> None:
        seats = self.item_models.seats
        self._seats = [
            SeatParts(
                ZooBoard(context, zones, seat),
                ActionRow(context, zones, seat),
                PlayedCards(context, zones, seat),
            )
            for seat in seats
        ]
        self._strips = [RivalStrip(context, zones, seat) for seat in seats]
        self._rival_sheets = [RivalSheet(context, zones, seat, self.places) for seat in self._seats]
        self._played_trays = [PlayedTray(context, zones, seat) for seat in seats]
        self._tab_row = TabRow(context, zones, self.tabs, self.places)
        self._market = Market(context, zones)
        self._projects = Projects(context, zones, self.item_models.sight.view.table, self.places)
        self._association = AssociationBoard(context, zones)
        self._shapes = ShapesForSale(context, zones)
        self._break_report = BreakReport(context, zones, self.news, self.tabs)
        orders = HandOrders(zones, self.watched({}))
        self._offer = Offer(context, zones, self.places, orders)
        self._hand = HandTray(context, zones, self.tabs, orders)
        self._score_tracks = ScoreTracks(context, zones)
        self._break_track = BreakTrack(context, zones)
        self._banner = AlertBanner(context, zones, self.news)
        self._challenge = ChallengePanel(context, zones)
        self._final_sheet = FinalSheet(context, zones)
        self._projections = [ProjectionSheet(context, zones, seat) for seat in seats]
        self._discards = SeenDiscards(context, zones, self.redraw)

    @cached_property
    def _browser(self) -> Browser:
        edition = self._printing.edition
        cards = [Card(card) for card in (*edition.cards, *edition.drafted_actions)]
        return Browser(self._context, self._zones, self.item_models.fixed_zone(cards), self.redraw)

    def _open_browser(self) -> Browser | None:
        if self.sheets.opened == "discards":
            return self._discards
        return self._browser if self.sheets.opened == "browser" else None

    def arrange(self, area: QRectF) -> list[Sprite]:
        sprites = list(self._place_regions(area))
        self.places.sprites = {sprite.id: sprite for sprite in sprites}
        return sprites

    def _place_regions(self, area: QRectF) -> Iterator[Sprite]:
        sight = self.item_models.sight
        self.places.lay_out(area, bool(sight.view.zoos[sight.seat].layout.feature.places))
        layout = self.places.layout
        home = self._seats[self.item_models.sight.seat]
        yield from home.actions.sprites(layout.actions)
        yield from self._boards()
        yield from self._tab_row.sprites(layout.tabs)
        yield from self._hand.sprites(layout.hand)
        if not self._covered().intersects(layout.zoo):
            yield from home.zoo.sprites(layout.zoo)
        yield from self._score_tracks.sprites(layout.score_tracks)
        yield from self._break_track.sprites(layout.break_track)
        yield from self._side_column()
        if browser := self._open_browser():
            yield from browser.sprites(area)
        elif self.sheets.opened == "projection":
            beside_the_zoo = layout.display.united(layout.hand)
            yield from self._projections[self.item_models.sight.seat].sprites(beside_the_zoo)
        elif self.sheets.opened == "final":
            yield from self._final_sheet.sprites(layout.body.united(layout.side))
        elif self.sheets.opened is not None:
            yield from self._rival_sheets[self.sheets.opened].sprites(layout.body)

    def _boards(self) -> Iterator[Sprite]:
        """The panel in front, if one is, and all that it leaves in sight."""
        layout = self.places.layout
        tab = self.tabs.front()
        is_building = tab == "buildings" and layout.shapes is None
        boards: list[tuple[Region, QRectF | None]] = [
            (self._market, layout.display),
            (self._projects, layout.projects),
            (self._shapes if is_building else self._association, layout.association),
            (self._played_tray(), layout.played),
        ]
        covered = self._covered()
        if layout.shapes is not None and not layout.shapes.intersects(covered):
            is_one_on_offer = self.tabs.step == "build" and tab == "offer"
            show = self._shapes.out_of_use if is_one_on_offer else self._shapes.sprites
            yield from show(layout.shapes)
        if tab in PANELS:
            panel, _ = self._panel()
            yield Sprite("stage", Panel(PALETTE, active=tab == "offer"), covered)
            yield from panel.sprites(covered)
        for board, rect in boards:
            if rect is not None and not rect.intersects(covered):
                yield from board.sprites(rect)

    def _covered(self) -> QRectF:
        return self._panel()[1] if self.tabs.front() in PANELS else QRectF()

    def _panel(self) -> tuple[Region, QRectF]:
        layout = self.places.layout
        tab = self.tabs.front()
        if tab == "offer":
            return self._offer, self._offer.panel_in(layout)
        played = self._seats[self.item_models.sight.seat].played
        return played if tab == "played" else self._break_report, layout.tall_panel

    def _played_tray(self) -> PlayedTray:
        return self._played_trays[self.item_models.sight.seat]

    def _side_column(self) -> Iterator[Sprite]:
        layout = self.places.layout
        rivals = self.rival_seats
        # A solo game has no call of the end, so the two never meet.
        notice = self._challenge if self._challenge.height() else self._banner
        banner_height = self._challenge.height() or self._banner.height(layout.side.width())
        banner, panels, self._log_rect = layout.side_column(banner_height, len(rivals) or 1)
        if banner_height:
            yield from notice.sprites(banner)
        for seat, panel in zip(rivals, panels, strict=False):
            yield from self._strips[seat].sprites(panel)
        if not rivals:
            tray = self._played_tray().sprites(panels[0])
            is_laid_out = self.draft.get().supports or self.tabs.step == "expedition"
            is_shown_twice = self.tabs.front() == "played" or is_laid_out
            yield from copies("tray", tray) if is_shown_twice else tray

    def foreseen(self) -> Iterator[Sprite]:
        layout = self.places.layout
        if self.tabs.step == "action" and layout.shapes is None:
            yield from self._shapes.sprites(layout.association)
        if self.decision is not None:
            yield from self._shapes.as_held(self.places.zoo.map.radius)

    def log_area(self) -> QRectF:
        return self._log_rect

    def kept_in_sight(self) -> list[QRectF]:
        return [*super().kept_in_sight(), self._score_tracks.area, self.places.zoo.counters]

    def is_available(self, sprite: Sprite) -> bool:
        """As its light shows. Any action card is playable, if only to pass with."""
        if sprite.id.startswith(NOTICE):
            return self.is_playable(sprite)
        return f"usable:{sprite.id}" in self.places.sprites

    def secret_places(self) -> list[SecretPlace]:
        return secret_places(self.item_models.sight, is_offer_in_front=self.tabs.front() == "offer")

    def is_picking_secrets(self) -> bool:
        draft = self.draft.get()
        return bool(draft.picks or draft.project or draft.supports or draft.waivings)

    def prompt(self) -> str:
        assert self.decision is not None
        return prompting.prompt(self._mover, self.decision)

    def buttons(self) -> list[Button]:
        assert self.decision is not None
        return list(prompting.buttons(self._mover, self.decision))

    def result_notes(self) -> list[str]:
        if self.item_models.sight.view.challenge:
            games = BOARD.challenge_games
            least = games * self.tr_.score_offset
            return [self.tr_("ark_nova_ending.challenge", of=games, least=least)]
        return [self.tr_("ark_nova_table.final.note")]

    def solo_rating(self, final: State) -> str:
        if final.challenge is None or final.phase != "over":
            return ""
        return self.tr_(f"ark_nova_table.challenge.{'won' if winners(final) else 'lost'}")

    def _follow_draft(self) -> None:
        self._zones.follow_draft()
        self.redraw()

    def _follow_tab(self) -> None:
        self._last_events = []  # what the tab brings forward has not just arrived
        self.redraw()

    def drop_outdated_draft(self) -> None:
        self.draft.set(Draft())

    def follow(self, events: list[Event]) -> None:
        sight = self.item_models.sight
        self.news.follow(sight.history)
        # What the player is looking at stays while the others play.
        if sight.decision is not None or not sight.has_moved_on:
            self.tabs.chosen.set(None)
        if self._is_counted():
            self.sheets.open("final")
        elif not sight.has_moved_on or self.sheets.opened == "final":
            self.sheets.open(None)
        if sight.viewer != sight.seat:
            self.sheets.close("projection")
        self._last_events = events

    def _is_counted(self) -> bool:
        """The game is, at its end or before the next one of a challenge."""
        return bool(self._zones.results.rows)

    def give_up(self) -> None:
        if self.draft.get() != Draft():
            self._mover.give_up()
        elif self.news.alerts():
            self.news.dismiss_alerts()
        else:
            self.tabs.leave_break()

    def foremost_action(self) -> Callable[[], object] | None:
        if self.sheets.opened not in (None, "final"):
            return self.sheets.close_top
        is_reading = self.tabs.front() == "break" and self.news.has_break()
        return self.tabs.leave_break if is_reading and self.tabs.step == "action" else None

    def end_of_reading(self) -> Callable[[], object] | None:
        # While the break is under way, its summary is still being written.
        is_summed_up = self.news.has_break() and self.item_models.sight.view.phase != "break"
        is_reading = is_summed_up and self.tabs.front() == "break"
        return super().end_of_reading() or (self.tabs.leave_break if is_reading else None)

    def scroll(self, point: QPointF, notches: int) -> None:
        if browser := self._open_browser():
            browser.turn_page(notches)

    def entry(self) -> tuple[str, Entry] | None:
        browser = self._open_browser()
        return browser.entry() if browser else None

    def type_key(self, event: QKeyEvent) -> bool:
        browser = self._open_browser()
        if browser and event.key() in _PAGE_KEYS:
            browser.turn_page(_PAGE_KEYS[event.key()])
        elif event.key() == Qt.Key.Key_F and not self.item_models.sight.is_curtained:
            self.sheets.open("browser")
        else:
            return False
        return True

    def objection(self, refusal: Refusal) -> Objection:
        text = self.tr_.refusal(refusal)
        if refusal.rule == "not_now" and self.decision is not None:
            text = f"{text} {self.prompt()}"
        seat = self.item_models.sight.seat
        marks = [mark for reason in (refusal, *refusal.also) for mark in reason.marks]
        return Objection(text, (*marks, *(own(seat, mark) for mark in marks)), rule=refusal.rule)

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        return ghosts(moves, self.item_models.sight.seat, self.places, self._printing, self.tr_)

    def marks_of(self, event: Event) -> tuple[str, ...]:
        return event_signs.marks_of(event)

    def source_of(self, piece: Sprite) -> QRectF | None:
        return event_signs.source_of(piece.id, self._last_events, self.places)

    def destination_of(self, piece: Sprite) -> QRectF | None:
        return event_signs.destination_of(piece.id, self._last_events, self.places)
