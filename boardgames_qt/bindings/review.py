"""Stepping through a game that has been played, while its costliest turns are looked for."""

from __future__ import annotations

from PySide6.QtCore import Signal

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.review import Finding, Review
from boardgames_qt.bots.verdict import verdict
from boardgames_qt.models.core.aids import ALL_AIDS, Aids
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.series import shown_standings
from boardgames_qt.models.core.values import Move, Phrase, Refusal


class ReviewSession(Session[S]):
    """Its `match` is a copy that is wound back and forth; the game itself is never touched."""

    progressed = Signal()

    def __init__(self, game: Match[S], settings: Settings) -> None:
        self.moves = [step.move for step in game.steps]
        self.is_open_handed = game.finished
        self.review = Review(game)
        self.seats_reviewed = self.review.seats
        self._game = game
        self._analyst = BotProcess()
        super().__init__(game.branch(len(self.moves)), settings, self._analyst)
        self._analyst.setParent(self)
        states = game.states()
        # From the onlooker's view, since a live score can count a secret card.
        seen = [state if game.finished else self.rules.view(state, None) for state in states]
        self._seen = seen
        self.totals = [self.rules.standings(state) for state in seen]
        self.are_totals_projected = any(
            totals != [score.total for score in self.rules.scores(state)]
            for state, totals in zip(seen, self.totals, strict=True)
        )
        self.turn_counts = states[-1].turns
        self.turn_starts = [
            n for n, s in enumerate(states) if not n or s.turns != states[n - 1].turns
        ]
        self.is_analysing = False
        self._analyst.answered.connect(self._take_answer)
        self._analyst.failed.connect(self._give_up)

    @property
    def position(self) -> int:
        return len(self.match.steps)

    @property
    def findings(self) -> list[Finding]:
        return self.review.findings

    def verdict(self) -> list[Phrase]:
        """On the seat in front, if it is reviewed. Empty until the review is complete."""
        if self.review.errand is not None or not self.seats_reviewed:
            return []
        seat = self.seat if self.seat in self.seats_reviewed else self.seats_reviewed[0]
        return verdict(self._game, seat, self.findings)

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

    def shown_totals(self) -> tuple[tuple[int, ...], ...]:
        offset = self.narrator.score_offset
        return tuple(shown_standings(self.rules, state, offset) for state in self._seen)

    def _aids(self) -> Aids:
        return ALL_AIDS

    def _choose_viewer(self) -> None:
        may_see = self.is_open_handed or self.seat in self.seats_reviewed
        self.viewer = self.seat if may_see else None

    def analyse(self) -> None:
        errand = self.review.errand
        self.is_analysing = errand is not None
        if errand is not None:
            self._analyst.ask(errand)
        else:
            self._analyst.stop()
        self.progressed.emit()

    def stop_analysing(self) -> None:
        self.is_analysing = False
        self._analyst.stop()
        self.progressed.emit()

    def _take_answer(self, answer: Finding | float | None) -> None:
        self.review.take(answer)
        self.analyse()

    def _give_up(self, cause: str) -> None:
        self.stop_analysing()
        raise RuntimeError(cause)  # for the window's error report
