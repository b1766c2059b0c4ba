"""Who plays, who starts, with which options, and perhaps from which seed."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.looks import Look, seat_looks
from boardgames_qt.models.core.player_names import is_blank, look_of
from boardgames_qt.models.core.setup import (
    HUMAN,
    Choices,
    GameInfo,
    Option,
    Seat,
    Setup,
    seat_names,
)
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.first_player import dealt_to_start, seated_to_start
from boardgames_qt.models.people import Person, tidy_name
from boardgames_qt.views.choice_pictures import gallery_of
from boardgames_qt.views.registry import option_pictures_for
from boardgames_qt.views.shell import options_panel
from boardgames_qt.views.shell.choice_tiles import CHIP, own_choice_chip
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.gallery_page import GalleryPage
from boardgames_qt.views.shell.options_panel import OptionsPanel
from boardgames_qt.views.shell.page import ArtWidget, Page, Part, button, label
from boardgames_qt.views.shell.people_page import PeopleHost, PeoplePage
from boardgames_qt.views.shell.people_widgets import NameBox, person_button
from boardgames_qt.views.shell.setup_button import setup_button
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.face import Portrait
from boardgames_qt.views.table.text import text_size

_NAME_WIDTH = 300
_ROWS = 6  # of seats, and then of people to seat
_PEOPLE_A_ROW = 4


class NewGameHost(PeopleHost, Protocol):
    def start_game(self, setup: Setup) -> None: ...
    def go_to(self, page: QWidget) -> None: ...


class NewGamePage(Page[NewGameHost]):
    content_width = 1200

    def __init__(self, window: NewGameHost, info: GameInfo) -> None:
        super().__init__(window)
        self._info = info
        self._pictures = option_pictures_for(info.id)
        if any(option.seat for option in info.options):
            self.content_width += CHIP.width() + 10
        self._seed = ""
        self._kinds = (HUMAN, *bots_of(info.id))
        self._portraits: list[ArtWidget] = []
        window.settings.people.reload()
        self._take(window.settings.last_setup(info.id))

    def _usable(self, setup: LastSetup) -> LastSetup:
        """As far as it still makes sense, and under the people's present names."""
        known = (seat for seat in setup.seats if seat.kind in self._kinds)
        seats = self.shell.settings.people.known.under_present_names(known)
        first = setup.first if setup.first in range(len(seats)) else None
        options = self._info.choices(len(seats), setup.options).chosen
        return LastSetup(list(seats), options, first)

    def _choices(self) -> Choices:
        """Those that do not apply at present are kept, for when they do again."""
        return self._info.choices(self._count, self._options)

    def _fits(self, setup: LastSetup) -> bool:
        return self._info.least_seats <= len(setup.seats) <= self._info.most_seats

    def _take(self, remembered: LastSetup) -> None:
        info, setup = self._info, self._usable(remembered)
        usual_count = min(info.least_seats + 1, info.most_seats)
        self._count = len(setup.seats) if self._fits(setup) else usual_count
        # Seats beyond the count are kept, for when the count goes up again.
        self._seats = [*(setup.seats or [Seat(HUMAN)]), *[Seat("easy")] * info.most_seats]
        self._options = setup.options
        self._first = setup.first

    def _chosen(self) -> LastSetup:
        seats = [seat if seat.is_human else Seat(seat.kind) for seat in self._seats[: self._count]]
        first = self._first if self._count > 1 else None
        return self._usable(LastSetup(seats, self._options, first))

    def content(self) -> list[Part]:
        tr = self.tr_
        self._seats = list(self.shell.settings.people.known.under_present_names(self._seats))
        start = button("start", tr("shell.new.start"), self._start, primary=True)
        start.setMinimumWidth(self.units(200))
        return [
            self.header(tr("shell.new.title", game=self._info.id)),
            *self._remembered(),
            self.row(self._players(), self._terms(), gap=14),
            self.row(*self._seed_parts(), None, start),
        ]

    def _played(self, setup: LastSetup) -> LastSetup:
        """Less the choices that do not apply to it."""
        options = self._info.choices(len(setup.seats), setup.options).settled()
        return LastSetup(setup.seats, options, setup.first)

    def _remembered(self) -> list[Part]:
        setups: list[LastSetup] = []
        for setup in map(self._usable, self.shell.settings.recent_setups(self._info.id)):
            if self._fits(setup) and self._played(setup) not in map(self._played, setups):
                setups.append(setup)
        buttons = [
            setup_button(self, f"setup:{number}", self._info, setup, partial(self._recall, setup))
            for number, setup in enumerate(setups)
        ]
        return [self.row(*buttons, None, gap=8)] if setups else []

    def _players(self) -> QWidget:
        tr, info, shell = self.tr_, self._info, self.shell
        counts = {str(n): str(n) for n in range(info.least_seats, info.most_seats + 1)}
        count = self.choices("count", counts, str(self._count), self._choose_count)
        self._portraits = [self.picture(Portrait(look), 42, 42) for look in self._looks()]
        people = button("people", tr("shell.new.people"), lambda: shell.go_to(PeoplePage(shell)))
        footer = self.row(self._footnote(), people)
        footer.setStretch(0, 1)
        self._bench = QGridLayout()
        self._bench.setSpacing(self.units(6))
        self._bench.setColumnStretch(_PEOPLE_A_ROW, 1)
        self._fill_bench()
        return self.card(
            self.row(
                label(tr("shell.new.players"), "heading"),
                None,
                about(tr("shell.new.players"), count),
            ),
            *map(self._seat_row, range(self._count)),
            None,
            self._bench,
            footer,
        )

    def _waiting(self) -> list[Person]:
        """People who have no seat, as many as there is room for."""
        people = self.shell.settings.people.known
        seated = [people.find(seat.name) for seat in self._chosen().seats]
        waiting = [person for person in people if person not in seated]
        room = 0 if self._free_seat() is None else (_ROWS - self._count) * _PEOPLE_A_ROW
        return waiting[:room]

    def _fill_bench(self) -> None:
        while (item := self._bench.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for number, person in enumerate(self._waiting()):
            seat = partial(self._seat, person.name)
            made = person_button(self, f"seat:{person.name}", person, seat)
            self._bench.addWidget(made, *divmod(number, _PEOPLE_A_ROW))

    def _free_seat(self) -> int | None:
        """The first that waits for a name, or else one more."""
        nameless = (
            number
            for number, seat in enumerate(self._seats[: self._count])
            if seat.is_human and is_blank(seat.name)
        )
        return next(nameless, self._count if self._count < self._info.most_seats else None)

    def _footnote(self) -> QLabel:
        if fault := self.shell.settings.people.fault:
            return label(self.tr_.error(fault), "trouble", wrap=True)
        notes = [self.tr_("shell.new.name_note")]
        if self._count > 1 and self._chosen().first is None:
            notes.append(self.tr_("shell.new.first_note"))
        return label("\n".join(notes), "faint", wrap=True)

    def _looks(self) -> list[Look]:
        """A new name has the face that it will get when the game starts."""
        seats, people = self._chosen().seats, self.shell.settings.people.known
        with suppress(InputError):
            people = people.including(seat.name for seat in seats)
        return seat_looks(people.faces(seats))

    def _seat_row(self, number: int) -> Part:
        tr, seat = self.tr_, self._seats[number]
        kinds = {
            kind: tr("shell.new.person") if kind == HUMAN else tr("people.computer", level=kind)
            for kind in self._kinds
        }
        choose = partial(self._choose_kind, number)
        row = self.row(
            self._portraits[number],
            drop_down(f"kind:{number}", self.units(200), kinds, seat.kind, choose),
            self._name_box(number) if seat.is_human else self._character(number),
            None,
            *(self._own(own) for own in self._choices().applying() if own.seat == number + 1),
        )
        row.addStrut(self.units(52))
        if self._count > 1:
            first = button(f"first:{number}", tr("shell.new.first"), partial(self._mark, number))
            first.setCheckable(True)
            first.setChecked(number == self._first)
            row.addWidget(first)
        return about(tr("spoken.seat", number=number + 1), row)

    def _own(self, option: Option) -> Part:
        gallery = gallery_of(option, self._pictures, self._options)
        show = partial(self._show_gallery, option.name)
        return own_choice_chip(self, option, self._options[option.name], gallery, show)

    def _show_gallery(self, name: str) -> None:
        option = next(option for option in self._info.options if option.name == name)
        title = Phrase(f"options.{name}.name")
        if option.seat:
            player = seat_names(self._chosen().seats, self.tr_)[option.seat - 1]
            shared = Phrase(f"options.{option.instead_of}.name")
            title = Phrase("options.gallery.own", {"option": shared, "player": player})
        choose = partial(self._keep_choice, name)
        pictures = gallery_of(option, self._pictures, self._options)
        self.shell.go_to(GalleryPage(self.shell, title, pictures, self._options[name], choose))

    def _name_box(self, number: int) -> NameBox:
        people = self.shell.settings.people
        box = NameBox(f"name:{number}", self.units(_NAME_WIDTH), self.units(28), people)
        box.set_name(self._seats[number].name)
        box.setAccessibleName(self.tr_("people.page.name"))
        box.line.setPlaceholderText(self.tr_("core.seat_name.human", number=number + 1))
        box.line.textChanged.connect(partial(self._rename, number))
        return box

    def _character(self, number: int) -> Part:
        name = seat_names(self._chosen().seats, self.tr_)[number]
        strength = self.tr_(f"people.level.{self._seats[number].kind}.strength")
        words = Label(strength, 12, PALETTE.faint_ink, "left", wrap=True)
        height = round(text_size(strength, 12, _NAME_WIDTH).height())
        return self.stack(
            None,
            self.picture(Label(name, 15, PALETTE.ink, "left", bold=True), _NAME_WIDTH, 20),
            self.picture(words, _NAME_WIDTH, height),
            None,
            gap=0,
        )

    def _terms(self) -> QWidget:
        options = OptionsPanel(self, self._info.id, self._choices(), self._pictures)
        options.option_chosen.connect(self._choose_option)
        options.gallery_wanted.connect(self._show_gallery)
        card = self.card(options)
        card.setFixedWidth(self.units(options_panel.WIDTH + 34))
        return card

    def _seed_parts(self) -> list[Part]:
        tr = self.tr_
        seed = QLineEdit(self._seed, placeholderText=tr("shell.new.random_seed"))
        seed.setProperty("id", "seed")
        seed.setAccessibleName(tr("shell.new.seed"))
        seed.setFixedWidth(self.units(200))
        seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seed))
        seed.textChanged.connect(partial(setattr, self, "_seed"))
        return [label(tr("shell.new.seed")), seed, label(tr("shell.new.seed_note"), "faint")]

    def _recall(self, setup: LastSetup) -> None:
        self._take(setup)
        self.rebuild()

    def _seat(self, name: str) -> None:
        number = self._free_seat()
        if number is not None:
            self._seats[number] = Seat(HUMAN, name)
            self._count = max(self._count, number + 1)
        self.rebuild()

    def _choose_count(self, count: str) -> None:
        self._count = int(count)
        self.rebuild()

    def _choose_kind(self, number: int, kind: str) -> None:
        self._seats[number] = replace(self._seats[number], kind=kind)
        self.rebuild()

    def _keep_choice(self, name: str, choice: str) -> None:
        self._options = {**self._options, name: choice}

    def _choose_option(self, name: str, choice: str) -> None:
        shown = self._choices().applying()
        self._keep_choice(name, choice)
        if self._choices().applying() != shown:
            self.rebuild()

    def _mark(self, number: int) -> None:
        self._first = None if number == self._first else number
        self.rebuild()

    def _rename(self, number: int, name: str) -> None:
        waiting = self._waiting()
        self._seats[number] = replace(self._seats[number], name=tidy_name(name))
        for portrait, look in zip(self._portraits, self._looks(), strict=True):
            portrait.show_art(Portrait(look))
        if self._waiting() != waiting:
            self._fill_bench()

    def _start(self) -> None:
        chosen, settings = self._chosen(), self.shell.settings
        names = [seat.name for seat in chosen.seats if not is_blank(seat.name)]
        times = Counter(map(look_of, names))
        if twice := [name for name in names if times[look_of(name)] > 1]:
            self.shell.notice.tell(self.tr_("shell.new.twice", name=twice[0]))
            return
        self.shell.notice.hide()
        settings.people.remember(names)
        settings.remember_setup(self._info.id, chosen)
        seed = int(self._seed) if self._seed else fresh_seed()
        options = self._choices().settled()
        setup = self._info.setup(tuple(chosen.seats), options, seed)
        if chosen.first is not None:
            setup = (seated_to_start if self._seed else dealt_to_start)(setup, chosen.first)
        self.shell.start_game(setup)
