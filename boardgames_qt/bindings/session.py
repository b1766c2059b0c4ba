"""The running match as a QObject: whose view is shown, the curtain, and the computer's turns."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.preferences import HOT_SEAT
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.bot import Bot, BotError, IllegalMove, name_of
from boardgames_qt.bots.levels import bots_of, question_for
from boardgames_qt.models.core.aids import ALL_AIDS, Aids
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.looks import seat_looks
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.setup import Seat, seat_names
from boardgames_qt.models.core.values import Event, Move, Refusal

BOT_PACE_MS = 650  # the least time between a move that shows and the computer's next
BOT_TIME_CAP_SECONDS = 12  # a safety net on a slow machine; a level is a fixed amount of search
AUTOPILOT_LEVEL = "easy"


def _people_among(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_human]


class Session(QObject, Generic[S]):
    """All that a table may know comes from here, and all that it does goes through `submit`."""

    recorded = Signal()  # the match moved on or back: time to save
    changed = Signal(list)  # there is a new `view`; the events that led to it, if any
    turned_over = Signal()  # a hand went face up or down: a new `view` of the same moment
    bot_failed = Signal()
    own_bot_failed = Signal(object)  # BotError

    def __init__(self, match: Match[S], settings: Settings, bots: BotProcess) -> None:
        super().__init__()
        self.match, self.rules, self.setup = match, match.rules, match.setup
        self.settings = settings
        self._humans = _people_among(match.seats)
        starters = _people_among(self.setup.seats)
        self.seat = (self._humans or starters or [0])[0]  # whose board is in front
        # Once the others have left, they may still be looking until the last person asks to see.
        self._is_alone = 1 in (len(self._humans), len(starters))
        self.viewer: int | None = None  # whose secrets may be shown
        self.curtain_for: int | None = None  # whose secrets are covered until they ask for them
        self._has_viewer_asked = False
        self._hot_seat = settings.chosen(HOT_SEAT)
        self._public_decision: Decision | None = None
        self.has_moved_on = False  # the last change was a move, which need not have events
        self.gate: Callable[[Move], Refusal | None] = lambda move: None  # a guide's further say
        self.is_on_autopilot = False  # the computer plays the people's seats too, without pause
        self._bots, self._running = bots, False
        self.own_bots: Mapping[int, Bot] = {}  # by seat; they must pickle
        self._bot_move: Move | None = None  # thought out, and waiting to be played
        self._is_held = False
        self._since_shown = QElapsedTimer()
        self._since_shown.start()
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._play_bot_move)
        self._choose_viewer()
        self._take_view()
        self.narrator = self._narrator()
        settings.language_changed.connect(self._retranslate)
        settings.people.changed.connect(self._retranslate)
        settings.preference_changed.connect(self._follow_figure_settings)
        settings.preference_changed.connect(self._follow_hot_seat_setting)

    def resume(self) -> None:
        """Let the computer play. It waits while the table is out of sight."""
        if not self._running:
            self._running = True
            self._bots.answered.connect(self._on_bot_answer)
            self._bots.failed.connect(self._on_bot_failure)
            if len(self._humans) < len(self.setup.seats):
                self._bots.start()
            self._ask_bot()

    def pause(self) -> None:
        if self._running:
            self._running = False
            self._bots.answered.disconnect(self._on_bot_answer)
            self._bots.failed.disconnect(self._on_bot_failure)
            self._cancel_bot()

    def hold(self, is_held: bool) -> None:
        """Keep back the computer's next move while somebody reads. The autopilot does not wait."""
        if is_held != self._is_held:
            self._is_held = is_held
            self._time_bot_move()

    @property
    def has_people(self) -> bool:
        return bool(self._humans)

    @property
    def deciding_seat(self) -> int | None:
        return self.match.decision.seat if self.match.decision else None

    @property
    def decision(self) -> Decision | None:
        """The open decision, if it is for the person at the screen, as far as it may be shown."""
        if self.is_face_down:
            return self._public_decision
        is_theirs = self.deciding_seat == self.viewer and not self.is_on_autopilot
        has_left = any(gone.seat == self.viewer for gone in self.match.departures)
        return self.match.decision if is_theirs and not has_left else None

    @property
    def is_watched(self) -> bool:
        """Whether other people see the turn, so that a hand shows only for a peek."""
        return self.has_people and not self._is_alone and self._hot_seat == "watching"

    @property
    def is_face_down(self) -> bool:
        return self.curtain_for is not None and self.is_watched

    @property
    def is_curtained(self) -> bool:
        return self.curtain_for is not None and not self.is_watched

    def open_views(self) -> dict[int, S]:
        """What each of the other people knows, if they play with open hands."""
        others = (seat for seat in self._humans if seat != self.viewer)
        return {seat: self.match.view(seat) for seat in others if self._hot_seat == "open"}

    def set_autopilot(self, on: bool) -> None:
        if on != self.is_on_autopilot:
            self.is_on_autopilot = on
            self._cancel_bot()
            self._choose_viewer()
            self._publish(None)  # the open decision has changed hands
            self._ask_bot()

    def check(self, move: Move) -> Refusal | None:
        if self._public_decision is not None and self._public_decision.allows(move):
            return None
        return self.refusal_to_act() or self.rules.check(self.view, move)

    def refusal_to_act(self) -> Refusal | None:
        if self.match.finished:
            return Refusal("game_over")
        return None if self.decision else Refusal("not_your_turn")

    def preview(self, move: Move) -> S:
        return self.rules.preview(self.view, move)

    def submit(self, move: Move) -> Refusal | None:
        if not self.is_face_down:
            refusal = self.check(move)
        elif self.rules.check(self.match.state, move):
            refusal = self.check(move) or Refusal("face_down")  # the true reason is a secret
        else:
            refusal = None
        return refusal or self.gate(move) or self._record(self.match.submit(move))

    @property
    def can_undo(self) -> bool:
        return self.decision is not None and self.match.can_undo

    @property
    def can_redo(self) -> bool:
        return self.decision is not None and self.match.can_redo

    @property
    def can_take_back(self) -> bool:
        return self.match.can_take_back and not self.can_undo

    def undo(self) -> None:
        if self.can_undo:
            self.match.undo()
            self._record(None)

    def redo(self) -> None:
        if self.can_redo:
            self._record(self.match.redo())

    def take_back(self) -> None:
        if self.can_take_back:
            self.match.take_back()
            self._record(None)

    def resign(self, seat: int) -> Refusal | None:
        return self.match.resign(seat) or self._follow_departure()

    def hand_over(self, seat: int, level: str) -> Refusal | None:
        if level not in bots_of(self.setup.game):
            return Refusal("not_now")
        return self.match.hand_over(seat, level) or self._follow_departure()

    def _follow_departure(self) -> Refusal | None:
        self._humans = _people_among(self.match.seats)
        if self._humans and self.seat not in self._humans:
            self.seat = self._humans[0]
        self._has_viewer_asked = False
        self.narrator = self._narrator()
        return self._record(None)

    def lift_curtain(self) -> None:
        """Show the deciding person their secrets, until somebody else must decide."""
        if self.curtain_for is None:
            return
        self.viewer = self.curtain_for
        self.curtain_for = None
        self._has_viewer_asked = True
        self._is_alone = len(self._humans) == 1
        if self.is_watched:
            self._turn_over()
        else:
            self._publish(None)

    def turn_face_down(self) -> None:
        if self.is_watched and self._has_viewer_asked:
            self._has_viewer_asked = False
            self._choose_viewer()
            self._turn_over()

    def recent_events(self) -> list[Event]:
        """What has happened since the seat in front last acted, not by its doing; oldest first."""
        events: list[Event] = []
        for step in reversed(self.match.steps[-200:]):
            is_own = step.seat == self.seat
            events[:0] = (e for e in step.events if not is_own or e.seat != self.seat)
            if is_own:
                break
        return self._as_read(events)

    def log(self) -> list[Event]:
        return list(self.match.log(self.reader))

    @property
    def reader(self) -> int | None:
        """Whose secret events show: in hot seat, only where the others must be looking away."""
        if self.viewer is None or self._is_alone or not self._humans:
            return self.viewer
        is_private = not self.is_watched and self.rules.has_secrets(self.view, self.viewer)
        return self.viewer if is_private else None

    def _as_read(self, events: list[Event]) -> list[Event]:
        reader = self.reader
        return [event.as_seen_by(reader) for event in events]

    def _record(self, outcome: list[Event] | Refusal | None) -> Refusal | None:
        """`outcome` is a move's, or None for a step back."""
        if isinstance(outcome, Refusal):
            return outcome
        self._cancel_bot()
        self._choose_viewer()
        if self._aids() != self.narrator.aids:  # the end shows everything
            self.narrator = self._narrator()
        self.recorded.emit()
        self._publish(outcome)
        if outcome:
            self._since_shown.restart()
        self._ask_bot()
        return None

    def _publish(self, events: list[Event] | None) -> None:
        self._take_view()
        self.has_moved_on = events is not None
        self.changed.emit(self._as_read(events or []))

    def _turn_over(self) -> None:
        self._take_view()
        self.turned_over.emit()

    def _take_view(self) -> None:
        self.view: S = self.match.view(self.viewer)
        self._public_decision = self.rules.public_decision(self.view) if self.is_face_down else None

    def _follow_hot_seat_setting(self) -> None:
        if self._hot_seat != self.settings.chosen(HOT_SEAT):
            self._hot_seat = self.settings.chosen(HOT_SEAT)
            self._has_viewer_asked = False
            self._choose_viewer()
            self._publish(None)

    def _choose_viewer(self) -> None:
        """In hot seat, secrets show only from being asked for until somebody else must decide."""
        if self._is_alone:
            self.viewer = self.seat
            return
        seat = self.deciding_seat
        if self._has_viewer_asked and seat == self.viewer and not self.is_on_autopilot:
            return
        self.viewer = self.curtain_for = None
        self._has_viewer_asked = False
        if seat is not None and seat in self._humans:
            self.seat = seat
        if self._hot_seat == "open":
            self.viewer = self.seat
        elif seat != self.seat or seat not in self._humans:
            return
        elif not self.rules.has_secrets(self.match.state, self.seat):
            self.viewer = seat
        elif not self.is_on_autopilot:
            self.curtain_for = seat

    def _narrator(self) -> Narrator:
        people, seats = self.settings.people.known, self.setup.seats
        names = seat_names(people.under_present_names(seats), self.settings.translator())
        looks = seat_looks(people.faces(seats))
        departures = self.match.departures
        # The computer never plays for the one whose resignation ends the game.
        for gone in departures[:-1] if self.match.is_cut_short else departures:
            looks[gone.seat] = looks[gone.seat].taken_over()
        offset = self.settings.score_offset(self.setup.game)
        return Narrator(self.settings.language, self.rules, names, offset, looks, self._aids())

    def _aids(self) -> Aids:
        shows_all = self.match.finished or "lesson" in self.match.practice
        return ALL_AIDS if shows_all else self.settings.aids

    def _follow_figure_settings(self) -> None:
        offset = self.settings.score_offset(self.setup.game)
        if offset != self.narrator.score_offset or self._aids() != self.narrator.aids:
            self._retranslate()

    def _retranslate(self) -> None:
        self.narrator = self._narrator()
        self._publish(None)

    def _ask_bot(self) -> None:
        seat = self.deciding_seat
        is_human = seat in self._humans
        if self._running and seat is not None and (self.is_on_autopilot or not is_human):
            level = AUTOPILOT_LEVEL if is_human else None
            own_bot = self.own_bots.get(seat)
            self._bots.ask(question_for(self.match, level, BOT_TIME_CAP_SECONDS, own_bot))

    def _cancel_bot(self) -> None:
        self._pace.stop()
        self._bot_move = None
        self._bots.cancel()

    def _on_bot_answer(self, answer: Move | BotError) -> None:
        if isinstance(answer, BotError):
            self._on_own_bot_failure(answer)
            return
        self._bot_move = answer
        self._time_bot_move()

    def _time_bot_move(self) -> None:
        if self._bot_move is None or (self._is_held and not self.is_on_autopilot):
            self._pace.stop()
            return
        pause = 0 if self.is_on_autopilot else self.settings.duration(BOT_PACE_MS)
        self._pace.start(max(pause - self._since_shown.elapsed(), 0))

    def _play_bot_move(self) -> None:
        move, seat = self._bot_move, self.deciding_seat
        assert move is not None and seat is not None
        refusal = self._record(self.match.submit(move))
        if refusal and seat in self.own_bots:
            name = name_of(self.own_bots[seat])
            self._on_own_bot_failure(IllegalMove(name, seat, move, refusal, self.setup))
        elif refusal:
            self._on_bot_failure(f"{move}: {refusal}")

    def _on_bot_failure(self, cause: str) -> None:
        self.bot_failed.emit()
        self._move_at_random(cause)

    def _on_own_bot_failure(self, error: BotError) -> None:
        self.own_bot_failed.emit(error)
        self._move_at_random(f"{error}\n{error.trace}")

    def _move_at_random(self, cause: str) -> None:
        """A broken bot must not strand the game."""
        logging.getLogger(__name__).error("A computer player failed: %s", cause)
        self._on_bot_answer(question_for(self.match, "random").answer())


AnySession = Session[Any]
