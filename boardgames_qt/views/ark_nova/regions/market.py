"""The display over the reputation track, and the two piles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.fittings import Counter, Plate
from boardgames_qt.views.ark_nova.art.icons import BonusTile, Icon
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.gestures.cards import grab_deck
from boardgames_qt.views.ark_nova.places import MarketLayout
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, CardRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PIECE, Z_PRINT, invitation, track_markers, words
from boardgames_qt.views.ark_nova.zones.boards import Reputation
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_IN_RANGE = Plate("#3d8f6fe0", "#a0b9a4ff")
_OUT_OF_RANGE = Plate("#0effffff")


class Display(CardRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.display)
        self._reputations = self.bind(zones.reputations)
        self._seating = self.bind(zones.seating)
        self._tiles = self.bind(zones.milestones)
        self._laid_out = self.watch(lambda: context.draft().project)

    @property
    def _front(self) -> Reputation:
        return self._reputations[self._seating.only.seat]

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        ranges = pairwise((*BOARD.reputation.range_steps, BOARD.most.reputation + 1))
        lanes = columns(area, [REST] * BOARD.display_slots, 2)
        centres: dict[int, QPointF] = {}
        for slot, (lane, (least, end)) in enumerate(zip(lanes, ranges, strict=True), 1):
            head, body, track = rows(inset(lane, 1, 1, 1), [15, REST, 31], 1)
            yield from self._lane(slot, least, lane, head)
            yield from self._card_in(slot, fitted(body, ASPECT))
            if end > BOARD.most.reputation and self.edition.has_reputation_tile:
                track, beyond = columns(track, [REST, track.width() * 0.27], 1.5)
                yield self._reputation_tile(around(beyond.center(), min(beyond.width(), 30)))
            for space, rect in enumerate(columns(track, [REST] * (end - least), 1.5), least):
                centres[space] = QPointF(rect.center().x(), rect.bottom() - 9)
                yield from self._reputation_space(space, rect)
        spots = [centres[reputation.level] for reputation in self._reputations]
        tips = [reputation.name(self.tr) for reputation in self._reputations]
        yield from track_markers(self.tr, "reputation", spots, tips, self._front.seat, 19)

    def _lane(self, slot: int, reputation: int, lane: QRectF, head: QRectF) -> Iterator[Sprite]:
        is_in_range = slot <= self._front.reach
        key = "in_range" if is_in_range else "out_of_range"
        tip = self.tr(f"ark_nova_table.market.{key}", slot=slot, reputation=reputation)
        yield Sprite(
            f"slot:{slot}",
            _IN_RANGE if is_in_range else _OUT_OF_RANGE,
            lane,
            1,
            tip=tip,
            silent=True,
        )
        fee = Counter("money", f"+{slot}", 13, dim=not is_in_range)
        yield Sprite(f"slot:{slot}:fee", fee, around(head.center(), 38, 14), Z_PRINT, silent=True)

    def _card_in(self, slot: int, rect: QRectF) -> Iterable[Sprite]:
        for displayed in self._cards:
            if displayed.slot == slot and displayed.id != self._laid_out():
                face, *signs = self.live_card(displayed.card, rect)
                face.row = displayed
                return face, *signs
        return [Sprite(f"slot:{slot}:gap", EmptySpace("card"), rect, Z_PRINT)]

    def _reputation_tile(self, rect: QRectF) -> Sprite:
        most = BOARD.most.reputation
        for tile in self._tiles:
            if tile.space == most:
                rule = self.tr("ark_nova_zoo.association.reputation_tile", n=most)
                art = BonusTile(tile.bonus, self.edition)
                tip = f"{rule}\n{self.bonus_tip(tile.bonus)}"
                return Sprite(f"milestone:{tile.id}", art, rect, Z_PRINT, tip=tip)
        return Sprite("reputation:tile_gone", EmptySpace(), rect, Z_PRINT)

    def _reputation_space(self, space: int, rect: QRectF) -> Iterator[Sprite]:
        id_ = f"reputation:{space}"
        bonus = BOARD.reputation.bonuses.get(space)
        is_shut = space > self._front.cap
        lines = [self.tr("ark_nova_table.market.reputation", n=space)]
        if bonus:
            lines.append(self.bonus_tip(bonus))
        if is_shut:
            lines.append(self.tr("ark_nova_table.market.needs_cards_2"))
        plate = Plate("#40241a45" if is_shut else "#c04b3591", radius=4)
        yield Sprite(id_, plate, rect, Z_PRINT, tip="\n".join(lines), silent=not bonus)
        figure, foot = rows(rect, [13, REST])
        number = words(
            f"{id_}:number", str(space), figure, 12, PALETTE.ink, bold=True, z=Z_PRINT + 1
        )
        yield replace(number, silent=True)
        spot = around(foot.center(), 17)
        if bonus:
            yield Sprite(
                f"{id_}:bonus", self.bonus(bonus), spot, Z_PRINT + 1, 0.55 if is_shut else 1
            )
        elif space == BOARD.start.reputation:
            sign = around(QPointF(rect.x() + 13, rect.center().y()), 20)
            yield Sprite("reputation_track", Icon("reputation"), sign, Z_PRINT + 1)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.display")


class Piles(ArkNovaRegion):
    """It is given the whole market, whose layout the gestures know."""

    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._piles = self.bind(zones.piles)
        self._seen = self.bind(zones.seen_discards)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = MarketLayout(area)
        for pile, space in zip(self._piles, layout.pile_spaces, strict=True):
            foot = QRectF(space.x() - 2, space.bottom() - 14, space.width() + 4, 14)
            yield replace(words(f"{pile.id}:name", pile.name(self.tr), foot, 11), silent=True)
        deck, discards = self._piles
        is_counted = self.tr.aids.bag_counts
        sprite = Sprite(
            deck.id, CardBack(count=deck.count if is_counted else None), layout.deck, Z_PIECE
        )
        sprite.tip = deck.description(self.tr)
        sprite.grab = self.gesture(grab_deck)
        yield sprite
        if deck.taking is not None:
            sprite.click = self.submitting(deck.taking)
            yield invitation(sprite)
        back = CardBack(count=discards.count if is_counted else None)
        art = back if discards.count else EmptySpace("card")
        if not is_counted:
            tip = discards.description(self.tr)
            yield Sprite(discards.id, art, layout.discards, Z_PRINT, 0.55, tip=tip)
            return
        seen = self.tr("ark_nova_table.market.seen", n=len(self._seen))
        tip = f"{discards.description(self.tr)}\n{seen}"
        look = partial(self.sheets.toggle, "discards")
        yield Sprite(discards.id, art, layout.discards, Z_PRINT, 0.55, tip=tip, click=look)

    def heading(self) -> str:
        return self.tr("spoken.part.supply")


class Market(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._display = self.contain(Display(context, zones))
        self._piles = self.contain(Piles(context, zones))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = MarketLayout(area)
        yield Sprite("market", Panel(PALETTE), area)
        yield from self._display.sprites(layout.display)
        yield from self._piles.sprites(area)
