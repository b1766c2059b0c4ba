"""What the rulebook's page and the player aid share: a book on a leaf, with a search."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.rulebook import Rule
from boardgames_qt.views.rulebook.book import Book, Section
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.rulebook.leaf import Leaf
from boardgames_qt.views.rulebook.style import style_sheet
from boardgames_qt.views.rulebook.typesetter import Typesetter
from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.entry import EntryLine

_TYPING_PAUSE_MS = 200


class Reader(QWidget):
    """Subclasses lay the widgets out, show the contents, and say what a page holds."""

    close_requested = Signal()

    def __init__(
        self, game: str, illustrator: Illustrator, settings: Settings, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.settings = settings
        self.book = Book(game, illustrator, settings.language)
        self.rule = self.book.outline.chapters[0].rules[0]
        self.found: list[Section] | None = None  # while there is a search
        self.scale = 0.0
        self.leaf = Leaf(self)
        self.leaf.rule_chosen.connect(self.open_at)
        self.close_button = QPushButton(self, autoDefault=True)
        self.close_button.setProperty("id", "back")
        self.close_button.clicked.connect(self.close_requested)
        self._typing_pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing_pause.timeout.connect(self.refresh)
        self.search_line = EntryLine(self, illustrator.palette.accent)
        self.search_line.show()
        self.search_line.searched.connect(lambda _: self._typing_pause.start())
        self.search_line.entered.connect(self._read_results)
        self.search_line.escaped.connect(self._escape)
        self.search_line.tabbed.connect(lambda step: self.focusNextPrevChild(step > 0))
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_search)
        settings.language_changed.connect(self._retranslate)

    def page(self, typesetter: Typesetter) -> str:
        """What is read at `rule`."""
        raise NotImplementedError

    def show_surroundings(self) -> None:
        """Bring the contents and the labels up to date."""
        raise NotImplementedError

    def set_scale(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self.leaf.set_scale(scale)
            self.setStyleSheet(style_sheet(self.book.illustrator.palette, scale))
            self.refresh()

    def open_at(self, rule: str) -> None:
        self.rule = self.book.rules[rule]
        self.search_line.clear()
        self.refresh()

    def anchor(self) -> str:
        """The rule to scroll to, if the page does not start with it."""
        return ""

    def refresh(self) -> None:
        self._typing_pause.stop()
        book = self.book
        self.search_line.setPlaceholderText(book.tr("rulebook.search"))
        self.search_line.setAccessibleName(book.tr("rulebook.search"))
        self.leaf.setAccessibleName(book.tr("spoken.rules_text"))
        if screen_reader.is_listening():  # it reads by following a caret
            keys = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.leaf.setTextInteractionFlags(self.leaf.textInteractionFlags() | keys)
        if sought := self.search_line.typed.split():
            self.found = book.search(sought)
            self.leaf.turn_to(book, partial(self._results, self.found), sought=sought)
        else:
            self.found = None
            self.leaf.turn_to(book, self.page, self.anchor())
        self.show_surroundings()

    def _results(self, found: list[Section], typesetter: Typesetter) -> str:
        count = self.book.tr("rulebook.found" if found else "rulebook.not_found", count=len(found))
        return typesetter.remark(count) + "".join(map(typesetter.section, found))

    def numbered(self, rule: Rule) -> str:
        return f"{self.book.number_of(rule)}  {self.book.title_of(rule.id)}"

    def _begin_search(self) -> None:
        self.search_line.setFocus()
        self.search_line.selectAll()

    def _read_results(self) -> None:
        self.refresh()
        self.leaf.setFocus()

    def _escape(self) -> None:
        if self.search_line.typed:
            self.open_at(self.rule.id)
        else:
            self.close_requested.emit()

    def _retranslate(self) -> None:
        self.book = Book(self.book.game, self.book.illustrator, self.settings.language)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            bar = self.leaf.verticalScrollBar()
            direction = 1 if event.key() == Qt.Key.Key_PageDown else -1
            bar.setValue(bar.value() + direction * bar.pageStep())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.leaf.geometry().contains(event.rect()):
            return  # the paper is being scrolled
        with QPainter(self) as painter:
            self.book.illustrator.cloth.paint(painter, QRectF(self.rect()))
