"""The association board: the tasks and donations, in one strip."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_UNIVERSITY,
)
from boardgames_qt.models.ark_nova.state import NEUTRAL
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.pieces import TILE_ASPECT, EmptySpace, PlayerToken
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.association import donate, grab_tile, take_tile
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
from boardgames_qt.views.ark_nova.zones.boards import Task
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
from boardgames_qt.views.table.sprite import Sprite

_TASK = Plate("#4d5f429d", "#70b9a4ff")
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

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = AssociationLayout(area)
        for task in self._tasks:
            yield from self._task(task, layout.tasks[task.id])
        yield from self._donation_spaces(layout.donations)

    def _task(self, task: Task, area: QRectF) -> Iterator[Sprite]:
        plate = Sprite(task.id, _TASK, area, 1, tip=task.description(self.tr))
        yield plate
        if task.move is not None:
            plate.click = self.submitting(task.move)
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
        return list(self.edition.university_tiles) if task == TASK_UNIVERSITY else []

    def _tile_spaces(self, tiles: list[str], cells: list[QRectF]) -> Iterator[Sprite]:
        there = {tile.id: tile for tile in self._tiles}
        for id_, cell in zip(tiles, cells, strict=True):
            sprite = tile_sprite(self.tr, id_, fitted(cell, TILE_ASPECT), self.edition)
            if id_ not in there:
                tip = f"{sprite.tip}\n{self.tr('ark_nova.refusal.tile_gone')}"
                yield Sprite(f"{id_}:space", EmptySpace("break"), sprite.rect, Z_PRINT, tip=tip)
                continue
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
            yield worker_sprite(self.tr.looks[seat], number, spot)

    def _donation_spaces(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        donations = self._donations.only
        plate = Sprite("donation", Plate("#4d27753d", "#7090e0a0"), area, 1)
        plate.tip = f"{icon_tip(tr, 'donation')}\n{tr('ark_nova_table.association.donation_tip')}"
        plate.click = self.gesture(donate)
        yield plate
        if donations.is_possible:
            yield invitation(plate)
        head, body = rows(inset(area, 3), [19, REST], 2)
        figure, name = columns(head, [21, REST], 2)
        yield Sprite("donation:gain", Icon("conservation", 1), fitted(figure), Z_PRINT)
        yield words("donation:name", donations.name(tr), name, 12, PALETTE.ink, "left")
        made = len(donations.donors)
        for index, (price, cell) in enumerate(
            zip(donations.prices, grid(body, ceil(len(donations.prices) / 2), 2, 1), strict=False)
        ):
            spot = around(cell.center(), min(cell.width(), cell.height(), 34))
            opacity = 1 if index == made else 0.45
            yield Sprite(f"donation:{index}", Icon("money", price), spot, Z_PRINT, opacity)
            if index < made:
                donor = donations.donors[index]
                token = PlayerToken(None if donor == NEUTRAL else self.tr.looks[donor])
                spot = spot.translated(0, -1)
                yield Sprite(f"donation:{index}:token", token, spot, Z_PIECE, glides=True)
