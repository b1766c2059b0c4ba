"""What two games must share for their scores to be compared."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.unusual_choices import choice_in_words, unusual_choices
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.registry import GAMES


class Terms(Struct, frozen=True, order=True):
    game: str
    seats: int
    # Only choices other than the default, so that a new option leaves earlier games alike.
    options: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, result: Result) -> Terms:
        seats = len(result.finishers)
        unusual = unusual_choices(GAMES[result.game].choices(seats, result.options))
        kept = ((option.name, choice) for option, choice in unusual if option.changes_scores)
        return cls(result.game, seats, tuple(kept))

    def option_words(self, tr: Translator) -> list[str]:
        return [choice_in_words(tr, name, choice) for name, choice in self.options]

    def words(self, tr: Translator) -> str:
        seats = tr("records.solo") if self.seats == 1 else tr("records.seats", count=self.seats)
        return " · ".join([seats, *self.option_words(tr)])
