"""The conservation projects, those played above the base ones, with each seat's progress."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import TableSize
from boardgames_qt.models.ark_nova.ids import level_id
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace, PlayerToken
from boardgames_qt.views.ark_nova.art.project_ticket import ProjectTicket, TicketLayout
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import BLANK, DISC, Z_CARD, invitation, words
from boardgames_qt.views.ark_nova.zones.boards import PostedProject
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import SeatName
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import GOOD

_PROGRESS_LINE = 13


class Projects(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, size: TableSize, places: Places) -> None:
        super().__init__(context)
        self._played = self.bind(zones.played_projects)
        self._base = self.bind(zones.base_projects)
        self._seating = self.bind(zones.seating)
        self._size = size
        self._places = places

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self._places.levels = {}
        played, base = rows(area, [REST, REST], 4)
        yield from self._row(list(self._played), self._size.played_projects, played)
        yield from self._row(list(self._base), self._size.base_projects, base)

    def _row(self, projects: list[PostedProject], room: int, area: QRectF) -> Iterator[Sprite]:
        spots = columns(area, [REST] * room, 4)
        for project, spot in zip(projects, spots, strict=False):
            layout = TicketLayout(spot)
            face = ProjectTicket(project.id, self.tr.language, edition=self.edition)
            zoom = self.printing.zoom(self.tr, project.id)
            yield replace(
                self.card(project.id, spot), art=face, zoom=zoom, zoom_beside=area, row=project
            )
            yield from self._levels(project, layout.levels)
            yield from self._progress(project, layout.progress)
        for index, spot in enumerate(spots[len(projects) :], len(projects)):
            id_ = f"projects:played:{index}"
            yield Sprite(id_, EmptySpace(), spot, 1)
            text = self.tr("ark_nova_table.association.empty_place")
            yield words(f"{id_}:note", text, inset(spot, 8), 12)

    def _levels(self, project: PostedProject, boxes: list[QRectF]) -> Iterator[Sprite]:
        for index, (seat, box) in enumerate(zip(project.levels, boxes, strict=True)):
            level = level_id(project.id, index)
            self._places.levels[level] = box
            if seat == OPEN:
                space = Sprite(level, BLANK, box, Z_CARD + 1)
                yield space
                if index in project.open_levels:
                    yield invitation(space)
            else:
                yield Sprite(f"{level}:taken", Plate("#c8d9d3b4", radius=4), box, Z_CARD + 0.5)
                yield Sprite(
                    f"token:{level}",
                    PlayerToken(None if seat == NEUTRAL else self.tr.looks[seat]),
                    around(box.center(), min(box.width(), box.height(), 36)),
                    Z_CARD + 1,
                    glides=True,
                    outline=DISC,
                    marks=(level,),
                )

    def _progress(self, project: PostedProject, area: QRectF) -> Iterator[Sprite]:
        """Every seat's where there is room, and else that of the seat in front."""
        everybody = range(len(project.progress))
        has_room = area.height() >= _PROGRESS_LINE * len(everybody)
        seats = list(everybody) if has_room else [self._seating.only.seat]
        height = min(area.height() - 2, 20 * len(seats))
        lines = rows(around(area.center(), area.width() - 5, height), [REST] * len(seats))
        size = 12 if len(seats) == 1 else 11
        tip = "\n".join(project.standing(self.tr, seat) for seat in everybody)
        for seat, line in zip(seats, lines, strict=True):
            progress = project.progress[seat]
            text = "✓" if progress.supported else str(progress.have)
            if progress.markers and not progress.supported:
                text += "+"
            colour = GOOD if progress.levels else PALETTE.ink
            art = SeatName(self.tr.looks[seat].faceless(), text, colour, size, bold=True)
            yield Sprite(
                f"progress:{project.id}:{seat}", art, line, Z_CARD + 1, tip=tip, silent=True
            )

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.projects")
