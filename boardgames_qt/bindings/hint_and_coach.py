"""Advice for the person at the screen: a hint on request, and the coach's remarks."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.session import BOT_TIME_CAP_SECONDS, AnySession
from boardgames_qt.bots.advice import ADVISING_LEVEL, Hint, HintQuestion
from boardgames_qt.bots.advisor import Remark
from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.aids import ALL_AIDS


class HintAndCoach(QObject):
    changed = Signal()
    first_hint_given = Signal()  # the match now says so, and should be saved

    def __init__(self, session: AnySession) -> None:
        super().__init__(session)
        self._session = session
        self._hint: Hint | None = None
        self.is_thinking = False
        self.page = 0  # which of the remarks is on show
        # For each seat, the turn in which each topic came up; None once it is dismissed.
        self._raised: list[dict[tuple[str, ...], int | None]] = [{} for _ in session.setup.seats]
        self._remarks: list[Remark] | None = None
        self._process = BotProcess(self)  # its own, so that no answer is taken for a move
        self._process.answered.connect(self._show_hint)
        self._process.failed.connect(self._give_up)
        session.recorded.connect(self._forget)
        session.changed.connect(self._follow_viewer)

    @property
    def hint(self) -> Hint | None:
        return None if self._session.is_face_down else self._hint

    @hint.setter
    def hint(self, hint: Hint | None) -> None:
        self._hint = hint

    @property
    def is_hint_asked_for(self) -> bool:
        """Also while it is being worked out, or waits for a face-down hand to be turned up."""
        return self.is_thinking or self._hint is not None

    def ask_for_hint(self) -> None:
        if self._session.decision is not None and not self.is_hint_asked_for:
            question = question_for(self._session.match, ADVISING_LEVEL, BOT_TIME_CAP_SECONDS)
            self._process.ask(HintQuestion(question))
            self.is_thinking = True
            self.changed.emit()

    def remarks(self) -> list[Remark]:
        session = self._session
        if session.decision is None or session.is_face_down or not self._is_coach_wanted:
            return []
        if self._remarks is None:
            advisor, match = advisor_of(session.setup.game), session.match
            self._remarks = advisor.remarks(session.view, session.decision)
            if match.can_undo:
                before = session.rules.view(match.states()[-2], session.viewer)
                self._remarks[:0] = advisor.remarks_on(before, match.steps[-1].move)
        raised = self._raised[session.seat]
        return [r for r in self._remarks if raised.get(r.topic, self._turn) == self._turn]

    @property
    def _is_coach_wanted(self) -> bool:
        """Not in practice for cardboard, where it would tell what the switches hide."""
        return self._session.settings.is_coach_on and self._session.narrator.aids == ALL_AIDS

    def show_remark(self) -> Remark:
        """The one on the open page. It is thereby said, and comes in no later turn."""
        remark = self.remarks()[self.page]
        self._raised[self._session.seat][remark.topic] = self._turn
        return remark

    @property
    def _turn(self) -> int:
        turn: int = self._session.view.turns[self._session.seat]
        return turn

    def turn_page(self) -> None:
        self.page = (self.page + 1) % len(self.remarks())
        self.changed.emit()

    def dismiss(self) -> None:
        """Put away the hint, or else the remarks on show, which then do not come again."""
        if not self.is_hint_asked_for:
            self._raised[self._session.seat] |= {remark.topic: None for remark in self.remarks()}
        self._forget()
        self.changed.emit()

    def close(self) -> None:
        self._process.stop()

    def _follow_viewer(self) -> None:
        """Advice can name a seat's secret cards, so it leaves with that seat's view."""
        if self._session.decision is None:
            self._forget()

    def _forget(self) -> None:
        self._process.cancel()
        self._hint = self._remarks = None
        self.is_thinking = False
        self.page = 0

    def _show_hint(self, hint: Hint) -> None:
        self._hint = hint
        self.is_thinking = False
        if "hints" not in self._session.match.practice:
            self._session.match.practice.add("hints")
            self.first_hint_given.emit()
        self.changed.emit()

    def _give_up(self, cause: str) -> None:
        self.dismiss()
        raise RuntimeError(cause)  # for the window's error report
