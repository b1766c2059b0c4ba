"""The guided game of the first release, for its saves and for `Window.start_guide`.

"Learn" opens the lessons of `lesson.py` instead.

The steps are in `data/<game>/guide.yaml` and their words in `<game>_guide.yaml`. The learner has
the first seat. The others are computer players, whose moves the seed fixes too.
"""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.models.registry import game_info

LEARNER = 0


class GuideStep(Struct, frozen=True, forbid_unknown_fields=True):
    """With neither `moves` nor `until`, it waits for the Next button."""

    say: str
    point: tuple[str, ...] = ()  # ids or marks of the sprites to light
    moves: tuple[Move, ...] = ()  # the only moves allowed, in order; an empty field is free
    until: str = ""  # free play up to this kind of event; the learner may skip ahead


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    seed: int
    steps: tuple[GuideStep, ...]
    options: dict[str, str] = {}


def script_of(game: str) -> Script:
    return load_data(f"{game}/guide.yaml", Script)


def guided_setup(game: str) -> Setup:
    script = script_of(game)
    return game_info(game).setup(tuple(map(Seat, script.seats)), script.options, script.seed)


def _fits(move: Move, wanted: Move) -> bool:
    return (
        move.kind == wanted.kind
        and wanted.piece in ("", move.piece)
        and wanted.place in ("", move.place)
        and wanted.amount == move.amount
        and (not wanted.picks or set(wanted.picks) == set(move.picks))
    )


class Guide(QObject):
    changed = Signal()

    def __init__(self, session: AnySession) -> None:
        super().__init__(session)
        self._session = session
        self.steps = script_of(session.setup.game).steps
        self.number = self._made = 0  # the step, and how many of its moves are made
        self._trail: list[tuple[int, int]] = []  # the same, before each move of the match
        session.gate = self._gate
        session.recorded.connect(self._follow)
        self._follow()

    @property
    def step(self) -> GuideStep | None:
        return self.steps[self.number] if self.number < len(self.steps) else None

    @property
    def wanted(self) -> tuple[Move, ...]:
        return self.step.moves[self._made :] if self.step else ()

    def next(self) -> None:
        """The button: on to the next step, or let the computer play ahead to it."""
        step = self.step
        if step is not None and step.until:
            self._session.set_autopilot(True)
        elif step is not None and not step.moves:
            self._advance()
        self.changed.emit()

    def leave(self) -> None:
        self.number, self._trail = len(self.steps), []
        self._session.set_autopilot(False)
        self.changed.emit()

    def _advance(self) -> None:
        self.number, self._made = self.number + 1, 0

    def _step_for_a_move(self) -> int:
        """A learner who moves has no more need of the steps that only explain."""
        waits = (s.moves or s.until for s in self.steps[self.number :])
        return next((n for n, does in enumerate(waits, self.number) if does), len(self.steps))

    def _gate(self, move: Move) -> Refusal | None:
        number = self._step_for_a_move()
        if number == len(self.steps) or self.steps[number].until:
            return None
        wanted = self.steps[number].moves[self._made : self._made + 1]
        return None if wanted and _fits(move, wanted[0]) else Refusal("off_the_guide")

    def _follow(self) -> None:
        """Catch up with the match: with one move, an undo, or all of a game that is continued."""
        steps = self._session.match.steps
        if len(steps) < len(self._trail):
            self.number, self._made = self._trail[len(steps)]
            del self._trail[len(steps) :]
        while self.step is not None and len(self._trail) < len(steps):
            made = steps[len(self._trail)]
            self._trail.append((self.number, self._made))
            if made.seat == LEARNER:
                self.number = self._step_for_a_move()
                self._made += bool(self.wanted)
            if self._is_step_done(made.events):
                self._advance()
                self._session.is_on_autopilot = False

    def _is_step_done(self, events: Iterable[Event]) -> bool:
        step = self.step
        if step is not None and step.until:
            return any(event.kind == step.until for event in events)
        return step is not None and bool(step.moves) and not self.wanted
