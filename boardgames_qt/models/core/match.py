"""A game in progress: its state, its record of moves, and stepping back through them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, Literal

from msgspec import Struct

from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.departures import (
    STAND_IN,
    Departure,
    ends_the_game,
    resigned_seats,
    seats_after,
)
from boardgames_qt.models.core.rules import Rules, S
from boardgames_qt.models.core.setup import LEVELS, Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal

# Why a result is not quite a plain one. Take-backs have their own list.
Practice = Literal["branch", "lesson", "hints"]


class Step(Struct, frozen=True):
    """A move that somebody chose, with the events of the sole answers that followed it."""

    seat: int
    move: Move
    events: list[Event]


class Takeback(Struct, frozen=True, array_like=True):
    after_steps: int
    seat: int


class Match(Generic[S]):
    def __init__(self, rules: Rules[S], setup: Setup) -> None:
        self.rules, self.setup = rules, setup
        self.state, self.opening = rules.start(len(setup.seats), setup.options, setup.seed)
        self.steps: list[Step] = []
        self.takebacks: list[Takeback] = []
        self.departures: tuple[Departure, ...] = ()
        self.practice: set[Practice] = set()
        self.finished_at: int | None = None  # in Unix time; whoever keeps the game sets it
        self.decisions = 0  # answered here, sole answers included
        # The state before each of the latest steps. There may be fewer of these than of `steps`.
        self._earlier: list[S] = []
        self._undone: list[Move] = []
        self.last_move_tried: Move | None = None  # for an error report
        self.decision = self._run_to_decision(self.opening)

    def resume(self, state: S, opening: list[Event], steps: list[Step]) -> None:
        """Carry on from a snapshot whose steps cannot be replayed, and so cannot be undone."""
        self.state, self.opening, self.steps = state, opening, steps
        self._earlier, self._undone = [], []
        self.decision = self._run_to_decision(steps[-1].events if steps else opening)

    @property
    def finished(self) -> bool:
        return self.decision is None

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who plays each seat now; the set-up says who began."""
        return seats_after(self.setup.seats, self.departures)

    @property
    def is_cut_short(self) -> bool:
        """Whether a resignation ended it, so that the state is that of a game still running."""
        return ends_the_game(self.setup.seats, self.departures)

    def winners(self) -> list[int]:
        """None until it is finished, and nobody who has resigned."""
        if not self.finished:
            return []
        resigned = resigned_seats(self.departures)
        winners = [seat for seat in self.rules.winners(self.state) if seat not in resigned]
        if winners or not resigned:
            return winners
        ranks = {
            seat: (score.total, self.rules.tie_break(self.state, seat))
            for seat, score in enumerate(self.rules.scores(self.state))
            if seat not in resigned
        }
        return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]

    def resign(self, seat: int) -> Refusal | None:
        """At any moment. The seat comes last, and the computer plays it if the game goes on."""
        return self._leave(Departure(len(self.steps), seat, "resigned", STAND_IN))

    def hand_over(self, seat: int, level: str) -> Refusal | None:
        """At any moment. The computer plays the seat to the end, and may win."""
        return self._leave(Departure(len(self.steps), seat, "handed_over", level))

    def _leave(self, departure: Departure) -> Refusal | None:
        if self.finished:
            return Refusal("game_over")
        people = [index for index, seat in enumerate(self.seats) if seat.is_human]
        if departure.seat not in people or departure.level not in LEVELS:
            return Refusal("not_now")
        self._undone = []
        self.note_departures((*self.departures, departure))
        return None

    def note_departures(self, departures: tuple[Departure, ...]) -> None:
        """All that there have been. Nothing before the last can be undone or taken back."""
        self.departures = departures
        if self.is_cut_short:
            self.decision = None

    def view(self, seat: int | None) -> S:
        return self.rules.view(self.state, seat)

    def submit(self, move: Move) -> list[Event] | Refusal:
        if self.decision is None:
            return Refusal("game_over")
        if refusal := self.rules.check(self.state, move):
            return refusal
        before, self.last_move_tried = self.rules.copy(self.state), move
        try:
            events = self._make(self.decision.seat, move)
        except Exception:
            self.state = before  # a fault in the rules must not leave half a move to be saved
            raise
        self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
        self._earlier.append(before)
        return events

    def submit_for_good(self, move: Move) -> list[Event] | Refusal:
        """As `submit`, but quicker: no step so far can be stepped back to afterwards."""
        assert self.decision is not None
        self._earlier.clear()
        return self.rules.check(self.state, move) or self._make(self.decision.seat, move)

    def _make(self, seat: int, move: Move) -> list[Event]:
        events = self.rules.perform(self.state, move)
        self.decision = self._run_to_decision(events)
        self.decisions += 1
        self.steps.append(Step(seat, move, events))
        return events

    def _run_to_decision(self, events: list[Event]) -> Decision | None:
        while decision := self.rules.decision(self.state):
            sole = None if decision.ends_turn else decision.sole_move()
            if sole is None:
                break
            events += self.rules.perform(self.state, sole)
            self.decisions += 1
        return decision

    def log(self, seat: int | None) -> Iterator[Event]:
        """Everything that has happened, as that seat saw it."""
        for count, events in enumerate([self.opening, *(step.events for step in self.steps)]):
            for event in events:
                yield event.as_seen_by(seat)
            for takeback in self.takebacks:
                if takeback.after_steps == count:
                    yield Event("takeback", takeback.seat)
            for departure in self.departures:
                if departure.after_steps == count:
                    yield departure.event()

    @property
    def can_undo(self) -> bool:
        """Whether the deciding seat made the last step, and learnt nothing by it."""
        return (
            self._steps_within_reach() > 0
            and self.decision is not None
            and self.steps[-1].seat == self.decision.seat
            and self._earlier[-1].chance.reveals == self.state.chance.reveals
        )

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def can_take_back(self) -> bool:
        return self.setup.options.get("takeback") == "true" and self._steps_to_a_human() > 0

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self.steps[-1].move)
            self._step_back(1)

    def redo(self) -> list[Event] | Refusal:
        return self.submit(self._undone[-1]) if self._undone else Refusal("nothing_to_redo")

    def take_back(self) -> None:
        """Go back to a person's latest move, past reveals too. The same cards come again."""
        if self.can_take_back:
            count = self._steps_to_a_human()
            seat = self.steps[-count].seat
            self._undone = []
            self._step_back(count)
            self.takebacks.append(Takeback(len(self.steps), seat))

    def states(self) -> list[S]:
        """The state before each step that can be stepped back to, then the present one."""
        return [*self._earlier, self.state]

    @property
    def is_replayable(self) -> bool:
        return len(self._earlier) == len(self.steps)

    def branch(self, steps: int) -> Match[S]:
        """A new match with the same deal and the first `steps` moves, which nobody has left."""
        match = Match(self.rules, self.setup)
        match.practice = {*self.practice, "branch"}
        for step in self.steps[:steps]:
            match.submit(step.move)
        return match

    def rewind(self, steps: int) -> None:
        """Back to that many steps, whatever has been revealed since. For reviews, not for play."""
        if steps < len(self.steps):
            self._undone = []
            self._step_back(len(self.steps) - steps)

    def _steps_within_reach(self) -> int:
        settled = self.departures[-1].after_steps if self.departures else 0
        return min(len(self._earlier), len(self.steps) - settled)

    def _steps_to_a_human(self) -> int:
        seats = self.seats
        for count in range(1, self._steps_within_reach() + 1):
            if seats[self.steps[-count].seat].is_human:
                return count
        return 0

    def _step_back(self, count: int) -> None:
        self.state = self._earlier[-count]
        del self._earlier[-count:], self.steps[-count:]
        self.takebacks = [
            Takeback(min(takeback.after_steps, len(self.steps)), takeback.seat)
            for takeback in self.takebacks
        ]
        self.decision = self.rules.decision(self.state)
