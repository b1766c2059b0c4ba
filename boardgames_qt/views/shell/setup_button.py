"""A remembered set-up, as a button that shows its faces, names and options."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.models.core.looks import Look, seat_looks
from boardgames_qt.models.core.setup import GameInfo, seat_names
from boardgames_qt.views.shell.options_panel import shown_options, unusual_options
from boardgames_qt.views.shell.page import Page, button
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.face import draw_portrait
from boardgames_qt.views.table.layout import REST, inset, rows
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text

_WIDTH, _HEIGHT = 289, 58
_FACE = 22


class _Summary(Art, frozen=True):
    looks: tuple[Look, ...]
    names: str
    options: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        upper, lower = rows(inset(box, 10, 5, 5), [REST, _FACE + 2])
        draw_text(painter, upper, self.names, 14, PALETTE.ink, "left")
        for look in self.looks:
            draw_portrait(painter, QRectF(lower.left(), lower.top(), _FACE, _FACE), look)
            lower.adjust(_FACE + 2, 0, 0, 0)
        draw_text(painter, lower.adjusted(4, 0, 0, 0), self.options, 12, PALETTE.faint_ink, "left")


def setup_button(
    page: Page[Any], id_: str, info: GameInfo, setup: LastSetup, take: Callable[[], object]
) -> QPushButton:
    tr, people = page.tr_, page.shell.settings.people.known
    names = seat_names(setup.seats, tr)
    facts = unusual_options(tr, shown_options(info, len(setup.seats)), setup.options)
    if setup.first is not None:
        facts.insert(0, tr("shell.new.starts", name=names[setup.first]))
    looks = tuple(seat_looks(people.faces(setup.seats)))
    picture = page.picture(_Summary(looks, ", ".join(names), " · ".join(facts)), _WIDTH, _HEIGHT)
    picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    made = button(id_, "", take)
    made.setFixedSize(picture.size())
    picture.setParent(made)
    lines = [", ".join(names), *facts]
    made.setAccessibleName(". ".join(lines))
    made.setToolTip(f"<p style='white-space:pre'>{'<br>'.join(map(escape, lines))}</p>")
    return made
