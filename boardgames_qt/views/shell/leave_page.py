"""Resigning, or handing a seat to the computer. Being a page, it is also the "are you sure"."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.core.departures import STAND_IN, Departure, ends_the_game
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.face import Portrait

_CHOICE_WIDTH = 434


class LeaveHost(PageHost, Protocol):
    notice: Notice


def people_who_can_leave(session: AnySession) -> list[int]:
    match = session.match
    return [] if match.finished else [n for n, seat in enumerate(match.seats) if seat.is_human]


class LeavePage(Page[LeaveHost]):
    def __init__(self, window: LeaveHost, session: AnySession) -> None:
        super().__init__(window)
        self._session = session
        self._people = people_who_can_leave(session)
        self._seat = session.seat if session.seat in self._people else self._people[0]
        self._level = STAND_IN

    def content(self) -> list[Part]:
        tr = self.tr_
        return [
            self.header(tr("leaving.title")),
            self._who(),
            self.row(self._resigning(), self._handing_over(), gap=12),
            label(tr("leaving.for_good"), "faint", wrap=True),
        ]

    def _who(self) -> Part:
        narrator = self._session.narrator
        name = self.picture(
            Label(narrator.names[self._seat], 24, PALETTE.ink, "left", True), 440, 40
        )
        line = self.row(self.picture(Portrait(narrator.looks[self._seat]), 56, 56), name, None)
        if len(self._people) > 1:
            names = {str(seat): narrator.names[seat] for seat in self._people}
            line.addWidget(label(self.tr_("leaving.who")))
            line.addWidget(
                drop_down("who", self.units(220), names, str(self._seat), self._choose_seat)
            )
        return self.card(about(self.tr_("leaving.who"), line))

    def _resigning(self) -> Part:
        tr, match = self._session.narrator, self._session.match
        after = (*match.departures, Departure(len(match.steps), self._seat, "resigned", STAND_IN))
        outcome = "ends" if ends_the_game(match.setup.seats, after) else "goes_on"
        resign = partial(self._leave, partial(self._session.resign, self._seat))
        return self._choice(
            "resign",
            tr(f"leaving.resign.{outcome}", seat=self._seat, level=STAND_IN),
            button("resign", tr("leaving.resign.verb"), resign),
        )

    def _handing_over(self) -> Part:
        tr, session = self._session.narrator, self._session
        levels = {
            level: tr("people.computer", level=level) for level in bots_of(session.setup.game)
        }
        hand_over = partial(self._leave, partial(session.hand_over, self._seat, self._level))
        return self._choice(
            "hand_over",
            tr("leaving.hand_over.note", seat=self._seat),
            about(
                tr("leaving.hand_over.title"),
                drop_down(
                    "level", self.units(_CHOICE_WIDTH - 34), levels, self._level, self._choose_level
                ),
            ),
            label(tr(f"people.level.{self._level}.strength"), "faint", wrap=True),
            button("hand_over", tr("leaving.hand_over.verb"), hand_over),
        )

    def _choice(self, key: str, note: str, *controls: Part) -> Part:
        title = label(self.tr_(f"leaving.{key}.title"), "heading")
        card = self.card(title, label(note, wrap=True), None, *controls, gap=10)
        card.setFixedSize(self.units(_CHOICE_WIDTH), self.units(290))
        return card

    def _choose_seat(self, seat: str) -> None:
        self._seat = int(seat)
        self.rebuild()

    def _choose_level(self, level: str) -> None:
        self._level = level
        self.rebuild()

    def _leave(self, leave: Callable[[], Refusal | None]) -> None:
        shell, session = self.shell, self._session
        refusal = leave()
        shell.go_back()
        if refusal is not None:
            shell.notice.tell(session.narrator.refusal(refusal))
        else:
            shell.notice.tell(session.narrator.event(session.match.departures[-1].event()), True)
