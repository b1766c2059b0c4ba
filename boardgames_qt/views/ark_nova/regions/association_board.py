"""The association board: the tasks and donations, between the two rows of projects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.board import BOARD, TableSize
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
from boardgames_qt.views.ark_nova.places import AssociationLayout, Places
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.regions.projects import ProjectRow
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


class AssociationBoard(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, size: TableSize, places: Places) -> None:
        super().__init__(context)
        self._places = places
        self._played = self.contain(
            ProjectRow(context, "played", zones.played_projects, size.played_projects)
        )
        self._base = self.contain(
            ProjectRow(context, "base", zones.base_projects, size.base_projects)
        )
        self._tasks = self.bind(zones.tasks)
        self._tiles = self.bind(zones.tiles)
        self._donations = self.bind(zones.donations)
        self._seating = self.bind(zones.seating)
        self._task_chosen = self.watch(lambda: context.draft().task)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = AssociationLayout(area)
        yield from self._played.sprites(layout.played_projects)
        for task in self._tasks:
            yield from self._task(task, layout.tasks[task.id])
        yield from self._donation_spaces(layout.donations)
        yield from self._base.sprites(layout.base_projects)
        self._places.levels = self._played.levels | self._base.levels

    def _task(self, task: Task, area: QRectF) -> Iterator[Sprite]:
        plate = Sprite(task.id, _TASK, area, 1, tip=task.description(self.tr))
        yield plate
        if task.move is not None:
            plate.click = self.submitting(task.move)
            yield invitation(plate)
        head, body, foot = rows(inset(area, 3), [22, REST, 32], 2)
        figure, name = columns(head, [19, REST], 2)
        yield Sprite(
            f"{task.id}:strength", Icon("strength", task.strength), fitted(figure), Z_PRINT
        )
        name = name.adjusted(0, 0, 2, 0)
        yield words(f"{task.id}:name", task.name(self.tr), name, 12, PALETTE.ink, "left")
        yield from self._reward(task.id, body)
        yield Sprite(f"{task.id}:floor", Plate("#30000000", radius=5), foot, Z_PRINT)
        yield from self._workers(task, foot)

    def _reward(self, task: str, area: QRectF) -> Iterable[Sprite]:
        if task == TASK_PARTNER_ZOO:
            return self._tile_spaces(list(PARTNER_ZOOS), area)
        if task == TASK_UNIVERSITY:
            return self._tile_spaces(list(self.edition.university_tiles), area)
        reputation = Icon("reputation", BOARD.association.task_reputation)
        icon = Icon("project") if task == TASK_PROJECT else reputation
        return [Sprite(f"{task}:icon", icon, around(area.center(), 46), Z_PRINT)]

    def _tile_spaces(self, tiles: list[str], area: QRectF) -> Iterator[Sprite]:
        there = {tile.id: tile for tile in self._tiles}
        for id_, cell in zip(tiles, grid(area, ceil(len(tiles) / 2), 2, 3), strict=False):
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
        spots = fanned(area, len(workers), QSizeF(24, 30), 0)
        for (seat, number), spot in zip(workers, spots, strict=True):
            yield worker_sprite(seat, number, spot)

    def _donation_spaces(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        donations = self._donations.only
        plate = Sprite("donation", Plate("#4d27753d", "#7090e0a0"), area, 1)
        plate.tip = f"{icon_tip(tr, 'donation')}\n{tr('ark_nova_table.association.donation_tip')}"
        plate.click = self.gesture(donate)
        yield plate
        if donations.is_possible:
            yield invitation(plate)
        head, body = rows(inset(area, 3), [22, REST], 4)
        figure, name = columns(head, [21, REST], 2)
        yield Sprite("donation:gain", Icon("conservation", 1), fitted(figure), Z_PRINT)
        yield words("donation:name", donations.name(tr), name, 12, PALETTE.ink, "left")
        made = len(donations.donors)
        for index, (price, cell) in enumerate(
            zip(donations.prices, grid(body, 3, 3, 1), strict=False)
        ):
            spot = around(cell.center(), 27)
            opacity = 1 if index == made else 0.45
            yield Sprite(f"donation:{index}", Icon("money", price), spot, Z_PRINT, opacity)
            if index < made:
                donor = donations.donors[index]
                token = PlayerToken(None if donor == NEUTRAL else donor)
                spot = spot.translated(0, -1)
                yield Sprite(f"donation:{index}:token", token, spot, Z_PIECE, glides=True)
