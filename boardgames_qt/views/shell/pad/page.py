"""The score pad: its table, and beside it the table's choices, the verdict and the buttons."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from PySide6.QtCore import QKeyCombination, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.pad import Choice
from boardgames_qt.models.core.pad_reading import with_blanks_filled
from boardgames_qt.models.records.cardboard import CardboardGame
from boardgames_qt.views.registry import pad_for
from boardgames_qt.views.scorer.doubts import doubts_text
from boardgames_qt.views.shell.pad.grid import PadGrid
from boardgames_qt.views.shell.pad.icon_button import icon_button
from boardgames_qt.views.shell.pad.sheet import PadSheet
from boardgames_qt.views.shell.pad.style import pad_style, restyle
from boardgames_qt.views.shell.page import Page, Part, button, label
from boardgames_qt.views.shell.result_keeper import KeepingHost, ResultKeeper, cardboard_game
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.table import screen_reader

_REDO = QKeyCombination(Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Y)  # as at the tables
_SIDE_WIDTH = 290
_MOST_BUTTONS = 3  # with more answers, or more choices, they drop down


class PadHost(KeepingHost, Protocol):
    def go_to(self, page: QWidget) -> None: ...


def show_pad(window: PadHost, game: str) -> None:
    """The game's pad, as it was last left."""
    window.go_to(PadPage(window, game))


