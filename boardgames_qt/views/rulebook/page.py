"""The whole rulebook: its contents at the left, and a chapter at a time on the paper."""

from __future__ import annotations

from PySide6.QtCore import QSignalBlocker, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from boardgames_qt.bindings.preferences import INTERFACE_SIZE
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.rulebook import Chapter
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.rulebook.reader import Reader
from boardgames_qt.views.rulebook.typesetter import Typesetter
from boardgames_qt.views.table.scaling import scale_for

_MARGIN_WIDTH = 290
_LEAST_SCALE = 0.85  # a small window gets one column instead of smaller words
_RULE = Qt.ItemDataRole.UserRole


class RulebookPage(Reader):
    def __init__(self, game: str, illustrator: Illustrator, settings: Settings) -> None:
        super().__init__(game, illustrator, settings)
        self._title = QLabel(wordWrap=True)
        self._title.setObjectName("book_title")
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Queued: the list is filled anew, which must not happen within its own signal.
        self.contents.currentRowChanged.connect(self._choose, Qt.ConnectionType.QueuedConnection)
        self.contents.clicked.connect(self._return_to_rule, Qt.ConnectionType.QueuedConnection)
        self._margin = QWidget()
        margin = QVBoxLayout(self._margin)
        for widget in (self._title, self.search_line, self.contents, self.close_button):
            margin.addWidget(widget)
        spread = QHBoxLayout(self)
        spread.setContentsMargins(0, 0, 0, 0)
        spread.setSpacing(0)
        spread.addWidget(self._margin)
        spread.addWidget(self.leaf, 1)
        self.setFocusProxy(self.search_line)
        self.setTabOrder(self.search_line, self.contents)
        self.setTabOrder(self.contents, self.leaf)

    @property
    def _chapter(self) -> Chapter:
        return self.book.outline.chapter_of(self.rule)

    def anchor(self) -> str:
        return "" if self.rule == self._chapter.rules[0] else self.rule.id

    def page(self, typesetter: Typesetter) -> str:
        book, chapter = self.book, self._chapter
        links = [None, *((c.rules[0].id, book.tr(c.key)) for c in book.outline.chapters), None]
        number = book.outline.chapters.index(chapter) + 1
        sections = (typesetter.section(book.section(rule)) for rule in chapter.rules)
        turning = typesetter.turning(links[number - 1], links[number + 1])
        return "".join([typesetter.banner(chapter), *sections, turning])

    def show_surroundings(self) -> None:
        book = self.book
        self._title.setText(book.tr("rulebook.title", game=book.game))
        self.close_button.setText(book.tr("shell.back"))
        self.contents.setAccessibleName(book.tr("rulebook.contents"))
        with QSignalBlocker(self.contents):
            self.contents.clear()
            if self.found is not None:
                for section in self.found:
                    self._list(self.numbered(section.rule), section.rule.id)
                return
            for number, chapter in enumerate(book.outline.chapters, 1):
                self._list(f"{number}  {book.tr(chapter.key)}", chapter.rules[0].id, is_bold=True)
                for rule in chapter.rules if chapter == self._chapter else ():
                    item = self._list(f"    {self.numbered(rule)}", rule.id)
                    if rule == self.rule:
                        self.contents.setCurrentItem(item)

    def _list(self, text: str, rule: str, is_bold: bool = False) -> QListWidgetItem:
        item = QListWidgetItem(text, self.contents)
        item.setData(_RULE, rule)
        font = item.font()
        font.setBold(is_bold)
        item.setFont(font)
        return item

    def _choose(self) -> None:
        if (item := self.contents.currentItem()) is None:
            return
        rule = item.data(_RULE)
        if self.found is not None:
            self.leaf.scroll_to(rule)
        elif rule != self.rule.id:  # else the arrow keys could never pass a chapter's own line
            self.open_at(rule)

    def _return_to_rule(self) -> None:
        """A click on the line that is chosen already, after the page was scrolled."""
        item = self.contents.currentItem()
        self.leaf.scroll_to(item.data(_RULE) if self.found and item else self.anchor())

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_for(QSizeF(self.size()), self.settings.chosen(INTERFACE_SIZE))
        scale = max(round(scale, 1), _LEAST_SCALE)
        self._margin.setFixedWidth(round(_MARGIN_WIDTH * scale))
        self.set_scale(scale)
