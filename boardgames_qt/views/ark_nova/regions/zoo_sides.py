"""The two sides of a zoo's board: the tokens at the left, the tiles and workers at the right."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.ids import EXTRA_HIRE, WORKER, university_id
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.art import pieces
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import icon_tip
from boardgames_qt.views.ark_nova.gestures.association import grab_token, grab_worker
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.seat_region import SeatRegion
from boardgames_qt.views.ark_nova.sprites import (
    DISC,
    Z_PIECE,
    Z_PRINT,
    invitation,
    tile_sprite,
    worker_sprite,
)
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, rows
from boardgames_qt.views.table.sprite import Sprite

_TILE_HEIGHT = 36
_LEAST_FOR_WORKERS = 76
_PAIR_ASPECT = 24 / 36


def tile_id(held: list[str], index: int) -> str:
    """A zoo may have a tile twice, if it takes them from the supply."""
    return f"{held[index]}:{index}" if held[index] in held[:index] else held[index]


class LeftEdge(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._spaces = self.bind(zones.left_edges[seat])
        self._options = self.bind(zones.zoo_options[seat])
        self._has_laid_project = self.watch(lambda: bool(context.draft().project))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        for space, spot in zip(
            self._spaces, rows(area, [REST] * len(self._spaces), 4), strict=True
        ):
            id_ = self.own(space.id)
            bonus = self.bonus(space.printed.bonus, space.printed.income)
            tip = self.bonus_tip(space.printed.bonus, space.printed.income)
            if space.is_open:
                yield Sprite(id_, Plate("#40f5bd55", "#90f5bd55"), spot, 1, tip=tip)
                yield Sprite(f"{id_}:bonus", bonus, around(spot.center(), 36), Z_PRINT)
            else:
                yield Sprite(f"{id_}:space", Plate(), spot, 1, tip=tip, silent=True)
                beside = around(spot.center() + QPointF(10, 0), 30)
                yield Sprite(f"{id_}:bonus", bonus, beside, Z_PRINT)
                yield from self._token(space.id, spot, tip)

    def _token(self, token: str, space: QRectF, bonus: str) -> Iterator[Sprite]:
        sprite = Sprite(
            self.own(token),
            pieces.PlayerToken(self.tr.looks[self.seat]),
            around(QPointF(space.x() + 11, space.center().y()), 26),
            Z_PIECE,
            glides=True,
            outline=DISC,
            tip=f"{bonus}\n{self.tr('ark_nova_table.zoo.token_tip')}",
            grab=self.gesture(grab_token, token),
        )
        yield sprite
        for options in self._options:
            is_wanted = options.is_associating or self._has_laid_project()
            if is_wanted and token in options.usable_tokens:
                yield invitation(sprite)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.tokens", seat=self.seat)


class Shelf(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._staff = self.bind(zones.staffs[seat])
        self._terrain = self.bind(zones.terrains[seat])
        self._options = self.bind(zones.zoo_options[seat])
        self._choices = self.watch_choices(zones)
        self._has_sent_worker = self.watch(lambda: bool(context.draft().task))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        staff = self._staff.only
        layout = self._terrain.only.layout
        counts = len(layout.partner_zoo_bonuses), len(layout.university_bonuses)
        step = min(_TILE_HEIGHT + 3, (area.height() - _LEAST_FOR_WORKERS) / sum(counts))
        heights = [count * step - 3 for count in counts]
        partners, universities, workers = rows(area, [*heights, REST], 8)
        held = [f"partner_{name}" for name in staff.partners]
        yield from self._tiles("partner_zoo", partners, held, layout.partner_zoo_bonuses)
        held = [university_id(name) for name in staff.universities]
        yield from self._tiles("university", universities, held, layout.university_bonuses)
        yield from self._workers(workers)

    def _pair_bonus_beside(self, icon: str, index: int) -> str | None:
        """It waits at the university's space, or at the partner zoo's once that alone is empty."""
        bonuses = self._terrain.only.layout.pair_bonuses
        has_university = index < len(self._staff.only.universities)
        is_here = icon == "university" or has_university
        return bonuses[index] if is_here and index < len(bonuses) else None

    def _pair_tag(self, bonus: str, index: int, spot: QRectF) -> Sprite:
        tip = self.tr("ark_nova_zoo.map.pair", n=index + 1, bonus=self.bonus_tip(bonus))
        art = pieces.PairBonus(bonus, self.edition)
        return Sprite(self.own(f"pair:{index}"), art, spot, Z_PRINT, tip=tip)

    def _tiles(
        self, icon: str, area: QRectF, held: list[str], bonuses: tuple[str | None, ...]
    ) -> Iterator[Sprite]:
        for index, cell in enumerate(rows(area, [REST] * len(bonuses), 3)):
            spot = fitted(cell, pieces.TILE_ASPECT)
            if index < len(held):
                tile = tile_sprite(self.tr, held[index], spot, self.edition)
                id_ = self.own(tile_id(held, index))
                yield replace(tile, id=id_, glides=True, marks=(self.own(tile.id),))
            else:
                if pair_bonus := self._pair_bonus_beside(icon, index):
                    tag, spot = columns(spot, [spot.height() * _PAIR_ASPECT, REST], 1)
                    yield self._pair_tag(pair_bonus, index, tag)
                space = Sprite(self.own(f"{icon}:{index}"), pieces.EmptySpace(icon), spot, Z_PRINT)
                space.tip = icon_tip(self.tr, icon)
                yield from self._bonus_on(space, bonuses[index], 20, 11)
                yield space

    def _bonus_on(
        self, space: Sprite, bonus: str | None, side: int, inward: int
    ) -> Iterator[Sprite]:
        if bonus:
            space.tip += "\n" + self.tr("ark_nova_table.zoo.space", bonus=self.bonus_tip(bonus))
            corner = around(space.rect.bottomRight() - QPointF(inward, inward), side)
            yield Sprite(f"{space.id}:bonus", self.bonus(bonus), corner, Z_PRINT + 1)

    def _workers(self, area: QRectF) -> Iterator[Sprite]:
        staff = self._staff.only
        away = len(staff.at_work)
        if self.is_home and self._has_sent_worker():
            away += 1
        for number, cell in enumerate(grid(area, 2, BOARD.most.workers // 2, 2)):
            rect = fitted(cell, 0.8)
            if number >= staff.workers:
                yield from self._waiting_worker(number, rect)
            elif number < away:
                id_ = self.own(f"worker:{number}:space")
                tip = self.tr("ark_nova_table.zoo.worker_away")
                yield Sprite(id_, pieces.EmptySpace("break"), rect, Z_PRINT, tip=tip)
            else:
                yield from self._free_worker(number, rect)

    def _free_worker(self, number: int, rect: QRectF) -> Iterator[Sprite]:
        sprite = worker_sprite(self.tr.looks[self.seat], number, rect)
        sprite.tip = icon_tip(self.tr, WORKER)
        sprite.marks = (self.own(WORKER),)
        sprite.grab = self.gesture(grab_worker, number)
        yield sprite
        if any(options.is_associating and options.may_send_worker for options in self._options):
            yield invitation(sprite)

    def _waiting_worker(self, number: int, rect: QRectF) -> Iterator[Sprite]:
        art = pieces.Worker(self.tr.looks[self.seat], waiting=True)
        sprite = Sprite(self.own(f"waiting:{number}"), art, rect, Z_PRINT)
        sprite.tip = self.tr("ark_nova_table.zoo.worker_waiting")
        bonus = self._terrain.only.layout.worker_bonuses[number - BOARD.start.workers]
        yield from self._bonus_on(sprite, bonus, 17, 7)
        is_next = number == self._staff.only.workers
        may_hire = any(options.may_hire for options in self._options)
        hiring = Move("extra", EXTRA_HIRE) if may_hire else self._choices().get(WORKER)
        yield from self.choosable(sprite, hiring if is_next else None)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.staff", seat=self.seat)
