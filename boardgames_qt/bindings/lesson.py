"""One chapter as it is taken: its steps in turn, then the puzzle and its verdict."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from boardgames_qt.bindings.lesson_session import LessonSession, Likeness
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.language import PLACEHOLDER, catalogue
from boardgames_qt.models.core.values import Phrase, Values
from boardgames_qt.models.lessons.course import course_of
from boardgames_qt.models.lessons.figures import Measures, Stretch, figure_of, stretch_of
from boardgames_qt.models.lessons.progress import Outcome
from boardgames_qt.models.lessons.script import (
    Scene,
    is_attempt_over,
    lesson_match,
    missed_goal,
    scenes_of,
)

Phase = Literal["reading", "playing", "trying", "missed", "solved", "answering", "shown"]


class Subject(Struct, frozen=True):
    """What a lesson needs to know of its game."""

    game: str
    facts: Values  # the rulebook's figures
    measures: Measures
    are_alike: Likeness


class Lesson(QObject):
    changed = Signal()
    reopened = Signal()  # there is a new `session`, which needs a table

    def __init__(self, subject: Subject, settings: Settings, chapter: str) -> None:
        """Nothing is on the table until `resume`."""
        super().__init__()
        self.subject = subject
        self.chapter = chapter
        self.number = 0
        self.phase: Phase = "reading"
        self.session: LessonSession
        self._settings = settings
        self._course = course_of(subject.game)
        self.missed_goal = ""

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return scenes_of(self.subject.game, self.chapter)

    @property
    def scene(self) -> Scene:
        return self.scenes[self.number]

    @property
    def is_at_puzzle(self) -> bool:
        return self.number == len(self.scenes) - 1

    @property
    def rule(self) -> str:
        return self._course.chapters[self.chapter].rule

    @property
    def next_chapter(self) -> str | None:
        chapters = list(self._course.chapters)
        return next(iter(chapters[chapters.index(self.chapter) + 1 :]), None)

    def resume(self) -> None:
        step = self._settings.lesson_progress(self.subject.game).steps.get(self.chapter, 0)
        self.go_to(step if 0 <= step < len(self.scenes) else 0)

    def go_to(self, number: int) -> None:
        """Lays the table anew, with whatever panel the step before has left on it."""
        self.number = number
        scene = self.scene
        earlier = () if self.is_at_puzzle else self.scenes[:number]
        last_played = next((other.moves for other in reversed(earlier) if other.moves), ())
        match = lesson_match(scene.setup, scene.lead[: len(scene.lead) - len(last_played)])
        self.session = LessonSession(match, self._settings, self.subject.are_alike)
        self.phase = "reading"
        self.reopened.emit()
        self.session.play_out(last_played)
        self.session.recorded.connect(self._follow)
        self._begin_scene()
        self.changed.emit()

    def go_back(self) -> None:
        """Past a step in which only rivals move, since that would run on to this one again."""
        earlier = range(self.number)
        self.go_to(max((n for n in earlier if not self.scenes[n].is_only_watched), default=0))

    def go_on(self) -> None:
        """From a step that only explains."""
        if self.number == len(self.scenes) - 2:
            self.go_to(self.number + 1)
            return
        self.number += 1
        self._begin_scene()
        self.changed.emit()

    def begin_next_chapter(self) -> None:
        self.chapter = self.next_chapter or self.chapter
        self.resume()

    def make_wanted_move(self) -> None:
        if move := self.session.wanted:
            self.session.submit(move)

    def show_answer(self) -> None:
        self.go_to(self.number)
        self.phase = "answering"
        self.session.expect(self.scene.moves)
        self.changed.emit()

    def words(self) -> Phrase:
        """What the note says now."""
        scene = self.scene
        if not self.is_at_puzzle:
            return self._phrase(scene.step.say, scene.stretch)
        if self.phase == "trying":
            return self._phrase("puzzle.task", scene.stretch)
        if self.phase in ("answering", "shown"):
            return self._phrase("puzzle.answer", scene.stretch)
        if self.phase == "solved":
            return self._phrase("puzzle.solved", self._attempt())
        return self._phrase(f"puzzle.miss.{self.missed_goal}", self._attempt())

    def _phrase(self, name: str, stretch: Stretch) -> Phrase:
        section = f"{self.subject.game}_lessons"
        key = f"{section}.{self.chapter}.{name}"
        placeholders = PLACEHOLDER.finditer(catalogue(self._settings.language, section)[key])
        return Phrase(key, {found[1]: self._figure(found[1], stretch) for found in placeholders})

    def _figure(self, name: str, stretch: Stretch) -> Any:
        """A goal's name gives what was reached, and with `_goal` what was asked for."""
        chapter = self._course.chapters[self.chapter]
        goals = chapter.puzzle.goals
        bounds = {f"{goal}_goal": wanted.bound for goal, wanted in goals.items()}
        reached = {goal: wanted.figure for goal, wanted in goals.items()}
        named = {**self._course.figures, **chapter.figures, **reached}
        fixed = {**self.subject.facts, **bounds}
        if name in fixed and name not in named:
            return fixed[name]
        return figure_of(named.get(name, name), stretch, self.subject.measures)

    def _attempt(self) -> Stretch:
        return stretch_of(self.session.match, len(self.scene.lead))

    def _begin_scene(self) -> None:
        if self.is_at_puzzle:
            self.phase = "trying"
            self.session.expect(None)
        else:
            self.phase = "playing" if self.scene.moves else "reading"
            self.session.expect(self.scene.moves)
        progress = self._settings.lesson_progress(self.subject.game)
        self._settings.remember_lessons(self.subject.game, progress.at(self.chapter, self.number))

    def _follow(self) -> None:
        """A move was made or undone. The table is arranged next, so nothing need be signalled."""
        if self.phase == "trying":
            self._judge()
        elif self.phase == "playing" and not self.session.moves_left:
            self.number += 1
            self._begin_scene()
        elif self.phase == "answering" and not self.session.moves_left:
            self._finish("shown")

    def _judge(self) -> None:
        puzzle = self._course.chapters[self.chapter].puzzle
        if not is_attempt_over(puzzle, self.session.match, len(self.scene.lead)):
            return
        if goal := missed_goal(puzzle, self._attempt(), self.subject.measures):
            self.missed_goal = goal
            self.phase = "missed"
            self.session.expect(())
        else:
            self._finish("solved")

    def _finish(self, outcome: Outcome) -> None:
        self.phase = outcome
        self.session.expect(())
        progress = self._settings.lesson_progress(self.subject.game)
        self._settings.remember_lessons(self.subject.game, progress.finished(self.chapter, outcome))
