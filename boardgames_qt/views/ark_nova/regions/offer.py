"""The tray for a decision whose pieces have no place of their own on the table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.card_text import map_name, map_text
from boardgames_qt.models.ark_nova.ids import kept_id, suffix
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry
from boardgames_qt.views.ark_nova.art.icons import BonusTile
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.card_faces import card_grid
from boardgames_qt.views.ark_nova.gestures.association import support_with
from boardgames_qt.views.ark_nova.hand_order import HandOrders
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.regions.action_draft import ActionDraft
from boardgames_qt.views.ark_nova.regions.action_row import ActionRow
from boardgames_qt.views.ark_nova.regions.base import CardRegion, Context
from boardgames_qt.views.ark_nova.regions.tickets import Tickets
from boardgames_qt.views.ark_nova.sprites import (
    Z_PRINT,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.table_layout import ACTION_ROW_HEIGHT, TableLayout
from boardgames_qt.views.ark_nova.zones.cards import LiveCard
from boardgames_qt.views.ark_nova.zones.question import DRAFTING, lays_out_cards
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import (
    REST,
    around,
    columns,
    fanned,
    fitted,
    inset,
    rows,
)
from boardgames_qt.views.table.sprite import Sprite

_COMFORTABLE_CARD = 88
_WHOLE_PANEL: tuple[StepKind, ...] = ("map", "opening_hand", *DRAFTING)


def _within(panel: QRectF) -> QRectF:
    return inset(panel, 8, 12, 8)


def _card_spots(area: QRectF, count: int) -> list[QRectF]:
    return card_grid(area, count, 248, 7)


class Offer(CardRegion):
    def __init__(self, context: Context, zones: Zones, places: Places, orders: HandOrders) -> None:
        super().__init__(context)
        self._question = self.bind(zones.question)
        self._cards = self.bind(zones.offered)
        self._order = self.watch(orders.get)
        self._shapes = self.bind(zones.free_shapes)
        self._tickets = self.contain(Tickets(context, zones))
        self._action_draft = self.contain(ActionDraft(context, zones))
        self._hex_radius = self.watch(lambda: places.zoo.map.radius)
        seats = range(len(zones.action_rows))
        self._rows = [self.contain(ActionRow(context, zones, seat)) for seat in seats]

    def panel_in(self, layout: TableLayout) -> QRectF:
        """The least that will do, to leave the most in sight. At set-up the display is empty."""
        if not self._action_draft.fits(_within(layout.boards)):
            return QRectF(layout.zoo.topLeft(), layout.boards.bottomRight())
        if self._question.only.step in _WHOLE_PANEL:
            return layout.boards
        if self._question.only.decision.kind == "sponsors":  # it may play from the display too
            return layout.low_panel
        return layout.low_panel if self._fits(layout.low_panel) else layout.tall_panel

    def _fits(self, area: QRectF) -> bool:
        if not self._tickets.fit_in_one_column(_within(area)):
            return False
        spots = _card_spots(_within(area), len(self._supporting()) or len(self._cards))
        return not spots or spots[0].width() >= _COMFORTABLE_CARD

    def arrange(self, area: QRectF) -> Iterable[Sprite]:
        question = self._question.only
        area = _within(area)
        if self._supporting():
            return self._laid_out([LiveCard(piece) for piece in self._supporting()], area)
        if lays_out_cards(question.step):
            return self._laid_out(self._order().applied_to(self._cards, self.edition), area)
        if question.step == "map":
            return self._maps(question.decision, area)
        if question.step == "build":
            return self._free_shapes(area)
        if question.step == "borrow_action":
            return self._borrowed_row(question.decision, area)
        if question.step in DRAFTING:
            return self._action_draft.sprites(area)
        return self._tickets.sprites(area)

    def _laid_out(self, cards: list[LiveCard], area: QRectF) -> Iterator[Sprite]:
        for card, rect in zip(cards, _card_spots(area, len(cards)), strict=True):
            if card.id == kept_id("icon"):
                yield from self._lending_tile(card.id, fitted(inset(rect, 12)))
                continue
            face, *signs = self.live_card(card, rect)
            face.zoom_beside = area  # so that the cards can still be compared
            yield from (face, *signs)

    def _lending_tile(self, tile: str, rect: QRectF) -> Iterator[Sprite]:
        sprite = Sprite(tile, BonusTile(suffix(tile), self.edition), rect, Z_PRINT)
        sprite.tip = self.bonus_tip(suffix(tile))
        sprite.click = self.gesture(support_with, tile)
        yield from (sprite, invitation(sprite))

    def _maps(self, decision: Decision, area: QRectF) -> Iterator[Sprite]:
        places = columns(area, [REST] * len(decision.moves), 10)
        for move, place in zip(decision.moves, places, strict=True):
            yield from self._map(move, place)

    def _map(self, move: Move, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        id_ = move.piece
        layout = self.edition.map_of(suffix(id_))
        ground = ZooGround(layout.id, self.edition)
        plate = Sprite(id_, Plate(), area, 1, click=self.submitting(move))
        plate.zoom = ground, MapGeometry(QRectF(0, 0, 440, 440)).rect.size()
        yield from (plate, invitation(plate))
        title, picture, edge, text = rows(inset(area, 8, 4, 4), [28, REST, 32, 78], 4)
        yield words(
            f"{id_}:name", tr.phrase(map_name(layout.id)), title, 16, PALETTE.accent, bold=True
        )
        yield Sprite(f"{id_}:ground", ground, MapGeometry(picture).rect, Z_PRINT)
        spots = columns(edge, [REST] * len(layout.left_edge), 3)
        for index, (printed, spot) in enumerate(zip(layout.left_edge, spots, strict=True)):
            art = self.bonus(printed.bonus, printed.income)
            tip = self.bonus_tip(printed.bonus, printed.income)
            yield Sprite(f"{id_}:edge:{index}", art, fitted(spot), Z_PRINT, tip=tip)
        if power := map_text(layout):
            yield words(f"{id_}:text", tr.phrase(power), text, 13, PALETTE.ink)

    def _free_shapes(self, area: QRectF) -> Iterator[Sprite]:
        room, note = rows(area, [REST, 22], 2)
        width = min(240, room.width() / max(len(self._shapes), 1) - 8)
        trays = fanned(room, len(self._shapes), QSizeF(width, min(room.height(), 250)), 8)
        for shape, tray in zip(self._shapes, trays, strict=True):
            yield from self.shape_tray(shape, tray, self._hex_radius())
        yield words("offer:note", self.tr("ark_nova_table.market.turning"), note, 13)

    def _borrowed_row(self, decision: Decision, area: QRectF) -> Iterator[Sprite]:
        owner = decision.values["owner"]
        count = len(decision.values["actions"])
        heading, room = rows(area, [30, REST])
        row = around(room.center(), min(count * 140, area.width()), ACTION_ROW_HEIGHT)
        title = self.tr("ark_nova_table.offer.cards_of", seat=owner)
        yield words("offer:note", title, heading, 16, PALETTE.ink, bold=True)
        yield from self._rows[owner].first_cards(row, count)

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.offer")
