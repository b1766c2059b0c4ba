"""What a game writes to have a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.journal_models import JournalModels
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.table_models import TableModels
from boardgames_qt.bindings.zone_model import R, ZoneModel
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.views.table.accounts import Accounts
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.desk import Button, Desk
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.face_down import NOTICE, SecretPlace
from boardgames_qt.views.table.layout import around, fitted
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.sheets import SheetStack
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.teller import Teller
from boardgames_qt.views.table.watched import Watched

T = TypeVar("T")


class Table(Desk, Generic[S]):
    """Places a game's regions by the window's size, and words the prompt bar.

    `arrange` is called after every move and every change of the draft. That is cheap, since a
    region keeps its sprites until its own models signal.
    """

    teller = Teller()
    has_final_sheet = False  # it puts up a sheet of its own to count out the final score

    def __init__(self, session: Session[S]) -> None:
        super().__init__()
        self.session = session
        self.item_models = TableModels(session, self)
        self.controls = Controls(session, self.objection, self.objected.emit)
        # A seat's number stands for the sheet that enlarges its board.
        self.sheets: SheetStack[Any] = SheetStack(self)
        self._open_decision = Rows(self.item_models.decision)
        self._recent = Rows(self.item_models.recent)
        self._is_refreshing = False
        self.sheets.changed.connect(self.redraw)
        self.item_models.about_to_refresh.connect(self._begin_refresh)
        self.item_models.refreshed.connect(self._end_refresh)

    def title(self) -> str:
        return self.tr_("spoken.table", game=self.session.setup.game)

    def log_area(self) -> QRectF | None:
        """Where the last `arrange` left room for the journal: the note, the recap and the log."""
        return None

    def kept_in_sight(self) -> list[QRectF]:
        """The journal, to which a game adds its score."""
        journal = self.log_area()
        return [] if journal is None else [journal]

    @cached_property
    def journal(self) -> JournalModels:
        models = JournalModels(self.session, self.teller, self)
        self.item_models.about_to_refresh.connect(models.refresh)
        return models

    @cached_property
    def accounts(self) -> Accounts:
        return Accounts(self.teller, self.words)

    def end_of_reading(self) -> Callable[[], object] | None:
        """What puts away the panel that is being read, if one is. The computer waits for it."""
        is_up = self.sheets.announcement is not None or self.sheets.opened is not None
        return self.sheets.close_top if is_up else None

    def is_playable(self, sprite: Sprite) -> bool:
        # An id may qualify the piece's own name, as in `shape:kiosk`.
        names = {sprite.id.rpartition(":")[2], *sprite.marks}
        decision = self.decision
        if decision is None or not sprite.is_operable:
            return False
        if sprite.id.startswith(NOTICE):
            return decision.count() == 0  # every answer is among the cards that lie face down
        moves = (*decision.moves, *(selection.move for selection in decision.selections))
        named = (name for move in moves for name in (move.piece, *move.picks))
        options = (name for selection in decision.selections for name in selection.options)
        return not names.isdisjoint(chain(named, options))

    def secret_places(self) -> list[SecretPlace]:
        """Where the seat in front has secret cards just now, face up or down."""
        return []

    def is_picking_secrets(self) -> bool:
        """Whether the draft holds a secret card, which keeps a hand that is face up so."""
        return False

    def part_name(self, part: str) -> str | None:
        """For the results page; None for a part that this game's options leave out."""
        return self.tr_.part(part)

    def note_area(self, area: QRectF) -> QRectF:
        """The journal, or for a table without one, where a note hides least."""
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

    def entry(self) -> tuple[str, Entry] | None:
        """A search box that is open, and the id of the sprite that it lies on."""
        return None

    def marks_of(self, event: Event) -> tuple[str, ...]:
        """The sprites to light for an event, if the model's marks alone do not tell whose."""
        return event.marks

    def prompt(self) -> str:
        """What the person at the screen must do. Asked only while they have a decision."""
        return self._open_decision.only.name(self.tr_)

    def buttons(self) -> list[Button]:
        """Asked only while the person at the screen has a decision."""
        return []

    def drop_outdated_draft(self) -> None:
        """The view has changed, by a move, an undo or a new viewer, and the zones are about to."""

    def follow(self, events: list[Event]) -> None:
        """The zones have caught up with the view, and the table is about to be arranged."""

    def solo_rating(self, final: S) -> str:
        """A few words to stand beside the total of any finished solo game."""
        return ""

    def result_notes(self) -> list[str]:
        """Lines for the results page, beyond the scores and their parts."""
        return []

    @property
    def tr_(self) -> Narrator:
        return self.session.narrator

    def words(self) -> Narrator:
        return self.session.narrator

    @property
    def decision(self) -> Decision | None:
        """The open decision, if it is for the person at the screen."""
        row = self._open_decision.first
        return row.decision if row else None

    @property
    def rival_seats(self) -> list[int]:
        """Clockwise from the first person, so that the order holds while people take turns."""
        seats = list(self.item_models.seats)
        people = (seat for seat in seats if self.session.setup.seats[seat].is_human)
        first = next(people, 0)
        front = self.item_models.sight.seat
        return [seat for seat in seats[first:] + seats[:first] if seat != front]

    @property
    def zones(self) -> list[ZoneModel[Any]]:
        return self.item_models.zones

    def zone(self, feed: Callable[[S], Iterable[R]]) -> ZoneModel[R]:
        """A new item model that needs nothing but the view."""
        return self.item_models.zone(lambda sight: feed(sight.view))

    def recent_marks(self) -> list[str]:
        """What stays lit until the seat in front acts."""
        return [mark for row in self._recent for mark in self.marks_of(row.event)]

    def watched(self, value: T) -> Watched[T]:
        """Something that the player can choose, which redraws the table when it changes."""
        holder = Watched(value, self)
        holder.changed.connect(self.redraw)
        return holder

    def objection(self, refusal: Refusal) -> Objection:
        return Objection(self.tr_.refusal(refusal), refusal.marks, rule=refusal.rule)

    def object_to(self, refusal: Refusal) -> None:
        self.controls.object_to(refusal)

    def submit(self, *moves: Move) -> bool:
        return self.controls.submit(*moves)

    def escape(self) -> None:
        if not self.sheets.close_top():
            self.give_up()

    def give_up(self) -> None:
        """Esc with no sheet up: put back what was chosen."""

    def redraw(self) -> None:
        if not self._is_refreshing:
            super().redraw()

    def _begin_refresh(self) -> None:
        self._is_refreshing = True
        self.drop_outdated_draft()

    def _end_refresh(self, events: list[Event]) -> None:
        self.sheets.close(self.session.seat)  # the rival on it has come to the front
        self.follow(events)
        self._is_refreshing = False
        self.redraw()


AnyTable = Table[Any]
