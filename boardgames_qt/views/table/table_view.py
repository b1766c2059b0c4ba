"""A game's table in the window: the desk, with its prompt bar, curtain, log and recent moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PySide6.QtCore import QDeadlineTimer, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.bindings.preferences import INTERFACE_SIZE
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.bar import BAR_HEIGHT, Bar, Tool
from boardgames_qt.views.table.curtain import curtain
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.entry import EntryLine
from boardgames_qt.views.table.focus_keeper import FocusKeeper
from boardgames_qt.views.table.journal_layout import JournalLayout, divide
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.log_view import LogView
from boardgames_qt.views.table.note import Note, NoteView, full_height, note_signs
from boardgames_qt.views.table.peek import Peek
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.theme import FRESH, GLIDE_MS
from boardgames_qt.views.table.turn_banner import TurnBanner

# One press too many, or a held key, must not end a turn and lift the next player's curtain too.
_CURTAIN_GUARD_MS = 800


class TableView(DeskView):
    menu_requested = Signal()
    rules_requested = Signal()
    results_requested = Signal()

    def __init__(self, table: AnyTable, parent: QWidget | None = None) -> None:
        super().__init__(table, table.session.settings.duration, parent)
        self.table = table
        self.log = LogView(table)
        self._note_view = NoteView(table, self.show_extras)
        self._journal = JournalLayout(None, None, None)
        self.line = EntryLine(self, table.palette.accent)
        self.line.searched.connect(self._search)
        self.line.entered.connect(self._enter)
        self.line.escaped.connect(self.escape)
        self.line.tabbed.connect(self.pointer.step)
        self.peek = Peek(self, table)
        TurnBanner(self, table)
        FocusKeeper(self.pointer, table)
        self._curtain_guard = QDeadlineTimer()
        table.session.changed.connect(self._follow_session)
        table.session.settings.preference_changed.connect(self._fit)
        self.log.model.rowsInserted.connect(self.show_extras)
        self.log.model.modelReset.connect(self.show_extras)

    def interface_size(self) -> str:
        return self.table.session.settings.chosen(INTERFACE_SIZE)

    def _follow_session(self) -> None:
        self.pointer.clear_objection()
        self._curtain_guard.setRemainingTime(_CURTAIN_GUARD_MS)

    def use_tool(self, name: str) -> None:
        session = self.table.session
        button = self.pointer.picker.get("tool:take_back") or self.pointer.picker.get("tool:undo")
        if name == "undo" and not session.can_undo and button is not None:
            rule = "only_take_back" if session.can_take_back else "nothing_to_undo"
            self.pointer.object(self.table.objection(Refusal(rule)), button.rect)
        super().use_tool(name)

    def contents(self) -> Iterator[Sprite]:
        sprites = list(super().contents())
        yield from sprites
        yield from self.peek.sprites(sprites)
        yield from curtain(self.table, inset(self.canvas, 0, BAR_HEIGHT))

    def bar(self) -> Bar:
        table, session, tr = self.table, self.table.session, self.table.tr_
        seat = session.deciding_seat
        if seat is None:
            winners = session.rules.winners(session.match.state)
            was_a_contest = winners and len(session.setup.seats) > 1
            verdict = tr("table.won", seats=winners) if was_a_contest else tr("table.nobody_won")
            results = Button("results", tr("table.results"), self.results_requested.emit, True)
            return Bar(verdict, [results], self.tools())
        who = seat, tr.names[seat]
        if session.is_curtained:
            show = Button("show", tr("table.curtain.button"), session.lift_curtain, True)
            return Bar(tr("table.curtain.prompt"), [show], self.tools(), who)
        if table.decision is None:
            return Bar(tr("table.thinking"), [], self.tools(), who)
        return Bar(table.prompt(), table.buttons(), self.tools(), who, is_waiting=True)

    def tool(self, name: str, action: Callable[[], object], enabled: bool = True) -> Tool:
        return Tool(name, self.table.tr_(f"table.tool.{name}"), action if enabled else None)

    def tools(self) -> list[Tool]:
        session = self.table.session
        undo = self.tool("undo", session.undo, session.can_undo)
        return [
            self.tool("take_back", session.take_back) if session.can_take_back else undo,
            self.tool("redo", session.redo, session.can_redo),
            self.tool("log", self.log.toggle_drawer),
            self.tool("rules", self.rules_requested.emit),
            self.tool("menu", self.menu_requested.emit),
        ]

    def arranged(self, animate: bool) -> None:
        recent = overlays.lit(self._sprites, self.table.recent_marks(), FRESH)
        for halo in recent:
            halo.delay = GLIDE_MS  # until its piece has arrived
        self.stage.show("recent", recent, self.table.source_of if animate else None)
        self.show_extras()
        self._place_line()

    def _place_line(self) -> None:
        id_, entry = self.table.entry() or ("", None)
        box = self.pointer.picker.get(id_)
        if entry is None or box is None or self.table.session.is_curtained:
            self._put_line_away()
            return
        self.line.lie_on(box, self.stage.scale)
        if self.line.isHidden() or entry.text != self.line.typed:
            self.line.begin(entry)
            self.setFocusProxy(self.line)  # so that a click on the table leaves it the keys

    def _put_line_away(self) -> None:
        if not self.line.isHidden():
            self.setFocusProxy(None)  # type: ignore[arg-type]
            self.setFocus()
            self.line.hide()

    def _search(self, text: str) -> None:
        _, entry = self.table.entry() or ("", None)
        if entry is not None and entry.search is not None:
            entry.search(text)

    def extras(self) -> dict[str, list[Sprite]]:
        """Layers that can change without disturbing the table, or a piece in the hand."""
        area = self._area()
        note = None if self.log.is_drawer_open else self.note()
        room = self.table.note_area(area)
        self._journal = divide(room, full_height(note, room.width()) if note else 0, 0)
        slip: list[Sprite] = []
        if note is not None and self._journal.note is not None:
            slip += self._note_view.sprites(note, self._journal.note)
            slip += note_signs(note, self.table, self._sprites, area)
        return {"log": list(self.log.sprites_in(area, self._journal.log)), "note": slip}

    def note(self) -> Note | None:
        return None

    def show_extras(self) -> None:
        if self.isVisible():
            pointable = list(self._sprites)
            for layer, sprites in self.extras().items():
                self.stage.show(layer, sprites)
                pointable += sprites
            self.pointer.table_changed(pointable)

    def scroll_at(self, point: QPointF, notches: int) -> None:
        if self.log.rect is not None and self.log.rect.contains(point):
            self._scroll_log(-2 * notches)
        elif self._journal.note is not None and self._journal.note.contains(point):
            self._note_view.turn_page(notches)
        else:
            super().scroll_at(point, notches)

    def _scroll_log(self, lines_back: int) -> None:
        self.log.scroll(lines_back)
        self.show_extras()

    def take_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        is_guarded = self.table.session.is_curtained and not self._curtain_guard.hasExpired()
        if is_guarded and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._curtain_guard.setRemainingTime(_CURTAIN_GUARD_MS)
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroll_log(5 if key == Qt.Key.Key_PageUp else -5)
        elif key == Qt.Key.Key_L:
            self.log.toggle_drawer()
        else:
            return False
        return True

    def escape(self) -> None:
        if self.log.is_drawer_open:
            self.log.toggle_drawer()
        else:
            super().escape()
