"""A scorer in the window: its bar, its typing, and taking pieces off by right click or Delete."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.views.scorer.people_menu import people_menu
from boardgames_qt.views.scorer.scorer import AnyScorer
from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.bar import Bar, Tool
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.entry import EntryLine
from boardgames_qt.views.table.overlays import objection_at
from boardgames_qt.views.table.sprite import Sprite

_PAGE_KEYS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class ScorerView(DeskView):
    open_requested = Signal()
    save_requested = Signal()
    help_requested = Signal()
    home_requested = Signal()

    def __init__(self, scorer: AnyScorer) -> None:
        super().__init__(scorer, scorer.preferences.duration)
        self.scorer = scorer
        self.line = EntryLine(self, scorer.palette.accent)
        self._open_entry = ""
        self.line.searched.connect(self._search)
        self.line.entered.connect(self._accept_entry)
        self.line.left.connect(self.finish_typing)
        self.line.escaped.connect(self._drop_entry)
        self.line.tabbed.connect(self._next_entry)
        scorer.people_requested.connect(self._offer_people)

    def on_screen(self, rect: QRectF) -> QRect:
        scale = self.stage.scale
        corner = self.viewport().mapToGlobal(rect.topLeft() * scale)
        return QRectF(corner, rect.size() * scale).toRect()

    def _offer_people(self, tab: QRectF) -> None:
        scorer = self.scorer
        menu = people_menu(self, scorer.people, scorer.names, scorer.rename)
        menu.popup(self.on_screen(tab).bottomLeft())

    def bar(self) -> Bar:
        scorer, sheet, tr = self.scorer, self.scorer.worksheet, self.scorer.tr_

        def clear() -> None:
            scorer.change(scorer.tableau.emptied())

        buttons = [
            Button("open", tr("scorer.bar.open"), self.open_requested.emit),
            Button("save", tr("scorer.bar.save"), self.save_requested.emit),
            Button("clear", tr("scorer.bar.clear"), clear),
        ]
        tools = [
            Tool("undo", tr("table.tool.undo"), sheet.undo if sheet.can_undo else None),
            Tool("redo", tr("table.tool.redo"), sheet.redo if sheet.can_redo else None),
            Tool("rules", tr("scorer.bar.help"), self.help_requested.emit),
            Tool("home", tr("scorer.bar.home"), self.home_requested.emit),
        ]
        return Bar(scorer.hint(), buttons, tools, (scorer.seat, tr.names[scorer.seat]), True)

    def arranged(self, animate: bool) -> None:
        super().arranged(animate)
        self.stage.show("complaint", [])
        scorer, line = self.scorer, self.line
        entry, sprite = scorer.entries.get(scorer.typing), self.pointer.picker.get(scorer.typing)
        if entry is None or sprite is None:
            scorer.typing = self._open_entry = ""
            if line.hasFocus():
                self.setFocus()
            line.hide()
            return
        line.lie_on(sprite, self.stage.scale)
        if self._open_entry != scorer.typing or (entry.search and entry.text != line.typed):
            self._open_entry = scorer.typing
            line.begin(entry)

    def _search(self, text: str) -> None:
        entry = self.scorer.entries.get(self._open_entry)
        if entry is not None and entry.search is not None:
            entry.search(text)

    def _accept_entry(self) -> None:
        entry = self.scorer.entries.get(self._open_entry)
        if entry is not None and entry.search is not None:
            entry.accept(self.line.typed)
        else:
            self.finish_typing()

    def finish_typing(self) -> bool:
        """Take what has been typed. What will not do is explained, and changes nothing."""
        id_, self._open_entry = self._open_entry, ""
        entry, sprite = self.scorer.entries.get(id_), self.pointer.picker.get(id_)
        if entry is None or sprite is None:
            return False
        self.scorer.typing = ""
        try:
            if entry.search is None:
                entry.accept(self.line.typed)
        except InputError as error:
            self.arrange()
            complaint = Objection(self.scorer.tr_.error(error))
            screen_reader.announce(self, complaint.text, interrupts=True)
            self.stage.show("complaint", objection_at(complaint, sprite.rect, (), self.canvas))
            return False
        self.arrange()
        return True

    def _drop_entry(self) -> None:
        self._search("")
        self.scorer.type_into("")

    def _next_entry(self, step: int) -> None:
        id_, entries = self._open_entry, self.scorer.entries
        if self.finish_typing() and (group := entries[id_].group):
            ids = [other for other, entry in entries.items() if entry.group == group]
            self.scorer.type_into(ids[(ids.index(id_) + step) % len(ids)])

    def _remove(self, sprite: Sprite | None) -> None:
        if sprite is not None and sprite.id in self.scorer.removers:
            self.scorer.removers[sprite.id]()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.stage.show("complaint", [])
        self.finish_typing()
        if event.button() == Qt.MouseButton.RightButton and self.pointer.carry is None:
            self._remove(self.pointer.picker.at(self._point(event)))
        else:
            super().mousePressEvent(event)

    def take_key(self, event: QKeyEvent) -> bool:
        key, scorer = event.key(), self.scorer
        if event.matches(QKeySequence.StandardKey.Save):
            self.finish_typing()
            self.save_requested.emit()
        elif key == Qt.Key.Key_F1:
            self.help_requested.emit()
        elif self._open_entry:
            pass  # a key that the line edit had no use for
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove(self.pointer.pointed)
        elif key in _PAGE_KEYS:
            scorer.show_seat((scorer.seat + _PAGE_KEYS[key]) % len(scorer.tableau.players))
        else:
            return False
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # The window's own shortcuts for these are for a game.
            if event.matches(QKeySequence.StandardKey.Save) or event.key() == Qt.Key.Key_F1:
                event.accept()
                return True
        elif event.type() == QEvent.Type.Hide:
            self.finish_typing()
        return super().event(event)
