"""A panel for each opponent: the figures first, then the map and cards as far as there is room."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.ids import university_id
from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.art.action_card import ActionChip
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.fittings import Counter, Plate, Tally
from boardgames_qt.views.ark_nova.art.geometry import MAP_ASPECT, MapGeometry
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE, SHORT_ASPECT
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.regions.holdings import Areas
from boardgames_qt.views.ark_nova.regions.zoo_sides import tile_id
from boardgames_qt.views.ark_nova.sprites import (
    Z_PIECE,
    Z_PRINT,
    building_sprite,
    capitalised,
    tile_sprite,
    words,
)
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import copies, own, silenced

_FACTS_WIDTH = 228
_LINES = (20, 17, 19, 28)  # the name, the counters, the action cards and tiles, and the icons
_LEAST_GLIMPSE = 36
_CARD_ROW = 54
_CARD_COLUMN = 64


class _Sign(NamedTuple):
    piece: str
    art: Art
    tip: str


class Glimpse(ArkNovaRegion):
    """A rival's map in small."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._terrain = self.bind(zones.terrains[seat])
        self._buildings = self.bind(zones.buildings[seat])
        self._areas = self.contain(Areas(context, zones, seat))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        id_ = f"strip:{self._seat}"
        if not self._terrain:
            if area.width() > 90:
                yield from self.missing_map(f"{id_}:no_map", area, 12)
            return
        geometry = MapGeometry(area)
        ground = ZooGround(self._terrain.only.id, self.edition)
        yield Sprite(f"{id_}:ground", ground, geometry.rect, 1)
        look = self.tr.looks[self._seat]
        built = (building_sprite(look, b, geometry, self.edition) for b in self._buildings)
        yield from silenced(copies("strip", built))
        signs = (replace(sprite, tip="") for sprite in self._areas.sprites(geometry.rect))
        yield from silenced(copies("strip", signs))


class LatestCards(ArkNovaRegion):
    """As many as there is room for, of the cards that a rival played last."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._cards = self.bind(zones.latest_cards[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        down = max(round(area.height() / _CARD_ROW), 1)
        height = min((area.height() + 2) / down - 2, area.width() / SHORT_ASPECT)
        across = max(round((area.width() + 2) / (height * SHORT_ASPECT + 2)), 1)
        spots = [fitted(cell, SHORT_ASPECT) for cell in grid(area, across, down, 2)]
        cards = self._cards.ids[-len(spots) :]
        yield from copies("strip", map(self.card, cards, spots))
        for index, spot in enumerate(spots[len(cards) :], len(cards)):
            yield Sprite(f"strip:{self._seat}:space:{index}", Plate("#0affffff"), spot, 1)


class RivalIcons(ArkNovaRegion):
    """Each in the same place on every panel, to be compared down the column."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._icons = self.bind(zones.icons[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        for icon, spot in zip(self._icons, columns(area, [REST] * len(self._icons)), strict=True):
            id_ = f"strip:{own(self._seat, 'icons')}:{icon.id}"
            tip = icon.description(self.tr)
            yield Sprite(
                id_, Tally(icon.id, icon.count), spot, Z_PRINT, tip=tip, silent=not icon.count
            )


def _divided(area: QRectF) -> tuple[QRectF, QRectF | None, QRectF | None]:
    """The places of a panel's figures, map and cards."""
    facts, below = rows(area, [min(sum(_LINES) + 6, area.height()), REST], 3)
    beside = area.width() - _FACTS_WIDTH - 5
    if min(beside, area.height() * MAP_ASPECT) >= max(below.height() * MAP_ASPECT, 70):
        left, ground = columns(area, [REST, min(beside, area.height() * MAP_ASPECT)], 5)
        facts, cards = rows(left, [facts.height(), REST], 3)
        return facts, ground, cards if cards.height() >= _LEAST_GLIMPSE else None
    if below.height() < _LEAST_GLIMPSE:
        return area, None, None
    if below.height() > below.width() * 0.8:
        ground, cards = rows(
            below, [min(below.width() / MAP_ASPECT, below.height() - _CARD_ROW), REST], 3
        )
    else:
        width = min(below.height() * MAP_ASPECT, below.width() - _CARD_COLUMN - 4)
        ground, cards = columns(below, [width, REST], 4)
    return facts, ground, cards


