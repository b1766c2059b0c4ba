"""The association board: the tasks and donations, between the two rows of projects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova import ids, queries
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.cards import PROJECTS
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN
from boardgames_qt.views.ark_nova import association_gestures
from boardgames_qt.views.ark_nova.art import pieces
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.small_card import level_rects
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.card_sprites import ASPECT, plain_card
from boardgames_qt.views.ark_nova.furniture import (
    BLANK,
    DISC,
    Z_CARD,
    Z_PIECE,
    Z_PRINT,
    Plate,
    invitation,
    words,
)
from boardgames_qt.views.ark_nova.zones import Laid
from boardgames_qt.views.ark_nova.zoo_board import worker_sprite
from boardgames_qt.views.table.arts import SeatName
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
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.theme import GOOD

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_TASK = Plate("#4d5f429d", "#70b9a4ff")
_TILES = {ids.TASK_PARTNER_ZOO: ids.PARTNER_ZOOS, ids.TASK_UNIVERSITY: ids.UNIVERSITIES}
_PROGRESS_WIDTH = 42


class AssociationBoard:
    def __init__(self, table: ArkNovaTable, area: QRectF) -> None:
        self._table, self._tr, self._view = table, table.tr_, table.session.view
        self.played_rect, middle, self._base = rows(inset(area, 6), [REST, 134, REST], 6)
        *tasks, self._donations = columns(middle, [76, REST, 110, 76, 94], 4)
        self.tasks = dict(zip(BOARD.association.task_strength, tasks, strict=True))
        self.levels: dict[str, QRectF] = {}
        self.tiles: dict[str, QRectF] = {}

    def sprites(self) -> Iterator[Sprite]:
        models, size, new = self._table.models, self._view.table, self._table.draft.project
        played = [*([Laid(new, (OPEN,) * len(PROJECTS[new].levels))] if new else [])]
        played += models.played_projects.rows
        yield from self._projects("played", self.played_rect, played, size.played_projects)
        for task, rect in self.tasks.items():
            yield from self._task(task, rect)
        yield from self._donation_spaces()
        yield from self._projects("base", self._base, models.base_projects.rows, size.base_projects)

    def _projects(
        self, row: str, area: QRectF, laid: Sequence[Laid], room: int
    ) -> Iterator[Sprite]:
        width = min(area.height() * ASPECT, (area.width() + 4) / room - _PROGRESS_WIDTH - 4)
        places = fanned(area, room, QSizeF(width + _PROGRESS_WIDTH, width / ASPECT), 14)
        for index, place in enumerate(places):
            card, progress = columns(place, [width, REST])
            if index < len(laid):
                yield Sprite(f"projects:{row}:{index}", Plate(), place, 1)
                yield from self._project(laid[index], card)
                yield from self._progress(laid[index].id, progress)
            else:
                yield Sprite(f"projects:{row}:{index}", pieces.EmptySpace(), place, 1)
                text = self._tr("ark_nova_table.association.empty_place")
                yield words(f"projects:{row}:{index}:note", text, inset(place, 10), 11)

    def _project(self, laid: Laid, rect: QRectF) -> Iterator[Sprite]:
        table = self._table
        table.laid[laid.id] = card = plain_card(table, laid.id, rect)
        yield card
        open_to_me = {way.move.place for way in table.choices.within("association", "support")}
        for index, (seat, box) in enumerate(zip(laid.levels, level_rects(rect), strict=True)):
            level = ids.level_id(laid.id, index)
            self.levels[level] = box
            if seat == OPEN:
                yield (space := Sprite(level, BLANK, box, Z_CARD + 1))
                yield from [invitation(space)] * (level in open_to_me)
            else:
                token = pieces.PlayerToken(None if seat == NEUTRAL else seat)
                spot = around(box.center(), box.width())
                yield Sprite(
                    f"token:{level}",
                    token,
                    spot,
                    Z_CARD + 1,
                    glides=True,
                    outline=DISC,
                    marks=(level,),
                )

    def _progress(self, card: str, area: QRectF) -> Iterator[Sprite]:
        seats = len(self._view.zoos)
        lines = rows(around(area.center(), area.width() - 6, 24 * seats), [REST] * seats)
        for seat, line in enumerate(lines):
            progress = queries.project_progress(self._view, seat, card)
            key = "supported" if progress.supported else "ready" if progress.levels else "short"
            text = "✓" if progress.supported else str(progress.have)
            if progress.markers and not progress.supported:
                text += f"+{progress.markers}"
            colour = GOOD if progress.levels else PALETTE.faint_ink
            art = SeatName(seat, text, colour, 12, bold=bool(progress.levels))
            tip = self._tr(f"ark_nova_table.association.{key}", seat=seat, n=progress.have)
            yield Sprite(f"progress:{card}:{seat}", art, line, Z_PRINT, tip=tip)

    def _task(self, task: str, area: QRectF) -> Iterator[Sprite]:
        table, tr = self._table, self._tr
        zoo = table.models.zoo(table.session.seat)
        strength, needed = queries.task_strength(zoo, task), queries.workers_needed(zoo, task)
        key = "task_tip" if needed else "task_closed"
        tip = tr(f"ark_nova_table.association.{key}", strength=strength, workers=needed)
        about = tr(f"ark_nova_table.association.about.{task}", n=BOARD.association.task_reputation)
        plate = Sprite(task, _TASK, area, 1, tip=f"{about}\n{tip}")
        yield plate
        ways = association_gestures.task_ways(table, task)
        if task == ids.TASK_REPUTATION and ways and ways[0].opening is None:
            plate.click = partial(table.play, ways[0])
            yield invitation(plate)
        head, body, foot = rows(inset(area, 3), [22, REST, 32], 2)
        figure, name = columns(head, [19, REST], 2)
        yield Sprite(f"{task}:strength", Icon("strength", strength), fitted(figure), Z_PRINT)
        title = tr(f"ark_nova_table.association.{task}")
        yield words(f"{task}:name", title, name.adjusted(0, 0, 2, 0), 12, PALETTE.ink, "left")
        if task in _TILES:
            yield from self._tile_sprites(list(_TILES[task]), body)
        else:
            is_project = task == ids.TASK_PROJECT
            icon = (
                Icon("project")
                if is_project
                else Icon("reputation", BOARD.association.task_reputation)
            )
            yield Sprite(f"{task}:icon", icon, around(body.center(), 46), Z_PRINT)
        yield Sprite(f"{task}:floor", Plate("#30000000", radius=5), foot, Z_PRINT)
        yield from self._workers(task, foot)

    def _tile_sprites(self, tiles: list[str], area: QRectF) -> Iterator[Sprite]:
        table, tr, there = self._table, self._tr, {row.id for row in self._table.models.tiles.rows}
        for tile, cell in zip(tiles, grid(area, (len(tiles) + 1) // 2, 2, 3), strict=False):
            self.tiles[tile] = rect = fitted(cell, pieces.TILE_ASPECT)
            name, art = ids.suffix(tile), Art()
            if tile in ids.PARTNER_ZOOS:
                art, tip = pieces.PartnerZoo(name), pieces.partner_zoo_tip(tr, name)
            else:
                art, tip = pieces.UniversityTile(name), pieces.university_tip(tr, name)
            if tile not in there:
                tip += "\n" + tr("ark_nova.refusal.tile_gone")
                yield Sprite(f"{tile}:space", pieces.EmptySpace("break"), rect, Z_PRINT, tip=tip)
                continue
            sprite = Sprite(tile, art, rect, Z_PIECE, tip=tip)
            sprite.grab = partial(association_gestures.grab_tile, table, sprite)
            yield sprite
            for way in table.choices.within("association", "take", tile):
                yield invitation(sprite)
                if way.opening is None or table.draft.task:
                    sprite.click = partial(table.play, way)

    def _workers(self, task: str, area: QRectF) -> Iterator[Sprite]:
        table, front = self._table, self._table.session.seat
        there = []
        for seat, player in enumerate(table.models.players.rows):
            tasks = [*player.zoo.at_work, *([table.draft.task] if seat == front else [])]
            there += [(seat, number) for number, at in enumerate(tasks) if at == task]
        for worker, rect in zip(there, fanned(area, len(there), QSizeF(24, 30), 0), strict=True):
            yield worker_sprite(*worker, rect)

    def _donation_spaces(self) -> Iterator[Sprite]:
        table, tr, made = self._table, self._tr, self._table.models.supply.donations
        tip = f"{icon_tip(tr, 'donation')}\n{tr('ark_nova_table.association.donation_tip')}"
        plate = Sprite("donation", Plate("#4d27753d", "#7090e0a0"), self._donations, 1, tip=tip)
        plate.click = self._donate
        yield plate
        yield from [invitation(plate)] * bool(table.choices.now("donate"))
        head, body = rows(inset(self._donations, 3), [22, REST], 4)
        figure, name = columns(head, [21, REST], 2)
        yield Sprite("donation:gain", Icon("conservation", 1), fitted(figure), Z_PRINT)
        title = tr("ark_nova_table.association.donation")
        yield words("donation:name", title, name, 12, PALETTE.ink, "left")
        prices = (*self._view.table.donations, BOARD.association.last_donation)
        for index, (price, cell) in enumerate(zip(prices, grid(body, 3, 3, 1), strict=False)):
            spot, opacity = around(cell.center(), 27), 1 if index == len(made) else 0.45
            yield Sprite(f"donation:{index}", Icon("money", price), spot, Z_PRINT, opacity)
            if index < len(made):
                token = pieces.PlayerToken(None if made[index] == NEUTRAL else made[index])
                spot = spot.translated(QPointF(0, -1))
                yield Sprite(f"donation:{index}:token", token, spot, Z_PIECE, glides=True)

    def _donate(self) -> None:
        table, move = self._table, Move("donate")
        if table.choices.now(move.kind):
            table.submit(move)
        else:
            table.objected.emit(table.objection_to("association", move))
