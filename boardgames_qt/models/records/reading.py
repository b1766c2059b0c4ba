"""Gets a result from a save, from a cardboard game's file, or from a match that has just ended."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from boardgames_qt.models import saves
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match, Practice
from boardgames_qt.models.core.setup import HUMAN, Seat
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.records import cardboard
from boardgames_qt.models.records.file_names import moment_in
from boardgames_qt.models.records.result import Finisher, Result, Tag

SUFFIXES = (saves.SUFFIX, cardboard.SUFFIX)


def read_result(path: Path, written_at: float) -> Result:
    """Raises InputError for a file that is damaged, or whose game is not over."""
    if path.suffix == cardboard.SUFFIX:
        played = cardboard.read_cardboard_game(path)
        seats = [Seat(HUMAN, name) for name in played.names]
        finishers = _finishers(seats, played.scores, played.winners, [0] * len(seats))
        tags: tuple[Tag, ...] = ("cardboard",)
        options = played.all_options()
        return Result(path.name, played.game, options, played.ended_at, finishers, tags)
    outcome = saves.read_outcome(path)
    if not outcome.finished or outcome.parts is None or outcome.tie_breaks is None:
        raise InputError("records.not_finished", str(path))
    setup = outcome.setup()
    scores = [Score(*score) for score in zip(outcome.totals, outcome.parts, strict=True)]
    # An old save holds no date. Its name does, and unlike the file's own, that survives copying.
    ended_at = outcome.finished_at or moment_in(path.name) or int(written_at)
    return Result(
        path.name,
        setup.game,
        setup.options,
        ended_at,
        _finishers(outcome.seats, scores, outcome.winners, outcome.tie_breaks),
        _tags(outcome.known_practice(), bool(outcome.takebacks)),
        outcome.departures,
    )


def result_of(match: Match[Any], file: str) -> Result:
    setup, rules = match.setup, match.rules
    tie_breaks = saves.tie_breaks_in(rules, match.state)
    return Result(
        file,
        setup.game,
        setup.options,
        match.finished_at or moment_in(file) or int(time.time()),
        _finishers(setup.seats, rules.scores(match.state), match.winners(), tie_breaks),
        _tags(match.practice, bool(match.takebacks)),
        match.departures,
    )


def _finishers(
    seats: Sequence[Seat],
    scores: Sequence[Score],
    winners: Sequence[int],
    tie_breaks: Sequence[int],
) -> tuple[Finisher, ...]:
    return tuple(
        Finisher(seat, score.total, score.parts, number in winners, tie_breaks[number])
        for number, (seat, score) in enumerate(zip(seats, scores, strict=True))
    )


def _tags(practice: Iterable[Practice], has_takebacks: bool) -> tuple[Tag, ...]:
    tags: list[Tag] = [*sorted(practice)]
    if has_takebacks:
        tags.append("takebacks")
    return tuple(tags)
