"""A game's chapters, with what has been done of each."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames_qt.models.lessons.course import course_of
from boardgames_qt.models.lessons.progress import Progress
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.lesson_room import LessonRoom
from boardgames_qt.views.shell.loading import loading
from boardgames_qt.views.shell.page import Page, PageHost, Part, button, label
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label, Picture
from boardgames_qt.views.table.speaker import Speaker
from boardgames_qt.views.table.sprite import Art

_MOST_IN_ONE_COLUMN = 7
_BUTTON_WIDTH = 104


class LessonsHost(PageHost, Protocol):
    speaker: Speaker

    def go_to(self, page: QWidget) -> None: ...
    def show_new_game(self, game: str) -> None: ...
    def show_rules(self, game: str, rule: str = "") -> None: ...


class LessonsPage(Page[LessonsHost]):
    def __init__(self, window: LessonsHost, game: str) -> None:
        super().__init__(window)
        self._game = game
        self._chapters = course_of(game).chapters
        self._columns = 1 if len(self._chapters) <= _MOST_IN_ONE_COLUMN else 2
        self.content_width = 900 if self._columns == 1 else 1320

    def rebuild(self) -> None:
        self.setFocus()  # so that it goes to the chapter that is suggested now
        super().rebuild()

    def content(self) -> list[Part]:
        tr, shell, game = self.tr_, self.shell, self._game
        progress = shell.settings.lesson_progress(game)
        suggested = progress.suggested(self._chapters)
        grid = QGridLayout()
        grid.setSpacing(self.units(7))
        rows = -(-len(self._chapters) // self._columns)
        for index, chapter in enumerate(self._chapters):
            card = self._chapter(index + 1, chapter, progress, chapter == suggested)
            grid.addWidget(card, index % rows, index // rows)
            grid.setColumnStretch(index // rows, 1)
        done = sum(chapter in progress.outcomes for chapter in self._chapters)
        title = label(tr("lessons.page.title", game=game), "title")
        count = label(tr("lessons.page.done", done=done, count=len(self._chapters)), "faint")
        play = partial(shell.show_new_game, game)
        header = self.row(
            self.picture(Cover(game), 108, 70),
            self.stack(title, count, gap=0),
            None,
            button("play", tr("lessons.page.play"), play, suggested is None),
            button("back", tr("shell.back"), shell.go_back),
            gap=14,
        )
        return [header, grid]

    def _chapter(self, number: int, chapter: str, progress: Progress, is_next: bool) -> QWidget:
        tr, words = self.tr_, f"{self._game}_lessons.{chapter}"
        outcome = progress.outcomes.get(chapter)
        badge: Art = Label(str(number), 22, PALETTE.accent, bold=True, serif=True)
        if outcome is not None:
            badge = Picture("icons/trophy.svg" if outcome == "solved" else "icons/tick.svg")
        state = "under_way" if chapter in progress.steps else outcome or "new"
        step = self._chapters[chapter].note_at(progress.steps.get(chapter, 0)) + 1
        count = self._chapters[chapter].note_count
        heading = self.row(
            label(tr(f"{words}.title"), "heading"),
            label(tr(f"lessons.page.state.{state}", step=step, count=count), "faint"),
            None,
        )
        text = self.stack(heading, label(tr(f"{words}.summary"), "faint", wrap=True), gap=1)
        take = partial(self._open, chapter)
        start = button(f"take:{chapter}", tr(f"lessons.page.take.{state}"), take, is_next)
        start.setFixedWidth(self.units(_BUTTON_WIDTH))
        read = partial(self.shell.show_rules, self._game, self._chapters[chapter].rule)
        rules = button(f"rules:{chapter}", tr("lessons.key.rules"), read)
        row = self.row(self.picture(badge, 30, 30), text, rules, start)
        row.setStretchFactor(text, 1)
        about(tr(f"{words}.title"), row, tr(f"{words}.summary"))
        return self.card(row, margin=9 if self._columns > 1 else 14)

    @loading()
    def _open(self, chapter: str) -> None:
        shell = self.shell
        room = LessonRoom(self._game, chapter, shell.settings, shell.speaker)
        room.close_requested.connect(shell.go_back)
        room.rule_requested.connect(partial(shell.show_rules, self._game))
        shell.go_to(room)
