"""A player's board: the counters, the left edge, the map, the tiles and workers, and the icons."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.card_text import building_name, map_name, map_text
from boardgames_qt.models.ark_nova.cards import ANIMALS, SPONSORS
from boardgames_qt.models.ark_nova.housing import enclosure_size
from boardgames_qt.models.ark_nova.ids import TOKENS, WORKER, map_id
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova import association_gestures, card_gestures
from boardgames_qt.views.ark_nova.art import pieces
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import (
    HEX_OUTLINE,
    MapGeometry,
    building_outline,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon, bonus_tip, icon_tip
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround, cell_tip
from boardgames_qt.views.ark_nova.break_report import income_line
from boardgames_qt.views.ark_nova.furniture import (
    BLANK,
    DISC,
    Z_PIECE,
    Z_PRINT,
    Counter,
    Plate,
    capitalised,
    invitation,
    own,
    words,
)
from boardgames_qt.views.ark_nova.residents import Inhabited
from boardgames_qt.views.ark_nova.zones import Built
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.theme import SEAT_COLOURS

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

RESOURCES = {
    "money": "money",
    "x_token": "x_tokens",
    "reputation": "reputation",
    "appeal": "appeal",
    "conservation": "conservation",
}
_TILE_HEIGHT = 36


def building_sprite(table: ArkNovaTable, seat: int, row: Built, geometry: MapGeometry) -> Sprite:
    kind, cells, used = row.building.kind, row.building.cells, row.building.used
    turns, is_special = turns_of(kind, cells), BUILDINGS[kind].group == "special"
    art = Building(kind, turns, bool(used) and not is_special, used * is_special, seat)
    if art.occupied and (card := table.residents.get((seat, row.id))):
        art = Inhabited(kind, turns, occupied=True, card=card)
    rect, outline = geometry.cells_rect(cells), building_outline(kind, turns)
    return Sprite(own(seat, row.id), art, rect, Z_PIECE, glides=True, outline=outline)


def missing_map(table: ArkNovaTable, id_: str, area: QRectF, size: int) -> Iterator[Sprite]:
    """The place of a map that has still to be chosen."""
    yield Sprite(id_, Plate(), area, 1)
    yield words(f"{id_}:note", table.tr_("ark_nova_table.zoo.no_map"), inset(area, 4), size)


def score_tip(table: ArkNovaTable, seat: int) -> str:
    score = table.models.players.rows[seat].score
    return table.tr_("ark_nova_table.zoo.score_tip", total=score.total, **score.parts)


class ZooBoard:
    """Laid out afresh for each arrangement. Afterwards it knows where its places lie."""

    def __init__(self, table: ArkNovaTable, seat: int, area: QRectF) -> None:
        self._table, self._seat, self.area = table, seat, area
        self._zoo, self._tr = table.models.zoo(seat), table.tr_
        self._is_home = seat == table.session.seat
        self._head, body, self.icons_rect = rows(inset(area, 8, 5, 6), [30, REST, 32], 4)
        self._edge, ground, self._shelf = columns(body, [54, REST, 56], 4)
        self.map = MapGeometry(ground)
        self.buildings: dict[str, Sprite] = {}
        self.counters: dict[str, QRectF] = {}
        self.feature_rect = self.next_partner = self.next_university = QRectF()

    def _id(self, mark: str) -> str:
        return own(self._seat, mark)

    def sprites(self) -> Iterator[Sprite]:
        yield Sprite(self._id("board"), Panel(PALETTE), self.area)
        yield from self._counters()
        if not self._zoo.has_map:
            yield from missing_map(self._table, self._id("no_map"), self.map.rect, 18)
            return
        yield from self._ground()
        yield from self._buildings()
        yield from self._coordinates()
        yield from self._left_edge()
        yield from self._tiles_and_workers()
        yield from self._icons()

    def _choosable(self, sprite: Sprite, piece: str) -> Iterator[Sprite]:
        yield sprite
        for way in self._table.choices.now("choose", piece) if self._is_home else ():
            sprite.click, sprite.grab = partial(self._table.play, way), None
            yield invitation(sprite)

    def _counters(self) -> Iterator[Sprite]:
        table, tr, seat, zoo = self._table, self._tr, self._seat, self._zoo
        name, *spots, income, score = columns(self._head, [REST, 64, 48, 52, 60, 52, 62, 92], 2)
        owner = SeatName(seat, tr.names[seat], SEAT_COLOURS[seat], 14, bold=True)
        tip = tr.phrase(map_name(zoo.map)) if zoo.has_map else ""
        yield Sprite(self._id("name"), owner, name, Z_PRINT, tip=tip)
        for (icon, field), spot in zip(RESOURCES.items(), spots, strict=True):
            amount = getattr(zoo, field)
            if icon == "x_token" and self._is_home:
                amount -= sum(table.draft.x_tokens.values())
            self.counters[icon] = rect = inset(spot, 0, 2, 2)
            art, marker = Counter(icon, str(amount), 18), self._id(f"marker:{icon}")
            yield Sprite(
                self._id(icon), art, rect, Z_PRINT, tip=icon_tip(tr, icon), lights=(marker,)
            )
        yield self._income(inset(income, 0, 2, 2))
        total = table.models.players.rows[seat].score.total
        markers = self._id("marker:appeal"), self._id("marker:conservation")
        tip = score_tip(table, seat)
        yield Sprite(self._id("score"), Plate(), score, Z_PRINT, tip=tip, lights=markers)
        text = tr("ark_nova_table.zoo.score", total=total)
        yield words(self._id("score:text"), text, score, 14, PALETTE.accent, bold=True)

    def _income(self, rect: QRectF) -> Sprite:
        table, tr = self._table, self._tr
        income = queries.income(table.session.view, self._seat)
        lines = [income_line(table, *item) for item in income.items]
        sources = [effect.source for effect, _ in income.items]
        return Sprite(
            self._id("income"),
            Counter("income", signed(income.money)),
            rect,
            Z_PRINT,
            tip="\n".join([tr("ark_nova_table.break.next_income"), *lines]),
            lights=(*sources, *map(self._id, [*sources, "marker:appeal"])),
            click=partial(table.show_tab, "break"),
        )

    def _ground(self) -> Iterator[Sprite]:
        table, zoo, layout = self._table, self._zoo, self._zoo.layout
        yield Sprite(self._id("ground"), ZooGround(zoo.map), self.map.rect, 1)
        printed = ~layout.land | layout.bonus_cells | layout.needs_build_2 | layout.feature.cells
        for cell in cells_in(GRID.all_cells & printed & ~zoo.covered):
            name, tip = GRID.names[cell], cell_tip(self._tr, zoo.map, cell)
            rect = self.map.cell_rect(cell)
            sprite = Sprite(self._id(name), BLANK, rect, Z_PRINT, outline=HEX_OUTLINE, tip=tip)
            yield from self._choosable(sprite, name)
        if feature := map_text(layout):
            # The lowered first column leaves a notch above it.
            self.feature_rect = around(self.map.rect.topLeft() + QPointF(14, 10), 30)
            art, tip = Icon(layout.feature.rule), self._tr.phrase(feature)
            sprite = Sprite(self._id(map_id(zoo.map)), art, self.feature_rect, Z_PIECE, tip=tip)
            yield sprite
            if layout.feature.rule == "harbor" and self._is_home:
                sprite.grab = partial(card_gestures.grab_harbor, table, sprite)
                yield from [invitation(sprite)] * bool(table.choices.now("sell"))

    def _coordinates(self) -> Iterator[Sprite]:
        """A letter over each column and a number before each row, as the log names spaces."""
        spots: dict[str, QPointF] = {}
        for name, cell in sorted(GRID.cell_named.items()):
            rect = self.map.cell_rect(cell)
            spots.setdefault(name[0], QPointF(rect.center().x(), rect.top() - 1))
            spots.setdefault(name[1:], QPointF(rect.left() - 1, rect.center().y()))
        for label, spot in spots.items():
            id_, rect, z = self._id(f"axis:{label}"), around(spot, 14), Z_PIECE + 1
            yield Sprite(f"{id_}:plate", Plate("#d0183a37"), rect, z)
            yield words(id_, label, rect.translated(0, -0.5), 10, PALETTE.ink, bold=True, z=z + 1)

    def _buildings(self) -> Iterator[Sprite]:
        for row in self._table.models.buildings[self._seat].rows:
            kind = row.building.kind
            self.buildings[row.id] = sprite = building_sprite(
                self._table, self._seat, row, self.map
            )
            sprite.tip, sprite.marks = self._building_tip(row), (self._id(kind),)
            if BUILDINGS[kind].group == "unique":
                card = LargeCard(kind.removeprefix("sponsor_"), self._tr.language)
                sprite.zoom = card, LARGE_CARD
            elif isinstance(sprite.art, Inhabited):
                card = LargeCard(
                    sprite.art.card, self._tr.language, solo=self._table.session.view.solo
                )
                sprite.zoom = card, LARGE_CARD
            sprite.zoom_beside = self.area
            yield from self._choosable(sprite, row.id)

    def _building_tip(self, row: Built) -> str:
        tr, kind, used = self._tr, BUILDINGS[row.building.kind], row.building.used
        name = building_name(kind.id)
        if kind.group == "standard":
            size = enclosure_size(self._zoo, row.building)
            return tr(f"ark_nova_table.zoo.{'occupied' if used else 'empty'}", size=size)
        if kind.group == "special":
            return capitalised(
                tr("ark_nova_table.zoo.spaces", name=name, free=kind.capacity - used)
            )
        return tr.phrase(name) if kind.group == "unique" else icon_tip(tr, kind.id)

    def _left_edge(self) -> Iterator[Sprite]:
        table, edge = self._table, self._zoo.layout.left_edge
        is_wanted = table.about == "association_action" or bool(table.draft.project)
        spots = rows(self._edge, [REST] * len(edge), 4)
        for space, (token, printed, spot) in enumerate(zip(TOKENS, edge, spots, strict=False)):
            is_open, tip = (
                space in self._zoo.opened,
                bonus_tip(self._tr, printed.bonus, printed.income),
            )
            plate = Plate("#40f5bd55", "#90f5bd55") if is_open else Plate()
            place = self._id(token if is_open else f"{token}:space")
            yield Sprite(place, plate, spot, 1, tip=tip)
            bonus = around(spot.center() + QPointF(0 if is_open else 10, 0), 36 if is_open else 30)
            yield Sprite(
                f"{self._id(token)}:bonus", Bonus(printed.bonus, printed.income), bonus, Z_PRINT
            )
            if is_open:
                continue
            rect = around(QPointF(spot.x() + 11, spot.center().y()), 26)
            tip = f"{tip}\n{self._tr('ark_nova_table.zoo.token_tip')}"
            art = pieces.PlayerToken(self._seat)
            sprite = Sprite(self._id(token), art, rect, Z_PIECE, glides=True, outline=DISC, tip=tip)
            sprite.grab = partial(association_gestures.grab_token, table, token, sprite)
            yield sprite
            if (
                self._is_home
                and is_wanted
                and table.choices.allows("association", "support", token)
            ):
                yield invitation(sprite)

    def _tiles_and_workers(self) -> Iterator[Sprite]:
        tr, zoo, layout = self._tr, self._zoo, self._zoo.layout
        counts = len(layout.partner_zoo_bonuses), len(layout.university_bonuses)
        heights = [count * (_TILE_HEIGHT + 3) - 3 for count in counts]
        partners, universities, workers = rows(self._shelf, [*heights, REST], 10)
        held: list[tuple[str, Art, str]] = [
            (f"partner_{name}", pieces.PartnerZoo(name), pieces.partner_zoo_tip(tr, name))
            for name in zoo.partners
        ]
        self.next_partner = yield from self._shelve(
            "partner_zoo", partners, held, layout.partner_zoo_bonuses
        )
        held = [
            (f"university_{name}", pieces.UniversityTile(name), pieces.university_tip(tr, name))
            for name in zoo.universities
        ]
        self.next_university = yield from self._shelve(
            "university", universities, held, layout.university_bonuses
        )
        yield from self._workers(workers)

    def _shelve(
        self,
        icon: str,
        area: QRectF,
        held: list[tuple[str, Art, str]],
        bonuses: tuple[str | None, ...],
    ) -> Generator[Sprite, None, QRectF]:
        """Returns the space for the next tile."""
        spots = [fitted(r, pieces.TILE_ASPECT) for r in rows(area, [REST] * len(bonuses), 3)]
        for (tile, art, tip), spot in zip(held, spots, strict=False):
            yield Sprite(self._id(tile), art, spot, Z_PIECE, glides=True, tip=tip)
        for index in range(len(held), len(spots)):
            yield from self._space(f"{icon}:{index}", icon, spots[index], bonuses[index])
        return spots[min(len(held), len(spots) - 1)]

    def _space(self, name: str, icon: str, rect: QRectF, bonus: str | None) -> Iterator[Sprite]:
        tip = icon_tip(self._tr, icon)
        if bonus:
            tip += "\n" + self._tr("ark_nova_table.zoo.space", bonus=bonus_tip(self._tr, bonus))
            spot = around(rect.bottomRight() - QPointF(11, 11), 20)
            yield Sprite(self._id(f"{name}:bonus"), Bonus(bonus), spot, Z_PRINT + 1)
        yield Sprite(self._id(name), pieces.EmptySpace(icon), rect, Z_PRINT, tip=tip)

    def _workers(self, area: QRectF) -> Iterator[Sprite]:
        table, tr, zoo = self._table, self._tr, self._zoo
        away = len(zoo.at_work) + (self._is_home and bool(table.draft.task))
        for number, cell in enumerate(grid(area, 2, BOARD.most.workers // 2, 2)):
            rect = fitted(cell, 0.8)
            if number >= zoo.workers:
                yield from self._waiting_worker(number, rect)
            elif number < away:
                tip = tr("ark_nova_table.zoo.worker_away")
                art = pieces.EmptySpace("break")
                yield Sprite(self._id(f"worker:{number}:space"), art, rect, Z_PRINT, tip=tip)
            else:
                sprite = worker_sprite(self._seat, number, rect)
                sprite.tip, sprite.marks = icon_tip(tr, WORKER), (self._id(WORKER),)
                sprite.grab = partial(association_gestures.grab_worker, table, sprite)
                yield sprite
                if self._is_home and table.about == "association_action":
                    yield from [invitation(sprite)] * table.choices.allows("association", "task")

    def _waiting_worker(self, number: int, rect: QRectF) -> Iterator[Sprite]:
        tr, art = self._tr, pieces.Worker(self._seat, waiting=True)
        sprite = Sprite(self._id(f"waiting:{number}"), art, rect, Z_PRINT)
        sprite.tip = tr("ark_nova_table.zoo.worker_waiting")
        if bonus := self._zoo.layout.worker_bonuses[number - BOARD.start.workers]:
            sprite.tip += "\n" + tr("ark_nova_table.zoo.space", bonus=bonus_tip(tr, bonus))
            spot = around(rect.bottomRight() - QPointF(7, 7), 17)
            yield Sprite(f"{sprite.id}:bonus", Bonus(bonus), spot, Z_PRINT + 1)
        yield from self._choosable(sprite, WORKER) if number == self._zoo.workers else [sprite]

    def _icons(self) -> Iterator[Sprite]:
        totals, zoo = queries.icon_totals(self._table.session.view, self._seat), self._zoo
        cards = [*map(ANIMALS.__getitem__, zoo.animals), *map(SPONSORS.__getitem__, zoo.sponsors)]
        spots = columns(self.icons_rect, [REST] * len(totals))
        for (icon, count), spot in zip(totals.items(), spots, strict=True):
            yield Sprite(
                self._id(f"icons:{icon}"),
                Icon(icon, count or "", dim=not count),
                around(spot.center(), 30),
                Z_PRINT,
                tip=self._tr("ark_nova_table.zoo.icons", icon=icon, n=count),
                lights=(*(c.id for c in cards if icon in c.icons), self._id(f"partner_{icon}")),
            )


def worker_sprite(seat: int, number: int, rect: QRectF) -> Sprite:
    return Sprite(own(seat, f"worker:{number}"), pieces.Worker(seat), rect, Z_PIECE, glides=True)
