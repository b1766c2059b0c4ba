"""Reads what has been typed on a score pad, and says what is wrong or still missing."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.pad import AnyPad, Choice, Field, Filling, Form, Tally
from boardgames_qt.models.core.values import Phrase

# A sum may end in its plus sign, as it does while it is being typed.
_SUM = re.compile(r"[+-]?[0-9]{1,9}( *\+ *[0-9]{1,9})*( *\+)?")


class Box(NamedTuple):
    """Where one number goes. The neutral column follows the players'."""

    column: int
    field: Field


class Reading(Struct, frozen=True):
    """While anything is wrong or missing, the tally is provisional and nobody wins."""

    answers: dict[str, str]
    choices: list[Choice]
    form: Form
    tally: Tally
    mistakes: list[tuple[Box, Phrase]]
    missing: list[Box]

    @property
    def is_complete(self) -> bool:
        return not self.mistakes and not self.missing

    @property
    def winners(self) -> list[int]:
        return self.tally.outcome.winners if self.is_complete else []

    @property
    def awaits_tie_break(self) -> bool:
        return any(box.field.id == self.form.tie_break for box in self.missing)


def number_in(text: str, field: Field) -> int | None:
    """A whole number or a sum such as 4+9; None if blank. Anything else raises InputError."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if not plain:
        return None
    if not _SUM.fullmatch(plain):
        raise InputError("pad.error.not_a_number", word=plain)
    number = sum(int(term) for term in plain.split("+") if term)
    if not field.least <= number <= field.most:
        raise InputError("out_of_range", number=number, least=field.least, most=field.most)
    return number


def boxes_of(fields: tuple[Field, ...], form: Form, seats: int) -> Iterator[Box]:
    """Player by player, each from the top down."""
    for seat in range(seats):
        yield from (Box(seat, field) for field in fields)
    if form.neutral is not None:
        yield from (Box(seats, field) for field in fields if field.asks_neutral)


def read_pad(pad: AnyPad, filling: Filling) -> Reading:
    choices = pad.choices(filling)
    filling = replace(filling, answers={c.name: _answer_to(c, filling) for c in choices})
    form = pad.form(filling)
    seats = len(filling.players)
    numbers: list[dict[str, int]] = [{} for _ in filling.columns]
    mistakes = []
    blanks = []
    for box in (*boxes_of(form.fields, form, seats), *boxes_of(form.carried, form, seats)):
        number = None
        try:
            number = number_in(filling.columns[box.column].typed.get(box.field.id, ""), box.field)
        except InputError as error:
            mistakes.append((box, error.phrase))
        else:
            if number is None:
                blanks.append(box)
        numbers[box.column][box.field.id] = box.field.least if number is None else number
    tally = pad.tally(filling, numbers[:seats], numbers[seats])
    missing = [box for box in blanks if not box.field.is_optional]
    if not missing and not mistakes:
        tied = _tied_for_the_win(tally)
        missing = [box for box in blanks if box.field.id == form.tie_break and box.column in tied]
    return Reading(filling.answers, choices, form, tally, mistakes, missing)


def _answer_to(choice: Choice, filling: Filling) -> str:
    answer = filling.answers.get(choice.name, "")
    return answer if answer in choice.answers else choice.default


def _tied_for_the_win(tally: Tally) -> list[int]:
    totals = [score.total for score in tally.outcome.scores]
    best = [seat for seat, total in enumerate(totals) if total == max(totals)]
    return best if len(best) > 1 else []


def with_blanks_filled(filling: Filling, reading: Reading) -> Filling:
    """Each box that is still needed gets the least that it can hold."""
    for column, field in reading.missing:
        filling = filling.with_text(column, field.id, str(field.least))
    return filling
