"""The table of a game being played: it adds the hint, the coach and the guide."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from boardgames_qt.bindings.guide import Guide
from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.turn_ender import TurnEnder
from boardgames_qt.bots.advice import in_turn
from boardgames_qt.views.table.bar import Tool
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.note import Note
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.table_view import TableView


class PlayView(TableView):
    def __init__(self, table: AnyTable, counsel: HintAndCoach, guide: Guide | None = None) -> None:
        super().__init__(table)
        self.counsel, self.guide = counsel, guide
        TurnEnder(table.session, self)
        counsel.changed.connect(self.show_extras)
        if guide is not None:
            guide.changed.connect(self.arrange)

    def tools(self) -> list[Tool]:
        can_ask = self.table.session.decision is not None
        return [self.tool("hint", self.counsel.ask_for_hint, can_ask), *super().tools()]

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_H:
            self.use_tool("hint")
            return True
        return super().take_key(event)

    def primary_action(self) -> Callable[[], object] | None:
        note = self._guide_note()
        of_guide = next((b.action for b in note.buttons if b.primary), None) if note else None
        return self.table.foremost_action() or of_guide or super().primary_action()

    def escape(self) -> None:
        if self.counsel.is_hint_asked_for:
            self.counsel.dismiss()
        else:
            super().escape()

    def arranged(self, animate: bool) -> None:
        # Where the guide will take only its own ghost's place, the others must not beckon.
        self.pointer.shows_glows = not (
            self.guide and any(move.place for move in self.guide.wanted)
        )
        super().arranged(animate)

    def note(self) -> Note | None:
        return self._hint_note() or self._guide_note() or self._coach_note()

    def _hint_note(self) -> Note | None:
        tr, counsel, hint = self.table.tr_, self.counsel, self.counsel.hint
        if hint is None:
            text = tr("advice.hint.thinking" if counsel.is_thinking else "advice.hint.face_down")
            waiting = Note(tr("advice.hint.title"), text, close=counsel.dismiss)
            return waiting if counsel.is_hint_asked_for else None
        lines = [tr("advice.hint.now", move=hint.words[0])]
        if later := hint.words[1:]:
            lines.append(tr("advice.hint.then", moves=in_turn(later)))
        lines.append(tr("advice.hint.why", reasons=in_turn(hint.reasons)))
        title, text = tr("advice.hint.title"), "\n".join(lines)
        pieces = [move.piece for move in hint.moves if move.piece]
        return Note(title, text, marks=pieces, moves=hint.moves, close=counsel.dismiss)

    def _coach_note(self) -> Note | None:
        tr, remarks = self.table.tr_, self.counsel.remarks()
        if not remarks:
            return None
        counsel, title = self.counsel, tr("advice.coach.title")
        remark = counsel.show_remark()
        buttons = [Button("coach_off", tr("advice.coach.off"), self._switch_off_coach)]
        if len(remarks) > 1:  # one at a time, so that the note hides little
            title = tr("advice.coach.page", number=counsel.page + 1, count=len(remarks))
            buttons.append(Button("more", tr("advice.guide.next"), counsel.turn_page))
        text = tr.phrase(remark.phrase)
        return Note(title, text, buttons, remark.marks, close=counsel.dismiss, is_unasked=True)

    def _switch_off_coach(self) -> None:
        self.table.session.settings.switch_coach(False)
        self.show_extras()

    def _guide_note(self) -> Note | None:
        guide, tr, session = self.guide, self.table.tr_, self.table.session
        if guide is None or (step := guide.step) is None:
            return None
        title = tr("advice.guide.title", number=guide.number + 1, count=len(guide.steps))
        leave = Button("leave", tr("advice.guide.leave"), guide.leave)
        if session.is_on_autopilot:
            return Note(title, tr("advice.guide.skipping"), [leave])
        if step.moves and session.decision is None:
            return Note(title, tr("advice.guide.watch"), [leave])
        buttons = [leave]
        if guide.number == len(guide.steps) - 1 and not step.moves:
            buttons = [Button("next", tr("advice.guide.finish"), guide.leave, primary=True)]
        elif step.until:
            buttons.append(Button("next", tr("advice.guide.skip"), guide.next))
        elif not step.moves:
            buttons.append(Button("next", tr("advice.guide.next"), guide.next, primary=True))
        text = tr(f"{session.setup.game}_guide.{step.say}")
        return Note(title, text, buttons, step.point, guide.wanted)
