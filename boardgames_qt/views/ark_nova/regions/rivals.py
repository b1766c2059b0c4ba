"""A strip for each opponent, and the sheet that shows one's whole zoo."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.art.action_card import ActionChip
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.fittings import Counter
from boardgames_qt.views.ark_nova.art.geometry import MAP_ASPECT, MapGeometry
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.card_faces import card_grid, card_size
from boardgames_qt.views.ark_nova.places import ACTION_ROW_HEIGHT, Places
from boardgames_qt.views.ark_nova.regions.action_row import ActionRow
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.regions.card_trays import PlayedCards
from boardgames_qt.views.ark_nova.regions.zoo_board import ZooBoard
from boardgames_qt.views.ark_nova.sprites import Z_CARD, Z_PRINT, building_sprite, words
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import copies, own
from boardgames_qt.views.table.theme import SEAT_COLOURS

_LEAST_GLIMPSE = 24


class Glimpse(ArkNovaRegion):
    """A rival's map in small, and the cards played last."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._terrain = self.bind(zones.terrains[seat])
        self._buildings = self.bind(zones.buildings[seat])
        self._cards = self.bind(zones.latest_cards[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        id_ = f"strip:{self._seat}"
        if not self._terrain:
            yield from self.missing_map(f"{id_}:no_map", area, 12)
            return
        if area.height() > 190:
            ground, latest = rows(area, [REST, 72], 4)
        else:
            ground, latest = columns(area, [min(area.height() * MAP_ASPECT, 112), REST], 5)
        geometry = MapGeometry(ground)
        yield Sprite(
            f"{id_}:ground", ZooGround(self._terrain.only.id, self.edition), geometry.rect, 1
        )
        pieces = [
            building_sprite(self._seat, row, geometry, self.edition) for row in self._buildings
        ]
        spots = card_grid(latest, len(self._cards), 52, 2)
        for index, (card, spot) in enumerate(zip(self._cards.ids, spots, strict=True)):
            pieces.append(self.card(card, spot, Z_CARD + index / 10))
        yield from copies("strip", pieces)


class RivalStrip(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._standing = self.bind(zones.standings[seat])
        self._icons = self.bind(zones.icons[seat])
        self._hand = self.bind(zones.known_hands[seat])
        self._actions = self.bind(zones.action_rows[seat])
        self._glimpse = self.contain(Glimpse(context, zones, seat))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        standing = self._standing.only
        icons = ", ".join(icon.name(tr) for icon in self._icons if icon.count)
        yield Sprite(
            f"strip:{self._seat}",
            Panel(PALETTE, active=standing.is_deciding),
            area,
            tip="\n".join(filter(None, [icons, tr("ark_nova_table.rival.open")])),
            click=partial(self.sheets.toggle, self._seat),
        )
        head, counters, actions, rest = rows(inset(area, 7, 3, 5), [22, 18, 22, REST], 3)
        yield from self._heading(head)
        spots = columns(counters, [42, 32, 37, 44, REST])
        for (icon, amount), spot in zip(standing.resources.items(), spots, strict=True):
            yield self._counter(icon, amount, spot, icon_tip(tr, icon))
        row, hand, workers = columns(actions, [120, 38, REST], 2)
        yield from self._action_chips(row)
        for icon, count, spot in (
            ("card", len(self._hand), hand),
            ("worker", standing.free_workers, workers),
        ):
            tip = tr(f"ark_nova_table.rival.{icon}", n=count)
            yield self._counter(icon, count, inset(spot, 0, 2, 2), tip)
        if rest.height() >= _LEAST_GLIMPSE:
            yield from self._glimpse.sprites(rest)

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        seat = self._seat
        standing = self._standing.only
        name, score = columns(line, [REST, 52])
        owner = SeatName(seat, standing.name(self.tr), SEAT_COLOURS[seat], 13, bold=True)
        yield Sprite(own(seat, "name"), owner, name, Z_PRINT)
        total = signed(standing.score.total)
        figure = words(f"strip:{seat}:score", total, score, 15, PALETTE.accent, "right", bold=True)
        yield replace(figure, tip=standing.description(self.tr))

    def _counter(self, icon: str, amount: int, rect: QRectF, tip: str) -> Sprite:
        return Sprite(own(self._seat, icon), Counter(icon, str(amount), 13), rect, Z_PRINT, tip=tip)

    def _action_chips(self, area: QRectF) -> Iterator[Sprite]:
        spots = columns(area, [REST] * len(self._actions), 2)
        for card, spot in zip(self._actions, spots, strict=True):
            mark = own(self._seat, card.id)
            id_ = f"strip:{mark}"
            art = ActionChip(card.id, card.outlooks[0].upgraded)
            tip = card.description(self.tr)
            yield Sprite(id_, art, spot, Z_PRINT, glides=True, tip=tip, marks=(mark,))
            tokens = [t for t in ("venom", "constriction", "multiplier") if card.tokens[t]]
            for index, token in enumerate(tokens):
                corner = around(spot.topLeft() + QPointF(3 + 8 * index, 2), 13)
                yield Sprite(f"{id_}:{token}", Icon(token), corner, Z_PRINT + 1, glides=True)


class SeatParts(NamedTuple):
    """The regions that show a seat's own things, in front or on its sheet."""

    zoo: ZooBoard
    actions: ActionRow
    played: PlayedCards


class RivalSheet(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, parts: SeatParts, places: Places) -> None:
        super().__init__(context)
        self._seat = parts.zoo.seat
        self._zoo = self.contain(parts.zoo)
        self._actions = self.contain(parts.actions)
        self._played = self.contain(parts.played)
        self._hand = self.bind(zones.known_hands[self._seat])
        self._zoo_width = self.watch(lambda: places.zoo.area.width())

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield from self.frame(area)
        left, right = columns(inset(area, 6), [self._zoo_width() - 6, REST], 8)
        board, row = rows(left, [REST, ACTION_ROW_HEIGHT], 6)
        title, played, hand = rows(right, [30, REST, 112], 4)
        heading = self.tr("ark_nova_table.rival.played", seat=self._seat)
        parts = [
            *self._zoo.sprites(board),
            *self._actions.sprites(row),
            words("title", heading, title, 15, PALETTE.accent, "left", bold=True),
            *self._played.sprites(played),
            *self._cards_in_hand(hand),
        ]
        yield from copies(
            "sheet", (s for s in parts if not s.id.startswith("usable:")), Z_PANEL + 1
        )

    def _cards_in_hand(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("hand", Panel(PALETTE), area)
        note, fan = columns(inset(area, 8), [110, REST], 8)
        yield words("hand:note", self.tr("ark_nova_table.rival.hand", n=len(self._hand)), note, 12)
        spots = fanned(fan, len(self._hand), card_size(fan.height() * ASPECT // 2 * 2))
        for held, spot in zip(self._hand, spots, strict=True):
            back = Sprite(f"hand:{held.id}", CardBack(), spot, Z_CARD)
            yield self.card(held.card, spot) if held.card else back
