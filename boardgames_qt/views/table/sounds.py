"""Which cue is heard when: for what the hand does, and for what happens in a game."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table.cues import Cue, CueOf, file_of, foremost
from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.speaker import Speaker
from boardgames_qt.views.table.table_view import TableView

_YOUR_TURN_AFTER_MS = 450  # once the move before it has been heard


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

    def ask(self, *cues: Cue | None) -> None:
        self._asked = foremost([self._asked, *cues])
        self._when_idle.start()

    def _play(self) -> None:
        if self._asked is not None and self._view.isVisible():
            self._speaker.play(file_of(self._game, self._asked))
        self._asked = None


class TableSounds(DeskSounds):
    def __init__(self, view: TableView, cue_of: CueOf, speaker: Speaker) -> None:
        session = view.table.session
        super().__init__(view, session.setup.game, speaker)
        self._session = session
        self._cue_of = cue_of
        self._deciding_seat = session.deciding_seat
        self._your_turn = QTimer(self, singleShot=True, interval=_YOUR_TURN_AFTER_MS)
        self._your_turn.timeout.connect(lambda: self.ask("your_turn"))
        session.recorded.connect(self._your_turn.stop)
        session.changed.connect(self._follow)
        self._ending = view.ending
        self._ending.counted.connect(lambda: self.ask("end"))

    def _follow(self, events: list[Event]) -> None:
        session = self._session
        seat = session.deciding_seat
        has_turn_passed = seat != self._deciding_seat
        self._deciding_seat = seat
        if not session.has_moved_on or session.is_on_autopilot:
            return
        # The whole room hears, so a cue is chosen by what everybody may know.
        self.ask(*(self._cue_of(event.as_seen_by(None)) for event in events))
        if seat is None:
            self.ask("scoring" if self._ending.is_counting else "end")
        elif has_turn_passed and session.setup.seats[seat].is_human:
            self._your_turn.start()
