"""Alhambra's table: the markets at the left, the palace in the middle, the rivals at the right."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.alhambra.kinds import Event, Move, Refusal, RuleBroken
from boardgames_qt.models.alhambra.palace import parse_cell
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.views.alhambra import table_layout
from boardgames_qt.views.alhambra.art import CARD_ASPECT, CLOTH, PALETTE, CardBack, TileArt
from boardgames_qt.views.alhambra.draft import Draft
from boardgames_qt.views.alhambra.gestures import Gestures
from boardgames_qt.views.alhambra.places import Places
from boardgames_qt.views.alhambra.prompting import Prompting
from boardgames_qt.views.alhambra.regions.bag_sheet import BagSheet
from boardgames_qt.views.alhambra.regions.base import Context, announcements
from boardgames_qt.views.alhambra.regions.hand import Hand
from boardgames_qt.views.alhambra.regions.leftovers import LeftoverSheet
from boardgames_qt.views.alhambra.regions.market import BuildingMarket, MoneyDisplay, SupplyPiles
from boardgames_qt.views.alhambra.regions.palace import BoughtTray, HomePalace, ReserveTray
from boardgames_qt.views.alhambra.regions.rivals import Collector, RivalSheet, RivalStrip
from boardgames_qt.views.alhambra.regions.scorings import Majorities, ScoringSheet
from boardgames_qt.views.alhambra.teller import AlhambraTeller
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.face_down import SecretPlace
from boardgames_qt.views.table.layout import REST, around, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import Table
from boardgames_qt.views.table.watched import Watched

_GAP = 8

_SHORT_OF_MONEY: tuple[RuleBroken, ...] = ("cannot_afford", "underpaid")


class AlhambraTable(Table[State]):
    palette = PALETTE
    cloth = CLOTH
    teller = AlhambraTeller()
    has_final_sheet = True

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        self.draft = Watched(Draft(), self)
        self.places = Places()
        self._zones = zones = Zones(self.item_models, self.draft)
        self._prompting = Prompting(self.controls, self.draft)
        gestures = Gestures(self.controls, self.draft, self.places)
        context = Context(self.words, self.draft.get, gestures, self.places, self.sheets)
        seats = self.item_models.seats

        self._market = BuildingMarket(context, zones)
        self._display = MoneyDisplay(context, zones)
        self._supply = SupplyPiles(context, zones)
        self._palace = HomePalace(context, zones)
        self._bought = BoughtTray(context, zones)
        self._reserve = ReserveTray(context, zones)
        self._hand = Hand(context, zones)
        self._majorities = Majorities(context, zones)
        has_collector = self.item_models.sight.view.collector is not None
        self._collector = Collector(context, zones) if has_collector else None
        self._strips = [RivalStrip(context, zones, seat) for seat in seats]
        self._rival_sheets = [RivalSheet(context, zones, seat) for seat in seats]
        self._bag_sheet = BagSheet(context, zones)
        self._leftover_sheet = LeftoverSheet(context, zones)
        self._scoring_sheet = ScoringSheet(context, zones)

        self._strip_rects: dict[int, QRectF] = {}
        self._log_rect = QRectF()
        self._scorings_announced = len(zones.scorings.rows)
        self._leftovers_announced = bool(zones.leftovers.rows)
        self._last_events: list[Event] = []
        self.draft.changed.connect(self._follow_draft)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        parts = table_layout.Columns(area, len(self.rival_seats))
        market, display, supply = table_layout.market_display_and_supply(parts.markets)
        upper, hand = rows(parts.home, [REST, self._hand.height(parts.home.width())], _GAP)
        palace, bought, reserve = table_layout.palace_and_trays(upper)
        majorities_height = self._majorities.height(parts.standings.width())
        majorities, corner = rows(parts.standings, [majorities_height, REST], _GAP)
        forefront = parts.markets.united(parts.home)

        yield from self._market.sprites(market)
        yield from self._display.sprites(display)
        yield from self._supply.sprites(supply)
        yield from self._palace.sprites(palace)
        yield from self._bought.sprites(bought)
        yield from self._reserve.sprites(reserve)
        yield from self._hand.sprites(hand)
        yield from self._majorities.sprites(majorities)
        yield from self._rivals(corner, parts.rivals)
        if self.sheets.opened == "bag":
            yield from self._bag_sheet.sprites(forefront.adjusted(60, 0, 0, 0))
        elif self.sheets.opened is not None:
            yield from self._rival_sheets[self.sheets.opened].sprites(parts.home)
        announcements = area if self.item_models.sight.is_over else forefront
        yield from self._leftover_sheet.sprites(announcements)
        yield from self._scoring_sheet.sprites(announcements)

    def _rivals(self, corner: QRectF, column: QRectF | None) -> Iterator[Sprite]:
        rivals = self.rival_seats
        count = len(rivals) if self._collector is None else len(rivals) + 1
        panels, self._log_rect = table_layout.panels_and_journal(corner, column, count)
        if self._collector is not None:
            *panels, collector = table_layout.rival_and_collector(*panels)
            yield from self._collector.sprites(collector)
        self._strip_rects = dict(zip(rivals, panels, strict=True))
        for seat, spot in self._strip_rects.items():
            yield from self._strips[seat].sprites(spot)

    def log_area(self) -> QRectF:
        return self._log_rect

    def kept_in_sight(self) -> list[QRectF]:
        return [*super().kept_in_sight(), self._majorities.area, self._market.area]

    def secret_places(self) -> list[SecretPlace]:
        player = self._zones.players[self.item_models.sight.seat].rows[0]
        return [SecretPlace("hand", player.cards, CardBack(), CARD_ASPECT)]

    def is_picking_secrets(self) -> bool:
        return bool(self.draft.get().paying)

    def prompt(self) -> str:
        return self._prompting.prompt(super().prompt())

    def buttons(self) -> list[Button]:
        return self._prompting.buttons()

    def foremost_action(self) -> Callable[[], object] | None:
        return self.sheets.close_top if self.sheets.announcement else None

    def objection(self, refusal: Refusal) -> Objection:
        # The rules know every hand, and would tell the watchers by how much this one is short.
        if self.controls.is_face_down and refusal.rule in _SHORT_OF_MONEY:
            refusal = Refusal("face_down")
        return super().objection(refusal)

    def give_up(self) -> None:
        self.draft.set(self.draft.get().given_up())

    def _follow_draft(self) -> None:
        self._zones.follow_draft()
        self.redraw()

    def drop_outdated_draft(self) -> None:
        sight = self.item_models.sight
        waiting = sight.view.waiting_for(sight.seat) if sight.has_moved_on else []
        replans = self.draft.get().replans
        self.draft.set(
            Draft(replans={w.tile: replans[w.tile] for w in waiting if w.tile in replans})
        )

    def follow(self, events: list[Event]) -> None:
        held = self._zones.scorings.rows
        has_leftovers = bool(self._zones.leftovers.rows)
        if self.item_models.sight.has_moved_on:
            new = held[self._scorings_announced :]
            has_new_leftovers = has_leftovers and not self._leftovers_announced
            self.sheets.announce(announcements(new, has_new_leftovers))
        else:  # nothing has happened that would be news
            self.sheets.drop_announcements()
        self._scorings_announced = len(held)
        self._leftovers_announced = has_leftovers
        self._last_events = events

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        for number, move in enumerate(moves):
            if cell := parse_cell(move.place):
                spot = self.places.palace.rect_of(cell)
                if not self.places.palace.area.contains(spot.center()):
                    continue  # it builds on an earlier ghost, and shows once that tile is placed
            elif move.place:
                spot = around(self.places.trays[move.place].center(), 64)
            else:
                continue
            yield Sprite(f"advised:{number}", TileArt(move.piece), spot, 30, opacity=0.6)

    def source_of(self, piece: Sprite) -> QRectF | None:
        if piece.id in TILES:
            return around(self.places.bag.center(), 30)
        is_displayed = any(row.id == piece.id for row in self._zones.display.rows)
        return self.places.pile if is_displayed else None

    def destination_of(self, piece: Sprite) -> QRectF | None:
        for event in self._last_events:
            if piece.id in event.values.get("cards", ()):
                strip = self._strip_rects.get(event.seat or 0) if event.kind == "took" else None
                return around(strip.center(), 30, 45) if strip else self.places.discards
        return None
