"""A row of conservation projects, with each seat's progress beside them."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.bindings.zone_model import ZoneModel
from boardgames_qt.models.ark_nova.ids import level_id
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace, PlayerToken
from boardgames_qt.views.ark_nova.art.small_card import level_rects
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import BLANK, DISC, Z_CARD, Z_PRINT, invitation, words
from boardgames_qt.views.ark_nova.zones.boards import PostedProject
from boardgames_qt.views.table.arts import SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import GOOD

_PROGRESS_WIDTH = 42


class ProjectRow(ArkNovaRegion):
    def __init__(
        self, context: Context, name: str, zone: ZoneModel[PostedProject], room: int
    ) -> None:
        super().__init__(context)
        self._name = name
        self._projects = self.bind(zone)
        self._room = room
        self.levels: dict[str, QRectF] = {}

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.levels = {}
        width = min(area.height() * ASPECT, (area.width() + 4) / self._room - _PROGRESS_WIDTH - 4)
        size = QSizeF(width + _PROGRESS_WIDTH, width / ASPECT)
        for index, place in enumerate(fanned(area, self._room, size, 14)):
            id_ = f"projects:{self._name}:{index}"
            if index < len(self._projects):
                card, progress = columns(place, [width, REST])
                yield Sprite(id_, Plate(), place, 1)
                yield from self._project(self._projects[index], card)
                yield from self._progress(self._projects[index], progress)
            else:
                yield Sprite(id_, EmptySpace(), place, 1)
                text = self.tr("ark_nova_table.association.empty_place")
                yield words(f"{id_}:note", text, inset(place, 10), 11)

    def _project(self, project: PostedProject, rect: QRectF) -> Iterator[Sprite]:
        yield self.card(project.id, rect)
        for index, (seat, box) in enumerate(zip(project.levels, level_rects(rect), strict=True)):
            level = level_id(project.id, index)
            self.levels[level] = box
            if seat == OPEN:
                space = Sprite(level, BLANK, box, Z_CARD + 1)
                yield space
                if index in project.open_levels:
                    yield invitation(space)
            else:
                yield Sprite(
                    f"token:{level}",
                    PlayerToken(None if seat == NEUTRAL else seat),
                    around(box.center(), box.width()),
                    Z_CARD + 1,
                    glides=True,
                    outline=DISC,
                    marks=(level,),
                )

    def _progress(self, project: PostedProject, area: QRectF) -> Iterator[Sprite]:
        seats = len(project.progress)
        lines = rows(around(area.center(), area.width() - 6, 24 * seats), [REST] * seats)
        for seat, (progress, line) in enumerate(zip(project.progress, lines, strict=True)):
            key = "supported" if progress.supported else "ready" if progress.levels else "short"
            text = "✓" if progress.supported else str(progress.have)
            if progress.markers and not progress.supported:
                text += f"+{progress.markers}"
            colour = GOOD if progress.levels else PALETTE.faint_ink
            art = SeatName(seat, text, colour, 12, bold=bool(progress.levels))
            tip = self.tr(f"ark_nova_table.association.{key}", seat=seat, n=progress.have)
            yield Sprite(f"progress:{project.id}:{seat}", art, line, Z_PRINT, tip=tip)
