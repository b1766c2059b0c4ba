"""Offers the people whom the app knows for a seat at a real table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from boardgames_qt.models.people import People
from boardgames_qt.views.table.face import face_icon


def people_menu(
    parent: QWidget, people: People, seated: Iterable[str], choose: Callable[[str], object]
) -> QMenu:
    """Nobody is offered a second seat."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    side = round(parent.fontMetrics().height() * 1.4)
    menu.setStyleSheet(f"QMenu {{ icon-size: {side}px; }} QMenu::item:disabled {{ color: gray; }}")
    at_the_table = {people.find(name) for name in seated}
    for person in people:
        text = person.name.replace("&", "&&")
        entry = menu.addAction(face_icon(person.face), text, partial(choose, person.name))
        entry.setIconVisibleInMenu(True)
        entry.setEnabled(person not in at_the_table)
    return menu
