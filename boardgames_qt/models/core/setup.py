"""What is fixed before a game starts: its seats, options and seed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.faces import FACES, Face, computer_face, own_bot_face
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.node import Node, fold
from boardgames_qt.models.core.player_names import is_blank, shown_names
from boardgames_qt.models.core.values import Phrase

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


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """Worded by `options.<name>`. The first choice is the default."""

    name: str
    choices: tuple[str, ...]
    solo_only: bool = False
    changes_scores: bool = True  # so the records keep games with different choices apart
    on_pad: bool = True  # whether the score pad asks for it, if it changes scores

    # Where it applies. Another option's choice is written `name=choice`.
    least_seats: int = 1
    only_with: tuple[str, ...] = ()  # any one of them
    not_with: tuple[str, ...] = ()
    otherwise: str = ""  # what holds where it does not apply, if not its default
    is_tolerated: bool = False  # whether a choice that does not apply is accepted all the same

    # One seat's own, in place of the table's option. Its default leaves that one in force.
    seat: int = 0  # from 1
    instead_of: str = ""

    @property
    def default(self) -> str:
        return self.choices[0]

    def choice_name(self, choice: str) -> Phrase:
        return Phrase(f"options.{self.instead_of or self.name}.choice.{choice}")


TAKEBACK = Option("takeback", ("false", "true"), changes_scores=False)


def completed(options: Sequence[Option]) -> tuple[Option, ...]:
    """A seat's own option takes the choices and limits of the one that it stands in for."""
    by_name = {option.name: option for option in options}

    def complete(own: Option) -> Option:
        shared = by_name[own.instead_of]
        choices = (*own.choices, *shared.choices)
        least = max(own.seat, 2)  # a player alone has the table's option
        return replace(
            own, choices=choices, least_seats=least, not_with=shared.not_with, on_pad=False
        )

    return tuple(complete(option) if option.instead_of else option for option in options)


class Choices:
    """What was chosen for a table of so many seats, and which of it applies there."""

    def __init__(self, options: Sequence[Option], seats: int, chosen: Mapping[str, str]) -> None:
        """A choice that is missing or unknown counts as the default."""
        self.seats = seats
        self._options = options
        self.chosen = {option.name: option.default for option in options}
        for option in options:
            if chosen.get(option.name) in option.choices:
                self.chosen[option.name] = chosen[option.name]

    def obstacles(self, option: Option) -> Iterator[InputError]:
        """Each reason why it does not apply."""
        choice = f"{option.name}={self.chosen[option.name]}"
        if option.solo_only and self.seats > 1:
            yield InputError("option_is_solo", choice=choice, count=self.seats)
        if self.seats < option.least_seats:
            yield InputError(
                "option_needs_seats", choice=choice, least=option.least_seats, count=self.seats
            )
        for other in filter(self._holds, option.not_with):
            yield InputError("option_clashes", choice=choice, other=other)
        if option.only_with and not any(map(self._holds, option.only_with)):
            yield InputError("option_needs_other", choice=choice, other=list(option.only_with))

    def applies(self, option: Option) -> bool:
        return not any(self.obstacles(option))

    def applying(self) -> list[Option]:
        return list(filter(self.applies, self._options))

    def in_force(self, option: Option) -> str:
        if self.applies(option):
            return self.chosen[option.name]
        return option.otherwise or option.default

    def by_seat(self, option: Option) -> list[str]:
        """What holds for each seat: its own choice, or else the table's."""
        choices = [self.in_force(option)] * self.seats
        for own in self._options:
            if own.instead_of == option.name and self.in_force(own) != own.default:
                choices[own.seat - 1] = self.in_force(own)
        return choices

    def settled(self) -> dict[str, str]:
        """Every option, less the choices that a set-up would refuse."""
        return {
            option.name: self.chosen[option.name] if option.is_tolerated else self.in_force(option)
            for option in self._options
        }

    def _holds(self, named_choice: str) -> bool:
        name, _, choice = named_choice.partition("=")
        return any(choice in self.by_seat(each) for each in self._options if each.name == name)


class GameInfo(Struct, frozen=True):
    """What the app knows of a game before loading it."""

    id: str
    least_seats: int
    most_seats: int
    options: tuple[Option, ...]
    later_score_offset: int = 0  # what later printings add to every total

    def choices(self, seats: int, chosen: Mapping[str, str]) -> Choices:
        return Choices(self.options, seats, chosen)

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
        return Setup(self.id, seats, self._checked(len(seats), options), seed)

    def _checked(self, seats: int, options: Mapping[str, str]) -> dict[str, str]:
        known = {option.name: option for option in self.options}
        chosen = {}
        for name, value in options.items():
            if fold(name) not in known:
                raise InputError("unknown_option", word=name, hint=suggestion(name, known))
            chosen[fold(name)] = Node(value, name, 0).choice(known[fold(name)].choices)
        choices = self.choices(seats, chosen)
        settled = choices.settled()
        for name, choice in chosen.items():
            if choice != settled[name]:
                raise next(choices.obstacles(known[name]))
        return settled
