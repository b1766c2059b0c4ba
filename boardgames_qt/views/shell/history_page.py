"""History: every finished game, to sort, filter, search, look at and delete."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QSizeF, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from boardgames_qt.bindings.archive_reader import ArchiveReader
from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.history_model import COLUMNS, HistoryFilter, HistoryModel
from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.player_names import look_of
from boardgames_qt.models.records.archive import Skipped
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.wording import player_name
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import SUFFIX, open_match
from boardgames_qt.views.records.collage import Collage
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.empty_card import empty_card
from boardgames_qt.views.shell.history_preview import preview_board, preview_places
from boardgames_qt.views.shell.history_table import HistoryTable
from boardgames_qt.views.shell.page import Page, Part, button, label
from boardgames_qt.views.shell.reading_note import ReadingNote
from boardgames_qt.views.shell.results_page import ResultsHost, ResultsPage
from boardgames_qt.views.shell.spoken_names import about

_BODY_HEIGHT = 560
_FAULT_HEIGHT = 52
_FAULT_ROWS = 2
_PREVIEW_WIDTH = 350
_MOST_NAMED = 5


class HistoryHost(ResultsHost, Protocol):
    bots: BotProcess

    def go_to(self, page: QWidget) -> None: ...
    def rebuild_page(self) -> None: ...
    def review_file(self, path: Path) -> None: ...


class HistoryPage(Page[HistoryHost]):
    content_width = 1350

    def __init__(self, window: HistoryHost) -> None:
        super().__init__(window)
        self._folder = window.library.finished_folder
        self.history = HistoryModel(window.settings, self)
        self.games = HistoryFilter(self.history)
        self._sorting = (COLUMNS.index("date"), Qt.SortOrder.DescendingOrder)
        self._current = ""  # the file of the chosen game
        self._deletions: list[list[Path]] = []
        self._is_listing = False
        self.reader = ArchiveReader(window.library.archive, self)
        self.reader.grown.connect(self._fill)
        self.reader.finished.connect(self._fill)
        self._board_timer = QTimer(self, singleShot=True, interval=1)
        self._board_timer.timeout.connect(self._show_board)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)

    def content(self) -> list[Part]:
        tr = self.tr_
        results, skipped = self.reader.contents
        self._is_listing = False
        self.history.show(results)
        header = self.header(tr("shell.menu.history"))
        if self.reader.is_reading:
            header.insertWidget(2, ReadingNote(self.reader, tr))
        if self._deletions:
            header.insertWidget(2, button("undo", tr("history.undo"), self._undo))
        faults = self._faults(skipped)
        if not results and not self.reader.is_reading:
            return [header, empty_card(self, tr("shell.home.no_history")), *faults]
        height = _BODY_HEIGHT - _FAULT_HEIGHT * len(faults)
        parts = [header, self._filters(), self.row(self._list(height), self._card(height)), *faults]
        self._is_listing = True
        self._narrow()
        return parts

    def rebuild(self) -> None:
        self.reader.start()
        self._build()

    def _fill(self) -> None:
        """With the games read since, leaving the player's place in the list alone."""
        if not self.isVisible():
            return
        chosen = [result.file for result in self.table.chosen()]
        if len(chosen) == 1 and self.table.currentIndex().row() == 0:
            self._current = ""  # whichever game now comes first
        place = self.table.verticalScrollBar().value()
        if self.reader.is_reading:
            self.history.show(self.reader.contents.results)
            self._narrow()
        else:
            self._build()
        if self._is_listing:
            self.table.return_to(chosen, place)

    def _build(self) -> None:
        super().rebuild()
        if self._is_listing:
            if self.focusWidget() in (None, self):
                self.table.setFocus()
            self.table.scrollTo(self.table.currentIndex())

    @property
    def is_drawing(self) -> bool:
        """Whether some board's picture is still to come."""
        return self._board_timer.isActive() or self.table.thumbnails.is_busy

    def _filters(self) -> Part:
        tr, games = self.tr_, self.games
        self._search = QLineEdit(games.search, placeholderText=tr("history.search"))
        self._search.setProperty("id", "search")
        self._search.setAccessibleName(tr("history.search"))
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._narrow)
        titles = {"": tr("history.every_game")} | {game: tr(f"core.game.{game}") for game in GAMES}
        self._game = games.game
        self._count = label("", "faint")
        self._count.setFixedWidth(self.units(170))
        self._count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        which = self.choices("game", titles, self._game, self._choose_game)
        return self.row(which, self._whose(), self._search, self._count)

    def _whose(self) -> QWidget:
        tr, history = self.tr_, self.history
        seated = {person for result in history.results for person in history.people_in(result)}
        self._people = {one.name: one for one in sorted(seated, key=lambda p: look_of(p.name))}
        self._person = self.games.person if self.games.person in seated else None
        names = {name: player_name(tr, person) for name, person in self._people.items()}
        chosen = self._person.name if self._person else ""
        box = drop_down(
            "person",
            self.units(200),
            {"": tr("history.everybody")} | names,
            chosen,
            self._choose_person,
        )
        about(tr("records.people"), box)
        return box

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._narrow()

    def _choose_person(self, name: str) -> None:
        self._person = self._people.get(name)
        self._narrow()

    def _narrow(self) -> None:
        self.games.narrow(self._game, self._person, self._search.text())
        count, every = self.games.rowCount(), self.history.rowCount()
        key = "history.count" if count == every else "history.count_of"
        self._count.setText(self.tr_(key, count=count, all=every))
        self._select(max(self.games.row_of(self._current), 0))

    def _list(self, height: int) -> QWidget:
        self.table = table = HistoryTable(
            self.games, self._folder, self.scale, self.tr_("history.no_match")
        )
        table.setProperty("id", "games")
        table.setAccessibleName(self.tr_("shell.menu.history"))
        table.setFixedHeight(self.units(height))
        header = table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(*self._sorting)
        header.sortIndicatorChanged.connect(self._sort)
        table.selectionModel().selectionChanged.connect(self._follow_selection)
        table.activated.connect(self._show_result)
        table.delete_requested.connect(self._delete_chosen)
        return table

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self._sorting = (column, order)
        self.games.sort(column, order)
        self._select(0)

    def _select(self, row: int) -> None:
        self.table.selectRow(row)
        self._follow_selection()

    def _card(self, height: int) -> QWidget:
        tr = self.tr_
        self.preview = Collage(QSizeF(_PREVIEW_WIDTH, height - 80), self.scale)
        self._result = button("result", tr("history.result"), self._show_result)
        self._review = button("review", tr("shell.menu.review"), self._review_chosen)
        self._delete = button("delete", tr("history.delete"), self._delete_chosen)
        card = self.card(
            self.preview, self.row(self._result, self._review, self._delete), margin=12
        )
        card.setFixedSize(self.units(_PREVIEW_WIDTH + 26), self.units(height))
        return card

    def _shown(self) -> Result | None:
        """Of several chosen games, the one that was chosen last."""
        index = self.table.currentIndex()
        is_chosen = index.isValid() and self.table.selectionModel().hasSelection()
        return self.games.result_at(index.row()) if is_chosen else None

    def _follow_selection(self) -> None:
        if not self._is_listing:
            return
        result = self._shown()
        is_save = result is not None and result.file.endswith(SUFFIX)
        self._result.setEnabled(is_save)
        self._review.setEnabled(is_save)
        self._delete.setEnabled(result is not None)
        if result is None:
            self.preview.show_sprites([])
        else:
            self._current = result.file
            self.preview.show_sprites(preview_places(self.history, result, self.preview.area)[1])
            self._board_timer.start()  # the list need not wait for a game's art to load

    def _show_board(self) -> None:
        if self._is_listing and (result := self._shown()):
            room, sprites = preview_places(self.history, result, self.preview.area)
            self.preview.show_sprites(
                [*sprites, *preview_board(self._folder, result, room, self.tr_)]
            )

    def _review_chosen(self) -> None:
        self.shell.review_file(self._folder / self._current)

    def _show_result(self) -> None:
        if not self._result.isEnabled():
            return
        shell = self.shell
        try:
            match = open_match(self._folder / self._current).match
        except InputError as error:
            shell.notice.tell(self.tr_.error(error))
            return
        session = Session(match, shell.settings, shell.bots)
        table = table_for(session)
        page = ResultsPage(shell, table, self._current)
        session.setParent(page)
        table.setParent(page)
        shell.go_to(page)

    def _delete_chosen(self) -> None:
        chosen = self.table.chosen()
        if chosen:
            after = self.games.row_of(chosen[-1].file) + 1
            row = after if after < self.games.rowCount() else self.games.row_of(chosen[0].file) - 1
            self._current = self.games.result_at(row).file if row >= 0 else ""
            self._discard([self._folder / result.file for result in chosen])

    def _discard(self, paths: list[Path]) -> None:
        shell, tr = self.shell, self.tr_
        gone = []
        try:
            for path in paths:
                shell.library.discard(path)
                gone.append(path)
        except InputError as error:
            shell.notice.tell(tr("shell.home.not_discarded", reason=tr.error(error)))
        else:
            undo = (tr("shell.home.restore"), self._undo)
            shell.notice.tell(tr("history.deleted", count=len(gone)), True, undo)
        if gone:
            self._deletions.append(gone)
        self.rebuild()

    def _undo(self) -> None:
        if not self._deletions:
            return
        shell, tr = self.shell, self.tr_
        try:
            for path in self._deletions[-1]:
                shell.library.restore(path)
        except InputError as error:
            shell.notice.tell(tr("shell.home.not_restored", reason=tr.error(error)))
        else:
            self._current = self._deletions.pop()[0].name
            shell.notice.hide()
        shell.rebuild_page()  # the notice's button may outlive this page

    def _faults(self, skipped: list[Skipped]) -> list[Part]:
        if len(skipped) <= _FAULT_ROWS:
            return [self._fault(one) for one in skipped]
        first, *further = skipped
        files = [one.path.name for one in further[:_MOST_NAMED]]
        files += ["…"] if len(further) > _MOST_NAMED else []
        words = self.tr_("history.further_faults", count=len(further), files=files)
        return [self._fault(first), label(words, "trouble", wrap=True)]

    def _fault(self, skipped: Skipped) -> Part:
        tr, path = self.tr_, skipped.path
        cause = tr("shell.home.unreadable", file=path.name, reason=skipped.error.phrase)
        words = label(cause, "trouble", wrap=True)
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(path.parent)))
        row = self.row(words, button(f"show:{path.name}", tr("shell.home.show_folder"), show))
        if path != self._folder:
            remove = partial(self._discard, [path])
            row.addWidget(button(f"discard:{path.name}", tr("history.remove_file"), remove))
        row.setStretchFactor(words, 1)
        return row
