"""The player aid: one rule at a time, in a strip beside the table."""

from __future__ import annotations

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.rulebook.reader import Reader
from boardgames_qt.views.rulebook.typesetter import Typesetter


class PlayerAid(Reader):
    book_requested = Signal(str)  # the whole book, at that rule

    def __init__(
        self, game: str, illustrator: Illustrator, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(game, illustrator, settings, parent)
        self.close_button.setIcon(QIcon(str(ASSETS / "icons" / "close.svg")))
        self.book_button = QPushButton(autoDefault=True)
        self.book_button.clicked.connect(lambda: self.book_requested.emit(self.rule.id))
        self.contents = QComboBox(maxVisibleItems=20)
        self.contents.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.contents.activated.connect(lambda row: self.open_at(self.contents.itemData(row)))
        for widget in (self.leaf, self.contents):  # a click leaves the keys with the table
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        strip = QVBoxLayout(self)
        strip.setContentsMargins(5, 6, 5, 5)
        for wide, narrow in (
            (self.search_line, self.close_button),
            (self.contents, self.book_button),
        ):
            row = QHBoxLayout()
            row.addWidget(wide, 1)
            row.addWidget(narrow)
            strip.addLayout(row)
        strip.addWidget(self.leaf, 1)

    def page(self, typesetter: Typesetter) -> str:
        book = self.book
        links = [None, *((rule, book.title_of(rule)) for rule in book.rules), None]
        number = list(book.rules).index(self.rule.id) + 1
        turning = typesetter.turning(links[number - 1], links[number + 1])
        return typesetter.section(book.section(self.rule)) + turning

    def show_surroundings(self) -> None:
        tr = self.book.tr
        self.book_button.setText(tr("rulebook.whole_book"))
        self.close_button.setAccessibleName(tr("rulebook.close_aid"))
        self.close_button.setToolTip(tr("rulebook.close_aid"))
        self.contents.setAccessibleName(tr("rulebook.contents"))
        self.contents.setAccessibleDescription(tr("rulebook.contents"))
        with QSignalBlocker(self.contents):
            self.contents.clear()
            for rule in self.book.rules.values():
                self.contents.addItem(self.numbered(rule), rule.id)
            self.contents.setCurrentIndex(self.contents.findData(self.rule.id))
