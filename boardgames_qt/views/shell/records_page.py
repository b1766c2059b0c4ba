"""Records: how each person does at each game."""

from __future__ import annotations

from typing import Protocol

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtWidgets import QComboBox, QListWidget, QListWidgetItem, QWidget

from boardgames_qt.bindings.archive_reader import ArchiveReader
from boardgames_qt.bindings.library import Library
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.export import spreadsheet
from boardgames_qt.models.records.ledger import Ledger, Record
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.wording import player_name
from boardgames_qt.views.records.collage import Collage
from boardgames_qt.views.records.record_sheet import RecordSheet
from boardgames_qt.views.registry import showcase_for
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.empty_card import empty_card
from boardgames_qt.views.shell.exporting import export
from boardgames_qt.views.shell.loading import loading
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.shell.reading_note import ReadingNote
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.face import face_icon

_SHEET = QSizeF(1110, 526)
_FACE = 32


class RecordsHost(PageHost, Protocol):
    library: Library
    notice: Notice


class RecordsPage(Page[RecordsHost]):
    """It opens on the person and the kind of table of the latest game that counts."""

    content_width = 1350

    def __init__(self, window: RecordsHost) -> None:
        super().__init__(window)
        self._chosen: Record | None = None
        self._level = ""
        self.reader = ArchiveReader(window.library.archive, self)
        self.reader.grown.connect(self._fill)
        self.reader.finished.connect(self._fill)
        self.reader.start()
        self._add_up()

    def _add_up(self) -> None:
        settings, chosen = self.shell.settings, self._chosen
        roll = Roll(settings.people.known, settings.translator())
        self._ledger = ledger = Ledger(self.reader.contents.results, roll)
        kept = ledger.record(chosen.person, chosen.terms) if chosen else None
        self._record = kept or ledger.latest

    def _fill(self) -> None:
        self._add_up()
        self.rebuild()

    def content(self) -> list[Part]:
        tr = self.tr_
        header = self.header(tr("records.title"))
        skipped = len(self.reader.contents.skipped)
        faults = [label(tr("records.skipped", count=skipped), "trouble")] if skipped else []
        if self.reader.is_reading:  # half the games would make a wrong spreadsheet
            header.insertWidget(2, ReadingNote(self.reader, tr))
        elif self._record is not None:
            header.insertWidget(2, button("export", tr("records.export"), self._export))
        if self._record is None:
            return [header, empty_card(self, tr("records.none")), *faults]
        record = self._record
        levels = self._ledger.computer_means(record.terms)
        level = self._level if self._level in levels else next(iter(levels), "")
        offset = self.shell.settings.score_offset(record.terms.game)
        with loading():
            showcase = showcase_for(record.terms.game)
        self.sheet = Collage(_SHEET, self.scale)
        sheet = RecordSheet(self._ledger, record, tr, PALETTE, offset)
        self.sheet.show_sprites(sheet.sprites(self.sheet.area, showcase, level))
        choices = self.row(self._games(record), self._tables(record), None)
        if len(levels) > 1:
            names = {
                each: tr("records.parts.beside", name=player_name(tr, each)) for each in levels
            }
            box = drop_down("level", self.units(296), names, level, self._choose_level)
            about(tr("records.parts.level"), box)
            choices.addWidget(box)
        return [
            header,
            self.row(self._people(record.person), self.stack(choices, self.sheet, gap=10)),
            self.row(label(tr("records.counting"), "faint"), None, *faults),
        ]

    def _people(self, chosen: Person) -> QWidget:
        people = self._ledger.people()
        view = QListWidget()
        view.setObjectName("people")
        view.setProperty("id", "people")
        view.setAccessibleName(self.tr_("records.people"))
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setIconSize(QSize(_FACE, _FACE) * self.scale)
        for person in people:
            QListWidgetItem(face_icon(person.face), player_name(self.tr_, person), view)
        view.setCurrentRow(people.index(chosen))
        view.currentRowChanged.connect(lambda row: self._choose_person(people[row]))
        return self.card(view, margin=8)

    def _games(self, record: Record) -> Part:
        names = {
            game: self.tr_(f"core.game.{game}") for game in self._ledger.games_of(record.person)
        }

        def choose(game: str) -> None:
            self._show(self._ledger.records(record.person, game)[0])

        return self.choices("game", names, record.terms.game, choose)

    def _tables(self, record: Record) -> QComboBox:
        tr = self.tr_
        records = self._ledger.records(record.person, record.terms.game)
        names = {
            str(row): tr("records.table_choice", terms=terms.words(tr), count=len(games))
            for row, (_, terms, games) in enumerate(records)
        }
        chosen = str(records.index(record))
        box = drop_down(
            "table", self.units(470), names, chosen, lambda row: self._show(records[int(row)])
        )
        about(tr("records.table"), box)
        return box

    def _choose_person(self, person: Person) -> None:
        """On the same terms if they have played on them, so that two people can be compared."""
        assert self._record is not None
        ledger, terms = self._ledger, self._record.terms
        games = ledger.games_of(person)
        game = terms.game if terms.game in games else games[0]
        self._show(ledger.record(person, terms) or ledger.records(person, game)[0])

    def _choose_level(self, level: str) -> None:
        self._level = level
        self.rebuild()

    def _show(self, record: Record) -> None:
        self._record = self._chosen = record
        self.rebuild()

    def _export(self) -> None:
        export(
            self.shell.notice, self.tr_, "records", "records.csv", lambda: spreadsheet(self._ledger)
        )
