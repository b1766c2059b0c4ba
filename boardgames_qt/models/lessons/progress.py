"""How far the player has come in a game's lessons."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Outcome = Literal["shown", "solved"]  # the puzzle's answer was shown, or found


class Progress(Struct, frozen=True):
    steps: dict[str, int] = {}  # where each chapter that is under way stands, the latest last
    outcomes: dict[str, Outcome] = {}

    def at(self, chapter: str, step: int) -> Progress:
        steps = self._steps_but(chapter)
        return Progress({**steps, chapter: step} if step else steps, self.outcomes)

    def finished(self, chapter: str, outcome: Outcome) -> Progress:
        best: Outcome = "solved" if self.outcomes.get(chapter) == "solved" else outcome
        return Progress(self._steps_but(chapter), {**self.outcomes, chapter: best})

    def suggested(self, chapters: Iterable[str]) -> str | None:
        """The chapter that was left last, or else the first that is not finished."""
        listed = list(chapters)
        under_way = (chapter for chapter in reversed(self.steps) if chapter in listed)
        new = (chapter for chapter in listed if chapter not in self.outcomes)
        return next(under_way, None) or next(new, None)

    def _steps_but(self, chapter: str) -> dict[str, int]:
        return {other: step for other, step in self.steps.items() if other != chapter}
