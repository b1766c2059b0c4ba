"""Unpainted widgets over a table's items, from which Qt makes the accessible tree.

PySide cannot give an accessible interface of our own any actions, so these are real buttons.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial, reduce
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QGroupBox, QLabel, QPushButton, QWidget

from boardgames_qt.views.table.access.reading import Item


class _Button(QPushButton):
    focused = Signal()
    key_sent = Signal(object)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_sent.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.key_sent.emit(event)


class _Text(QLabel):
    focused = Signal()
    key_sent = Signal(object)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_sent.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.key_sent.emit(event)


_Node = _Button | _Text
_Key = tuple[str, str, bool]  # a widget can change neither its parent nor its kind


def _key_of(item: Item) -> _Key:
    return item.part, item.id, item.sprite.is_operable


def _put_in_order(parent: QWidget, widgets: Sequence[QWidget]) -> None:
    """The tree lists children from the lowest up."""
    wanted = set(widgets)
    if [child for child in parent.children() if child in wanted] != list(widgets):
        for widget in widgets:
            widget.raise_()


class Overlay(QObject):
    reached = Signal(str)  # the id of the item that now has the focus
    pressed = Signal(str)

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self._items: Sequence[Item] = ()
        self._groups: dict[str, QGroupBox] = {}
        self._nodes: dict[_Key, _Node] = {}
        self._shown: dict[QGroupBox, object] = {}  # what each group was last filled with

    @property
    def has_keys(self) -> bool:
        """Whether the table has them, and not a text box on it or something beside it."""
        focused = self._view.window().focusWidget()
        return focused is self._view or focused in self._nodes.values()

    def show(self, items: Sequence[Item], scale: float, focused: Item | None) -> None:
        had_keys = self.has_keys
        stale = self._rebuild(items, scale) if items is not self._items else []
        if had_keys:  # before the old holder goes, or the keys would go with it
            (self._nodes[_key_of(focused)] if focused else self._view).setFocus()
        for widget in stale:
            widget.setParent(None)
            widget.deleteLater()

    def _rebuild(self, items: Sequence[Item], scale: float) -> list[QWidget]:
        """Gives the widgets that are left over."""
        self._items = items
        old_groups, self._groups = self._groups, {}
        old_nodes, self._nodes = self._nodes, {}
        for part, members in groupby(items, attrgetter("part")):
            group = old_groups.pop(part) if part in old_groups else self._new_group(part)
            self._groups[part] = group
            self._fill(group, list(members), scale, old_nodes)
        _put_in_order(self._view.viewport(), list(self._groups.values()))
        for group in old_groups.values():
            del self._shown[group]
        return [*old_nodes.values(), *old_groups.values()]

    def _fill(
        self, group: QGroupBox, items: list[Item], scale: float, old: dict[_Key, _Node]
    ) -> None:
        shown = (
            scale,
            [(_key_of(i), i.name, i.description, i.sprite.rect, i.is_main) for i in items],
        )
        if self._shown.get(group) == shown:
            self._nodes |= {key: old.pop(key) for key in map(_key_of, items)}
            return
        self._shown[group] = shown
        rects = [_in_pixels(item.sprite.rect, scale) for item in items]
        group.setGeometry(reduce(QRect.united, rects))
        nodes = []
        for item, rect in zip(items, rects, strict=True):
            key = _key_of(item)
            node = old.pop(key) if key in old else self._new_node(item, group)
            self._nodes[key] = node
            node.setAccessibleName(item.name)
            node.setAccessibleDescription(item.description)
            node.setGeometry(rect.translated(-group.pos()))
            if isinstance(node, _Button):
                node.setDefault(item.is_main)
            node.show()
            nodes.append(node)
        _put_in_order(group, nodes)
        group.show()

    def _new_group(self, part: str) -> QGroupBox:
        group = QGroupBox(self._view.viewport())
        group.setAccessibleName(part)
        group.setUpdatesEnabled(False)  # neither it nor its children are ever painted
        group.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return group

    def _new_node(self, item: Item, group: QGroupBox) -> _Node:
        node = _Button(group) if item.sprite.is_operable else _Text(group)
        node.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        node.focused.connect(partial(self.reached.emit, item.id))
        node.key_sent.connect(self._pass_on)
        if isinstance(node, _Button):  # Qt would signal `clicked` a tenth of a second later
            node.pressed.connect(partial(self.pressed.emit, item.id))
        return node

    def _pass_on(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._view, event)


def _in_pixels(rect: QRectF, scale: float) -> QRect:
    return QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect()
