"""The display over the reputation track, the two piles, and the buildings for sale."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.card_text import building_name
from boardgames_qt.models.ark_nova.ids import DECK
from boardgames_qt.views.ark_nova import card_gestures
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.geometry import building_rect
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon, bonus_tip, icon_tip
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.build_carry import grab_shape
from boardgames_qt.views.ark_nova.card_sprites import ASPECT, live_card
from boardgames_qt.views.ark_nova.furniture import (
    Z_PIECE,
    Z_PRINT,
    Counter,
    Plate,
    capitalised,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.tracks import markers
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

FOR_SALE = tuple(kind.id for kind in BUILDINGS.values() if kind.group != "unique")
_LARGEST_HEX = 20
_IN_RANGE, _OUT_OF_RANGE = Plate("#3d8f6fe0", "#a0b9a4ff"), Plate("#0effffff")


def shape_tray(
    table: ArkNovaTable, kind: str, tray: QRectF, radius: float, is_free: bool
) -> Iterator[Sprite]:
    """A building to pick up, with its price. All of the tray is its handle."""
    tr, building = table.tr_, BUILDINGS[kind]
    name = tr.phrase(building_name(kind))
    # With one more built it is a new piece, so the one in the hand does not glide back.
    built = sum(
        row.building.kind == kind for row in table.models.buildings[table.session.seat].rows
    )
    id_, is_open = f"shape:{kind}:{built}", table.choices.allows("build", "build", kind)
    about = icon_tip(tr, kind) if building.group in ("kiosk", "pavilion") else capitalised(name)
    handle = Sprite(
        f"shape:{kind}", Plate(), tray, 1, tip=f"{about}\n{tr('ark_nova_table.market.turning')}"
    )
    handle.grab = partial(grab_shape, table, kind, id_)
    yield handle
    decision = table.session.decision
    if is_open and decision is not None and decision.kind == "build":
        yield invitation(handle)
    opacity = 1 if is_open else 0.4
    room, foot = rows(inset(tray, 3, 3, 1), [REST, 16])
    size = building_rect(kind, 0, radius).size()
    size *= min(1, room.width() / size.width(), room.height() / size.height())
    rect = around(room.center(), size.width(), size.height())
    yield Sprite(id_, Building(kind), rect, Z_PIECE, opacity, glides=True)
    key = f"ark_nova_table.market.short.{kind}"
    yield words(f"shape:{kind}:name", tr(key) if tr.has(key) else name, foot, 11)
    if not is_free:
        coin = QRectF(tray.x() + 2, tray.y() + 2, 22, 22)
        yield Sprite(
            f"shape:{kind}:price", Icon("money", building.price), coin, Z_PIECE + 1, opacity
        )


class Market:
    def __init__(self, table: ArkNovaTable, area: QRectF) -> None:
        self._table = table
        inner = inset(area, 6, 6, 6)
        card_width = min((inner.width() + 2) / BOARD.display_slots - 5, 104)
        self._display, lower = rows(inner, [card_width / ASPECT + 72, REST], 6)
        piles, self._palette = columns(lower, [62, REST], 6)
        self._piles = rows(piles, [REST, REST], 4)
        self.deck_rect, self.discards_rect = (
            fitted(inset(p, 0, 0, 15), ASPECT) for p in self._piles
        )

    def sprites(self) -> Iterator[Sprite]:
        yield from self._slots()
        yield from self._pile_sprites()
        trays = grid(self._palette, len(FOR_SALE) // 2, 2, 4)
        for kind, tray in zip(FOR_SALE, trays, strict=True):
            yield from shape_tray(self._table, kind, tray, _LARGEST_HEX, is_free=False)

    def _slots(self) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        reach = table.models.zoo(table.session.seat).reach
        cards = {row.slot: row.id for row in table.models.display.rows}
        ranges = pairwise((*BOARD.reputation.range_steps, BOARD.most.reputation + 1))
        lanes = columns(self._display, [REST] * BOARD.display_slots, 2)
        centres: dict[int, QPointF] = {}
        for slot, (lane, (least, end)) in enumerate(zip(lanes, ranges, strict=True), 1):
            key = "in_range" if slot <= reach else "out_of_range"
            tip = tr(f"ark_nova_table.market.{key}", slot=slot, reputation=least)
            yield Sprite(
                f"slot:{slot}", _IN_RANGE if slot <= reach else _OUT_OF_RANGE, lane, 1, tip=tip
            )
            head, body, track = rows(inset(lane, 1.5, 2, 2), [19, REST, 45], 2)
            fee = Counter("money", f"+{slot}", 13, dim=slot > reach)
            yield Sprite(f"slot:{slot}:fee", fee, around(head.center(), 40, 16), Z_PRINT)
            card = cards.get(slot)
            if card is not None:
                yield from live_card(table, card, fitted(body, ASPECT))
            else:
                yield Sprite(f"slot:{slot}:gap", EmptySpace("card"), fitted(body, ASPECT), Z_PRINT)
            spaces = columns(track, [REST] * (end - least), 1.5)
            for space, rect in enumerate(spaces, least):
                centres[space] = QPointF(rect.center().x(), rect.bottom() - 13)
                yield from self._reputation_space(space, rect)
        zoos = (player.zoo for player in table.models.players.rows)
        yield from markers(table, "reputation", [centres[zoo.reputation] for zoo in zoos], 21)

    def _reputation_space(self, space: int, rect: QRectF) -> Iterator[Sprite]:
        table, tr, bonus = self._table, self._table.tr_, BOARD.reputation.bonuses.get(space)
        is_shut = space > table.models.zoo(table.session.seat).reputation_cap
        lines = [tr("ark_nova_table.market.reputation", n=space)]
        lines += [bonus_tip(tr, bonus)] if bonus else []
        lines += [tr("ark_nova_table.market.needs_cards_2")] * is_shut
        plate, id_ = Plate("#40241a45" if is_shut else "#c04b3591", radius=4), f"reputation:{space}"
        yield Sprite(id_, plate, rect, Z_PRINT, tip="\n".join(lines))
        figure, foot = rows(rect, [18, REST])
        yield words(f"{id_}:number", str(space), figure, 12, PALETTE.ink, bold=True, z=Z_PRINT + 1)
        spot = around(foot.center(), 21)
        if bonus:
            yield Sprite(f"{id_}:bonus", Bonus(bonus), spot, Z_PRINT + 1, 0.55 if is_shut else 1)
        elif space == BOARD.start.reputation:
            sign = spot.translated(-rect.width() / 2 + 13, -16)
            yield Sprite("reputation_track", Icon("reputation"), sign, Z_PRINT + 1)

    def _pile_sprites(self) -> Iterator[Sprite]:
        table, tr, supply = self._table, self._table.tr_, self._table.models.supply
        for name, pile in zip((DECK, "discards"), self._piles, strict=True):
            foot = QRectF(pile.x() - 2, pile.bottom() - 15, pile.width() + 4, 15)
            yield words(f"{name}:name", tr(f"ark_nova_table.market.{name}"), foot, 11)
        tip = tr("ark_nova_table.market.deck_tip", n=supply.deck)
        deck = Sprite(DECK, CardBack(count=supply.deck), self.deck_rect, Z_PIECE, tip=tip)
        deck.grab = partial(card_gestures.grab_deck, table, deck)
        yield deck
        for way in table.choices.now("take", DECK):
            deck.click = partial(table.play, way)
            yield invitation(deck)
        art = CardBack(count=supply.discards) if supply.discards else EmptySpace("card")
        tip = tr("ark_nova_table.market.discards_tip", n=supply.discards)
        yield Sprite("discards", art, self.discards_rect, Z_PRINT, 0.55, tip=tip)
