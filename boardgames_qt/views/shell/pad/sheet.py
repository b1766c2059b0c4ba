"""One game's pad as it is being filled in: what it holds, how that reads, and its words."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.pad import AnyPad, Column, Filling
from boardgames_qt.models.core.pad_reading import Box, read_pad
from boardgames_qt.models.core.setup import GameInfo
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.scorer.drafts import Drafts
from boardgames_qt.views.scorer.wording import narrator_for, who_has_won


def _fits(info: GameInfo, filling: Filling) -> bool:
    return info.least_seats <= len(filling.players) <= info.most_seats


class PadSheet(Drafts[Filling]):
    def __init__(self, pad: AnyPad, folder: Path, settings: Settings) -> None:
        self.info = GAMES[pad.game]
        blank = Filling((Column(), Column()))
        super().__init__(folder, f"{pad.game}_pad", blank, partial(_fits, self.info))
        self._pad = pad
        self._settings = settings
        self._last_typed: tuple[int, str] | None = None
        self.reading = read_pad(pad, self.now)
        self.changed.connect(self._read_again)

    def _read_again(self) -> None:
        self.reading = read_pad(self._pad, self.now)
        self._last_typed = None

    def write(self, box: Box, text: str) -> None:
        filling = self.now.with_text(box.column, box.field.id, text)
        self._type(filling, (box.column, box.field.id))

    def rename(self, seat: int, name: str) -> None:
        self._type(self.now.with_name(seat, name), (seat, ""))

    def _type(self, filling: Filling, place: tuple[int, str]) -> None:
        """The letters typed in a row into one place are undone as one."""
        if filling != self.now:
            self.change(filling, amends=place == self._last_typed)
            self._last_typed = place

    def text_in(self, box: Box) -> str:
        return self.now.columns[box.column].typed.get(box.field.id, "")

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.now.players]

    @property
    def narrator(self) -> Narrator:
        return narrator_for(self.info.id, self.names, self._settings)

    @property
    def is_blank(self) -> bool:
        return not any(column.typed for column in self.now.columns)

    def has_begun(self, column: int) -> bool:
        form = self.reading.form
        typed = self.now.columns[column].typed
        return any(field.id in typed for field in (*form.fields, *form.carried))

    def name_of(self, tr: Narrator, box: Box) -> str:
        neutral = self.reading.form.neutral
        names = [*tr.names, tr.phrase(neutral) if neutral else ""]
        return tr("pad.box", name=names[box.column], field=box.field.title)

    def mistakes(self, tr: Narrator) -> list[str]:
        return [
            tr("pad.mistake", box=self.name_of(tr, box), reason=reason)
            for box, reason in self.reading.mistakes
        ]

    def verdict(self, tr: Narrator) -> str:
        """Who has won, or why that cannot be said yet."""
        reading = self.reading
        if reading.mistakes:
            return self.mistakes(tr)[0]
        if self.is_blank:
            return tr("pad.empty")
        if reading.missing:
            key = "pad.tied" if reading.awaits_tie_break else "pad.missing"
            return tr(key, box=self.name_of(tr, reading.missing[0]))
        if reading.tally.verdict is not None:
            return tr.phrase(reading.tally.verdict)
        totals = [score.total for score in reading.tally.outcome.scores]
        return who_has_won(tr, totals, reading.winners)
