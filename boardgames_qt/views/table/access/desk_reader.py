"""Reads a desk to a screen reader: keeps its tree and its focus, and announces what changes."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsView, QLineEdit

from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.access import walking
from boardgames_qt.views.table.access.carrying import (
    PLACE,
    place_items,
    preview_words,
    targets_in_reach,
)
from boardgames_qt.views.table.access.overlay import Overlay
from boardgames_qt.views.table.access.reading import Item, Reading, lies_on
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.bar import PROMPT
from boardgames_qt.views.table.carry import Carry, Target
from boardgames_qt.views.table.desk import Desk
from boardgames_qt.views.table.pointer import Pointer
from boardgames_qt.views.table.speech import sentences
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.transcript import speech_of_art

_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class DeskReader(QObject):
    """Made only once a screen reader listens. It catches up when a gesture's work is all done."""

    def __init__(self, view: QGraphicsView, desk: Desk, stage: Stage, pointer: Pointer) -> None:
        super().__init__(view)
        self._view = view
        self._desk = desk
        self._stage = stage
        self._pointer = pointer
        self._reading = Reading(desk.is_available)
        self._overlay = Overlay(view)
        self.items: list[Item] = []
        self._table_items: list[Item] = []
        self._read_sprites: list[Sprite] = []
        self._read_targets: list[Target] = []
        self._here = PROMPT
        self._level = 0.0  # the height that a walk to the left or right keeps to
        self._pointed = ""
        self._sheet: tuple[str, str] | None = None
        self._before_sheet = PROMPT
        self._carry: Carry | None = None
        self._aimed: Target | None = None
        self._news: dict[str, str] = {}
        self._due: list[str] = []
        self._is_refused = False
        self._when_idle = QTimer(self, singleShot=True, interval=0)
        self._when_idle.timeout.connect(self.catch_up)
        stage.layer_shown.connect(self.wake)
        pointer.refused.connect(self._tell_refusal)
        self._overlay.reached.connect(self._reach)
        self._overlay.pressed.connect(self._press)
        self.wake()

    def wake(self) -> None:
        self._when_idle.start()

    def say(self, text: str) -> None:
        """After the focus has moved, since a screen reader falls silent for that."""
        self._due.append(text)
        self.wake()

    def _tell_refusal(self) -> None:
        assert self._pointer.objection is not None
        self._is_refused = True
        self.say(self._pointer.objection.text)

    def catch_up(self) -> None:
        if not self._view.isVisible():
            return
        if screen_reader.is_listening():
            self._read()
            self._follow_focus()
            self._follow_carry()
            self._follow_news()
        else:
            self.items = []
            self._read_sprites = []
        self._overlay.show(self.items, self._stage.scale, self._item(self._here))
        self._name_text_boxes()
        screen_reader.announce(self._view, sentences(self._due), self._is_refused)
        self._due = []
        self._is_refused = False
        self._when_idle.stop()

    def _item(self, id_: str) -> Item | None:
        return next((item for item in self.items if item.id == id_), None)

    def _read(self) -> None:
        tr = self._desk.tr_
        sprites = self._pointer.picker.sprites
        if sprites is not self._read_sprites:
            self._read_sprites = sprites
            self._table_items = self._reading.of(sprites, tr)
            self._view.setAccessibleName(self._desk.title())
            self._view.setAccessibleDescription(tr("spoken.keys"))
            self.items = self._table_items
            self._read_targets = []
        carry = self._pointer.carry
        targets = targets_in_reach(self._pointer)
        if carry is not self._carry or targets != self._read_targets:
            self._read_targets = targets
            places = place_items(targets, self._pointer, self._table_items, tr) if carry else ()
            self.items = [*self._table_items, *places]

    def _follow_focus(self) -> None:
        pointer = self._pointer
        pointed = pointer.pointed.id if pointer.pointed and pointer.by_keyboard else ""
        has_moved = pointed != self._pointed or self._item(self._here) is None
        if has_moved and self._item(pointed):
            self._go_to(pointed)
        self._follow_sheet()
        if isinstance(pointer.aimed, Target):
            self._go_to(PLACE + pointer.aimed.id)
        if self._item(self._here) is None:
            main = (i.id for i in self.items if i.is_main and i.id.startswith("button:"))
            self._go_to(next(main, PROMPT))
        here = self._item(self._here)
        if here and pointer.by_keyboard and pointer.carry is None and pointed != here.id:
            pointer.focus_on(here.sprite)
        self._pointed = pointer.pointed.id if pointer.pointed and pointer.by_keyboard else ""

    def _follow_sheet(self) -> None:
        """The focus goes into a sheet that comes up, and back when that is put away."""
        sheets = (s for s in self._read_sprites if isinstance(s.art, Panel) and s.art.raised)
        sheet = max(sheets, key=lambda sprite: sprite.z, default=None)
        on_it = [item for item in self.items if sheet and lies_on(item.sprite, sheet)]
        key = (sheet.id, on_it[0].part) if sheet and on_it else None
        if key == self._sheet:
            return
        if self._sheet is None:
            self._before_sheet = self._here
        self._sheet = key
        if on_it:
            self._go_to(min(on_it, key=lambda item: item.id.endswith(":close")).id)
        elif self._item(self._here) is None:
            self._go_to(self._before_sheet)

    def _follow_carry(self) -> None:
        tr = self._desk.tr_
        carry = self._pointer.carry
        aimed = self._pointer.aimed if isinstance(self._pointer.aimed, Target) else None
        if carry is not None:
            piece = speech_of_art(carry.art, carry.size, tr).name
            if carry is not self._carry:
                piece = self._name_of_piece(carry) or piece
                key = "spoken.holding_turnable" if carry.can_turn else "spoken.holding"
                self._due.append(tr(key, piece=piece, count=len(carry.targets)))
            if aimed is not None and aimed is not self._aimed:
                self._due.append(preview_words(self._stage.shown("aim"), piece, tr))
        self._carry = carry
        self._aimed = aimed

    def _name_of_piece(self, carry: Carry) -> str:
        """That of its handle, which may be the tray that it lay on."""
        named = (self._item(id_) for id_ in (*carry.lifted, self._pointed))
        return next((item.name for item in named if item), "")

    def _follow_news(self) -> None:
        news = {item.id: item.in_full for item in self.items if item.sprite.is_news}
        fresh = [id_ for id_, text in news.items() if self._news.get(id_) != text]
        self._due += (news[id_] for id_ in sorted(fresh, key=lambda id_: id_ == PROMPT))
        self._news = news

    def _name_text_boxes(self) -> None:
        for box in self._view.findChildren(QLineEdit):
            middle = QPointF(box.geometry().center()) / self._stage.scale
            beneath = [item for item in self.items if item.sprite.contains(middle)]
            if beneath and box.isVisible():
                top = max(beneath, key=lambda item: item.sprite.z)
                box.setAccessibleName(box.placeholderText() or top.name)

    def _go_to(self, id_: str) -> None:
        item = self._item(id_)
        if item is not None and id_ != self._here:
            self._level = item.sprite.rect.center().y()
            if not self._overlay.has_keys and self._view.isAncestorOf(self._view.focusWidget()):
                self._due.append(item.in_full)  # a search box keeps the focus
        self._here = id_

    def _reach(self, id_: str) -> None:
        if id_ != self._here and (item := self._item(id_)):
            self._visit(item)

    def _visit(self, item: Item) -> None:
        carry = self._pointer.carry
        self._go_to(item.id)
        if carry is None:
            self._pointer.focus_on(item.sprite)
            if item.sprite.hover is not None:
                self.say(preview_words(list(item.sprite.hover()), item.name, self._desk.tr_))
        elif target := next((t for t in carry.targets if PLACE + t.id == item.id), None):
            self._pointer.aim_at(target)
        self.wake()

    def _press(self, id_: str) -> None:
        self.catch_up()
        item = self._item(id_)
        if item is None:
            return
        if not any(item is other for other in self._table_items):
            assert item.sprite.click is not None
            item.sprite.click()
            return
        self._pointer.cancel()
        self._go_to(id_)
        self._pointer.focus_on(item.sprite)
        self._pointer.confirm()

    def take_key(self, event: QKeyEvent) -> bool:
        """The usual keys stop at more things, so that all can be read."""
        if not screen_reader.is_listening():
            return False
        if self._when_idle.isActive():
            self.catch_up()
        key = event.key()
        here = self._item(self._here)
        step = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        is_carrying = self._pointer.carry is not None
        stops = [i for i in self.items if i.id.startswith(PLACE) == is_carrying]
        if here is None:
            return False
        if key == Qt.Key.Key_P:
            self._repeat_news()
        elif key == Qt.Key.Key_N:
            self._visit(walking.along(stops, here, step))
        elif key in _ARROWS:
            self._walk(stops, here, _ARROWS[key])
        elif is_carrying:
            return False
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            step = -1 if key == Qt.Key.Key_Backtab else 1
            self._visit(walking.along(self._playable_first(stops), here, step))
        elif key in (Qt.Key.Key_B, Qt.Key.Key_F6):
            part = walking.next_part(stops, here, step)
            self._visit(next(item for item in stops if item.part == part))
        else:
            return False
        return True

    def _repeat_news(self) -> None:
        for item in self.items:
            if item.sprite.is_news or item.id == PROMPT:
                self.say(item.in_full)

    def _playable_first(self, items: Sequence[Item]) -> list[Item]:
        handled = (item for item in items if item.sprite.is_operable or item.sprite.zoom)
        return sorted(handled, key=lambda item: not self._is_of_use(item.sprite))

    def _is_of_use(self, sprite: Sprite) -> bool:
        return self._desk.is_available(sprite) or self._desk.is_playable(sprite)

    def _walk(self, stops: Sequence[Item], here: Item, direction: QPointF) -> None:
        """It leaves a board only at its edge."""
        level = self._level
        same_part = [item for item in stops if item.part == here.part]
        nearest = (walking.neighbour(among, here, direction, level) for among in (same_part, stops))
        item = next(filter(None, nearest), None)
        if item is None:
            self.say(self._desk.tr_("spoken.edge"))
            return
        self._visit(item)
        if direction.x():
            self._level = level
