"""An action card's strength table, drawn to fill any box."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.strength_table import Line, StrengthTable
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import CREAM, FAINT_INK, PALETTE
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.paint import draw, faded, pen, rounded
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER_INK

_LINE_ICONS = {
    "animals": "action_animals",
    "reputation": "reputation",
    "spaces": "enclosure",
    "draw": "card",
    "discard": "discard",
    "snap": "snap",
    "levels": "level",
    "money": "money",
    "tasks": "worker",
}
_TASK_ICONS = {
    "task_reputation": "reputation",
    "task_partner_zoo": "partner_zoo",
    "task_university": "university",
    "task_project": "project",
}
_LABEL_WIDTH = 104


def row_count(table: StrengthTable) -> int:
    return 1 + max(len(table.lines), 1)


def draw_strength_table(
    painter: QPainter,
    box: QRectF,
    table: StrengthTable,
    colour: str,
    marked: int | None,
    name_of: Callable[[str], str] | None = None,
) -> None:
    """`marked` is the strength that stands out. With `name_of`, each line is labelled."""
    head, *lines = rows(box, [REST] * row_count(table))
    side = min(head.height() - 1, 20)
    size = 14 if name_of else 12
    widths = [_LABEL_WIDTH if name_of else side + 3, *[REST] * len(table.strengths)]

    draw(painter, rounded(head, 3), faded(colour, 0.16))
    for strength, column in zip(table.strengths, columns(box, widths)[1:], strict=True):
        top = QRectF(column.topLeft(), QPointF(column.right(), head.bottom()))
        if strength == marked:
            draw(painter, rounded(column, 4), faded(PALETTE.accent, 0.6), pen(colour, 1.2))
            draw(painter, rounded(top, 4), colour)
        ink = CREAM if strength == marked else colour
        draw_text(painter, top, str(strength), size, ink, bold=True)

    names = ["strength", "tasks"] if table.tasks else ["strength", *(n.what for n in table.lines)]
    for name, row in zip(names, (head, *lines), strict=True):
        icon, label = columns(columns(row, widths)[0], [side + 2, REST], 3)
        if name in _LINE_ICONS:
            draw_icon(painter, around(icon.center(), side), _LINE_ICONS[name])
        if name_of:
            draw_text(painter, label, name_of(name), 13, PAPER_INK, "left")

    for line, row in zip(table.lines, lines, strict=False):
        _draw_amounts(painter, line, columns(row, widths)[1:], size)
    for tasks, cell in zip(table.tasks, columns(lines[0], widths)[1:], strict=False):
        _draw_tasks(painter, tasks, cell, size)


def _draw_amounts(painter: QPainter, line: Line, cells: list[QRectF], size: int) -> None:
    for amount, cell in zip(line.amounts, cells, strict=True):
        if not amount:
            draw_text(painter, cell, "–", size, FAINT_INK)
        elif line.what == "snap" and amount == 1:
            draw_icon(painter, around(cell.center(), size), "met")
        else:
            draw_text(painter, cell, str(amount), size, PAPER_INK, bold=True)


def _draw_tasks(painter: QPainter, tasks: tuple[str, ...], cell: QRectF, size: int) -> None:
    if not tasks:
        draw_text(painter, cell, "–", size, FAINT_INK)
        return
    for task, spot in zip(tasks, columns(inset(cell, 1), [REST] * len(tasks)), strict=True):
        side = min(spot.height(), spot.width() * (1 if len(tasks) == 1 else 1.4))
        draw_icon(painter, around(spot.center(), side), _TASK_ICONS[task])
