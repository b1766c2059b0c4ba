"""Meets the app as a screen reader does: through the accessible tree and the announcements."""

import re
from collections import Counter
from typing import NamedTuple

from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.views.table import screen_reader

Role = QAccessible.Role
CONTROLS = {
    *(Role.Button, Role.CheckBox, Role.RadioButton, Role.ButtonMenu, Role.ButtonDropDown),
    *(Role.ComboBox, Role.EditableText, Role.SpinBox, Role.Slider),
    *(Role.Table, Role.List, Role.Tree),
}


def listen(monkeypatch):
    """Gives the list that each announcement is added to."""
    heard = []

    def announce(widget, text, interrupts=False):
        if text:
            heard.append(text)

    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader, "announce", announce)
    return heard


class Node(NamedTuple):
    part: str  # the name of the group that it is in
    name: str
    description: str
    role: Role
    interface: object

    @property
    def state(self):
        return self.interface.state()

    @property
    def label(self):
        """On Linux a drop-down list's name is its present choice."""
        return self.description if self.role == Role.ComboBox else self.name

    def press(self):
        while self.state.pressed:  # still down from the last time
            QTest.qWait(10)
        self.interface.actionInterface().doAction(QAccessibleActionInterface.pressAction())
        QApplication.processEvents()


def _nodes_under(parent, part):
    for number in range(parent.childCount()):
        child = parent.child(number)
        if child is None or child.state().invisible:
            continue
        name, role = child.text(QAccessible.Text.Name), child.role()
        if role == Role.Grouping:
            yield from _nodes_under(child, name)
            continue
        yield Node(part, name, child.text(QAccessible.Text.Description), role, child)
        if role not in (Role.Table, Role.List, Role.Tree, Role.ComboBox):
            yield from _nodes_under(child, part)


def tree(widget):
    QApplication.processEvents()
    return list(_nodes_under(QAccessible.queryAccessibleInterface(widget), ""))


def faults_in(nodes):
    """The controls that have no name in words, or the same name as another in their group."""
    controls = [(node.part, node.label, node.role) for node in nodes if node.role in CONTROLS]
    return [
        control
        for control, count in Counter(controls).items()
        if count > 1 or not re.search(r"[^\W\d]", control[1])
    ]


def buttons(widget):
    return [node for node in tree(widget) if node.role == Role.Button]


def in_focus(widget):
    QApplication.processEvents()
    focused = widget.window().focusWidget()
    return next(node for node in tree(widget) if node.interface.object() is focused)
