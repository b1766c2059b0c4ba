"""The finished games as a table model, and a proxy that sorts, filters and searches it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QSortFilterProxyModel, Qt

from boardgames_qt.bindings.result_words import date_of, marks_of
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bindings.zone_model import NAME_ROLES, ROOT, AnyIndex
from boardgames_qt.models.core.player_names import look_of
from boardgames_qt.models.core.series import games_in
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.terms import Terms
from boardgames_qt.models.records.wording import number

COLUMNS = ("board", "date", "game", "winner", "total", "players", "notes")
_GREATEST_FIRST = ("board", "date", "total")
_NO_BREAK = "\u00a0"
_Role = Qt.ItemDataRole
_Order = Qt.SortOrder
_FIGURES = Qt.AlignmentFlag.AlignCenter
_WORDS = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class HistoryModel(QAbstractTableModel):
    """A cell is worded only when it is asked for, since there may be very many rows."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._sorting = (COLUMNS.index("date"), _Order.DescendingOrder)
        self.results: list[Result] = []
        self.show(())

    def show(self, results: Iterable[Result]) -> None:
        """In today's language, under today's names."""
        self.beginResetModel()
        self._tr = self._settings.translator()
        self.roll = Roll(self._settings.people.known, self._tr)
        self._offsets: dict[str, int] = {}
        self._searched: dict[str, str] = {}
        self.results = list(results)
        self._arrange()
        self.endResetModel()

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.results)

    def columnCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.TextAlignmentRole:
            return _alignment_of(section)
        if role == _Role.InitialSortOrderRole:
            is_figure = COLUMNS[section] in _GREATEST_FIRST
            return (_Order.DescendingOrder if is_figure else _Order.AscendingOrder).value
        return self._tr(f"history.column.{COLUMNS[section]}") if role in NAME_ROLES else None

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return _alignment_of(index.column())
        if role in NAME_ROLES and index.isValid():
            return self.text(self.results[index.row()], COLUMNS[index.column()])
        return None

    def text(self, result: Result, column: str) -> str:
        tr = self._tr
        match column:
            case "date":
                return date_of(result, tr, with_time=True)
            case "game":
                return tr(f"core.game.{result.game}")
            case "winner":
                named = zip(self.roll.names(result), result.finishers, strict=True)
                return ", ".join(name for name, finisher in named if finisher.has_won) or "–"
            case "total":
                return self.total(result, result.ranking()[0])
            case "players":
                names = self.roll.names(result)
                places = (_place(names[n], self.total(result, n)) for n in result.ranking())
                return ", ".join(place.replace(" ", _NO_BREAK) for place in places)
            case "notes":
                return " · ".join([*marks_of(result, tr), *Terms.of(result).option_words(tr)])
        return ""

    def total(self, result: Result, seat: int) -> str:
        return number(self._shown_total(result, seat))

    def _shown_total(self, result: Result, seat: int) -> int:
        if result.game not in self._offsets:
            self._offsets[result.game] = self._settings.score_offset(result.game)
        finisher = result.finishers[seat]
        return finisher.total + self._offsets[result.game] * games_in(finisher.parts)

    def searched_text(self, result: Result) -> str:
        """All that its row shows, and the names that its file holds."""
        if result.file not in self._searched:
            cells = [self.text(result, column) for column in ("date", "game", "players", "notes")]
            cells += [seat.name for seat in result.seats]
            self._searched[result.file] = look_of(" ".join(cells))
        return self._searched[result.file]

    def people_in(self, result: Result) -> list[Person]:
        seated = (self.roll.person(result, seat) for seat in range(len(result.finishers)))
        return [person for person in seated if person is not None]

    def sort(self, column: int, order: Qt.SortOrder = _Order.AscendingOrder) -> None:
        if column >= 0 and (column, order) != self._sorting:
            self.beginResetModel()
            self._sorting = (column, order)
            self._arrange()
            self.endResetModel()

    def _arrange(self) -> None:
        """Among equals, the newest comes first."""
        column, order = self._sorting
        self.results.sort(key=lambda result: (result.ended_at, result.file), reverse=True)
        self.results.sort(
            key=self._sort_key(COLUMNS[column]), reverse=order == _Order.DescendingOrder
        )

    def _sort_key(self, column: str) -> Callable[[Result], Any]:
        match column:
            case "date" | "board":
                return lambda result: result.ended_at
            case "total":
                return lambda result: self._shown_total(result, result.ranking()[0])
        return lambda result: self.text(result, column).casefold()


def _place(name: str, total: str) -> str:
    """Without the colon, "Player 1 121" would read as one number."""
    return f"{name}: {total}" if name[-1].isdigit() else f"{name} {total}"


def _alignment_of(column: int) -> Qt.AlignmentFlag:
    return _FIGURES if COLUMNS[column] in ("board", "total") else _WORDS


class HistoryFilter(QSortFilterProxyModel):
    def __init__(self, history: HistoryModel) -> None:
        super().__init__(history)
        self._history = history
        self.game = ""
        self.person: Person | None = None
        self.search = ""
        self._words: list[str] = []
        self.setSourceModel(history)

    def narrow(self, game: str, person: Person | None, search: str) -> None:
        """Every word of `search` must be found, in any order."""
        self.beginResetModel()  # far quicker than removing thousands of rows one by one
        self.game = game
        self.person = person
        self.search = search
        self._words = look_of(search).split()
        self.invalidate()
        self.endResetModel()

    def filterAcceptsRow(self, source_row: int, source_parent: AnyIndex) -> bool:
        history = self._history
        result = history.results[source_row]
        return (
            self.game in ("", result.game)
            and (self.person is None or self.person in history.people_in(result))
            and all(word in history.searched_text(result) for word in self._words)
        )

    def sort(self, column: int, order: Qt.SortOrder = _Order.AscendingOrder) -> None:
        """Qt's own way would call into Python for every comparison."""
        self._history.sort(column, order)

    def result_at(self, row: int) -> Result:
        return self._history.results[self.mapToSource(self.index(row, 0)).row()]

    def row_of(self, file: str) -> int:
        """−1 if it is not shown."""
        rows = (row for row, result in enumerate(self._history.results) if result.file == file)
        return self.mapFromSource(self._history.index(next(rows, -1), 0)).row()
