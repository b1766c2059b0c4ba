"""What the games' audits share: naming a field at fault, and the fields that every state has."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Mapping

import msgspec

from boardgames_qt.models.core.errors import shortened
from boardgames_qt.models.core.rules import GameState, ImpossibleState
from boardgames_qt.models.core.values import Event

MOST_TURNS = 1_000_000  # the log of so many would not fit into a save


def impossible(path: str, value: object) -> ImpossibleState:
    """Names a value as the save spells it: `stack[1].other = 7`."""
    return ImpossibleState(f"{path} = {shortened(msgspec.json.encode(value).decode())}")


def require(holder: object, path: str = "", /, **facts: object) -> None:
    """Each keyword is a field of `holder`, which lies at `path`, and says whether it is sound."""
    for field, is_sound in facts.items():
        if not is_sound:
            raise impossible(f"{path}.{field}" if path else field, getattr(holder, field))


def require_among(path: str, pieces: Iterable[object], allowed: Container[object]) -> None:
    """For a pile that is too long to quote: names the piece that does not belong in it."""
    for index, piece in enumerate(pieces):
        if piece not in allowed:
            raise impossible(f"{path}[{index}]", piece)


def all_among(items: Iterable[object], known: Container[object]) -> bool:
    return all(item in known for item in items)


def distinct_among(items: Collection[object], known: Container[object]) -> bool:
    return len(set(items)) == len(items) and all_among(items, known)


def audit_turns(state: GameState, seats: int) -> None:
    require(state, turns=len(state.turns) == seats > 0)
    require(state, turns=all_among(state.turns, range(MOST_TURNS)))


def has_sound_values(
    event: Event, single: Mapping[str, Container[object]], listed: Mapping[str, Container[object]]
) -> bool:
    """Whether each of these values that an event has is a known one, or a list of such."""
    values = {**event.values, **event.secret}

    def are_among(items: object, known: Container[object]) -> bool:
        return isinstance(items, list) and all(
            type(item) in (str, int) and item in known for item in items
        )

    return all(
        are_among([values[key]], known) for key, known in single.items() if key in values
    ) and all(are_among(values[key], known) for key, known in listed.items() if key in values)
