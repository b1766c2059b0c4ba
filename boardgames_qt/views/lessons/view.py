"""A lesson's table. One `Direction` feeds both the prompt bar and the arrows."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent

from boardgames_qt.bindings.lesson import Lesson
from boardgames_qt.models.lessons.course import LEARNER, course_of
from boardgames_qt.views.lessons.board import BOARD_HEIGHT, Board, Key, board_sprites
from boardgames_qt.views.lessons.tutor import Direction, Tutor
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.bar import Bar, Tool
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.note import Note, note_signs
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.table_view import TableView
from boardgames_qt.views.table.theme import ADVICE

_COLOURS = {"solved": "#7fe3a8", "missed": "#ffb3a8"}
_GAP = 4


def _glow_round(sprite: Sprite) -> Sprite:
    """A little apart from a rectangle, whose edge may hold a figure."""
    glow = overlays.halo_round(sprite, ADVICE, wash=0.05)
    glow.rect = sprite.rect if sprite.outline else inset(sprite.rect, -3)
    glow.z += 0.5  # over its neighbours
    return glow


class LessonView(TableView):
    foot_height = BOARD_HEIGHT
    stages_the_end = False  # the count would hide the board
    chapters_requested = Signal()

    def __init__(self, table: AnyTable, lesson: Lesson, tutor: Tutor) -> None:
        super().__init__(table)
        self.lesson = lesson
        self._session = lesson.session
        self._tutor = tutor

    def direction(self) -> Direction | None:
        """None while the learner is on their own, or watches a rival."""
        lesson, tr = self.lesson, self.table.tr_
        if key := next((key for key in self._keys() if key.primary), None):
            return Direction(tr(f"lessons.bar.{lesson.phase}", key=key.text), [f"lesson:{key.id}"])
        wanted = self._session.wanted
        if wanted is None or self.table.decision is None:
            return None
        if self._end_of_reading() is not None:
            return Direction(tr("lessons.do.put_away"), ["button:go_on"])
        return self._tutor.direct(self.table, wanted)

    def bar(self) -> Bar:
        direction, tr = self.direction(), self.table.tr_
        if direction is None:
            return super().bar()
        buttons = self.table.buttons() if self.table.decision else []
        if put_away := self._end_of_reading():
            buttons = [Button("go_on", tr("journal.go_on"), put_away, True)]
        shown = [button for button in buttons if f"button:{button.id}" in direction.pieces]
        who = tr.looks[LEARNER], tr.names[LEARNER]
        return Bar(
            direction.words, shown, self.tools(), who, is_waiting=True, is_to_the_only_person=True
        )

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.name in ("undo", "log", "rules")]

    def primary_action(self) -> Callable[[], object] | None:
        of_board = next((key.action for key in self._keys() if key.primary), None)
        of_bar = self._bar.buttons[0].action if self.direction() and self._bar.buttons else None
        return of_board or of_bar or super().primary_action()

    def arranged(self, animate: bool) -> None:
        # Where the lesson will take only its own ghost's place, the others must not beckon.
        wanted = self._session.wanted
        self.pointer.shows_glows = wanted is None or not wanted.place
        super().arranged(animate)

    def extras(self) -> dict[str, list[Sprite]]:
        area = self._area()
        rect = QRectF(area.left(), area.bottom() + _GAP, area.width(), BOARD_HEIGHT)
        board = list(board_sprites(self._board(), self.table.palette, rect))
        return {**super().extras(), "lesson": board, "signs": list(self._signs(board))}

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A second click on the board would turn past a note that nobody has read.
        if self._point(event).y() < self._area().bottom():
            super().mouseDoubleClickEvent(event)

    def _signs(self, board: list[Sprite]) -> Iterator[Sprite]:
        """What the note speaks of only glows. An arrow always means: act here."""
        step = self.lesson.scene.step
        direction = self.direction() or Direction("", [])
        drags = [direction.drag] if direction.drag else []
        pointing = Note("", "", marks=direction.pieces, moves=drags)
        signs = list(note_signs(pointing, self.table, [*self._sprites, *board], self._area()))
        taken = {sign.id for sign in signs}
        glows = map(_glow_round, overlays.marked(self._sprites, step.point))
        yield from signs
        yield from (glow for glow in glows if glow.id not in taken)
        if step.enlarge:
            yield from self._enlarged(step.enlarge)

    def _enlarged(self, card: str) -> Iterator[Sprite]:
        small = next((s for s in overlays.marked(self._sprites, [card]) if s.zoom), None)
        if small is not None and small.zoom is not None:
            art, size = small.zoom
            rect = QRectF(QPointF(), size)
            rect.moveBottomRight(self._area().bottomRight())
            yield Sprite("enlarged", art, rect, Z_ABOVE_CURTAIN)

    def _board(self) -> Board:
        lesson, tr = self.lesson, self.table.tr_
        chapter = tr(f"{lesson.subject.game}_lessons.{lesson.chapter}.title")
        heading = f"lessons.heading.{lesson.phase if lesson.is_at_puzzle else 'step'}"
        script = course_of(lesson.subject.game).chapters[lesson.chapter]
        return Board(
            tr(heading, chapter=chapter),
            tr.phrase(lesson.words()),
            script.note_at(lesson.number),
            script.note_count,
            self._keys(),
            _COLOURS.get(lesson.phase, ADVICE),
        )

    def _keys(self) -> list[Key]:
        lesson = self.lesson
        number, phase = lesson.number, lesson.phase
        back = lesson.go_back if number else None
        if lesson.is_at_puzzle:
            again = self._key("again", "retry", partial(lesson.go_to, number), phase == "missed")
        else:
            again = self._key("again", "restart", partial(lesson.go_to, 0) if number else None)
        if phase in ("trying", "missed"):
            help_ = self._key("help", "answer", lesson.show_answer)
        else:
            help_ = self._key("help", "do_it", self._do_it if self._session.wanted else None)
        return [
            self._key("chapters", "chapters", self.chapters_requested.emit),
            self._key("rules", "rules", self.rules_requested.emit),
            again,
            self._key("back", "back", back),
            help_,
            self._next_key(),
        ]

    def _next_key(self) -> Key:
        lesson = self.lesson
        if lesson.phase == "reading":
            return self._key("next", "next", self._go_on, primary=True)
        if lesson.phase not in ("solved", "shown"):
            return self._key("next", "next", None)
        if lesson.next_chapter is None:
            return self._key("next", "finish", self.chapters_requested.emit, primary=True)
        return self._key("next", "next_chapter", lesson.begin_next_chapter, primary=True)

    def _key(
        self, id_: str, name: str, action: Callable[[], object] | None, primary: bool = False
    ) -> Key:
        return Key(id_, self.table.tr_(f"lessons.key.{name}"), action, primary)

    def _do_it(self) -> None:
        self.pointer.cancel()
        self.lesson.make_wanted_move()

    def _go_on(self) -> None:
        self.table.drop_outdated_draft()
        self.pointer.clear_objection()
        self.lesson.go_on()
