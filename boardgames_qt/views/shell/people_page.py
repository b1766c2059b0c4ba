"""The people who play here, to be added, changed and merged; and the computer's characters."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListView, QPushButton, QWidget

from boardgames_qt.bindings.archive_reader import ArchiveReader
from boardgames_qt.bindings.library import Library
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.faces import ANIMALS, COLOURS, FACES, Face, computer_face
from boardgames_qt.models.core.player_names import LONGEST_NAME, shown_names
from boardgames_qt.models.core.setup import LEVELS
from boardgames_qt.models.people import People, Person
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label, styled
from boardgames_qt.views.shell.people_widgets import PeopleWithFaces
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.face import FaceArt, face_icon

_LIST_WIDTH = 400
_CARDS_HEIGHT = 446
_CAPTION_WIDTH = 120
_FACES_A_ROW = 8


class PeopleHost(PageHost, Protocol):
    library: Library
    notice: Notice

    def rebuild_page(self) -> None: ...


def _seatings(results: list[Result]) -> list[Result]:
    """One game for each seating, which is enough to know who has played."""
    return list({result.seats: result for result in results}.values())


class PeoplePage(Page[PeopleHost]):
    content_width = 1200

    def __init__(self, window: PeopleHost) -> None:
        super().__init__(window)
        self._people = window.settings.people
        self._people.reload()
        self.reader = ArchiveReader(window.library.archive, self)
        self.reader.finished.connect(self._offer_all_players)
        self.reader.start()
        self._played = _seatings(self.reader.contents.results)
        self._shown = ""  # the name of the person who is being edited

    def _person(self) -> Person | None:
        people = self._people.known
        return people.find(self._shown) or next(iter(people), None)

    def content(self) -> list[Part]:
        person = self._person()
        self._cards = self.row(self._list(person), self._editor(person), gap=14)
        return [self.header(self.tr_("people.page.title")), self._cards, self._computers()]

    def _name_field(self, id_: str, text: str, enter: Callable[[str], object]) -> Part:
        field = QLineEdit(text, maxLength=LONGEST_NAME)
        field.setProperty("id", f"{id_}_name")
        field.setPlaceholderText(self.tr_("people.page.name"))
        field.returnPressed.connect(lambda: enter(field.text()))
        verb = self.tr_(f"people.page.{id_}")
        field.setAccessibleName(f"{verb}: {field.placeholderText()}")
        return self.row(field, button(id_, verb, lambda: enter(field.text())))

    def _list(self, shown: Person | None) -> QWidget:
        view = styled(QListView(), "people")
        view.setProperty("id", "people")
        view.setAccessibleName(self.tr_("people.page.title"))
        view.setModel(PeopleWithFaces(self._people, view))
        view.setIconSize(QSize(self.units(34), self.units(34)))
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if shown is not None:
            view.setCurrentIndex(view.model().index(list(self._people.known).index(shown), 0))
        view.selectionModel().selectionChanged.connect(lambda: self._show(view.currentIndex()))
        self._offer = button("unlisted", "", self._add_unlisted)
        card = self.card(view, self._offer, self._name_field("add", "", self._add))
        card.setFixedSize(self.units(_LIST_WIDTH), self.units(_CARDS_HEIGHT))
        self._offer_unlisted()
        return card

    def _unlisted(self) -> set[Person]:
        """Names from games that were played before their people were listed."""
        people = self._people.known
        roll = Roll(people, self.tr_)
        players = (roll.person(game, n) for game in self._played for n in range(len(game.seats)))
        return {person for person in players if person and not people.find(person.name)}

    def _offer_unlisted(self) -> None:
        count = len(self._unlisted())
        self._offer.setText(self.tr_("people.page.unlisted", count=count))
        self._offer.setVisible(count > 0)

    def _offer_all_players(self) -> None:
        """With no rebuild, which would lose a half-typed name."""
        self._played = _seatings(self.reader.contents.results)
        self._offer_unlisted()

    def _add_unlisted(self) -> None:
        found = self._unlisted()
        self._change(lambda people: people.joined_by(found))

    def _editor(self, person: Person | None) -> QWidget:
        tr = self.tr_
        if self._people.fault is not None:
            return self.card(None, label(tr.error(self._people.fault), "trouble", True), None)
        if person is None:
            return self._welcome()
        rename = partial(self._rename, person)
        remove = button("remove", tr("people.page.remove"), partial(self._remove, person))
        colours = {colour: Face(colour, person.animal) for colour in COLOURS}
        animals = {animal: Face(person.colour, animal) for animal in ANIMALS}
        naming = self.stack(
            self.row(self._name_field("rename", person.name, rename), remove),
            label(tr("people.page.rename_note"), "faint", wrap=True),
            gap=4,
        )
        naming.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        return self.card(
            self.row(self.picture(FaceArt(person.face), 96, 96), naming, gap=34),
            self._line("colour", self._faces("colour", colours, person)),
            self._line("animal", self._faces("animal", animals, person)),
            *self._merging(person),
            *self._former_names(person),
            None,
            gap=10,
        )

    def _welcome(self) -> QWidget:
        faces = (Face(*pair) for pair in zip(COLOURS[:5], ANIMALS, strict=False))
        pictures = self.row(None, *(self.picture(FaceArt(face), 72, 72) for face in faces), None)
        words = Label(self.tr_("people.page.nobody"), 16, PALETTE.faint_ink, wrap=True)
        return self.card(None, pictures, self.row(self.picture(words, 560, 90)), None)

    def _line(self, key: str, *parts: Part) -> Part:
        caption = label(self.tr_(f"people.page.{key}"))
        caption.setFixedWidth(self.units(_CAPTION_WIDTH))
        return about(caption.text(), self.row(caption, *parts, None))

    def _faces(self, id_: str, faces: dict[str, Face], person: Person) -> Part:
        grid = QGridLayout()
        grid.setSpacing(self.units(4))
        for number, (choice, face) in enumerate(faces.items()):
            made = self._face_button(f"{id_}:{choice}", face, person)
            grid.addWidget(made, *divmod(number, _FACES_A_ROW))
        return grid

    def _face_button(self, id_: str, face: Face, person: Person) -> QPushButton:
        choose = partial(self._change, lambda people: people.with_face(person.name, face))
        made = styled(button(id_, "", choose), "face")
        made.setIcon(face_icon(face))
        made.setIconSize(QSize(self.units(50), self.units(50)))
        made.setCheckable(True)
        made.setChecked(face == person.face)
        name = self.tr_("people.face", colour=face.colour, animal=face.animal)
        made.setToolTip(name)
        made.setAccessibleName(name)
        return made

    def _merging(self, person: Person) -> list[Part]:
        others = {other.name: other.name for other in self._people.known if other != person}
        if not others:
            return []
        verb = self.tr_("people.page.merge")
        merge = button("merge", verb, lambda: self._merge(person, box.currentData()))
        merge.setEnabled(False)
        names = {"": self.tr_("people.page.choose"), **others}
        box = drop_down(
            "same", self.units(260), names, "", lambda name: merge.setEnabled(bool(name))
        )
        return [self._line("same_as", box, merge)]

    def _former_names(self, person: Person) -> list[Part]:
        names = {name: name for name in person.former_names}
        if not names:
            return []
        box = drop_down("former", self.units(260), names, person.former_names[0], lambda _: None)
        verb = self.tr_("people.page.split")
        split = button("split", verb, lambda: self._split(box.currentData()))
        return [self._line("former_names", box, split)]

    def _computers(self) -> QWidget:
        return self.card(self.row(*map(self._level, LEVELS), gap=12), margin=12)

    def _level(self, level: str) -> Part:
        tr = self.tr_
        faces = [computer_face(level, number) for number in range(len(FACES.levels[level]))]
        portraits = [self.picture(FaceArt(face), 32, 32) for face in faces]
        for portrait, face in zip(portraits, faces, strict=True):
            portrait.setToolTip(tr(f"people.level.{level}.character", animal=face.animal))
        words = Label(
            tr(f"people.level.{level}.strength"), 13, PALETTE.faint_ink, "left", wrap=True
        )
        return self.stack(
            label(tr("people.computer", level=level), "heading"),
            self.row(*portraits, None, gap=3),
            self.picture(words, (self.content_width - 36) // len(LEVELS) - 12, 52),
            gap=3,
        )

    def _show(self, index: QModelIndex) -> None:
        """Only the editor is made anew, so that the list stays where it is scrolled to."""
        if not index.isValid():
            return
        self._shown = index.data()
        item = self._cards.takeAt(1)
        if item is not None and (old := item.widget()) is not None:
            old.hide()
            old.setParent(None)
            old.deleteLater()
        self._cards.addWidget(self._editor(self._person()))

    def _change(self, edit: Callable[[People], People], show: str = "") -> bool:
        """A refusal leaves the page as it is, with what has been typed."""
        shown = self._person()
        try:
            self._people.change(edit)
        except InputError as error:
            self.shell.notice.tell(self.tr_.error(error))
            return False
        self.shell.notice.hide()
        self._shown = show or (shown.name if shown else "")
        self.rebuild()
        return True

    def _add(self, name: str) -> None:
        self._change(lambda people: people.added(name), name)

    def _rename(self, person: Person, name: str) -> None:
        self._change(lambda people: people.renamed(person.name, name), name)

    def _split(self, former_name: str) -> None:
        self._change(lambda people: people.split(former_name), former_name)

    def _merge(self, person: Person, other: str) -> None:
        other_shown, name = shown_names([other, person.name])
        told = self.tr_("people.page.merged", other=other_shown, name=name)
        self._change_with_undo(lambda people: people.merged(other, into=person.name), told)

    def _remove(self, person: Person) -> None:
        told = self.tr_("people.page.removed", name=shown_names([person.name])[0])
        self._change_with_undo(lambda people: people.without(person.name), told)

    def _change_with_undo(self, edit: Callable[[People], People], told: str) -> None:
        shell, model, tr = self.shell, self._people, self.tr_
        model.reload()
        before = model.known
        if not self._change(edit):
            return
        after = model.known

        def undo() -> None:  # the page may be gone by then
            try:
                model.change(lambda people: people.reverted(after, before))
            except InputError as error:
                shell.notice.tell(tr.error(error))
            else:
                shell.notice.hide()
            shell.rebuild_page()

        shell.notice.tell(told, True, (tr("people.page.undo"), undo))
