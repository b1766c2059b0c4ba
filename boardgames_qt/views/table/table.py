"""What a game writes to have a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, ClassVar, Generic

from msgspec import Struct
from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.session import AnySession, Session
from boardgames_qt.bindings.zone_model import R, ZoneModel
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.views.table.arts import ButtonFace, Panel
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.theme import Palette


class Button(Struct):
    """For the prompt bar: only for what has no piece to move. Enter presses the primary one."""

    id: str
    text: str
    action: Callable[[], object]
    primary: bool = False


class Table(QObject, Generic[S]):
    """Lays out sprites from its zones, and turns gestures into moves.

    The sprites are a function of the zones' rows and of the table's *draft*: what the player has
    chosen but not yet submitted. They are arranged again when a zone signals a change, and when
    the table calls `redraw`.
    """

    palette: ClassVar[Palette]
    cloth: ClassVar[Art]

    outdated = Signal()
    objected = Signal(object)  # Objection

    def __init__(self, session: Session[S]) -> None:
        super().__init__()
        self.session = session
        self.zones: list[ZoneModel[Any]] = []
        self._is_outdated = False
        self._context = self._read_context()
        session.changed.connect(self._refresh)

    def arrange(self, area: QRectF) -> Iterable[Sprite]:
        """Everything below the prompt bar. `area` is at least 1350 by 656."""
        raise NotImplementedError

    def log_area(self) -> QRectF | None:
        """Where the last `arrange` left room for the log. It can always be opened as a drawer."""
        return None

    def prompt(self) -> str:
        """What the person at the screen must do. Asked only while they have a decision."""
        assert self.session.decision is not None
        return self.tr_.prompt(self.session.decision)

    def buttons(self) -> list[Button]:
        """Asked only while the person at the screen has a decision."""
        return []

    def foremost_action(self) -> Callable[[], object] | None:
        """What Enter does in place of the primary button, such as closing an announcement."""
        return None

    def follow(self, events: list[Event]) -> None:
        """The view has changed, by a move, an undo or a new viewer. Drop the outdated draft."""

    def escape(self) -> None:
        """Esc with nothing in the hand: close the top panel, or else give up the draft."""

    def scroll(self, point: QPointF, notches: int) -> None:
        """The wheel, with nothing in the hand; downward is positive."""

    def type_key(self, event: QKeyEvent) -> bool:
        """Take a key before the table's usual keys do, as for a search box."""
        return False

    def source_of(self, piece: Sprite) -> QRectF | None:
        """Where a piece that was not on the table flies in from; by default it fades in."""
        return None

    def destination_of(self, piece: Sprite) -> QRectF | None:
        return None

    def result_notes(self) -> list[str]:
        """Lines for the results page, beyond the scores and their parts."""
        return []

    @property
    def tr_(self) -> Narrator:  # QObject has a `tr` already
        return self.session.narrator

    def zone(self, feed: Callable[[S], Iterable[R]]) -> ZoneModel[R]:
        """A new item model, kept up to date from the session's view."""
        model = ZoneModel(lambda: feed(self.session.view), self)
        for signal in (model.rowsInserted, model.rowsRemoved, model.rowsMoved, model.dataChanged):
            signal.connect(self._note_zone_change)
        self.zones.append(model)
        return model

    def redraw(self) -> None:
        self.outdated.emit()

    def objection(self, refusal: Refusal) -> Objection:
        return Objection(self.tr_.refusal(refusal), refusal.marks)

    def object_to(self, refusal: Refusal) -> None:
        self.objected.emit(self.objection(refusal))

    def submit(self, *moves: Move) -> bool:
        """Make the moves in turn, up to the first that is refused, which is explained."""
        for move in moves:
            if refusal := self.session.submit(move):
                self.object_to(refusal)
                return False
        return True

    def sheet(
        self, id_: str, rect: QRectF, z: float, title: str, close: Callable[[], object]
    ) -> list[Sprite]:
        """A pop-up panel with a close button. Put its content between z + 1 and z + 50."""
        corner = QRectF(rect.right() - 34, rect.y() + 6, 28, 28)
        cross = ButtonFace(self.palette, icon="close")
        return [
            Sprite(id_, Panel(self.palette, title, raised=True), rect, z, solid=True),
            Sprite(f"{id_}:close", cross, corner, z + 60, tip=self.tr_("table.close"), click=close),
        ]

    def _note_zone_change(self) -> None:
        self._is_outdated = True

    def _read_context(self) -> object:
        """What the sprites depend on besides the zones."""
        session = self.session
        return session.viewer, session.seat, session.narrator, len(session.match.steps)

    def _refresh(self, events: list[Event]) -> None:
        # All zones first, so that a piece that changes zone is seen to move.
        for model in self.zones:
            model.refresh()
        context, self._context = self._context, self._read_context()
        if self._is_outdated or context != self._context:
            self._is_outdated = False
            self.follow(events)
            self.redraw()


AnyTable = Table[Any]


def has_table(game: str) -> bool:
    return (DATA / "i18n" / "en" / f"{game}_help.yaml").exists()


def table_for(session: AnySession) -> AnyTable:
    """A game's `views` package offers its table class as `TABLE`."""
    table: AnyTable = import_module(f"boardgames_qt.views.{session.setup.game}").TABLE(session)
    return table
