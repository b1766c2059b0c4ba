"""What is fixed before a game starts: its seats, options and seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from msgspec import Struct

from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.faces import FACES, Face, computer_face, own_bot_face
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.node import Node, fold
from boardgames_qt.models.core.player_names import is_blank, shown_names

HUMAN = "human"
OWN_BOT = "own"  # a user's own; which one is no part of a set-up, so no save can name code
LEVELS = tuple(FACES.levels)


class Seat(Struct, frozen=True):
    kind: str  # HUMAN, OWN_BOT, or one of LEVELS
    name: str = ""

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


class Setup(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, str]
    seed: int

    def names(self, tr: Translator) -> list[str]:
        return seat_names(self.seats, tr)


def seat_names(seats: Sequence[Seat], tr: Translator) -> list[str]:
    """Each seat's own name, or its computer character's, or its number; ready to be shown."""
    return shown_names(
        _given_name(seats, index, tr) if is_blank(seat.name) else seat.name
        for index, seat in enumerate(seats)
    )


def _given_name(seats: Sequence[Seat], index: int, tr: Translator) -> str:
    kind = seats[index].kind
    if kind not in LEVELS:
        return tr(f"core.seat_name.{kind}", number=index + 1)
    return tr(f"people.level.{kind}.character", animal=bot_face(seats, index).animal)


def bot_face(seats: Sequence[Seat], index: int) -> Face:
    """The seats of one level take its characters in turn."""
    kind = seats[index].kind
    earlier = sum(seat.kind == kind for seat in seats[:index])
    return computer_face(kind, earlier) if kind in LEVELS else own_bot_face(earlier)


class Option(Struct, frozen=True):
    """Worded by `options.<name>`. The first choice is the default."""

    name: str
    choices: tuple[str, ...]
    solo_only: bool = False
    changes_scores: bool = True  # so the records keep games with different choices apart


TAKEBACK = Option("takeback", ("false", "true"), changes_scores=False)


class GameInfo(Struct, frozen=True):
    """What the app knows of a game before loading it."""

    id: str
    least_seats: int
    most_seats: int
    options: tuple[Option, ...]
    later_score_offset: int = 0  # what later printings add to every total

    def setup(self, seats: tuple[Seat, ...], options: Mapping[str, str], seed: int) -> Setup:
        """A checked set-up, with every option filled in."""
        if not self.least_seats <= len(seats) <= self.most_seats:
            raise InputError(
                "player_count", count=len(seats), least=self.least_seats, most=self.most_seats
            )
        for seat in seats:
            if seat.kind not in (HUMAN, OWN_BOT, *LEVELS):
                hint = suggestion(seat.kind, (HUMAN, *LEVELS))
                raise InputError("unknown_seat", word=seat.kind, hint=hint)
        known = {option.name: option.choices for option in self.options}
        chosen = {name: choices[0] for name, choices in known.items()}
        for name, value in options.items():
            if fold(name) not in known:
                raise InputError("unknown_option", word=name, hint=suggestion(name, known))
            chosen[fold(name)] = Node(value, name, 0).choice(known[fold(name)])
        return Setup(self.id, seats, chosen, seed)
