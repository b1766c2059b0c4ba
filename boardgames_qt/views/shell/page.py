"""What the pages are built from. A page is built anew when the language or the scale changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.arts import Cloth, Label
from boardgames_qt.views.table.sprite import Art


class PageHost(Protocol):
    """What every page needs of the window. A page that needs more extends it."""

    settings: Settings
    scale: float

    def go_back(self) -> None: ...


Host = TypeVar("Host", bound=PageHost)
W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | None  # None is stretch


class ArtWidget(QWidget):
    def __init__(self, art: Art, scale: float, size: QSize) -> None:
        super().__init__()
        self._art, self._scale = art, scale
        self.setFixedSize(size * scale)

    def show_art(self, art: Art) -> None:
        self._art = art
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            self._art.paint(
                painter, QRectF(0, 0, self.width() / self._scale, self.height() / self._scale)
            )


def styled(widget: W, style: str) -> W:
    widget.setObjectName(style)
    return widget


def label(text: str, style: str = "", wrap: bool = False) -> QLabel:
    made = styled(QLabel(text, wordWrap=wrap), style)
    made.setTextFormat(Qt.TextFormat.PlainText)  # a name such as <b> stays text
    return made


def button(id_: str, text: str, action: Callable[[], object], primary: bool = False) -> QPushButton:
    made = styled(QPushButton(text.replace("&", "&&")), "primary" if primary else "")
    made.setProperty("id", id_)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(True)  # so that Enter presses the one with the focus
    made.clicked.connect(lambda: action())
    return made


class Page(QWidget, Generic[Host]):
    """Subclasses keep what the player has entered in fields of their own, and write `content`."""

    content_width = 900

    def __init__(self, window: Host) -> None:
        super().__init__()
        self.shell = window
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(self._scroll)

    def content(self) -> list[Part]:
        raise NotImplementedError

    def rebuild(self) -> None:
        focused = self.focusWidget()
        focus_id = focused.property("id") if focused else None
        self.tr_, self.scale = self.shell.settings.translator(), self.shell.scale
        body, column = styled(QWidget(), "body"), styled(QWidget(), "body")
        column.setFixedWidth(self.units(self.content_width))
        column.setLayout(self.stack(None, *self.content(), None, gap=14, margin=10))
        body.setLayout(self.row(None, column, None, gap=0))
        if old := self._scroll.takeWidget():
            old.deleteLater()  # not at once: its button may be what asked for this
        self._scroll.setWidget(body)
        self.setAccessibleName(self.title())
        (self.control(focus_id) or self.findChild(QPushButton, "primary") or self).setFocus()

    def title(self) -> str:
        heading = self._scroll.findChild(QLabel, "title")
        return heading.text() if heading else ""

    def showEvent(self, event: QShowEvent) -> None:
        if screen_reader.is_listening():  # once it is built, and the focus has moved
            QTimer.singleShot(0, self, self._announce_title)
        super().showEvent(event)

    def _announce_title(self) -> None:
        if self.isVisible():
            screen_reader.announce(self, self.title())

    def control(self, id_: str | None) -> QWidget | None:
        widgets = self.findChildren(QWidget) if id_ else []
        return next((widget for widget in widgets if widget.property("id") == id_), None)

    def date(self, seconds: float) -> str:
        moment = QDateTime.fromSecsSinceEpoch(int(seconds))
        return QLocale(self.tr_.language).toString(moment, self.tr_("shell.home.date_format"))

    def units(self, length: float) -> int:
        return round(length * self.scale)

    def _filled(
        self, box: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int
    ) -> QBoxLayout:
        box.setSpacing(self.units(gap))
        box.setContentsMargins(*[self.units(margin)] * 4)
        for part in parts:
            if part is None:
                box.addStretch(1)
            elif isinstance(part, QLayout):
                box.addLayout(part)
            else:
                box.addWidget(part)
        return box

    def row(self, *parts: Part, gap: int = 10, margin: int = 0) -> QBoxLayout:
        return self._filled(QHBoxLayout(), parts, gap, margin)

    def stack(self, *parts: Part, gap: int = 8, margin: int = 0) -> QBoxLayout:
        return self._filled(QVBoxLayout(), parts, gap, margin)

    def card(self, *parts: Part, gap: int = 8, margin: int = 16) -> QFrame:
        frame = styled(QFrame(), "card")
        frame.setLayout(self.stack(*parts, gap=gap, margin=margin))
        return frame

    def picture(self, art: Art, width: int, height: int) -> ArtWidget:
        made = ArtWidget(art, self.scale, QSize(width, height))
        if isinstance(art, Label):
            screen_reader.write_on(made, [art.text])
        return made

    def choices(
        self, id_: str, names: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> QBoxLayout:
        """A row of buttons of which one is down."""
        row = self.row(gap=6)
        group = QButtonGroup(row)
        for choice, name in names.items():
            option = button(f"{id_}:{choice}", name, partial(choose, choice))
            option.setCheckable(True)
            option.setChecked(choice == chosen)
            group.addButton(option)
            row.addWidget(option)
        return row

    def header(self, title: str) -> QBoxLayout:
        return self.row(
            label(title, "title"), None, button("back", self.tr_("shell.back"), self.shell.go_back)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.shell.go_back()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            Cloth(PALETTE, "motif.svg", self.units(120)).paint(painter, QRectF(self.rect()))