class PadPage(Page[KeepingHost]):
    content_width = 1320

    # Made anew with the content.
    _grid: PadGrid
    _verdict: QLabel
    _doubts: QLabel
    _buttons: dict[str, QPushButton]

    def __init__(self, window: KeepingHost, game: str) -> None:
        super().__init__(window)
        self._game = game
        self._views = pad_for(game)
        self.sheet = PadSheet(self._views.pad, window.folder, window.settings)
        self.sheet.setParent(self)
        self._keeper = ResultKeeper(window, game, self)
        self._built_for: object = None
        self.sheet.changed.connect(self._follow)
        self.sheet.write_failed.connect(self._report)
        self._keeper.kept.connect(self.rebuild)
        if self.sheet.set_aside is not None:
            tr = window.settings.translator()
            window.notice.tell(tr("pad.damaged", file=self.sheet.set_aside))

    def _shape(self) -> object:
        reading = self.sheet.reading
        return reading.form, reading.answers, len(self.sheet.names)

    def _follow(self) -> None:
        if self._shape() == self._built_for:
            self._refresh()
        else:
            self.rebuild()

    def _report(self, error: InputError) -> None:
        self.shell.notice.tell(self.tr_("pad.not_kept", reason=self.tr_.error(error)))

    def rebuild(self) -> None:
        is_new = self._built_for is None
        self._built_for = self._shape()
        self.setStyleSheet(pad_style(self.shell.scale))
        super().rebuild()
        self._grid.order_tabs()
        self._refresh()
        if is_new or self.focusWidget() is self:
            self._go_to_the_next_task()

    def content(self) -> list[Part]:
        self._grid = PadGrid(self, self.sheet, self._views.icon)
        self._grid.finished.connect(self._go_to_the_next_task)
        self._buttons = {}
        return [
            self.header(self.tr_("pad.title", game=self._game)),
            self.row(self._grid, self._side(), gap=12),
        ]

    def _side(self) -> Part:
        self._verdict = label("", "verdict", wrap=True)
        self._verdict.setProperty("id", "verdict")
        self._verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._doubts = label("", "doubts", wrap=True)
        self._doubts.setProperty("id", "doubts")
        side = self.card(
            *(self._choice(choice) for choice in self.sheet.reading.choices),
            *self._controls(),
            label(self.tr_("pad.keys"), "faint", wrap=True),
            None,
            self._doubts,
            self._verdict,
            self._buttons["fill_blanks"],
            self._buttons["keep"],
            margin=12,
        )
        side.setFixedWidth(self.units(_SIDE_WIDTH))
        return side

    def _choice(self, choice: Choice) -> Part:
        title = self.tr_.phrase(choice.title)
        names = {answer: self.tr_.phrase(name) for answer, name in choice.answers.items()}
        chosen = self.sheet.reading.answers[choice.name]
        choose = partial(self._answer, choice.name)
        if max(len(names), len(self.sheet.reading.choices)) <= _MOST_BUTTONS:
            buttons = self.choices(choice.name, names, chosen, choose)
            return self.stack(label(title, "faint"), about(title, buttons), gap=3)
        menu = QComboBox()
        menu.setProperty("id", choice.name)
        about(title, menu)
        for answer, name in names.items():
            menu.addItem(name, answer)
        menu.setCurrentIndex(menu.findData(chosen))
        menu.activated.connect(lambda: choose(menu.currentData()))
        return self.row(label(title, "faint", wrap=True), menu, gap=6)

    def _answer(self, name: str, answer: str) -> None:
        self.sheet.change(self.sheet.now.with_answer(name, answer))

    def _controls(self) -> list[Part]:
        tr = self.tr_
        sheet = self.sheet
        self._buttons = {
            "add": button("add", tr("scorer.player.add"), self._add_player),
            "clear": button("clear", tr("pad.clear"), self._clear),
            "undo": icon_button(self, "undo", "undo", tr("table.tool.undo"), sheet.undo, 36),
            "redo": icon_button(self, "redo", "redo", tr("table.tool.redo"), sheet.redo, 36),
            "fill_blanks": button("fill_blanks", tr("pad.fill_blanks"), self._fill_blanks),
            "keep": button("keep", "", self._keep),
        }
        mending = [self._buttons[name] for name in ("clear", "undo", "redo")]
        return [self._buttons["add"], self.row(*mending, gap=6)]

    def _add_player(self) -> None:
        self.sheet.change(self.sheet.now.with_newcomer())

    def _clear(self) -> None:
        self.sheet.change(self.sheet.now.emptied())
        self._go_to_the_next_task()

    def _fill_blanks(self) -> None:
        self.sheet.change(with_blanks_filled(self.sheet.now, self.sheet.reading))
        self._go_to_the_next_task()

    def _go_to_the_next_task(self) -> None:
        reading = self.sheet.reading
        boxes = [*(box for box, _ in reading.mistakes), *reading.missing]
        if boxes:
            self._grid.focus_on(boxes[0])
        elif self._buttons["keep"].isEnabled():
            self._buttons["keep"].setFocus()

    def _played(self) -> CardboardGame:
        return cardboard_game(self._game, self.sheet.names, self.sheet.reading.tally.outcome)

    def _keep(self) -> None:
        keep = self._buttons["keep"]
        self._keeper.offer(self._played(), QRect(keep.mapToGlobal(QPoint()), keep.size()))

    def _refresh(self) -> None:
        sheet = self.sheet
        reading = sheet.reading
        tr = sheet.narrator
        self._grid.refresh()
        verdict = sheet.verdict(tr)
        if self._verdict.text() not in ("", verdict):
            screen_reader.announce(self, verdict)
        self._verdict.setText(verdict)
        tone = "broken" if reading.mistakes else "won" if reading.winners else "plain"
        restyle(self._verdict, "tone", tone)
        doubts = reading.tally.doubts if reading.is_complete else []
        self._doubts.setText(doubts_text(tr, doubts))
        self._doubts.setVisible(bool(doubts))
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        sheet = self.sheet
        reading = sheet.reading
        is_over = reading.is_complete and reading.tally.outcome.is_final
        is_kept = is_over and self._keeper.has_kept(self._played())
        has_all_begun = all(map(sheet.has_begun, range(len(sheet.names))))
        usable = {
            "add": len(sheet.names) < sheet.info.most_seats,
            "clear": not sheet.is_blank,
            "undo": sheet.can_undo,
            "redo": sheet.can_redo,
            "fill_blanks": has_all_begun and bool(reading.missing),
            "keep": is_over,
        }
        for name, is_usable in usable.items():
            self._buttons[name].setEnabled(is_usable)
        keep = self._buttons["keep"]
        keep.setText(self.tr_("scorer.keep.kept" if is_kept else "scorer.keep.button"))
        restyle(keep, "due", is_over and not is_kept)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.sheet.undo()
        elif event.matches(QKeySequence.StandardKey.Redo) or event.keyCombination() == _REDO:
            self.sheet.redo()
        else:
            super().keyPressEvent(event)
