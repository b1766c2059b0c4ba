"""A game's table in the window: the desk, with its prompt bar, curtain, log and recent moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PySide6.QtCore import QDeadlineTimer, QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from boardgames_qt.bindings.preferences import INTERFACE_SIZE
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.access.commentary import Commentary
from boardgames_qt.views.table.access.desk_reader import DeskReader
from boardgames_qt.views.table.bar import BAR_HEIGHT, Bar, Tool, bar_sprites
from boardgames_qt.views.table.curtain import curtain
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.ending import Ending
from boardgames_qt.views.table.entry import EntryLine
from boardgames_qt.views.table.focus_keeper import FocusKeeper
from boardgames_qt.views.table.journal import Journal
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.note import Note
from boardgames_qt.views.table.peek import Peek
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import copies
from boardgames_qt.views.table.staging import Staging
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.theme import FRESH, GLIDE_MS
from boardgames_qt.views.table.turn_banner import TurnBanner

# One press too many, or a held key, must not end a turn and lift the next player's curtain too.
_CURTAIN_GUARD_MS = 800
_JOURNAL_LAG_MS = 60
_WAITING_LAYER = "waiting"


class TableView(DeskView):
    stages_the_end = True
    comments_on_moves = True  # to a screen reader
    menu_requested = Signal()
    rules_requested = Signal()
    results_requested = Signal()

    def __init__(self, table: AnyTable, parent: QWidget | None = None) -> None:
        super().__init__(table, table.session.settings.duration, parent)
        self.table = table
        self.staging = Staging(table, self.stage, self._area)
        self.ending = Ending(table)
        self._journal = Journal(table, self.show_extras, self.staging.replay)
        self.log = self._journal.log
        self.line = EntryLine(self, table.palette.accent)
        self.line.searched.connect(self._search)
        self.line.entered.connect(self._enter)
        self.line.escaped.connect(self.escape)
        self.line.tabbed.connect(self.pointer.step)
        # A rival's move would take the piece from the hand. Putting it down arranges the table.
        self.pointer.picked_up.connect(self._wait_for_piece)
        self.peek = Peek(self, table)
        TurnBanner(self, table)
        FocusKeeper(self.pointer, table)
        self._curtain_guard = QDeadlineTimer()
        self._commentary: Commentary | None = None
        self._follows_a_computer = False
        self._extra_sprites: list[Sprite] = []
        self._extras_timer = QTimer(self, singleShot=True, interval=_JOURNAL_LAG_MS)
        self._extras_timer.timeout.connect(self.show_extras)
        table.item_models.about_to_refresh.connect(self._note_mover)
        table.session.changed.connect(self._follow_session)
        table.session.settings.preference_changed.connect(self._fit)
        if self.stages_the_end:
            table.item_models.about_to_refresh.connect(self.ending.follow)

    def interface_size(self) -> str:
        return self.table.session.settings.chosen(INTERFACE_SIZE)

    def make_reader(self) -> DeskReader:
        reader = super().make_reader()
        self._commentary = Commentary(self.table, reader.say, reader)
        if self.comments_on_moves:
            self.table.item_models.refreshed.connect(self._commentary.follow)
        return reader

    def _wait_for_piece(self) -> None:
        self.staging.wait_for_reader(True)
        if self.table.decision is None and self._bar.who is not None:
            bar = self._bar._replace(prompt=self.table.tr_("journal.waiting_for_piece"), buttons=())
            sprites = bar_sprites(bar, self.table.palette, self.canvas.width())
            self.stage.show(_WAITING_LAYER, copies(_WAITING_LAYER, sprites, 2))

    def _note_mover(self) -> None:
        session = self.table.session
        sight = self.table.item_models.sight
        if sight.has_moved_on and sight.history and session.settings.duration(GLIDE_MS):
            self._follows_a_computer = not session.match.seats[sight.history[-1].seat].is_human
            if self._follows_a_computer:  # saving and reading the move is enough for one frame
                self.table.item_models.finish_in_next_frame()

    def arrange(self, animate: bool = True) -> None:
        self.table.item_models.finish_refresh()
        super().arrange(animate)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.isInputEvent():  # it must not meet the sprites of an earlier move
            self.table.item_models.finish_refresh()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.table.item_models.finish_refresh()
        super().keyPressEvent(event)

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
        yield from self.ending.sprites(self.canvas, self._area())
        yield from curtain(self.table, inset(self.canvas, 0, BAR_HEIGHT))

    def bar(self) -> Bar:
        table, session, tr = self.table, self.table.session, self.table.tr_
        seat = session.deciding_seat
        if self.ending.is_counting:
            skip = Button("skip", tr("journal.skip"), self._skip_count, True)
            return Bar(tr("journal.counting"), [skip], self.tools())
        if seat is None:
            winners = session.match.winners()
            was_a_contest = winners and len(session.setup.seats) > 1
            won = "table.won" if len(winners) == 1 else "table.shared"
            verdict = tr(won, seats=winners) if was_a_contest else tr("table.nobody_won")
            results = Button("results", tr("table.results"), self.results_requested.emit, True)
            return Bar(verdict, [results], self.tools())
        who = tr.looks[seat], tr.names[seat]
        if session.is_curtained:
            show = Button("show", tr("table.curtain.button"), session.lift_curtain, True)
            return Bar(tr("table.curtain.prompt"), [show], self.tools(), who)
        if table.decision is None and (put_away := self._end_of_reading()):
            go_on = Button("go_on", tr("journal.go_on"), put_away, True)
            return Bar(tr("journal.waiting"), [go_on], self.tools(), who)
        if table.decision is None:
            return Bar(tr("table.thinking"), [], self.tools(), who, is_passing=True)
        is_alone = sum(seat.is_human for seat in session.setup.seats) == 1
        return Bar(
            table.prompt(),
            table.buttons(),
            self.tools(),
            who,
            is_waiting=True,
            is_to_the_only_person=is_alone,
        )

    def _end_of_reading(self) -> Callable[[], object] | None:
        session = self.table.session
        if not session.has_people or session.is_on_autopilot:
            return None
        return self.log.toggle_drawer if self.log.is_drawer_open else self.table.end_of_reading()

    def _skip_count(self) -> None:
        self.ending.skip()
        self.stage.empty()  # with the figures that were still to come
        self.arrange(animate=False)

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
        self.stage.show(_WAITING_LAYER, [])
        recent = overlays.lit(self._sprites, self.table.recent_marks(), FRESH)
        for halo in recent:
            halo.delay = GLIDE_MS  # until its piece has arrived
        self.stage.show("recent", recent, self.table.source_of if animate else None)
        if animate and self._follows_a_computer:  # its frame is full enough without the journal
            self.pointer.table_changed([*self._sprites, *self._extra_sprites])
            self._extras_timer.start()
        else:
            self.show_extras()
        self._follows_a_computer = False
        self._place_line()
        if not animate:
            self.staging.showing.stop()
        self.staging.wait_for_reader(self._end_of_reading() is not None)
        self.ending.arranged(self._sprites)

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
        return self._journal.layers(self._area(), self.note(), self._sprites)

    def note(self) -> Note | None:
        return None

    def show_extras(self) -> None:
        if self.isVisible():
            self._extras_timer.stop()
            self._extra_sprites = []
            for layer, sprites in self.extras().items():
                self.stage.show(layer, sprites)
                self._extra_sprites += sprites
            self.pointer.table_changed([*self._sprites, *self._extra_sprites])

    def scroll_at(self, point: QPointF, notches: int) -> None:
        if not self._journal.scroll_at(point, notches):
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
        elif key == Qt.Key.Key_M and self._commentary is not None:
            self._commentary.repeat_missed()
        elif key == Qt.Key.Key_L:
            self.log.toggle_drawer()
        else:
            return False
        return True

    def escape(self) -> None:
        if self.log.is_drawer_open:
            self.log.toggle_drawer()
        elif self.ending.has_shared_sheet:
            self.ending.close_sheet()
        else:
            super().escape()
