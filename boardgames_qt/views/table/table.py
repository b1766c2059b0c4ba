"""What a game writes to have a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from itertools import chain
from typing import Any, Generic

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import AnySession, Session
from boardgames_qt.bindings.zone_model import R, ZoneModel
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button, Desk
from boardgames_qt.views.table.layout import around, fitted
from boardgames_qt.views.table.sprite import Sprite


class Table(Desk, Generic[S]):
    """Lays out sprites from its zones, and turns gestures into moves.

    The sprites are a function of the zones' rows and of the table's *draft*: what the player has
    chosen but not yet submitted. They are arranged again when a zone signals a change, and when
    the table calls `redraw`.
    """

    def __init__(self, session: Session[S]) -> None:
        super().__init__()
        self.session = session
        self.zones: list[ZoneModel[Any]] = []
        self._is_outdated = False
        self._context = self._read_context()
        session.changed.connect(self._refresh)

    def log_area(self) -> QRectF | None:
        """Where the last `arrange` left room for the log. It can always be opened as a drawer."""
        return None

    def is_playable(self, sprite: Sprite) -> bool:
        # An id may qualify the piece's own name, as in `shape:kiosk`.
        decision, names = self.session.decision, {sprite.id.rpartition(":")[2], *sprite.marks}
        if decision is None or not sprite.is_operable:
            return False
        moves = (*decision.moves, *(selection.move for selection in decision.selections))
        named = (name for move in moves for name in (move.piece, *move.picks))
        options = (name for selection in decision.selections for name in selection.options)
        return not names.isdisjoint(chain(named, options))

    def part_name(self, part: str) -> str | None:
        """For the results page; None for a part that this game's options leave out."""
        return self.tr_.part(part)

    def note_area(self, area: QRectF) -> QRectF:
        """Where a hint or a guide's step hides least. It starts at the top, as tall as it needs."""
        return self.log_area() or area.adjusted(area.width() - 340, 0, 0, 0)

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        """Advice made visible. `moves` start with one that is legal now; `sprites` are the table.

        By default, that move's piece is shown on the sprite named or marked as its place.
        """
        move = moves[0]
        piece, place = (
            next((s for s in sprites if name and (name == s.id or name in s.marks)), None)
            for name in (move.piece, move.place)
        )
        if piece is not None and place is not None:
            spot = fitted(place.rect, piece.rect.width() / piece.rect.height())
            spot = min(
                spot,
                around(spot.center(), piece.rect.width(), piece.rect.height()),
                key=QRectF.width,
            )
            yield Sprite("advised", piece.art, spot, place.z + 20, opacity=0.7)

    def marks_of(self, event: Event) -> tuple[str, ...]:
        """The sprites to light for an event, if the model's marks alone do not tell whose."""
        return event.marks

    def prompt(self) -> str:
        """What the person at the screen must do. Asked only while they have a decision."""
        assert self.session.decision is not None
        return self.tr_.prompt(self.session.decision)

    def buttons(self) -> list[Button]:
        """Asked only while the person at the screen has a decision."""
        return []

    def follow(self, events: list[Event]) -> None:
        """The view has changed, by a move, an undo or a new viewer. Drop the outdated draft."""

    def solo_rating(self, final: S) -> str:
        """A few words to stand beside the total of any finished solo game."""
        return ""

    def result_notes(self) -> list[str]:
        """Lines for the results page, beyond the scores and their parts."""
        return []

    @property
    def tr_(self) -> Narrator:
        return self.session.narrator

    def zone(self, feed: Callable[[S], Iterable[R]]) -> ZoneModel[R]:
        """A new item model, kept up to date from the session's view."""
        model = ZoneModel(lambda: feed(self.session.view), self)
        for signal in (model.rowsInserted, model.rowsRemoved, model.rowsMoved, model.dataChanged):
            signal.connect(self._note_zone_change)
        self.zones.append(model)
        return model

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


def table_for(session: AnySession) -> AnyTable:
    """A game's `views` package offers its table class as `TABLE`."""
    table: AnyTable = import_module(f"boardgames_qt.views.{session.setup.game}").TABLE(session)
    return table
