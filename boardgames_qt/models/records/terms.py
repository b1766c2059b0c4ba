"""What two games must share for their scores to be compared."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.models.core.language import Translator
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
        options = tuple(
            (option.name, choice)
            for option in GAMES[result.game].options
            if option.changes_scores
            and (seats == 1 or not option.solo_only)
            and (choice := result.options.get(option.name, option.choices[0])) != option.choices[0]
        )
        return cls(result.game, seats, options)

    def option_words(self, tr: Translator) -> list[str]:
        return [
            tr(
                "shell.home.option",
                name=tr(f"options.{name}.name"),
                choice=tr(f"options.{name}.choice.{choice}"),
            )
            for name, choice in self.options
        ]

    def words(self, tr: Translator) -> str:
        seats = tr("records.solo") if self.seats == 1 else tr("records.seats", count=self.seats)
        return " · ".join([seats, *self.option_words(tr)])
