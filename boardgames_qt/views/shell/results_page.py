"""The ending: ranks, boards, the score's parts, the graph, the figures and any personal best."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from boardgames_qt.bindings.archive_reader import ArchiveReader
from boardgames_qt.bindings.library import Library
from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.records.ledger import Ledger
from boardgames_qt.models.records.reading import result_of
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.terms import Terms
from boardgames_qt.models.saves import read_final_state
from boardgames_qt.views.records.collage import Collage, picture_of
from boardgames_qt.views.records.ending_sheet import BEST_SHOWN, SIZE, EndingSheet, SoloBest
from boardgames_qt.views.registry import showcase_for
from boardgames_qt.views.shell.daily_page import MarksHost, daily_verdict
from boardgames_qt.views.shell.exporting import export
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.open_game import OpenGame
from boardgames_qt.views.shell.page import Page, Part, button, label
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import AnyTable

_PICTURE_SCALE = 2
_PICTURE_MARGIN = 12
_Z_CLOTH = -10


class ResultsHost(MarksHost, Protocol):
    library: Library
    game: OpenGame | None
    notice: Notice

    def go_home(self) -> None: ...
    def start_game(self, setup: Setup) -> None: ...
    def review(self, match: Match[Any]) -> None: ...


class ResultsPage(Page[ResultsHost]):
    content_width = round(SIZE.width()) + 20

    def __init__(self, window: ResultsHost, table: AnyTable, kept_as: str = "") -> None:
        """`kept_as` names the game's file in History, if it is not the one on the table."""
        super().__init__(window)
        self._table = table
        self._match = table.session.match
        self._showcase = showcase_for(self._match.setup.game)
        self._is_from_history = bool(kept_as)
        self._file = kept_as or (window.game.autosave.finished_path.name if window.game else "")
        self.reader = ArchiveReader(window.library.archive, self)
        self.reader.finished.connect(self._fill)
        self.reader.start()

    def _fill(self) -> None:
        if self.isVisible():
            self.rebuild()

    def _kept_results(self) -> list[Result]:
        """None until all are read: a best among some of them may be no best."""
        results = [] if self.reader.is_reading else self.reader.contents.results
        return [result for result in results if result.game == self._match.setup.game]

    def content(self) -> list[Part]:
        tr, shell, setup = self.tr_, self.shell, self._match.setup
        results = self._kept_results()
        kept = (result for result in results if result.file == self._file)
        result = next(kept, None) or result_of(self._match, self._file)
        roll = Roll(shell.settings.people.known, tr)
        ledger = Ledger(results, roll)
        ending = EndingSheet(self._table, self._showcase, result, roll, ledger)
        self.sheet = Collage(SIZE, self.scale)
        self.sheet.show_sprites(ending.sprites(self.sheet.area, self._bests(result, roll, ledger)))
        self.sheet.setAccessibleName(ending.headline())
        again = partial(shell.start_game, replace(setup, seed=fresh_seed()))
        back = tr("shell.back" if self._is_from_history else "shell.results.table")
        return [
            self.sheet,
            self.row(
                daily_verdict(shell, self._match)
                or label(tr("shell.results.seed", seed=setup.seed), "faint"),
                None,
                button("picture", tr("ending.export"), self._ask_to_save),
                button("back", back, shell.go_back),
                button("review", tr("shell.menu.review"), partial(shell.review, self._match)),
                button("home", tr("shell.menu.home"), shell.go_home),
                button("again", tr("shell.results.again"), again, primary=True),
            ),
        ]

    def title(self) -> str:
        return self.sheet.accessibleName()

    def _bests(self, result: Result, roll: Roll, ledger: Ledger) -> list[SoloBest]:
        person = roll.person(result, 0) if len(result.finishers) == 1 else None
        record = ledger.record(person, Terms.of(result)) if person else None
        games = sorted(record.scored() if record else (), key=lambda one: -one.finisher.total)
        return [SoloBest(one.result, self._rating(one.result)) for one in games[:BEST_SHOWN]]

    def _rating(self, result: Result) -> str:
        try:
            state = read_final_state(self.shell.library.finished_folder / result.file)
        except InputError:  # as for a real table's result, which holds no state
            return ""
        return self._table.solo_rating(state)

    def _ask_to_save(self) -> None:
        proposal = f"{Path(self._file).stem or self._match.setup.game}.png"
        export(self.shell.notice, self.tr_, "ending", proposal, self._png)

    def _png(self) -> bytes:
        size = SIZE.grownBy(QMarginsF(*[_PICTURE_MARGIN] * 4))
        cloth = Sprite("cloth", self._showcase.cloth, QRectF(QPointF(), size), _Z_CLOTH)
        shift = QPointF(_PICTURE_MARGIN, _PICTURE_MARGIN)
        sheet = (replace(one, rect=one.rect.translated(shift)) for one in self.sheet.sprites)
        file = QBuffer()
        picture_of([cloth, *sheet], size, _PICTURE_SCALE).save(file, "PNG")
        return bytes(file.data().data())

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth = self._showcase.cloth
        with QPainter(self) as painter:
            scaled = replace(cloth, motif_size=cloth.motif_size * self.shell.scale)
            scaled.paint(painter, QRectF(self.rect()))
