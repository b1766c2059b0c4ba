"""The one window: a stack of pages, of which one may be a table."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QLibraryInfo, QPoint, Qt, QTranslator
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget, QWidget

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.daily_marks import DailyMarks
from boardgames_qt.bindings.guide import guided_setup
from boardgames_qt.bindings.library import Library
from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.levels import require_bots
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.registry import game_info, rules_of
from boardgames_qt.models.saves import SUFFIX, open_match
from boardgames_qt.views.registry import illustrator_for
from boardgames_qt.views.rulebook.aid_dock import AidDock
from boardgames_qt.views.rulebook.page import RulebookPage
from boardgames_qt.views.shell import scorer_page
from boardgames_qt.views.shell.about_pages import AboutPage
from boardgames_qt.views.shell.commands import Commands
from boardgames_qt.views.shell.file_dialogs import file_to_open, file_to_write
from boardgames_qt.views.shell.game_exit import GameExit
from boardgames_qt.views.shell.home_page import HomePage
from boardgames_qt.views.shell.leave_page import LeavePage, people_who_can_leave
from boardgames_qt.views.shell.lesson_room import LessonRoom
from boardgames_qt.views.shell.lessons_page import LessonsPage
from boardgames_qt.views.shell.loading import loading
from boardgames_qt.views.shell.new_game_page import NewGamePage
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.open_game import OpenGame
from boardgames_qt.views.shell.page import Page
from boardgames_qt.views.shell.results_page import ResultsPage
from boardgames_qt.views.shell.review_view import ReviewView
from boardgames_qt.views.shell.style import style_sheet
from boardgames_qt.views.shell.text_pages import SettingsPage
from boardgames_qt.views.shell.unsaved_strip import UnsavedStrip
from boardgames_qt.views.table.bar import BAR_HEIGHT
from boardgames_qt.views.table.scaling import LEAST_HEIGHT, LEAST_WIDTH
from boardgames_qt.views.table.speaker import Speaker

_SCALE_STEP = 0.05  # pages are rebuilt when the scale changes, so not at every pixel


class Window(QWidget):
    def __init__(self, folder: Path, language: str | None = None) -> None:
        """`folder` holds the settings and the autosaves."""
        super().__init__()
        self.folder = folder
        self.settings = Settings(folder, language)
        self.speaker = Speaker(self.settings, self)
        self.library = Library(folder)
        self.bots = BotProcess(self)
        self.daily = DailyMarks(self.settings, self)
        self.game: OpenGame | None = None
        self.aid_dock: AidDock | None = None  # beside that game's table
        self._own_bots: dict[tuple[str, tuple[Seat, ...]], Mapping[int, Bot]] = {}
        self.scale = 1.0
        # File dialogs are children of the window, and so escape the stack's style sheet.
        self._stack = QStackedWidget(self)
        self.notice = Notice(self._stack)
        self.unsaved_strip = UnsavedStrip(self)
        self.unsaved_strip.save_requested.connect(self.ask_to_save)
        self._exit = GameExit(self, self._stack, self._show_home)
        self._apply_style()
        self._qt_words = QTranslator(self)
        self.setMinimumSize(960, 506)
        self.resize(LEAST_WIDTH, LEAST_HEIGHT)
        self.settings.language_changed.connect(self._retranslate)
        self.commands = Commands(self, self._command_handlers())
        self._retranslate()
        self.go_to(HomePage(self))

    def _command_handlers(self) -> dict[str, Callable[[], object]]:
        return {
            "open": self.ask_to_open,
            "save": self.ask_to_save,
            "home": self.go_home,
            "settings": self.show_settings,
            "quit": self.close,
            "minimize": self.showMinimized,
            "full_screen": self._toggle_full_screen,
            "game_menu": self.show_menu,
            "rules": self._toggle_player_aid,
            "about": self.show_about,
        }

    @property
    def page(self) -> QWidget:
        return self._stack.currentWidget() or self._stack

    def go_to(self, page: QWidget) -> None:
        self._stack.addWidget(page)
        self._show_top_page()

    def go_back(self) -> None:
        if self._is_at_the_table():
            self.go_home()
        elif self._stack.count() > 1:
            self._drop_pages(self._stack.count() - 1)
            self._show_top_page()

    def go_home(self) -> None:
        self._exit.leave(self._show_home)

    def _show_home(self) -> None:
        self._drop_pages(1)
        self._show_top_page()

    def _is_at_the_table(self) -> bool:
        return self.game is not None and self.page is self.game.view

    def _drop_pages(self, keep: int) -> None:
        while self._stack.count() > keep:
            page = self._stack.widget(self._stack.count() - 1)
            assert page is not None
            self._stack.removeWidget(page)
            page.close()
            page.deleteLater()
            if self.game is not None and page is self.game.view:
                if dock := self.aid_dock:
                    self.aid_dock = None
                    dock.close()
                self.game.close()
                self.game = None
                self._show_whether_saved()

    def _show_top_page(self) -> None:
        self._stack.setCurrentIndex(self._stack.count() - 1)
        self._lay_out()
        self.notice.raise_()
        self.commands.actions["save"].setEnabled(self.game is not None)
        has_rules = self._is_at_the_table() or isinstance(self.page, LessonRoom)
        self.commands.actions["rules"].setEnabled(has_rules)
        self.page.setFocus()
        self.rebuild_page()
        # Qt queues these behind a repaint that is already due, and so would paint the page twice.
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)
        if self.game is not None and self._is_at_the_table():
            self.game.session.resume()
        elif self.game is not None:
            self.game.session.pause()

    def rebuild_page(self) -> None:
        if isinstance(self.page, Page):
            self.page.rebuild()

    def show_new_game(self, game: str) -> None:
        self.go_to(NewGamePage(self, game_info(game)))

    def show_lessons(self, game: str) -> None:
        self.go_to(LessonsPage(self, game))

    def show_settings(self) -> None:
        if not isinstance(self.page, SettingsPage):
            self.go_to(SettingsPage(self))

    def show_about(self) -> None:
        self.go_to(AboutPage(self))

    def show_scorer(self, game: str) -> None:
        self._exit.leave(partial(scorer_page.show_scorer, self, game))

    def show_rules(self, game: str, rule: str = "") -> None:
        page = RulebookPage(game, illustrator_for(game), self.settings)
        page.close_requested.connect(self.go_back)
        if rule:
            page.open_at(rule)
        self.go_to(page)

    def _toggle_player_aid(self) -> None:
        if self.aid_dock is not None and self._is_at_the_table():
            self.aid_dock.toggle()
        elif isinstance(self.page, LessonRoom):
            self.page.ask_for_rules()

    def _show_results(self) -> None:
        assert self.game is not None
        self.go_to(ResultsPage(self, self.game.view.table))

    def seat_own_bots(self, setup: Setup, bots: Mapping[int, Bot]) -> None:
        """They play whenever this window has that game with those seats, as after "Play again"."""
        self._own_bots[setup.game, setup.seats] = bots

    def start_game(self, setup: Setup) -> None:
        self._begin(Match(rules_of(setup.game), setup))

    def start_guide(self, game: str) -> None:
        match = Match(rules_of(game), guided_setup(game))
        match.practice.add("lesson")
        self._begin(match, guided=True)

    def _begin(self, match: Match[Any], guided: bool = False) -> None:
        def begin() -> None:
            game = self._sit_down(match, None, guided)
            game.save()
            game.tell_news()

        self._exit.leave(begin)

    def review(self, match: Match[Any]) -> None:
        if not match.is_replayable:
            self.notice.tell(self.settings.translator()("advice.review.cannot_replay"))
            return
        view = ReviewView(ReviewSession(match, self.settings))
        view.back_requested.connect(self.go_back)
        view.play_on_requested.connect(lambda moves: self._begin(match.branch(moves)))
        self.go_to(view)
        view.session.analyse()

    def review_file(self, path: Path) -> None:
        try:
            self.review(open_match(path).match)
        except InputError as error:
            self.notice.tell(self.settings.translator().error(error))

    def open_game(self, path: Path) -> None:
        """A file that will not open leaves the present game as it is, and gets a notice."""
        if scorer_page.is_position_file(path):
            self._exit.leave(partial(scorer_page.open_position, self, path))
        else:
            self._exit.leave(partial(self._open_save, path))

    @loading()
    def _open_save(self, path: Path) -> None:
        tr = self.settings.translator()
        path = self.library.restored(path)
        try:
            (match, replayed), fell_back = self.library.open(path)
            require_bots(match.setup, match.departures)
            game = self._sit_down(match, path)
        except InputError as error:
            self.notice.tell(tr.error(error))
            return
        is_from_outside = self.library.own_file(path) is None
        is_listed = is_from_outside and self.library.lists_unfinished(match.setup)
        news = {
            "shell.fell_back": fell_back,
            "core.not_replayed": not replayed,
            "shell.listed_already": is_listed and not match.finished,
        }
        game.tell_news([key for key, is_so in news.items() if is_so])
        if match.finished and self.library.holds(path):  # it never reached the history
            game.save()

    @loading()
    def _sit_down(self, match: Match[Any], source: Path | None, guided: bool = False) -> OpenGame:
        self._drop_pages(1)
        self.game = game = OpenGame(self, match, source, guided)
        game.session.own_bots = self._own_bots.get((match.setup.game, match.setup.seats), {})
        # Queued: the strip resizes the table, which must not happen halfway through a move.
        game.saving_changed.connect(self._show_whether_saved, Qt.ConnectionType.QueuedConnection)
        game.view.menu_requested.connect(self.show_menu)
        game.view.rules_requested.connect(self._toggle_player_aid)
        self.aid_dock = AidDock(game.view, self, partial(illustrator_for, match.setup.game))
        self.aid_dock.toggled.connect(self._lay_out)
        self.aid_dock.book_requested.connect(partial(self.show_rules, match.setup.game))
        game.view.results_requested.connect(self._show_results)
        self.go_to(game.view)
        return game

    def ask_to_open(self) -> None:
        tr = self.settings.translator()
        patterns = f"*{SUFFIX} {scorer_page.POSITION_PATTERNS}"
        kinds = f"{tr('scorer.file.openable')} ({patterns});;{tr('shell.all_files')} (*)"
        if path := file_to_open(self, tr, tr("shell.menu.open"), kinds):
            self.open_game(path)

    def ask_to_save(self) -> None:
        if self.game is None:
            return
        tr = self.settings.translator()
        kinds = f"{tr('shell.save_files')} (*{SUFFIX})"
        proposal = f"{self.game.session.setup.game}{SUFFIX}"
        if path := file_to_write(self, tr, tr("shell.menu.save"), kinds, proposal):
            self.save_game(path)

    def save_game(self, path: Path) -> None:
        assert self.game is not None
        tr = self.settings.translator()
        try:
            self.game.save_copy(path)
        except InputError as error:
            self.notice.tell(tr.error(error))
        else:
            self.notice.tell(tr("shell.saved", file=path), calm=True)

    def show_menu(self) -> None:
        if self.game is None or not self._is_at_the_table():
            return
        tr, menu = self.settings.translator(), QMenu(self._stack)
        other = "ko" if tr.language == "en" else "en"
        entries: dict[str, Callable[[], object]] = {
            "shell.menu.save": self.ask_to_save,
            "scorer.export": partial(scorer_page.export_position, self, self.game.session),
            "shell.menu.open": self.ask_to_open,
            "shell.menu.review": partial(self.review, self.game.session.match),
            "leaving.menu": partial(self._ask_who_leaves, self.game),
            "shell.menu.new": partial(self.show_new_game, self.game.session.setup.game),
            f"shell.language.{other}": partial(self.settings.choose_language, other),
            "shell.menu.settings": self.show_settings,
            "shell.menu.full_screen": self._toggle_full_screen,
            "shell.menu.home": self.go_home,
        }
        is_guided = self.game.guide is not None and self.game.guide.step is not None
        if is_guided or not people_who_can_leave(self.game.session):
            del entries["leaving.menu"]
        for key, action in entries.items():
            menu.addAction(tr(key), action)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        corner = QPoint(self.width() - menu.sizeHint().width() - 8, round(BAR_HEIGHT * self.scale))
        menu.popup(self.mapToGlobal(corner))

    def _ask_who_leaves(self, game: OpenGame) -> None:
        if people_who_can_leave(game.session):  # the game may have ended under the menu
            self.go_to(LeavePage(self, game.session))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _retranslate(self) -> None:
        self.setWindowTitle(self.settings.translator()("shell.title"))
        self.commands.retranslate(self.settings.translator())
        QApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(f"qtbase_{self.settings.language}", folder):
            QApplication.installTranslator(self._qt_words)
        self._show_whether_saved()
        self.rebuild_page()

    def _show_whether_saved(self) -> None:
        game = self.game
        if game is None or game.save_failure is None:
            self.unsaved_strip.hide()
        else:
            self.unsaved_strip.warn(self.settings.translator(), game.save_failure, game.has_copy)
        self._lay_out()

    def _lay_out(self) -> None:
        strip = self.unsaved_strip
        strip_height = 0 if strip.isHidden() else strip.heightForWidth(self.width())
        room = self.rect().adjusted(0, 0, 0, -strip_height)
        aid_width = self.aid_dock.lay_out(room, self._is_at_the_table()) if self.aid_dock else 0
        self._stack.resize(room.width() - aid_width, room.height())
        strip.setGeometry(0, self._stack.height(), self.width(), strip_height)
        self.notice.settle()

    def _apply_style(self) -> None:
        for widget in (self._stack, self.unsaved_strip):
            widget.setStyleSheet(style_sheet(self.scale))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self.commands.answer_foreign_key(event))
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit = min(self.width() / LEAST_WIDTH, self.height() / LEAST_HEIGHT)
        scale = round(int(fit / _SCALE_STEP + 1e-6) * _SCALE_STEP, 2)
        if scale != self.scale:
            self.scale = scale
            self._apply_style()
            self.rebuild_page()
        self._lay_out()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # an error below must not close the window on an unsaved game
        if not self._exit.ask_if_unsaved(self.close):
            event.accept()
            self._drop_pages(1)
            self.bots.stop()
            self.daily.stop()
            self.settings.sync()
