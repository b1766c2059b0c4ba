"""Who made what, and the licences."""

from __future__ import annotations

from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QListWidget, QPlainTextEdit, QWidget

from boardgames_qt.bindings.licences import works
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label, styled
from boardgames_qt.views.shell.text_pages import ArticlePage

_LIST_WIDTH, _CARDS_HEIGHT = 260, 570


class AboutHost(PageHost, Protocol):
    def go_to(self, page: QWidget) -> None: ...


class AboutPage(ArticlePage):
    def __init__(self, window: AboutHost) -> None:
        super().__init__(window, "shell.menu.about", "about")
        self._window = window

    def header(self, title: str) -> QBoxLayout:
        row = super().header(title)
        licences = button("licences", self.tr_("about.licences.name"), self._show_licences)
        row.insertWidget(row.count() - 1, licences)
        return row

    def _show_licences(self) -> None:
        self._window.go_to(LicencesPage(self._window))


class LicencesPage(Page[PageHost]):
    content_width = 1100

    def __init__(self, window: PageHost) -> None:
        super().__init__(window)
        self.works = works()
        self._shown = 0

    def content(self) -> list[Part]:
        tr = self.tr_
        self._text = styled(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "document")
        self._text.setProperty("id", "text")
        self._text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        names = styled(QListWidget(), "people")
        names.setProperty("id", "works")
        names.setAccessibleName(tr("about.licences.works"))
        names.addItems([work.name for work in self.works])
        names.currentRowChanged.connect(self.show_work)
        names.setCurrentRow(self._shown)
        left, right = self.card(names), self.card(self._text)
        left.setFixedSize(self.units(_LIST_WIDTH), self.units(_CARDS_HEIGHT))
        right.setFixedHeight(self.units(_CARDS_HEIGHT))
        return [
            self.header(tr("about.licences.name")),
            label(tr("about.licences.note"), "faint", wrap=True),
            self.row(left, right, gap=14),
        ]

    def show_work(self, row: int) -> None:
        self._shown = row
        work = self.works[row]
        text = work.text() or self.tr_("about.licences.declared", licence=work.declared)
        self._text.setAccessibleName(work.name)
        self._text.setPlainText(text)
