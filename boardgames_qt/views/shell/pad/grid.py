"""The pad's table: a row for each field, a column for each player, and the sums beneath."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from boardgames_qt.models.core.pad_reading import Box, boxes_of
from boardgames_qt.views.scorer.people_menu import people_menu
from boardgames_qt.views.shell.pad.column_head import NameLine, Portrait
from boardgames_qt.views.shell.pad.icon_button import icon_button
from boardgames_qt.views.shell.pad.number_box import NumberBox
from boardgames_qt.views.shell.pad.sheet import PadSheet
from boardgames_qt.views.shell.pad.style import restyle
from boardgames_qt.views.shell.page import Page, label
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import style_sheet
from boardgames_qt.views.table.paint import draw, rounded
from boardgames_qt.views.table.sprite import Art

_HEAD_ROWS = 2
# In units. The card keeps one size, so that no button moves from under the mouse.
_HEIGHT = 610
_ROOM_FOR_ROWS = 510
_ROOM_FOR_COLUMNS = 560
_WIDEST_COLUMN, _NARROWEST_COLUMN = 190, 108
_TALLEST_BOX = 42
_LARGEST_ICON = 32
_POINTS_WIDTH = 40
_CENTRE = Qt.AlignmentFlag.AlignCenter


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _go_to(line: QLineEdit) -> None:
    line.setFocus()
    line.selectAll()


class PadGrid(QFrame):
    """Built for one form. Typing changes only its figures, so that the focus stays where it is."""

    finished = Signal()  # Enter in the last box

    def __init__(self, page: Page[Any], sheet: PadSheet, icon: Callable[[str], Art]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._page = page
        self._sheet = sheet
        self._icon = icon
        self._people = page.shell.settings.people
        self._seats = range(len(sheet.names))
        self._names: list[NameLine] = []
        self._portraits: list[Portrait] = []
        self._lines: dict[tuple[int, str], NumberBox] = {}
        self._points: dict[tuple[int, str], QLabel] = {}
        self._sums: list[list[QLabel]] = []  # the total is last
        form = sheet.reading.form
        self._boxes = list(boxes_of(form.fields, form, len(self._seats)))
        width = _ROOM_FOR_COLUMNS // (self._boxes[-1].column + 1)
        self._column_width = max(min(width, _WIDEST_COLUMN), _NARROWEST_COLUMN)
        rows = len(form.fields) + len(self._sum_rows())
        self._row_height = _ROOM_FOR_ROWS // rows
        self.setMinimumHeight(page.units(_HEIGHT))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(*[page.units(12)] * 4)
        self._grid.setHorizontalSpacing(page.units(8))
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(0, 1)
        self._grid.setRowMinimumHeight(1, page.units(40))
        self._add_heads()
        self._add_fields()
        self._add_sums()

    def _put(self, widget: QWidget, row: int, column: int) -> None:
        widget.setFixedWidth(self._page.units(self._column_width))
        self._grid.addWidget(widget, row, column + 1, Qt.AlignmentFlag.AlignVCenter)

    def _cell(self, *parts: QWidget | None) -> QWidget:
        cell = QWidget()
        cell.setLayout(self._page.row(*parts, gap=4))
        return cell

    def _add_heads(self) -> None:
        page = self._page
        for seat in self._seats:
            self._portraits.append(Portrait(seat, page.units(30)))
            self._put(self._cell(None, self._portraits[seat], *self._tools(seat), None), 0, seat)
            name = NameLine(self._sheet.names[seat], self._people)
            name.style_suggestions(style_sheet(page.scale))
            name.setProperty("id", f"name:{seat}")
            name.setPlaceholderText(page.tr_("core.seat_name.human", number=seat + 1))
            name.setAccessibleName(page.tr_("pad.name", number=seat + 1))
            name.textChanged.connect(partial(self._sheet.rename, seat))
            name.entered.connect(partial(self._enter_column, seat))
            self._names.append(name)
            self._put(name, 1, seat)
        if neutral := self._sheet.reading.form.neutral:
            title = label(page.tr_.phrase(neutral), "faint")
            title.setAlignment(_CENTRE)
            self._put(title, 1, len(self._seats))

    def _tools(self, seat: int) -> list[QPushButton]:
        sheet = self._sheet
        tools: list[tuple[str, str, Callable[[], object]]] = []
        if len(self._people.known):
            tools.append(("choose", "down", partial(self._offer_people, seat)))
        if len(self._seats) > sheet.info.least_seats:
            tools.append(("remove", "close", lambda: sheet.change(sheet.now.without(seat))))
        tr = self._page.tr_
        buttons = [
            icon_button(self._page, f"{name}:{seat}", icon, tr(f"scorer.player.{name}"), action, 26)
            for name, icon, action in tools
        ]
        return [about(tr("spoken.seat", number=seat + 1), made) for made in buttons]

    def _offer_people(self, seat: int) -> None:
        name = self._names[seat]
        menu = people_menu(self, self._people.known, self._sheet.names, name.setText)
        menu.popup(name.mapToGlobal(name.rect().bottomLeft()))

    def _add_title(self, row: int, icon: Art, title: QLabel, note: str = "") -> None:
        page = self._page
        side = min(self._row_height - 8, _LARGEST_ICON)
        parts = (page.picture(icon, side, side), title, label(note, "faint"), None)
        self._grid.addLayout(page.row(*parts, gap=8), row, 0)
        self._grid.setRowMinimumHeight(row, page.units(self._row_height))
        self._grid.setRowStretch(row, 1)

    def _add_fields(self) -> None:
        tr = self._page.tr_
        for row, field in enumerate(self._sheet.reading.form.fields, _HEAD_ROWS):
            note = tr.phrase(field.note) if field.note else ""
            self._add_title(row, self._icon(field.icon), label(tr.phrase(field.title)), note)
            for box in self._boxes:
                if box.field is field:
                    self._add_box(row, box)

    def _add_box(self, row: int, box: Box) -> None:
        key = (box.column, box.field.id)
        line = self._lines[key] = NumberBox(self._sheet.text_in(box))
        line.setProperty("id", f"box:{box.column}:{box.field.id}")
        line.setFixedHeight(self._page.units(min(self._row_height - 4, _TALLEST_BOX)))
        if box.field.is_optional:
            line.setPlaceholderText(self._page.tr_("pad.optional"))
        line.textEdited.connect(partial(self._sheet.write, box))
        line.entered.connect(partial(self._enter, box))
        line.stepped.connect(partial(self._step, box))
        if box.field.id not in self._sheet.reading.tally.points:
            self._put(line, row, box.column)
            return
        points = self._points[key] = label("", "points")
        points.setProperty("id", f"points:{box.column}:{box.field.id}")
        points.setFixedWidth(self._page.units(_POINTS_WIDTH))
        self._put(self._cell(line, points), row, box.column)

    def _sum_rows(self) -> list[tuple[str, Art, list[int]]]:
        tr = self._sheet.narrator
        tally = self._sheet.reading.tally
        rows = [
            (tr.phrase(row.title), self._icon(row.icon), row.figures) for row in tally.subtotals
        ]
        if tr.score_offset:
            rows.append((tr("core.score_offset"), Art(), [tr.score_offset] * len(self._seats)))
        totals = [score.total + tr.score_offset for score in tally.outcome.scores]
        return [*rows, (tr("scorer.sheet.total"), Art(), totals)]

    def _add_sums(self) -> None:
        rows = self._sum_rows()
        for number, (title, icon, _) in enumerate(rows):
            row = self._grid.rowCount()
            is_total = number == len(rows) - 1
            self._add_title(row, icon, label(title, "heading" if is_total else ""))
            self._sums.append([label("", "sum" if is_total else "") for _ in self._seats])
            for seat, figure in enumerate(self._sums[-1]):
                figure.setAlignment(_CENTRE)
                figure.setProperty("id", f"{'total' if is_total else f'subtotal:{number}'}:{seat}")
                self._put(figure, row, seat)

    def order_tabs(self) -> None:
        """Once it is in the window: through the names, then row by row."""
        for earlier, later in pairwise([*self._names, *self._lines.values()]):
            QWidget.setTabOrder(earlier, later)

    def focus_on(self, box: Box) -> None:
        """Nothing happens for a box of another page."""
        if line := self._lines.get((box.column, box.field.id)):
            _go_to(line)

    def _enter_column(self, seat: int) -> None:
        self.focus_on(next(box for box in self._boxes if box.column == seat))

    def _enter(self, box: Box) -> None:
        if box in self._sheet.reading.missing:
            self._sheet.write(box, str(box.field.least))
        if any(wrong == box for wrong, _ in self._sheet.reading.mistakes):
            self.focus_on(box)
        elif box == self._boxes[-1]:
            self.finished.emit()
        else:
            self._step(box, 1)

    def _step(self, box: Box, step: int) -> None:
        self.focus_on(self._boxes[(self._boxes.index(box) + step) % len(self._boxes)])

    def paintEvent(self, event: QPaintEvent) -> None:
        """Stripes lead the eye from a row's title to its boxes."""
        super().paintEvent(event)
        last = self._grid.rowCount() - 1
        shades = dict.fromkeys(range(_HEAD_ROWS, last, 2), "#0dffffff") | {last: "#50000000"}
        margin = self._page.units(6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, shade in shades.items():
                cell = self._grid.cellRect(row, 0)
                band = QRectF(margin, cell.y(), self.width() - 2 * margin, cell.height())
                draw(painter, rounded(band, margin), shade)

    def refresh(self) -> None:
        for seat, name in enumerate(self._sheet.names):
            self._portraits[seat].show_face(self._people.known.face_of(name))
            if self._names[seat].text() != name:
                self._names[seat].setText(name)
        self._refresh_boxes()
        winners = self._sheet.reading.winners
        for figures, (_, _, numbers) in zip(self._sums, self._sum_rows(), strict=True):
            for seat, (figure, number) in enumerate(zip(figures, numbers, strict=True)):
                crown = "★ " if figures is self._sums[-1] and seat in winners else ""
                figure.setText(crown + _figure(number) if self._sheet.has_begun(seat) else "–")

    def _refresh_boxes(self) -> None:
        sheet = self._sheet
        tr = sheet.narrator
        reasons = {(box.column, box.field.id): why for box, why in sheet.reading.mistakes}
        for box in self._boxes:
            key = (box.column, box.field.id)
            line = self._lines[key]
            if line.text() != sheet.text_in(box):
                line.setText(sheet.text_in(box))
            reason = tr.phrase(reasons[key]) if key in reasons else ""
            restyle(line, "wrong", bool(reason))
            line.setAccessibleName(sheet.name_of(tr, box))
            line.setAccessibleDescription(reason)
            if key in self._points:
                points = sheet.reading.tally.points[box.field.id][box.column]
                shown = tr("pad.points", points=points) if points and line.text() else ""
                self._points[key].setText("!" if reason else shown)