class RivalStrip(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._standing = self.bind(zones.standings[seat])
        self._income = self.bind(zones.incomes[seat])
        self._staff = self.bind(zones.staffs[seat])
        self._kept = self.bind(zones.kept_tiles[seat])
        self._lodged = self.bind(zones.lodged_cards[seat])
        self._hand = self.bind(zones.known_hands[seat])
        self._actions = self.bind(zones.action_rows[seat])
        self._icons = self.contain(RivalIcons(context, zones, seat))
        self._glimpse = self.contain(Glimpse(context, zones, seat))
        self._cards = self.contain(LatestCards(context, zones, seat))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        opening = partial(self.sheets.toggle, self._seat)
        panel = Panel(PALETTE, active=self._standing.only.is_deciding)
        tip = self.tr("ark_nova_table.rival.open")
        yield Sprite(
            f"strip:{self._seat}", panel, area, tip=tip, click=opening, row=self._standing.only
        )
        facts, ground, cards = _divided(inset(area, 6, 3, 3))
        parts = self._heading, self._counters, self._actions_and_tiles, self._icons.sprites
        gap = max(min((facts.height() - sum(_LINES)) / 3, 7), 0)
        for part, line in zip(parts, rows(facts, _LINES, gap), strict=True):
            if line.bottom() <= area.bottom():  # a banner may have taken the room
                yield from part(line)
        if ground is not None:
            yield from self._glimpse.sprites(ground)
        if cards is not None:
            yield from self._cards.sprites(cards)

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        seat = self._seat
        standing = self._standing.only
        name, hand, workers, score = columns(line, [REST, 35, 29, 40])
        owner = SeatName(
            self.tr.looks[seat], standing.name(self.tr), self.tr.looks[seat].colour, 13, bold=True
        )
        yield Sprite(own(seat, "name"), owner, name, Z_PRINT, silent=True)
        for icon, count, spot in (
            ("card", len(self._hand), hand),
            ("worker", standing.free_workers, workers),
        ):
            tip = self.tr(f"ark_nova_table.rival.{icon}", n=count)
            yield self._counter(icon, str(count), inset(spot, 0, 2, 2), tip)
        total = self.tr.total(standing.score.total)
        figure = words(f"strip:{seat}:score", total, score, 15, PALETTE.accent, "right", bold=True)
        yield replace(figure, tip=standing.description(self.tr), silent=True)

    def _counters(self, line: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        widths = [line.width() * share for share in (0.175, 0.13, 0.155, 0.18, 0.16, 0.2)]
        *spots, income = columns(inset(line, 0, 0, 1), widths)
        for (icon, amount), spot in zip(self._standing.only.resources.items(), spots, strict=True):
            yield self._counter(icon, str(amount), spot, icon_tip(tr, icon))
        money = sum(part.size for part in self._income if part.effect.what == "money")
        parts = [capitalised(part.name(tr)) for part in self._income]
        tip = "\n".join([tr("ark_nova_table.rival.income"), *parts])
        yield self._counter("income", signed(money), income, tip)

    def _counter(self, icon: str, text: str, rect: QRectF, tip: str) -> Sprite:
        return Sprite(own(self._seat, icon), Counter(icon, text, 13), rect, Z_PRINT, tip=tip)

    def _actions_and_tiles(self, line: QRectF) -> Iterator[Sprite]:
        row, shelf = columns(line, [103, REST], 8)
        yield from self._action_chips(row)
        signs = [*self._tile_signs(), *self._holdings()]
        side = min(shelf.width() / max(len(signs), 1), shelf.height()) - 1
        spots = columns(shelf, [REST, *[side] * len(signs)], 1)[1:]
        if spots:
            plate = inset(spots[0].united(spots[-1]), -2, -0.5, -0.5)
            yield Sprite(f"strip:{self._seat}:tiles", Plate("#d3e8e2", radius=4), plate, 1)
        for (piece, art, tip), spot in zip(signs, spots, strict=True):
            mark = own(self._seat, piece)
            yield Sprite(f"strip:{mark}", art, fitted(spot), Z_PIECE, tip=tip, marks=(mark,))

    def _tile_signs(self) -> Iterator[_Sign]:
        staff = self._staff.only
        tiles = [f"partner_{name}" for name in staff.partners]
        tiles += map(university_id, staff.universities)
        icons = [*staff.partners, *map(self._university_icon, staff.universities)]
        for index, (tile, icon) in enumerate(zip(tiles, icons, strict=True)):
            tip = tile_sprite(self.tr, tile, QRectF(), self.edition).tip
            yield _Sign(tile_id(tiles, index), Icon(icon), tip)

    def _holdings(self) -> Iterator[_Sign]:
        tr = self.tr
        for tile in self._kept:
            yield _Sign(tile.id, self.bonus(tile.bonus), tile.description(tr))
        if lodged := self._lodged.first:
            rule = "store" if lodged.is_stored else "rescue"
            cards = [each.card for each in self._lodged if not each.is_stored]
            tip = tr(f"ark_nova_zoo.rival.{rule}", n=len(self._lodged), cards=cards)
            yield _Sign(rule, Icon(rule, len(self._lodged)), tip)

    def _university_icon(self, name: str) -> str:
        """What tells it from the others."""
        gives = self.edition.universities[name]
        if gives.category:
            return gives.category
        return "hand_limit" if gives.hand_limit else "reputation" if gives.reputation else "science"

    def _action_chips(self, area: QRectF) -> Iterator[Sprite]:
        spots = columns(area, [REST] * len(self._actions), 2)
        for card, spot in zip(self._actions, spots, strict=True):
            mark = own(self._seat, card.id)
            id_ = f"strip:{mark}"
            alternative = Alternative(card.alternative, self.edition) if card.alternative else None
            art = ActionChip(card.id, card.outlooks[0].upgraded, alternative)
            tip = card.description(self.tr)
            yield Sprite(id_, art, spot, Z_PRINT, glides=True, tip=tip, marks=(mark,))
            tokens = [t for t in ("venom", "constriction", "multiplier") if card.tokens[t]]
            for index, token in enumerate(tokens):
                corner = around(spot.topLeft() + QPointF(3 + 8 * index, 2), 13)
                yield Sprite(f"{id_}:{token}", Icon(token), corner, Z_PRINT + 1, glides=True)

    def heading(self) -> str:
        return self.tr("spoken.part.rival", seat=self._seat)
