"""A match may be a series of games. Its total is then their sum, and each of them is one part."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.core.rules import Rules, S

_PREFIX = "game_"


def game_part(number: int) -> str:
    return f"{_PREFIX}{number}"


def is_game(part: str) -> bool:
    return part.startswith(_PREFIX)


def games_in(parts: Iterable[str]) -> int:
    """How many games a score sums, and so how often a later printing's offset is added to it."""
    return max(sum(map(is_game, parts)), 1)


def games_begun(rules: Rules[S], state: S) -> int:
    return games_in(rules.scores(state)[0].parts)


def shown_standings(rules: Rules[S], state: S, offset: int) -> tuple[int, ...]:
    """With `offset` added for each game so far."""
    added = offset and offset * games_begun(rules, state)
    return tuple(total + added for total in rules.standings(state))
