"""Alhambra's table: its three sides, its sheets, and what the prompt bar says."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, TILES
from boardgames_qt.models.alhambra.kinds import Event, Move
from boardgames_qt.models.alhambra.legality import END_TURN, PLACING
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.palace import parse_cell
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.views.alhambra import sheets
from boardgames_qt.views.alhambra.art import PALETTE, CardArt, TileArt
from boardgames_qt.views.alhambra.draft import Draft, taking_move
from boardgames_qt.views.alhambra.home_side import HomeSide
from boardgames_qt.views.alhambra.market_side import MarketSide
from boardgames_qt.views.alhambra.rivals_side import RivalsSide
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, around, columns
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import Table

Sheet = int | Literal["unseen"] | None  # a number is an opponent's seat


class AlhambraTable(Table[State]):
    palette = PALETTE
    cloth = Cloth(PALETTE, "alhambra/lattice.svg", 110)

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        self.models = Zones(self)
        self.draft = Draft()
        self.plan = self.draft.plan(session.view, session.seat)
        self.trays: dict[str, QRectF] = {}  # the places other than cells where a tile can land
        self.market, self.home, self.rivals = MarketSide(self), HomeSide(self), RivalsSide(self)
        self._sheet: Sheet = None
        self._scorings_seen = len(session.view.scorings)
        self._last_events: list[Event] = []

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.plan = self.draft.plan(self.session.view, self.session.seat)
        extra = max(area.width() - 1350, 0)
        left, middle, right = columns(area, [256 + extra * 0.15, REST, 440 + extra * 0.3], 8)
        yield from self.market.sprites(left)
        yield from self.home.sprites(middle)
        yield from self.rivals.sprites(right)
        if self._sheet == "unseen":
            yield from sheets.unseen_sheet(self, left.united(middle).adjusted(60, 0, 0, 0))
        elif self._sheet is not None:
            yield from sheets.rival_sheet(self, self._sheet, middle)
        if self._has_news:
            held = self.models.supply.rows[0].held[: self._scorings_seen + 1]
            yield from sheets.scoring_sheet(self, held, left.united(middle))

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        for number, move in enumerate(moves):
            if cell := parse_cell(move.place):
                spot = self.home.board.rect_of(cell)
            elif move.place:
                spot = around(self.trays[move.place].center(), 64)
            else:
                continue
            yield Sprite(f"advised:{number}", TileArt(move.piece), spot, 30, opacity=0.6)

    def log_area(self) -> QRectF:
        return self.rivals.log_rect

    @property
    def _has_news(self) -> bool:
        return self._scorings_seen < len(self.models.supply.rows[0].held)

    def follow(self, events: list[Event]) -> None:
        view, seat = self.session.view, self.session.seat
        waiting = (
            {entry.tile for entry in view.waiting_for(seat)} if self.session.has_moved_on else set()
        )
        self.draft = Draft(replans={t: p for t, p in self.draft.replans.items() if t in waiting})
        if not self.session.has_moved_on:  # nothing has happened that would be news
            self._scorings_seen = len(view.scorings)
        self._last_events = events
        if self._sheet == seat:
            self._sheet = None

    def show_scorings_again(self) -> None:
        self._scorings_seen = 0
        self.redraw()

    def open_sheet(self, sheet: Sheet) -> None:
        self._sheet = None if sheet == self._sheet else sheet
        self.redraw()

    def escape(self) -> None:
        if self._has_news:
            self._scorings_seen += 1
        elif self._sheet is not None:
            self._sheet = None
        else:
            self._give_up()
        self.redraw()

    def foremost_action(self) -> Callable[[], object] | None:
        return self.escape if self._has_news else None

    def cancel_purchase(self) -> None:
        if self.draft.purchase is not None:
            self._give_up()

    def take_chosen(self) -> None:
        self.submit(taking_move(self.draft.taking))

    def card_art(self, card: str, chosen: bool = False) -> CardArt:
        currency = CARDS[card].currency
        return CardArt(
            currency, CARDS[card].value, self.tr_(f"alhambra.currency.{currency}"), chosen
        )

    def prompt(self) -> str:
        tr, draft, view = self.tr_, self.draft, self.session.view
        if draft.purchase is not None:
            tile, paid = draft.purchase.tile, worth(draft.paying)
            surplus = paid - TILES[tile].price
            currency = CURRENCIES[view.market.index(tile)]
            key = "exact" if surplus == 0 else "over" if surplus > 0 else "short"
            return tr(
                f"alhambra_table.paying.{key}",
                tile=tile,
                paid=paid,
                currency=currency,
                amount=abs(surplus),
            )
        if draft.taking:
            return tr("alhambra_table.taking", cards=sorted(draft.taking))
        if draft.paying:
            currency = CARDS[min(draft.paying)].currency
            return tr("alhambra_table.cards_first", paid=worth(draft.paying), currency=currency)
        if view.phase in PLACING:
            plan = draft.plan(view, self.session.seat)
            if spoilt := [entry.tile for entry in plan.failed if entry.plan]:
                return tr("alhambra_table.plan_spoilt", tiles=spoilt)
            if not plan.failed:
                return tr("alhambra_table.as_planned")
        return super().prompt()

    def buttons(self) -> list[Button]:
        draft, view, seat = self.draft, self.session.view, self.session.seat
        cancel = Button("cancel", self.tr_("alhambra_table.button.cancel"), self._give_up)
        if draft.purchase is not None:
            move = draft.purchase_move(view, draft.purchase.tile, draft.purchase.plan)
            return [*([] if self.session.check(move) else [self._button("pay", move)]), cancel]
        if draft.taking:
            move = taking_move(draft.taking)
            if view.waiting:
                return [self._button("take", move), cancel]
            return [self._button("take_and_end", move, END_TURN), cancel]
        if draft.paying:
            return [cancel]
        if view.phase in PLACING and (plan := draft.plan(view, seat)).moves:
            if plan.failed or view.phase == "leftover":
                return [self._button("build", *plan.moves)]
            return [self._button("build_and_end", *plan.moves, END_TURN)]
        return [self._button("end_turn", END_TURN)] if view.phase == "end_turn" else []

    def _button(self, name: str, *moves: Move) -> Button:
        text = self.tr_(f"alhambra_table.button.{name}")
        return Button(name, text, partial(self._submit_remaining, moves), primary=True)

    def _submit_remaining(self, moves: tuple[Move, ...]) -> None:
        for move in moves:
            # The last tile places itself when the reserve is its only place.
            is_done = move.kind == "place" and self.session.view.phase not in PLACING
            if not is_done and not self.submit(move):
                return

    def _give_up(self) -> None:
        self.draft = Draft(replans=self.draft.replans)
        self.redraw()

    def source_of(self, piece: Sprite) -> QRectF | None:
        if piece.id in TILES:
            return around(self.market.bag_rect.center(), 30)
        is_displayed = any(row.id == piece.id for row in self.models.display.rows)
        return self.market.pile_rect if is_displayed else None

    def destination_of(self, piece: Sprite) -> QRectF | None:
        for event in self._last_events:
            if piece.id in event.values.get("cards", ()):
                strip = self.rivals.strips.get(event.seat or 0) if event.kind == "took" else None
                return around(strip.center(), 30, 45) if strip else self.market.discards_rect
        return None
