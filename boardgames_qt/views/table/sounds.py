"""Which cue is heard when: for what the hand does, and for what happens in a game."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table.cues import Cue, CueOf, file_of, foremost
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.speaker import Speaker
from boardgames_qt.views.table.table_view import TableView
from boardgames_qt.views.table.theme import GLIDE_MS

_BETWEEN_CUES_MS = 450


class DeskSounds(QObject):
    """All that one gesture or move asks for is heard as one cue, after its work is done."""

    def __init__(self, view: DeskView, game: str, speaker: Speaker) -> None:
        super().__init__(view)
        self._view = view
        self._game = game
        self._speaker = speaker
        self._asked: Cue | None = None
        self._when_idle = QTimer(self, singleShot=True, interval=0)
        self._when_idle.timeout.connect(self._play)
        view.pointer.picked_up.connect(lambda: self.ask("pick_up"))
        view.pointer.dropped.connect(lambda: self.ask("drop"))
        view.pointer.refused.connect(lambda: self.ask("refusal"))

    def ask(self, cue: Cue | None) -> None:
        self._asked = foremost([self._asked, cue])
        self._when_idle.start()

    def _play(self) -> None:
        if self._asked is not None and self._view.isVisible():
            self._speaker.play(file_of(self._game, self._asked))
        self._asked = None


class TableSounds(DeskSounds):
    """Cues keep step with what is shown: a piece is heard as it lands, the end after the count."""

    def __init__(self, view: TableView, cue_of: CueOf, speaker: Speaker) -> None:
        session = view.table.session
        super().__init__(view, session.setup.game, speaker)
        self._session = session
        self._cue_of = cue_of
        self._showing = view.staging.showing
        self._ending = view.ending
        self._deciding_seat = session.deciding_seat
        self._due: list[Cue] = []  # in order, once the last move's pieces have landed
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._ask_next)
        session.recorded.connect(self._due.clear)
        session.changed.connect(self._follow)
        self._showing.running_changed.connect(self._ask_next)
        self._ending.counted.connect(lambda: self.ask("end"))

    def _is_a_person(self, seat: int | None) -> bool:
        return seat is not None and self._session.match.seats[seat].is_human

    def _follow(self, events: list[Event]) -> None:
        session = self._session
        mover = self._deciding_seat
        self._deciding_seat = session.deciding_seat
        if not session.has_moved_on or session.is_on_autopilot:
            return
        if self._deciding_seat is None:
            self.ask("scoring" if self._ending.is_counting else "end")
            return
        # The whole room hears, so a cue is chosen by what everybody may know.
        cue = foremost(self._cue_of(event.as_seen_by(None)) for event in events)
        if cue == "drop" and not self._is_a_person(mover):
            self._due.append(cue)
            self._pause.start(session.settings.duration(GLIDE_MS))
        else:
            self.ask(cue)
            self._pause.start(_BETWEEN_CUES_MS)
        if self._deciding_seat != mover and self._is_a_person(self._deciding_seat):
            self._due.append("your_turn")

    def _ask_next(self) -> None:
        if self._due and not self._showing.is_running:
            self.ask(self._due.pop(0))
            self._pause.start(_BETWEEN_CUES_MS)
