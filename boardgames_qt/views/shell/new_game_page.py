"""Who plays, with which options, and perhaps from which seed."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.setup import HUMAN, GameInfo, Option, Seat, Setup, seat_names
from boardgames_qt.views.shell.home_page import Cover
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.table.arts import SeatSymbol

_LONGEST_NAME = 40
_MOST_BUTTONS = 3  # an option with more choices gets a drop-down list


class NewGameHost(PageHost, Protocol):
    def start_game(self, setup: Setup) -> None: ...


class NewGamePage(Page[NewGameHost]):
    content_width = 1100

    def __init__(self, window: NewGameHost, info: GameInfo) -> None:
        super().__init__(window)
        self._info, self._seed = info, ""
        self._kinds = (HUMAN, *bots_of(info.id))
        last = window.settings.last_setup(info.id)
        seats = [seat for seat in last.seats if seat.kind in self._kinds]
        is_usable = info.least_seats <= len(seats) <= info.most_seats
        self._count = len(seats) if is_usable else min(info.least_seats + 1, info.most_seats)
        # Seats beyond the count are kept, for when the count goes up again.
        self._seats = [*(seats or [Seat(HUMAN)]), *[Seat("easy")] * info.most_seats]
        self._options = {
            option.name: chosen
            if (chosen := last.options.get(option.name, "")) in option.choices
            else option.choices[0]
            for option in info.options
        }

    def content(self) -> list[Part]:
        tr, info = self.tr_, self._info
        counts = {str(n): str(n) for n in range(info.least_seats, info.most_seats + 1)}
        count = self.choices("count", counts, str(self._count), self._choose_count)
        seats = self.card(
            self.row(label(tr("shell.new.players"), "heading"), None, count),
            *map(self._seat_row, range(self._count)),
            None,
            gap=10,
        )
        seed = QLineEdit(self._seed, placeholderText=tr("shell.new.random_seed"))
        seed.setProperty("id", "seed")
        seed.setFixedWidth(self.units(200))
        seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seed))
        seed.textChanged.connect(partial(setattr, self, "_seed"))
        shown = [option for option in info.options if self._count == 1 or not option.solo_only]
        options = self.card(
            self.picture(Cover(info.id), 448, 350 - 68 * len(shown)),
            *map(self._option_row, shown),
            self.stack(
                self.row(label(tr("shell.new.seed")), None, seed),
                label(tr("shell.new.seed_note"), "faint", True),
                gap=2,
            ),
            None,
            gap=10,
        )
        options.setFixedWidth(self.units(482))
        return [
            self.header(tr("shell.new.title", game=info.id)),
            self.row(seats, options, gap=14),
            self.row(None, button("start", tr("shell.new.start"), self._start, primary=True)),
        ]

    def _drop_down(self, id_: str, names: dict[str, str], chosen: str) -> QComboBox:
        box = QComboBox(maxVisibleItems=12)
        box.setProperty("id", id_)
        box.setFixedWidth(self.units(220))
        for choice, name in names.items():
            box.addItem(name, choice)
        box.setCurrentIndex(list(names).index(chosen))
        return box

    def _seat_row(self, number: int) -> Part:
        tr, seat = self.tr_, self._seats[number]
        kinds = {kind: tr(f"shell.new.kind.{kind}") for kind in self._kinds}
        kind = self._drop_down(f"kind:{number}", kinds, seat.kind)
        kind.currentIndexChanged.connect(lambda: self._choose_kind(number, kind.currentData()))
        name = QLineEdit(seat.name if seat.is_human else "", maxLength=_LONGEST_NAME)
        name.setProperty("id", f"name:{number}")
        name.setEnabled(seat.is_human)
        name.setPlaceholderText(seat_names(self._seats, tr)[number])
        name.textChanged.connect(partial(self._rename, number))
        return self.row(self.picture(SeatSymbol(number), 26, 26), kind, name)

    def _option_row(self, option: Option) -> Part:
        tr, key = self.tr_, f"options.{option.name}"
        names = {choice: tr(f"{key}.choice.{choice}") for choice in option.choices}
        chosen, choose = self._options[option.name], partial(self._options.__setitem__, option.name)
        control: Part
        if len(names) <= _MOST_BUTTONS:
            control = self.choices(option.name, names, chosen, choose)
        else:
            control = box = self._drop_down(option.name, names, chosen)
            box.currentIndexChanged.connect(lambda: choose(box.currentData()))
        return self.stack(
            self.row(label(tr(f"{key}.name")), None, control),
            label(tr(f"{key}.note"), "faint", True),
            gap=2,
        )

    def _choose_count(self, count: str) -> None:
        self._count = int(count)
        self.rebuild()

    def _choose_kind(self, number: int, kind: str) -> None:
        self._seats[number] = replace(self._seats[number], kind=kind)
        self.rebuild()

    def _rename(self, number: int, name: str) -> None:
        self._seats[number] = replace(self._seats[number], name=" ".join(name.split()))

    def _start(self) -> None:
        seats = [seat if seat.is_human else Seat(seat.kind) for seat in self._seats[: self._count]]
        self.shell.settings.remember_setup(self._info.id, LastSetup(seats, self._options))
        seed = int(self._seed) if self._seed else fresh_seed()
        self.shell.start_game(self._info.setup(tuple(seats), self._options, seed))
