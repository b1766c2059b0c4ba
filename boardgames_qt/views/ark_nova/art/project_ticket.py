"""A project on the table, as a ticket: its name, what it counts, and its three levels."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import card_name
from boardgames_qt.views.ark_nova.art.card_marks import icon_marks
from boardgames_qt.views.ark_nova.art.card_parts import (
    CardFace,
    card_stock,
    draw_band,
    draw_plan_levels,
    draw_steps,
    plan_of,
    step_boxes,
)
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import CREAM
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, rows
from boardgames_qt.views.table.text import draw_text, text_width

_PROGRESS_WIDTH = 38
_LEVELS_ASPECT = 2.3
_NARROWEST_PICTURE = 40


class TicketLayout:
    def __init__(self, box: QRectF) -> None:
        self.head, body = rows(box, [min(box.height() * 0.35, 28), REST])
        paper, self.progress = columns(body, [REST, _PROGRESS_WIDTH])
        spare = paper.width() - min(paper.height(), 62) * _LEVELS_ASPECT
        self.picture: QRectF | None = None
        if spare >= _NARROWEST_PICTURE:
            self.picture, paper = columns(paper, [min(spare, paper.height() * 1.8), REST])
        self.steps = inset(paper, 3, 2, 3)
        self.levels = step_boxes(self.steps, 3)


class ProjectTicket(CardFace, frozen=True):
    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        project = self.edition.projects[self.card]
        layout = TicketLayout(box)
        with card_stock(painter, box, self.colour, 6):
            if picture := layout.picture:
                draw_picture(painter, picture, inset(picture, 3), project)
            draw_band(painter, layout.head, self.colour)
            painter.fillRect(layout.progress, "#12302e")
            if plan_of(project):
                draw_plan_levels(painter, layout.steps, project, self.edition)
            else:
                draw_steps(painter, layout.steps, project)
            self._draw_head(painter, layout.head)

    def _draw_head(self, painter: QPainter, head: QRectF) -> None:
        project = self.edition.projects[self.card]
        side = head.height() - 5
        about, name = columns(inset(head, 3, 1, 0), [side, REST], 3)
        need = project.levels[0].need if plan_of(project) else ""  # all its levels need the same
        draw_icon(painter, fitted(about), icon_marks(project)[0].icon, need)
        if project.kind != "count":
            name, kind = columns(name, [REST, side], 1)
            draw_icon(painter, fitted(kind), project.kind)
        text = self.tr.phrase(card_name(self.card))
        if plan_of(project) and text_width(text, 11, True) > name.width():
            text = self.tr("ark_nova_art.card.plan")  # the icon says of what
        draw_text(painter, name, text, 12, CREAM, "left", bold=True, wrap=True)
