"""The one window: a stack of pages, of which one may be a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLibraryInfo, QPoint, QStandardPaths, Qt, QTranslator
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QStackedWidget, QWidget

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.guide import guided_setup
from boardgames_qt.bindings.library import Library
from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.levels import require_bots
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.registry import game_info, rules_of
from boardgames_qt.models.saves import SUFFIX, open_match, save_match
from boardgames_qt.views.scorer import files
from boardgames_qt.views.shell.home_page import HomePage
from boardgames_qt.views.shell.new_game_page import NewGamePage
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.open_game import OpenGame
from boardgames_qt.views.shell.page import Page
from boardgames_qt.views.shell.results_page import ResultsPage
from boardgames_qt.views.shell.style import style_sheet
from boardgames_qt.views.shell.text_pages import ArticlePage, SettingsPage
from boardgames_qt.views.table.bar import BAR_HEIGHT
from boardgames_qt.views.table.desk_view import LEAST_HEIGHT, LEAST_WIDTH
from boardgames_qt.views.table.review_view import ReviewView

_SCALE_STEP = 0.05  # pages are rebuilt when the scale changes, so not at every pixel


class Window(QWidget):
    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`folder` holds the settings and the autosaves."""
        super().__init__()
        self.folder = folder
        self.settings, self.library = Settings(folder, language), Library(folder)
        self.bots = BotProcess(self)
        self.game: OpenGame | None = None
        self.scale = 1.0
        # File dialogs are children of the window, and so escape the stack's style sheet.
        self._stack = QStackedWidget(self)
        self._stack.setStyleSheet(style_sheet(self.scale))
        self.notice = Notice(self._stack)
        self._qt_words = QTranslator(self)
        self.setMinimumSize(960, 506)
        self.resize(LEAST_WIDTH, LEAST_HEIGHT)
        self.settings.language_changed.connect(self._retranslate)
        for keys, action in (
            (QKeySequence(QKeySequence.StandardKey.Open), self.ask_to_open),
            (QKeySequence(QKeySequence.StandardKey.Save), self.ask_to_save),
            (QKeySequence("Ctrl+Q"), self.close),
            (QKeySequence("F1"), self._show_this_games_rules),
            (QKeySequence("F10"), self.show_menu),
            (QKeySequence("F11"), self._toggle_full_screen),
        ):
            QShortcut(keys, self).activated.connect(action)
        self._retranslate()
        self.go_to(HomePage(self))

    @property
    def page(self) -> QWidget:
        return self._stack.currentWidget() or self._stack

    def go_to(self, page: QWidget) -> None:
        self._stack.addWidget(page)
        self._show_top_page()

    def go_back(self) -> None:
        if self._stack.count() > 1:
            self._drop_pages(self._stack.count() - 1)
            self._show_top_page()

    def go_home(self) -> None:
        self._drop_pages(1)
        self._show_top_page()

    def _drop_pages(self, keep: int) -> None:
        while self._stack.count() > keep:
            page = self._stack.widget(self._stack.count() - 1)
            assert page is not None
            self._stack.removeWidget(page)
            page.close()
            page.deleteLater()
            if self.game is not None and page is self.game.view:
                self.game.close()
                self.game = None

    def _show_top_page(self) -> None:
        self._stack.setCurrentIndex(self._stack.count() - 1)
        self.notice.raise_()
        self.page.setFocus()
        self.rebuild_page()
        if self.game is not None and self.page is self.game.view:
            self.game.session.resume()
        elif self.game is not None:
            self.game.session.pause()

    def rebuild_page(self) -> None:
        if isinstance(self.page, Page):
            self.page.rebuild()

    def show_new_game(self, game: str) -> None:
        self.go_to(NewGamePage(self, game_info(game)))

    def show_settings(self) -> None:
        self.go_to(SettingsPage(self))

    def show_about(self) -> None:
        self.go_to(ArticlePage(self, "shell.menu.about", "about"))

    def show_rules(self, game: str) -> None:
        keys = (f"{game}_help.rules", "shell.controls")
        self.go_to(ArticlePage(self, "shell.rules_of", *keys, game=game))

    def _show_this_games_rules(self) -> None:
        if self.game is not None and self.page is self.game.view:
            self.show_rules(self.game.session.setup.game)

    def _show_results(self) -> None:
        assert self.game is not None
        self.go_to(ResultsPage(self, self.game.view.table))

    def start_game(self, setup: Setup) -> None:
        self._sit_down(Match(rules_of(setup.game), setup), None).save()

    def start_guide(self, game: str) -> None:
        self._sit_down(Match(rules_of(game), guided_setup(game)), None, guided=True).save()

    def review(self, match: Match[Any]) -> None:
        if not match.is_replayable:
            self.notice.tell(self.settings.translator()("advice.review.cannot_replay"))
            return
        view = ReviewView(ReviewSession(match, self.settings))
        view.back_requested.connect(self.go_back)
        view.play_on_requested.connect(
            lambda moves: self._sit_down(match.branch(moves), None).save()
        )
        self.go_to(view)
        view.session.analyse()

    def review_file(self, path: Path) -> None:
        try:
            self.review(open_match(path).match)
        except InputError as error:
            self.notice.tell(self.settings.translator().error(error))

    def open_game(self, path: Path) -> None:
        """A file that will not open leaves the present game as it is, and gets a notice."""
        if files.is_position_file(path):
            files.open_position(self, path)
            return
        tr = self.settings.translator()
        try:
            (match, replayed), fell_back = self.library.open(path)
            require_bots(match.setup)
            game = self._sit_down(match, path)
        except InputError as error:
            self.notice.tell(tr.error(error))
            return
        if fell_back:
            game.save()
            self.notice.tell(tr("shell.fell_back"))
        elif not replayed:
            self.notice.tell(tr("core.not_replayed"))

    def _sit_down(self, match: Match[Any], source: Path | None, guided: bool = False) -> OpenGame:
        self._drop_pages(1)
        self.game = game = OpenGame(self, match, source, guided)
        game.view.menu_requested.connect(self.show_menu)
        game.view.rules_requested.connect(self._show_this_games_rules)
        game.view.results_requested.connect(self._show_results)
        self.go_to(game.view)
        return game

    def _documents(self) -> Path:
        return Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )

    def ask_to_open(self) -> None:
        tr = self.settings.translator()
        patterns = f"*{SUFFIX} {files.POSITION_PATTERNS}"
        kinds = f"{tr('scorer.file.openable')} ({patterns});;{tr('shell.all_files')} (*)"
        name, _ = QFileDialog.getOpenFileName(
            self, tr("shell.menu.open"), str(self._documents()), kinds
        )
        if name:
            self.open_game(Path(name))

    def ask_to_save(self) -> None:
        if self.game is None:
            return
        tr, match = self.settings.translator(), self.game.session.match
        proposal = self._documents() / f"{match.setup.game}{SUFFIX}"
        dialog = QFileDialog(
            self, tr("shell.menu.save"), str(proposal), f"{tr('shell.save_files')} (*{SUFFIX})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)  # added before the dialog asks about overwriting
        if dialog.exec():
            self.save_game(Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def save_game(self, path: Path) -> None:
        assert self.game is not None
        tr = self.settings.translator()
        try:
            save_match(self.game.session.match, path)
        except InputError as error:
            self.notice.tell(tr.error(error))
        else:
            self.notice.tell(tr("shell.saved", file=path), calm=True)

    def show_menu(self) -> None:
        if self.game is None or self.page is not self.game.view:
            return
        tr, menu = self.settings.translator(), QMenu(self._stack)
        other = "ko" if tr.language == "en" else "en"
        entries: dict[str, Callable[[], object]] = {
            "shell.menu.save": self.ask_to_save,
            "scorer.export": partial(files.export_position, self, self.game.session),
            "shell.menu.open": self.ask_to_open,
            "shell.menu.review": partial(self.review, self.game.session.match),
            "shell.menu.new": partial(self.show_new_game, self.game.session.setup.game),
            f"shell.language.{other}": partial(self.settings.choose_language, other),
            "shell.menu.settings": self.show_settings,
            "shell.menu.full_screen": self._toggle_full_screen,
            "shell.menu.home": self.go_home,
        }
        for key, action in entries.items():
            menu.addAction(tr(key), action)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        corner = QPoint(self.width() - menu.sizeHint().width() - 8, round(BAR_HEIGHT * self.scale))
        menu.popup(self.mapToGlobal(corner))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _retranslate(self) -> None:
        self.setWindowTitle(self.settings.translator()("shell.title"))
        QApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{self.settings.language}", folder):
            QApplication.installTranslator(self._qt_words)
        self.rebuild_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack.resize(self.size())
        fit = min(self.width() / LEAST_WIDTH, self.height() / LEAST_HEIGHT)
        scale = round(int(fit / _SCALE_STEP + 1e-6) * _SCALE_STEP, 2)
        if scale != self.scale:
            self.scale = scale
            self._stack.setStyleSheet(style_sheet(scale))
            self.rebuild_page()
        self.notice.settle()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._drop_pages(1)
        self.bots.stop()
        self.settings.sync()
