"""A remembered set-up, as a button that shows its faces, names and options."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.models.core.looks import Look, seat_looks
from boardgames_qt.models.core.setup import GameInfo, seat_names
from boardgames_qt.models.core.unusual_choices import choice_in_words, unusual_choices
from boardgames_qt.views.shell.art_button import ArtButton
from boardgames_qt.views.shell.page import Page
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.face import draw_portrait
from boardgames_qt.views.table.layout import REST, inset, rows
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_width

_SIZE = QSize(289, 58)
_FACE = 22


class _Summary(Art, frozen=True):
    looks: tuple[Look, ...]
    names: str
    facts: tuple[str, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        upper, lower = rows(inset(box, 10, 5, 5), [REST, _FACE + 2])
        draw_text(painter, upper, self.names, 14, PALETTE.ink, "left")
        for look in self.looks:
            draw_portrait(painter, QRectF(lower.left(), lower.top(), _FACE, _FACE), look)
            lower.adjust(_FACE + 2, 0, 0, 0)
        lower.adjust(4, 0, 0, 0)
        draw_text(painter, lower, self._facts_within(lower.width()), 12, PALETTE.faint_ink, "left")

    def _facts_within(self, width: float) -> str:
        """Those that fit, and the number of the others."""

        def line(shown: list[str]) -> str:
            others = len(self.facts) - len(shown)
            return " · ".join(shown) + (f" +{others}" if others else "")

        shown = list(self.facts[:1])
        for fact in self.facts[1:]:
            if text_width(line([*shown, fact]), 11) <= width:
                shown.append(fact)
        return line(shown)


def setup_button(
    page: Page[Any], id_: str, info: GameInfo, setup: LastSetup, take: Callable[[], object]
) -> QPushButton:
    tr, people = page.tr_, page.shell.settings.people.known
    names = seat_names(setup.seats, tr)
    unusual = unusual_choices(info.choices(len(setup.seats), setup.options))
    facts = [choice_in_words(tr, option.name, choice) for option, choice in unusual]
    if setup.first is not None:
        facts.insert(0, tr("shell.new.starts", name=names[setup.first]))
    looks = tuple(seat_looks(people.faces(setup.seats)))
    summary = _Summary(looks, ", ".join(names), tuple(facts))
    made = ArtButton(id_, summary, _SIZE, page.scale, take)
    lines = [", ".join(names), *facts]
    made.setAccessibleName(". ".join(lines))
    made.setToolTip(f"<p style='white-space:pre'>{'<br>'.join(map(escape, lines))}</p>")
    return made
