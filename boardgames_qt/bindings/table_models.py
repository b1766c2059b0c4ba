"""The item models of one table: those that every game has, and the zones that a game adds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.sight import SeenHistory, Sight
from boardgames_qt.bindings.zone_model import R, WordedRow, ZoneModel
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Event

_FRAME_MS = 16


class Seating(WordedRow, frozen=True):
    seat: int  # whose board is in front
    viewer: int | None  # whose secrets may be shown
    is_over: bool
    is_face_down: bool
    is_played_out: bool = False

    def name(self, tr: Narrator) -> str:
        return tr.names[self.seat]


class OpenDecision(WordedRow, frozen=True):
    decision: Decision

    def name(self, tr: Narrator) -> str:
        return tr.prompt(self.decision)


class Happening(WordedRow, frozen=True):
    event: Event

    def name(self, tr: Narrator) -> str:
        return tr.event(self.event)


def happenings(events: Iterable[Event]) -> list[Happening]:
    return [Happening(str(number), event) for number, event in enumerate(events)]


def _seating(sight: Sight[Any]) -> Iterator[Seating]:
    yield Seating(
        "seating", sight.seat, sight.viewer, sight.is_over, sight.is_face_down, sight.is_played_out
    )


def _open_decision(sight: Sight[Any]) -> Iterator[OpenDecision]:
    if sight.decision is not None:
        yield OpenDecision("decision", sight.decision)


class TableModels(QObject, Generic[S]):
    """Refreshes every model together, so that a piece that changes zone is seen to move."""

    about_to_refresh = Signal()  # `sight` is new, and the rows are not yet
    refreshed = Signal(list)  # the events that led here, if any
    turned_over = Signal()  # the rows have followed a peek, which leaves the draft alone

    def __init__(self, session: Session[S], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._history = SeenHistory()
        self._narrator = session.narrator
        self.seats = range(len(session.setup.seats))
        self.sight = self._look()
        self.zones: list[ZoneModel[Any]] = []
        self._fixed_zones: list[ZoneModel[Any]] = []
        self.seating = self.zone(_seating)
        self.decision = self.zone(_open_decision)
        self.recent = self.zone(lambda sight: happenings(sight.recent))
        self._unannounced: list[Event] | None = None  # while `refreshed` is still to come
        self._is_put_off = False
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self.finish_refresh)
        session.changed.connect(self._refresh)
        session.turned_over.connect(self._turn_over)

    def zone(self, feed: Callable[[Sight[S]], Iterable[R]]) -> ZoneModel[R]:
        model = ZoneModel(lambda: feed(self.sight), self, self._narrator)
        self.zones.append(model)
        return model

    def fixed_zone(self, rows: Sequence[R]) -> ZoneModel[R]:
        """One that no move changes, such as a list of every card."""
        model = ZoneModel(lambda: rows, self, self._narrator)
        self._fixed_zones.append(model)
        return model

    def seat_zones(self, feed: Callable[[Sight[S], int], Iterable[R]]) -> list[ZoneModel[R]]:
        """One zone for each seat."""

        def zone_of(seat: int) -> ZoneModel[R]:
            return self.zone(lambda sight: feed(sight, seat))

        return [zone_of(seat) for seat in self.seats]

    def home_zone(self, feed: Callable[[Sight[S], int], Iterable[R]]) -> ZoneModel[R]:
        """One zone for whichever seat is in front."""
        return self.zone(lambda sight: feed(sight, sight.seat))

    def finish_in_next_frame(self) -> None:
        """Called on `about_to_refresh`, this puts off `refreshed`, and so half of the work."""
        self._is_put_off = True

    def finish_refresh(self) -> None:
        """Signal `refreshed` now, if it was put off."""
        self._next_frame.stop()
        if self._unannounced is not None:
            events = self._unannounced
            self._unannounced = None
            self.refreshed.emit(events)

    def _look(self) -> Sight[S]:
        session = self._session
        return Sight(
            view=session.view,
            seat=session.seat,
            viewer=session.viewer,
            is_curtained=session.is_curtained,
            deciding_seat=session.deciding_seat,
            decision=session.decision,
            history=self._history.of(session.match.steps, session.reader),
            recent=session.recent_events(),
            has_moved_on=session.has_moved_on,
            is_face_down=session.is_face_down,
            open_views=session.open_views(),
            winners=session.match.winners(),
            is_cut_short=session.match.is_cut_short,
        )

    def _turn_over(self) -> None:
        self.finish_refresh()
        self.sight = self._look()
        for model in self.zones:
            model.refresh()
        self.turned_over.emit()

    def _refresh(self, events: list[Event]) -> None:
        earlier_events = self._unannounced or []
        self._unannounced = None  # the rows are about to be out of step
        self._is_put_off = False
        self.sight = self._look()
        self.about_to_refresh.emit()
        for model in self.zones:
            model.refresh()
        if self._narrator is not self._session.narrator:
            self._narrator = self._session.narrator
            for model in (*self.zones, *self._fixed_zones):
                model.retranslate(self._narrator)
        self._unannounced = [*earlier_events, *events]
        if not self._is_put_off:
            self.finish_refresh()
        elif not self._next_frame.isActive():
            self._next_frame.start()
