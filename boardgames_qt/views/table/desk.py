"""Anything with pieces to handle: a game's table, or a board to set up freely."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table.sheets import sheet_frame
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.theme import Palette


class Button(Struct):
    """For the prompt bar: only for what has no piece to move. Enter presses the primary one."""

    id: str
    text: str
    action: Callable[[], object]
    primary: bool = False


class Desk(QObject):
    """Lays out sprites, and lays them out again when it calls `redraw`."""

    palette: ClassVar[Palette]
    cloth: ClassVar[Art]

    outdated = Signal()
    objected = Signal(object)  # Objection

    @property
    def tr_(self) -> Narrator:  # QObject has a `tr` already
        raise NotImplementedError

    def title(self) -> str:
        """What a screen reader calls the whole."""
        raise NotImplementedError

    def arrange(self, area: QRectF) -> Iterable[Sprite]:
        """Everything below the prompt bar. `area` is at least 1350 by 656."""
        raise NotImplementedError

    def foremost_action(self) -> Callable[[], object] | None:
        """What Enter does in place of the primary button, such as closing an announcement."""
        return None

    def is_playable(self, sprite: Sprite) -> bool:
        """Whether a move could start from it now. The keyboard goes to those first."""
        return False

    def is_available(self, sprite: Sprite) -> bool:
        """Whether a screen reader should say that it can be used now."""
        return self.is_playable(sprite)

    def kept_in_sight(self) -> list[QRectF]:
        """What a pop-up should not cover."""
        return []

    def escape(self) -> None:
        """Esc with nothing in the hand: close the top panel, or else give up the draft."""

    def scroll(self, point: QPointF, notches: int) -> None:
        """The wheel, with nothing in the hand; downward is positive."""

    def type_key(self, event: QKeyEvent) -> bool:
        """Take a key before the table's usual keys do, as for a search box."""
        return False

    def foreseen(self) -> Iterable[Sprite]:
        """What a pick-up may bring forward, to be drawn ahead while nothing else happens."""
        return ()

    def takes_text(self) -> bool:
        """Whether a text box is open, so that an input method may compose for it."""
        return False

    def type_text(self, text: str, composing: str) -> None:
        """From an input method: finished text, and the syllable that is still being composed."""

    def source_of(self, piece: Sprite) -> QRectF | None:
        """Where a piece that was not on the table flies in from; by default it fades in."""
        return None

    def destination_of(self, piece: Sprite) -> QRectF | None:
        return None

    def redraw(self) -> None:
        self.outdated.emit()

    def sheet(
        self, id_: str, rect: QRectF, z: float, title: str, close: Callable[[], object]
    ) -> list[Sprite]:
        return sheet_frame(id_, rect, z, title, close, self.palette, self.tr_)
