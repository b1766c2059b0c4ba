"""People and their faces in Qt's own widgets."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QIdentityProxyModel, QObject, QSize, Qt
from PySide6.QtGui import QFontMetrics, QIcon, QShowEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QPushButton, QWidget

from boardgames_qt.bindings.people_model import PeopleModel
from boardgames_qt.bindings.zone_model import ROW_ROLE, AnyIndex
from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.player_names import LONGEST_NAME
from boardgames_qt.models.people import Person
from boardgames_qt.views.shell.drop_down import DropDown
from boardgames_qt.views.shell.page import Page, button, styled
from boardgames_qt.views.shell.suggestions import FocusFollowsClick
from boardgames_qt.views.table.face import face_icon
from boardgames_qt.views.table.theme import font

_UNPADDED = "QAbstractItemView { padding: 0; }"  # a completer leaves no room for padding


def person_button(
    page: Page[Any], id_: str, person: Person, action: Callable[[], object]
) -> QPushButton:
    name = QFontMetrics(font(15)).elidedText(person.name, Qt.TextElideMode.ElideRight, 94)
    made = styled(button(id_, name, action), "person")
    made.setIcon(face_icon(person.face))
    made.setIconSize(QSize(page.units(32), page.units(32)))
    made.setFixedWidth(page.units(153))
    made.setAccessibleName(person.name)
    return made


class PeopleWithFaces(QIdentityProxyModel):
    def __init__(self, people: PeopleModel, parent: QObject) -> None:
        super().__init__(parent)
        self._icons: dict[Face, QIcon] = {}
        self.setSourceModel(people)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DecorationRole or not index.isValid():
            return super().data(index, role)
        face = super().data(index, ROW_ROLE).face
        if face not in self._icons:
            self._icons[face] = face_icon(face)
        return self._icons[face]


class NameBox(DropDown):
    """A name to type, or to pick among the people."""

    def __init__(self, id_: str, width: int, icon_side: int, people: PeopleModel) -> None:
        super().__init__(f"offered:{id_}", width)
        self.line = QLineEdit(maxLength=LONGEST_NAME)
        self.line.setProperty("id", id_)
        self.setLineEdit(self.line)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setModel(PeopleWithFaces(people, self))
        self.view().setIconSize(QSize(icon_side, icon_side))
        self.setCurrentIndex(-1)
        self._held_name = ""
        people.modelAboutToBeReset.connect(self._hold_name)
        people.changed.connect(self._restore_name)
        # The page shows the face, so the box never stays on a row, whose icon it would draw too.
        self.activated.connect(lambda row: self.set_name(self.itemText(row)))
        completer = self.completer()
        assert completer is not None
        # Completing in line would turn a new "Ann" into the listed "Anna".
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self._completions = completer.popup()
        FocusFollowsClick(completer)

    def showEvent(self, event: QShowEvent) -> None:
        # The list of completions is a window of its own, and so inherits no style.
        owner: QWidget | None = self
        while owner is not None and not owner.styleSheet():
            owner = owner.parentWidget()
        if owner is not None and self._completions is not None:
            self._completions.setStyleSheet(owner.styleSheet() + _UNPADDED)
            self._completions.setIconSize(self.view().iconSize())
        super().showEvent(event)

    def _hold_name(self) -> None:
        """A combo box jumps to its first row when its model is reset."""
        self._held_name = self.line.text()
        self.line.blockSignals(True)

    def _restore_name(self) -> None:
        self.set_name(self._held_name)
        self.line.blockSignals(False)

    def set_name(self, name: str) -> None:
        self.setCurrentIndex(-1)
        self.line.setText(name)
