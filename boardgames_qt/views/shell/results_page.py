"""The final scores with their parts, and for a lone player the earlier results to beat."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from boardgames_qt.bindings.library import Library
from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import signed
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.saves import open_match
from boardgames_qt.views.shell.open_game import OpenGame
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label, SeatSymbol
from boardgames_qt.views.table.table import AnyTable

_BEST_SHOWN = 5


class ResultsHost(PageHost, Protocol):
    library: Library
    game: OpenGame | None

    def go_home(self) -> None: ...
    def start_game(self, setup: Setup) -> None: ...
    def review(self, match: Match[Any]) -> None: ...


class ResultsPage(Page[ResultsHost]):
    def __init__(self, window: ResultsHost, table: AnyTable) -> None:
        super().__init__(window)
        self._table, self._session = table, table.session
        self.content_width = max(820, 260 + 140 * len(table.session.setup.seats))

    def content(self) -> list[Part]:
        tr, shell, setup = self._session.narrator, self.shell, self._session.setup
        winners = self._session.rules.winners(self._session.match.state)
        key = "nobody" if not winners else "shared" if len(winners) > 1 else "winner"
        key = "solo" if winners and len(setup.seats) == 1 else key
        rating = self._table.solo_rating(self._session.view) if key == "solo" else ""
        title = Label(
            rating or tr(f"shell.results.{key}", seats=winners),
            36,
            PALETTE.accent,
            bold=True,
            serif=True,
        )
        notes = [label(note, wrap=True) for note in self._table.result_notes()]
        sheet = self.card(self._scores(winners), *notes, margin=20)
        again = partial(shell.start_game, replace(setup, seed=fresh_seed()))
        return [
            self.picture(title, self.content_width - 20, 56),
            self.row(sheet, *([self._records()] if len(setup.seats) == 1 else [])),
            self.row(
                label(tr("shell.results.seed", seed=setup.seed), "faint"),
                None,
                button("back", tr("shell.results.table"), shell.go_back),
                button(
                    "review", tr("shell.menu.review"), partial(shell.review, self._session.match)
                ),
                button("home", tr("shell.menu.home"), shell.go_home),
                button("again", tr("shell.results.again"), again, primary=True),
            ),
        ]

    def _scores(self, winners: list[int]) -> QGridLayout:
        tr, centre = self._session.narrator, Qt.AlignmentFlag.AlignCenter
        scores = self._session.rules.scores(self._session.match.state)
        names = {part: self._table.part_name(part) for score in scores for part in score.parts}
        parts = {part: name for part, name in names.items() if name is not None}
        grid = QGridLayout()
        grid.setVerticalSpacing(self.units(7))
        for row, part in enumerate(parts, 2):
            grid.addWidget(label(parts[part]), row, 0)
        offset_row = len(parts) + 2
        total_row = offset_row + 1
        if tr.score_offset:
            grid.addWidget(label(tr("core.score_offset")), offset_row, 0)
        grid.addWidget(label(tr("shell.results.total"), "heading"), total_row, 0)
        ranked = sorted(range(len(scores)), key=lambda s: (s not in winners, -scores[s].total))
        for column, seat in enumerate(ranked, 1):
            has_won = seat in winners
            name = Label(
                tr.names[seat], 17, PALETTE.accent if has_won else PALETTE.ink, bold=has_won
            )
            grid.addWidget(self.picture(SeatSymbol(seat), 34, 34), 0, column, centre)
            grid.addWidget(self.picture(name, 128, 30), 1, column, centre)
            for row, part in enumerate(parts, 2):
                grid.addWidget(label(str(scores[seat].parts.get(part, ""))), row, column, centre)
            if tr.score_offset:
                grid.addWidget(label(signed(tr.score_offset)), offset_row, column, centre)
            shown = scores[seat].total + tr.score_offset
            total = label(str(shown), "total" if has_won else "name")
            grid.addWidget(total, total_row, column, centre)
        return grid

    def _rating(self, save: Path) -> str:
        try:
            return self._table.solo_rating(open_match(save).match.state)
        except InputError:
            return ""

    def _records(self) -> Part:
        tr, rows = self.tr_, []
        for entry in self.shell.library.solo_results(self._session.setup)[:_BEST_SHOWN]:
            when = self.date(entry.saved_at)
            is_this_one = (
                self.shell.game is not None and entry.path == self.shell.game.autosave.finished_path
            )
            shown = entry.summary.totals[0] + self._session.narrator.score_offset
            total = label(str(shown), "heading" if is_this_one else "")
            name = label(tr("shell.results.this_game") if is_this_one else when)
            rows.append(self.row(name, None, label(self._rating(entry.path), "faint"), total))
        heading = label(tr("shell.results.best"), "heading")
        return self.card(heading, label(tr("shell.results.best_note"), "faint", True), *rows, None)
