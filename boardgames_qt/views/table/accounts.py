"""Chapters in words and pictures. Each is worked out once, for the recap and the log alike."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.bindings.chapters import TURN
from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table.region import Words
from boardgames_qt.views.table.teller import Billing, Piece, Teller


class Account(NamedTuple):
    line: str
    named: list[Piece]  # those whose names are in the line
    pictured: list[Piece]

    @property
    def lights(self) -> tuple[str, ...]:
        return tuple(mark for piece in self.pictured for mark in piece.marks)


class Accounts:
    def __init__(self, teller: Teller, words: Words) -> None:
        self._teller = teller
        self._words = words
        self._known: dict[str, tuple[ChapterRow, Narrator, Account]] = {}

    def of(self, row: ChapterRow) -> Account:
        tr = self._words()
        known = self._known.get(row.id)
        if known is None or known[0] is not row or known[1] is not tr:
            known = self._known[row.id] = row, tr, self._account(row, tr)
        return known[2]

    def _account(self, row: ChapterRow, tr: Narrator) -> Account:
        teller = self._teller
        kind, seat = row.chapter.heading
        line = row.name(tr)
        events = [event for event in row.chapter.events if kind != TURN or event.seat == seat]
        named = [p for event in events for p in teller.pieces(event, tr) if p.name in line]
        named.sort(key=lambda piece: -piece.billing)  # where two have one name
        if kind != TURN:
            return Account(line, named, [])
        deeds = [event for event in events if not teller.is_reveal(event)]
        pictured = [*teller.pictures(deeds, tr, Billing.PICTURED), *teller.tallies(row.chapter)]
        return Account(line, named, pictured)
