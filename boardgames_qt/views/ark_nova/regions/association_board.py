"""The association board: the tasks and donations, in one strip."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_UNIVERSITY,
)
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.state import NEUTRAL
from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.pieces import (
    TILE_ASPECT,
    EmptySpace,
    PlayerToken,
    UniversityStack,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.association import (
    donate,
    gain_reputation,
    grab_tile,
    grab_university_stack,
    grab_worker_back,
    take_tile,
    toggle_universities,
)
from boardgames_qt.views.ark_nova.places import AssociationLayout
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import (
    Z_PIECE,
    Z_PRINT,
    invitation,
    tile_sprite,
    words,
    worker_sprite,
)
from boardgames_qt.views.ark_nova.zones.boards import Task, Tile
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import (
    REST,
    around,
    columns,
    fanned,
    fitted,
    grid,
    inset,
    rows,
)
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite

_TASK = Plate("#4d5f429d", "#70b9a4ff")
_FAN = Plate("#2f2a5c", "#d0b9a4ff")
_Z_FAN = Z_PIECE + 2
_STACK = "animal_universities"
_GAP = 2


def _tile_cells(area: QRectF, count: int) -> list[QRectF]:
    """Two rows of tiles, and last the rest of the lower row, for the workers."""
    across = count // 2 + 1
    upper, lower = rows(area, [REST, REST], _GAP)
    width = min(upper.height() * TILE_ASPECT, (area.width() + _GAP) / across - _GAP)
    return [
        *columns(upper, [width] * across, _GAP),
        *columns(lower, [*[width] * (count - across), REST], _GAP),
    ]


class AssociationBoard(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._tasks = self.bind(zones.tasks)
        self._tiles = self.bind(zones.tiles)
        self._donations = self.bind(zones.donations)
        self._seating = self.bind(zones.seating)
        self._task_chosen = self.watch(lambda: context.draft().task)
        self._shows_universities = self.watch(lambda: context.draft().shows_universities)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = AssociationLayout(area)
        for task in self._tasks:
            yield from self._task(task, layout.tasks[task.id])
        yield from self._donation_spaces(layout.donations)
        is_wanted = self._shows_universities() or self._task_chosen() == TASK_UNIVERSITY
        if is_wanted and self._animal_universities():
            yield from self._university_fan(layout.tasks[TASK_PROJECT].united(layout.donations))

    def _task(self, task: Task, area: QRectF) -> Iterator[Sprite]:
        plate = Sprite(task.id, _TASK, area, 1, tip=task.description(self.tr))
        yield plate
        plate.row = task
        if task.takes_a_click:
            plate.click = self.gesture(gain_reputation)
            yield invitation(plate)
        head, body = rows(inset(area, 3), [19, REST], 2)
        figure, name = columns(head, [19, REST], 2)
        yield Sprite(
            f"{task.id}:strength", Icon("strength", task.strength), fitted(figure), Z_PRINT
        )
        name = name.adjusted(0, 0, 2, 0)
        yield words(f"{task.id}:name", task.name(self.tr), name, 12, PALETTE.ink, "left")
        tiles = self._tiles_of(task.id)
        if tiles:
            *spaces, floor = _tile_cells(body, len(tiles))
            yield from self._tile_spaces(tiles, spaces)
        else:
            reward, floor = rows(body, [REST, REST], _GAP)
            reputation = Icon("reputation", BOARD.association.task_reputation)
            icon = Icon("project") if task.id == TASK_PROJECT else reputation
            yield Sprite(f"{task.id}:icon", icon, fitted(reward), Z_PRINT)
        yield Sprite(f"{task.id}:floor", Plate("#30000000", radius=5), floor, Z_PRINT)
        yield from self._workers(task, floor)

    def _tiles_of(self, task: str) -> list[str]:
        if task == TASK_PARTNER_ZOO:
            return list(PARTNER_ZOOS)
        if task != TASK_UNIVERSITY:
            return []
        stacked = self.edition.animal_universities
        plain = [tile for tile in self.edition.university_tiles if tile not in stacked]
        return [*plain, _STACK] if stacked else plain

    def _animal_universities(self) -> list[Tile]:
        return [tile for tile in self._tiles if tile.id in self.edition.animal_universities]

    def _university_stack(self, rect: QRectF) -> Iterator[Sprite]:
        tiles = self._animal_universities()
        about = self.tr("ark_nova_zoo.association.animal_universities")
        if not tiles:
            yield self._vacancy(_STACK, rect, about)
            return
        sprite = Sprite(_STACK, UniversityStack(len(tiles)), rect, Z_PIECE)
        sprite.tip = f"{about}\n{self.tr('ark_nova_zoo.association.open_stack', n=len(tiles))}"
        sprite.click = self.gesture(toggle_universities)
        sprite.grab = self.gesture(grab_university_stack)
        sprite.marks = self.edition.animal_universities
        yield sprite
        if any(tile.is_possible for tile in tiles):
            yield invitation(sprite)

    def _university_fan(self, area: QRectF) -> Iterator[Sprite]:
        """The stack spread out beside its space, over the tasks that it leaves no use for."""
        yield Sprite(f"{_STACK}:fan", _FAN, area, _Z_FAN, solid=True)
        tiles = list(self.edition.animal_universities)
        cells = grid(inset(area, 4), ceil(len(tiles) / 2), 2, 3)
        for sprite in list(self._tile_spaces(tiles, cells[: len(tiles)], gone="not_in_supply")):
            yield replace(sprite, z=sprite.z + _Z_FAN)

    def _vacancy(self, tile: str, rect: QRectF, about: str, gone: str = "tile_gone") -> Sprite:
        tip = f"{about}\n{self.tr(f'ark_nova.refusal.{gone}')}"
        sign = EmptySpace("break" if gone == "tile_gone" else "")
        return Sprite(f"{tile}:space", sign, rect, Z_PRINT, tip=tip)

    def _tile_spaces(
        self, tiles: list[str], cells: list[QRectF], gone: str = "tile_gone"
    ) -> Iterator[Sprite]:
        there = {tile.id: tile for tile in self._tiles}
        for id_, cell in zip(tiles, cells, strict=True):
            if id_ == _STACK:
                yield from self._university_stack(fitted(cell, TILE_ASPECT))
                continue
            sprite = tile_sprite(self.tr, id_, fitted(cell, TILE_ASPECT), self.edition)
            if id_ not in there:
                yield self._vacancy(id_, sprite.rect, sprite.tip, gone)
                continue
            if (supply := there[id_].supply) is not None:
                sprite.tip += "\n" + self.tr("ark_nova_zoo.association.supply", n=supply)
            sprite.grab = self.gesture(grab_tile, id_)
            yield sprite
            if there[id_].is_possible:
                yield invitation(sprite)
                if self._task_chosen() or not there[id_].needs_action_card:
                    sprite.click = self.gesture(take_tile, id_)

    def _workers(self, task: Task, area: QRectF) -> Iterator[Sprite]:
        workers = list(task.workers)
        if task.id == self._task_chosen():
            workers = sorted([*workers, (self._seating.only.seat, task.next_worker)])
        height = min(area.height() - 1, 38)
        spots = fanned(area, len(workers), QSizeF(height * 0.8, height), 0)
        for (seat, number), spot in zip(workers, spots, strict=True):
            sprite = worker_sprite(self.tr.looks[seat], number, spot)
            yield sprite
            if task.may_recall and seat == self._seating.only.seat:
                sprite.click = self.submitting(Move("choose", task.id))
                sprite.grab = self.gesture(grab_worker_back, task.id, number)
                sprite.tip = self.tr("ark_nova_zoo.carry.recall")
                yield invitation(sprite)

    def _donation_spaces(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        donations = self._donations.only
        plate = Sprite("donation", Plate("#4d27753d", "#7090e0a0"), area, 1)
        plate.tip = f"{icon_tip(tr, 'donation')}\n{tr('ark_nova_table.association.donation_tip')}"
        plate.click = self.gesture(donate)
        plate.row = said("spoken.ark_nova.donation", n=donations.cost)
        yield plate
        if donations.is_possible:
            yield invitation(plate)
        head, body = rows(inset(area, 3), [19, REST], 2)
        figure, name = columns(head, [21, REST], 2)
        yield Sprite("donation:gain", Icon("conservation", 1), fitted(figure), Z_PRINT, silent=True)
        yield words("donation:name", donations.name(tr), name, 12, PALETTE.ink, "left")
        made = len(donations.donors)
        for index, (price, cell) in enumerate(
            zip(donations.prices, grid(body, ceil(len(donations.prices) / 2), 2, 1), strict=False)
        ):
            spot = around(cell.center(), min(cell.width(), cell.height(), 34))
            opacity = 1 if index == made else 0.45
            is_discounted = index == made and donations.cost < price
            coin = Icon("money", donations.cost if is_discounted else price)
            yield Sprite(f"donation:{index}", coin, spot, Z_PRINT, opacity, silent=True)
            if is_discounted:
                saved = price - donations.cost
                plate.tip += "\n" + tr(
                    "ark_nova_zoo.association.discount", n=donations.cost, of=price
                )
                corner = around(spot.bottomRight() - QPointF(3, 2), 17, 12)
                yield Sprite(
                    "donation:saved", Plate("#17693f", "#e6ffffff", 5), corner, Z_PRINT + 1
                )
                yield words(
                    "donation:saved:n",
                    signed(-saved),
                    corner,
                    10,
                    PALETTE.ink,
                    bold=True,
                    z=Z_PIECE,
                )
            if index < made:
                donor = donations.donors[index]
                token = PlayerToken(None if donor == NEUTRAL else self.tr.looks[donor])
                spot = spot.translated(0, -1)
                yield Sprite(f"donation:{index}:token", token, spot, Z_PIECE, glides=True)

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.association")
