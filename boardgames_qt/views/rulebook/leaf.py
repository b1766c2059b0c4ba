"""The paper that rules are read on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QSizeF, Qt, QUrl, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from boardgames_qt.views.rulebook.book import Book
from boardgames_qt.views.rulebook.markup import WORD_JOINER
from boardgames_qt.views.rulebook.typesetter import Typesetter
from boardgames_qt.views.table.pixmaps import PixmapCache
from boardgames_qt.views.table.sprite import Art

Setting = Callable[[Typesetter], str]

_WIDEST = 1320  # of the type area; longer lines are hard to read
_MARGIN_SHARE = 0.033


class _Document(QTextDocument):
    """It draws a picture only when that comes into sight."""

    def __init__(
        self, pictures: Sequence[tuple[Art, QSizeF]], pixmaps: PixmapCache, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._pixmaps = pixmaps

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        index = QUrl(name).path()
        return self._pixmaps.get(*self._pictures[int(index)]) if index.isdigit() else None


class Leaf(QTextBrowser):
    rule_chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content: tuple[Book, Setting, Sequence[str]] | None = None
        self._anchor = ""
        self._anchored_at = 0  # the scroll bar's value, until the reader moves it
        self._pixmaps = PixmapCache(1, 1)
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.anchorClicked.connect(lambda url: self.rule_chosen.emit(url.path()))

    def words(self) -> str:
        return self.toPlainText().replace(WORD_JOINER, "")

    def set_scale(self, scale: float) -> None:
        """It takes effect with the next page, or the next size."""
        if (scale, self.devicePixelRatioF()) != (self._pixmaps.scale, self._pixmaps.pixel_ratio):
            self._pixmaps = PixmapCache(scale, self.devicePixelRatioF())

    def turn_to(
        self, book: Book, setting: Setting, rule: str = "", sought: Sequence[str] = ()
    ) -> None:
        """Shows what `setting` gives, from that rule's heading on, or else from the top."""
        self._content = book, setting, sought
        self._anchor = rule
        self._set_type()

    def _set_type(self) -> None:
        if self._content is None or not self.isVisible():
            return
        book, setting, sought = self._content
        scale, room = self._pixmaps.scale, self.viewport().width()
        width = min(room * (1 - 2 * _MARGIN_SHARE) / scale, _WIDEST)
        typesetter = Typesetter(book, width, scale, sought)
        document = _Document(typesetter.pictures, self._pixmaps, self)
        document.setDefaultStyleSheet(typesetter.style_sheet())
        document.setHtml(f"<body>{setting(typesetter)}</body>")
        margins = document.rootFrame().frameFormat()
        margins.setMargin(room * _MARGIN_SHARE * 0.6)
        margins.setLeftMargin((room - width * scale) / 2)
        margins.setRightMargin(0)
        margins.setWidth(width * scale + margins.leftMargin() + 2)
        document.rootFrame().setFrameFormat(margins)
        earlier = self.document()
        was_ours = isinstance(earlier, _Document)
        self.setDocument(document)
        if was_ours:
            earlier.deleteLater()
        document.size()  # ends the layout, which would otherwise go on by a timer
        self.scroll_to(self._anchor)

    def scroll_to(self, rule: str) -> None:
        """With no rule, to the top."""
        if rule:
            self.scrollToAnchor(rule)
        else:
            self.verticalScrollBar().setValue(0)
        self._anchor = rule
        self._anchored_at = self.verticalScrollBar().value()

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        has_scrolled = bar.value() != self._anchored_at
        share_read = bar.value() / max(bar.maximum(), 1)
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._set_type()
            if has_scrolled:
                bar.setValue(round(share_read * bar.maximum()))
        elif not has_scrolled:
            self.scroll_to(self._anchor)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._set_type()
