"""The first screen: the games, and those that wait to be continued."""

from __future__ import annotations

from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Protocol, TypeVar

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLayout, QWidget

from boardgames_qt.bindings.library import Entry, Library, Unreadable
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.setup import GameInfo, seat_names
from boardgames_qt.models.daily import day_of
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.daily_page import DailyHost, daily_button
from boardgames_qt.views.shell.history_page import HistoryHost, HistoryPage
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.pad.page import PadHost, show_pad
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.shell.people_page import PeopleHost, PeoplePage
from boardgames_qt.views.shell.preloader import Preloader
from boardgames_qt.views.shell.records_page import RecordsPage
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.sprite import Art

_RECENT = 2  # unfinished games on the first screen


class ListingHost(PageHost, Protocol):
    library: Library
    notice: Notice

    def open_game(self, path: Path) -> None: ...
    def rebuild_page(self) -> None: ...


class HomeHost(ListingHost, HistoryHost, PadHost, PeopleHost, DailyHost, Protocol):
    def go_to(self, page: QWidget) -> None: ...
    def ask_to_open(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_about(self) -> None: ...
    def show_new_game(self, game: str) -> None: ...
    def show_lessons(self, game: str) -> None: ...
    def show_scorer(self, game: str) -> None: ...
    def show_rules(self, game: str) -> None: ...


_Host = TypeVar("_Host", bound=ListingHost)


class _ListingPage(Page[_Host]):
    content_width = 1180

    def _entry_row(self, entry: Entry, players: str, facts: str, *buttons: Part) -> QLayout:
        tr, game = self.tr_, entry.summary.game
        title = label(tr(f"core.game.{game}"), "heading")
        title.setFixedWidth(self.units(130))
        row = self.row(
            self.picture(Cover(game), 56, 36),
            title,
            self.picture(Label(players, 15, PALETTE.ink, "left"), 440, 24),
            None,
            label(" · ".join(filter(None, [facts, self.date(entry.saved_at)])), "faint"),
            *buttons,
        )
        return about(f"{title.text()}, {players}, {facts}, {self.date(entry.saved_at)}", row)

    def unfinished_row(self, entry: Entry, primary: bool = False) -> QLayout:
        tr, summary, file = self.tr_, entry.summary, entry.path.name
        resume, discard = partial(self.shell.open_game, entry.path), partial(self._discard, entry)
        seats = self.shell.settings.people.known.under_present_names(summary.seats)
        progress = tr("shell.home.progress", turn=min(summary.turns, default=0) + 1)
        return self._entry_row(
            entry,
            ", ".join(seat_names(seats, tr)),
            f"{tr('daily.title')} · {progress}" if day_of(summary.setup()) else progress,
            button(f"continue:{file}", tr("shell.home.continue"), resume, primary),
            button(f"discard:{file}", tr("shell.home.discard"), discard),
        )

    def _unreadable_row(self, entry: Unreadable) -> QLayout:
        tr, file = self.tr_, entry.path.name
        game = file.partition("-")[0]
        title = label(tr(f"core.game.{game}") if game in GAMES else "", "heading")
        title.setFixedWidth(self.units(130))
        cause = tr("shell.home.unreadable", file=file, reason=entry.error.phrase)
        folder = QUrl.fromLocalFile(str(entry.path.parent))
        show = partial(QDesktopServices.openUrl, folder)
        words = label(cause, "trouble", wrap=True)
        row = self.row(
            self.picture(Cover(game) if game in GAMES else Art(), 56, 36),
            title,
            words,
            label(self.date(entry.saved_at), "faint"),
            button(f"show:{file}", tr("shell.home.show_folder"), show),
            button(f"discard:{file}", tr("shell.home.discard"), partial(self._discard, entry)),
        )
        row.setStretchFactor(words, 1)
        return about(file, row)

    def _listed(self, number: int, entry: Entry | Unreadable, primary: bool = False) -> Part:
        """A screen reader hears the number, since two games may be alike in all else."""
        if isinstance(entry, Unreadable):
            return about(str(number), self._unreadable_row(entry))
        return about(str(number), self.unfinished_row(entry, primary))

    def _discard(self, entry: Entry | Unreadable) -> None:
        shell, tr = self.shell, self.tr_

        def restore() -> None:
            try:
                shell.library.restore(entry.path)
            except InputError as error:
                shell.notice.tell(tr("shell.home.not_restored", reason=tr.error(error)))
            else:
                shell.notice.hide()
            shell.rebuild_page()

        try:
            shell.library.discard(entry.path)
        except InputError as error:
            shell.notice.tell(tr("shell.home.not_discarded", reason=tr.error(error)))
        else:
            shell.notice.tell(tr("shell.home.discarded"), True, (tr("shell.home.restore"), restore))
        self.rebuild()


class HomePage(_ListingPage[HomeHost]):
    def __init__(self, window: HomeHost) -> None:
        super().__init__(window)
        self._preloader = Preloader(self)

    def content(self) -> list[Part]:
        tr, shell = self.tr_, self.shell
        other = "ko" if tr.language == "en" else "en"
        header = self.row(
            label(tr("shell.title"), "title"),
            None,
            button("open", tr("shell.menu.open"), shell.ask_to_open),
            button("history", tr("shell.menu.history"), lambda: shell.go_to(HistoryPage(shell))),
            button("records", tr("records.title"), lambda: shell.go_to(RecordsPage(shell))),
            button("people", tr("people.page.title"), lambda: shell.go_to(PeoplePage(shell))),
            button("settings", tr("shell.menu.settings"), shell.show_settings),
            button("about", tr("shell.menu.about"), shell.show_about),
            button(
                "language",
                tr(f"shell.language.{other}"),
                partial(shell.settings.choose_language, other),
            ),
        )
        entries = list(islice(shell.library.listing(shell.library.unfinished_folder), _RECENT + 1))
        games = [self._game(info, not entries) for info in GAMES.values()]
        parts: list[Part] = [header, self.row(None, *games, None, gap=14)]
        if entries:
            title = self.row(label(tr("shell.home.unfinished"), "heading"), None)
            if len(entries) > _RECENT:
                title.addWidget(
                    button("all", tr("shell.home.all"), lambda: shell.go_to(UnfinishedPage(shell)))
                )
            rows = (self._listed(n, entry, n == 1) for n, entry in enumerate(entries[:_RECENT], 1))
            parts.append(self.card(title, *rows, margin=14))
            if isinstance(entries[0], Entry):
                self._preloader.expect(entries[0].summary.game)
        return parts

    def _game(self, info: GameInfo, is_roomy: bool) -> QWidget:
        tr, shell = self.tr_, self.shell
        players = tr("shell.home.players", least=info.least_seats, most=info.most_seats)
        cover = self.picture(Cover(info.id), 350, 228 if is_roomy else 200)
        cover.setLayout(self.stack(self.row(daily_button(shell, info.id), None), None, margin=7))
        card = self.card(
            cover,
            self.row(label(tr(f"core.game.{info.id}"), "name"), None, label(players, "faint")),
            self.picture(
                Label(tr(f"{info.id}_help.blurb"), 14, PALETTE.faint_ink, "left", wrap=True),
                350,
                58,
            ),
            self.row(
                button(
                    f"new:{info.id}",
                    tr("shell.home.play"),
                    partial(shell.show_new_game, info.id),
                    True,
                ),
                button(
                    f"guide:{info.id}", tr("shell.home.learn"), partial(shell.show_lessons, info.id)
                ),
            ),
            self.row(
                button(f"score:{info.id}", tr("scorer.start"), partial(shell.show_scorer, info.id)),
                button(f"pad:{info.id}", tr("pad.start"), partial(show_pad, shell, info.id)),
                button(
                    f"rules:{info.id}", tr("shell.menu.rules"), partial(shell.show_rules, info.id)
                ),
            ),
            gap=6,
            margin=12,
        )
        return about(tr(f"core.game.{info.id}"), card)


class UnfinishedPage(_ListingPage[ListingHost]):
    def content(self) -> list[Part]:
        library = self.shell.library
        rows = map(self._listed, count(1), library.listing(library.unfinished_folder))
        return [self.header(self.tr_("shell.home.unfinished")), self.card(*rows)]
