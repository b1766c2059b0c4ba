"""The small values that pass between rules, bots and views.

None of them holds a sentence: `narrator.Narrator` words them from the catalogues.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, Literal

from msgspec import Struct

# Numbers, ids and lists of them. Lists rather than tuples, so that they survive a save.
Values = dict[str, Any]

# A game narrows the kinds in its `kinds.py`; shared code takes any. Python 3.10 has no defaults.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    Kind = TypeVar("Kind", bound=str, covariant=True, default=Any)
    AnswerKind = TypeVar("AnswerKind", bound=str, covariant=True, default=Any)
else:
    from typing import TypeVar

    Kind = TypeVar("Kind", bound=str, covariant=True)
    AnswerKind = TypeVar("AnswerKind", bound=str, covariant=True)

CommonEventKind = Literal["takeback", "resigned", "handed_over"]
CommonRuleBroken = Literal[
    "game_over", "not_now", "not_your_turn", "off_the_guide", "reviewing", "nothing_to_undo",
    "only_take_back", "nothing_to_redo", "face_down", "read_first",
]  # fmt: skip


class Phrase(Struct, frozen=True):
    """Something to say: a catalogue key and the values for its placeholders."""

    key: str
    values: Values = {}


class Move(Struct, Generic[Kind], frozen=True, omit_defaults=True):
    """What a drop, a click, a key and a bot all submit. It names ids, never list indexes."""

    kind: Kind
    piece: str = ""
    place: str = ""
    picks: tuple[str, ...] = ()
    amount: int = 0

    def __str__(self) -> str:
        words: list[str] = [self.kind, self.piece, self.place and f"@{self.place}", *self.picks]
        return " ".join(filter(None, [*words, str(self.amount or "")]))


class Event(Struct, Generic[Kind], frozen=True, omit_defaults=True):
    """Something that happened, worded by the key `<game>.event.<kind>`.

    `values` and `marks` (the pieces and places to light) are public. The seats in `seen_by`
    also get `secret`, and read the key `<game>.event.<kind>_secret`.
    """

    kind: Kind
    seat: int | None = None
    values: Values = {}
    marks: tuple[str, ...] = ()
    secret: Values = {}
    seen_by: tuple[int, ...] = ()

    def as_seen_by(self, seat: int | None) -> Event[Kind]:
        if not self.secret or seat in self.seen_by:
            return self
        return Event(self.kind, self.seat, self.values, self.marks)


class Refusal(Struct, Generic[Kind], frozen=True):
    """Why a move is illegal, worded by `<game>.refusal.<rule>`, or else `core.refusal.<rule>`.

    `marks` are the pieces and places at fault; `also` holds further reasons, if there are any.
    """

    rule: Kind
    values: Values = {}
    marks: tuple[str, ...] = ()
    also: tuple[Refusal[Kind], ...] = ()


class Score(Struct, frozen=True):
    """A total and its parts, each worded by `<game>.part.<name>`."""

    total: int
    parts: dict[str, int]
