"""Stepping through a game that has been played, while `hard` looks for its costliest turns."""

from __future__ import annotations

from PySide6.QtCore import Signal

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.review import Finding, costliest, seats_to_review, turn_questions
from boardgames_qt.models.core.aids import ALL_AIDS, Aids
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Move, Refusal


class ReviewSession(Session[S]):
    """Its `match` is a copy that is wound back and forth; the game itself is never touched."""

    progressed = Signal()

    def __init__(self, game: Match[S], settings: Settings) -> None:
        self.moves = [step.move for step in game.steps]
        self.is_open_handed = game.finished
        self.seats_reviewed = seats_to_review(game)
        self._analyst = BotProcess()
        super().__init__(game.branch(len(self.moves)), settings, self._analyst)
        self._analyst.setParent(self)
        states = game.states()
        # From the onlooker's view, since a live score can count a secret card.
        seen = (state if game.finished else self.rules.view(state, None) for state in states)
        self.totals = [self.rules.standings(state) for state in seen]
        self.turn_starts = [
            n for n, s in enumerate(states) if not n or s.turns != states[n - 1].turns
        ]
        self.findings: list[Finding] = []
        self.questions = list(turn_questions(game, self.seats_reviewed))
        self.answered, self.is_analysing = 0, False
        self._analyst.answered.connect(self._take_answer)
        self._analyst.failed.connect(self._give_up)

    @property
    def position(self) -> int:
        return len(self.match.steps)

    def go_to(self, position: int, seat: int | None = None) -> None:
        position = max(min(position, len(self.moves)), 0)
        is_one_on = position == self.position + 1
        self.match.rewind(position)
        for move in self.moves[self.position : position]:
            self.match.submit(move)
        if seat is not None:
            self.seat = seat
        elif self.is_open_handed and self.match.steps:
            self.seat = self.match.steps[-1].seat  # whose move is being looked at
        self._choose_viewer()
        self._publish(self.match.steps[-1].events if is_one_on else None)

    def submit(self, move: Move) -> Refusal:
        return Refusal("reviewing")

    def _aids(self) -> Aids:
        return ALL_AIDS

    def _choose_viewer(self) -> None:
        may_see = self.is_open_handed or self.seat in self.seats_reviewed
        self.viewer = self.seat if may_see else None

    def analyse(self) -> None:
        self.is_analysing = self.answered < len(self.questions)
        if self.is_analysing:
            self._analyst.ask(self.questions[self.answered])
        else:
            self._analyst.stop()
        self.progressed.emit()

    def stop_analysing(self) -> None:
        self.is_analysing = False
        self._analyst.stop()
        self.progressed.emit()

    def _take_answer(self, finding: Finding | None) -> None:
        self.findings = costliest([*self.findings, finding])
        self.answered += 1
        self.analyse()

    def _give_up(self, cause: str) -> None:
        self.stop_analysing()
        raise RuntimeError(cause)  # for the window's error report
