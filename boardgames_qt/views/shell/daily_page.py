"""The deal of the day: its page, its button on the home screen, and its line at the end."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import Any, Protocol

from PySide6.QtCore import QDate, QLocale, QObject
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from boardgames_qt.bindings.daily_marks import DailyMarks
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.faces import computer_face
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.player_names import is_blank
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.daily import (
    PACESETTER,
    RIVAL,
    SEAT,
    daily_setup,
    day_of,
    pacesetters_setup,
)
from boardgames_qt.models.people import tidy_name
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label, styled
from boardgames_qt.views.shell.people_widgets import NameBox
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.table.face import FaceArt


class MarksHost(PageHost, Protocol):
    daily: DailyMarks


class DailyHost(MarksHost, Protocol):
    def start_game(self, setup: Setup) -> None: ...
    def go_to(self, page: QWidget) -> None: ...


class _Follower(QObject):
    """Keeps a widget's text up to date while the computer plays, and ends with the widget."""

    def __init__(
        self, widget: QLabel | QPushButton, marks: DailyMarks, text: Callable[[], str]
    ) -> None:
        super().__init__(widget)
        self._widget = widget
        self._text = text
        marks.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        widget = self._widget
        text = self._text()
        if spoken := widget.accessibleName():
            widget.setAccessibleName(spoken.removesuffix(widget.text()) + text)
        widget.setText(text)


def _shown(settings: Settings, game: str, total: int) -> str:
    return str(total + settings.score_offset(game)).replace("-", "−")


def _day_in_words(tr: Translator, day: date) -> str:
    moment = QDate(day.year, day.month, day.day)
    return QLocale(tr.language).toString(moment, tr("daily.date_format"))


def _mark_in_words(shell: MarksHost, game: str, day: date) -> str:
    tr = shell.settings.translator()
    name = pacesetters_setup(game, day).names(tr)[SEAT]
    total = shell.daily.total(game, day)
    if total is not None:
        return tr("daily.scored", name=name, total=_shown(shell.settings, game, total))
    return tr("daily.failed" if shell.daily.has_failed(game, day) else "daily.playing", name=name)


def daily_button(shell: DailyHost, game: str) -> QPushButton:
    tr, today = shell.settings.translator(), date.today()

    def text() -> str:
        total = shell.daily.total(game, today)
        if total is None:
            return tr("daily.title")
        return tr("daily.to_beat", total=_shown(shell.settings, game, total))

    made = button(f"daily:{game}", "", lambda: shell.go_to(DailyPage(shell, game)))
    _Follower(made, shell.daily, text)
    if shell.daily.plays_unasked:
        shell.daily.work_out(game, today)
    return styled(made, "ribbon")


def daily_verdict(shell: MarksHost, match: Match[Any]) -> QLabel | None:
    """How a finished deal of the day compares; None for any other game."""
    tr, game, day = shell.settings.translator(), match.setup.game, day_of(match.setup)
    if day is None:
        return None

    def text() -> str:
        mark = _mark_in_words(shell, game, day)
        words = tr("daily.ending", day=_day_in_words(tr, day), mark=mark)
        total = shell.daily.total(game, day)
        if total is None or match.departures:
            return words
        lead = match.rules.scores(match.state)[SEAT].total - total
        key = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
        return f"{words} {tr(f'daily.{key}', points=abs(lead))}"

    made = label("", "verdict")
    _Follower(made, shell.daily, text)
    shell.daily.work_out(game, day)
    return made


class DailyPage(Page[DailyHost]):
    content_width = 1000

    def __init__(self, window: DailyHost, game: str) -> None:
        super().__init__(window)
        self._game = game
        self._day = date.today()
        people = window.settings.people
        people.reload()
        setups = map(window.settings.last_setup, (game, *GAMES))
        seats = people.known.under_present_names(seat for one in setups for seat in one.seats)
        named = (seat.name for seat in seats if seat.is_human and not is_blank(seat.name))
        self._name = next(named, people.known[0].name if len(people.known) == 1 else "")
        window.daily.work_out(game, self._day)

    def content(self) -> list[Part]:
        tr, game = self.tr_, self._game
        setup = daily_setup(game, self._day)
        table = "daily.against" if len(setup.seats) > 1 else "daily.alone"
        mark = label("", "heading", wrap=True)
        _Follower(mark, self.shell.daily, lambda: _mark_in_words(self.shell, game, self._day))
        pacesetter = self.row(self.picture(FaceArt(computer_face(PACESETTER)), 64, 64), mark)
        words = self.stack(
            label(_day_in_words(tr, self._day), "name"),
            label(f"{tr('daily.same')} {tr(table, level=RIVAL)}", wrap=True),
            None,
            pacesetter,
            label(tr("daily.how", level=PACESETTER), "faint", wrap=True),
            None,
            self.row(label(tr("daily.who")), None, about(tr("daily.who"), self._name_box())),
        )
        start = button("start", tr("shell.new.start"), self._start, primary=True)
        start.setMinimumWidth(self.units(200))
        return [
            self.header(tr("daily.title_of", game=game)),
            self.card(self.row(self.picture(Cover(game), 460, 320), words, gap=22)),
            self.row(label(tr("shell.results.seed", seed=setup.seed), "faint"), None, start),
        ]

    def _name_box(self) -> NameBox:
        box = NameBox("name", self.units(300), self.units(28), self.shell.settings.people)
        box.set_name(self._name)
        box.line.setPlaceholderText(self.tr_("core.seat_name.human", number=1))
        box.line.textChanged.connect(lambda name: setattr(self, "_name", tidy_name(name)))
        return box

    def _start(self) -> None:
        self.shell.settings.people.remember([self._name])
        self.shell.start_game(daily_setup(self._game, self._day, self._name))
