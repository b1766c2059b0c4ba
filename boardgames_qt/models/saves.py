"""Saves: JSON with the set-up, the moves, the log and a snapshot. The snapshot is what opens."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match, Step, Takeback
from boardgames_qt.models.core.rules import ImpossibleState
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.models.core.yaml_tree import decode, read_bytes
from boardgames_qt.models.registry import game_info, rules_of

T = TypeVar("T")
FORMAT = "boardgames-save"
VERSION = 1
SUFFIX = ".bgsave"
MAX_BYTES = 20_000_000


class _Stamp(Struct):
    format: str = ""
    version: int = 0


class Summary(Struct):
    """The part of a save that a list of games needs; reading it loads no rules."""

    format: str
    version: int
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, str]
    seed: int
    finished: bool
    turns: list[int]
    totals: list[int]
    winners: list[int]

    def setup(self) -> Setup:
        return game_info(self.game).setup(self.seats, self.options, self.seed)


class _Save(Summary):
    moves: list[tuple[int, Move]]  # the seat and its move
    log: list[list[Event]]  # the set-up's events, then each move's
    takebacks: list[Takeback]
    snapshot: Raw


class Opened(NamedTuple):
    match: Match[Any]
    replayed: bool  # if not, the game plays on but its earlier moves cannot be stepped back


def encode_match(match: Match[Any]) -> bytes:
    setup, rules = match.setup, match.rules
    save = _Save(
        format=FORMAT,
        version=VERSION,
        game=setup.game,
        seats=setup.seats,
        options=setup.options,
        seed=setup.seed,
        finished=match.finished,
        turns=match.state.turns,
        totals=[score.total for score in rules.scores(match.state)],
        winners=rules.winners(match.state) if match.finished else [],
        moves=[(step.seat, step.move) for step in match.steps],
        log=[match.opening, *(step.events for step in match.steps)],
        takebacks=match.takebacks,
        snapshot=Raw(msgspec.json.encode(match.state)),
    )
    return msgspec.json.encode(save)


def save_match(match: Match[Any], path: Path) -> None:
    write_atomically(path, encode_match(match))


def write_atomically(path: Path, content: bytes) -> None:
    """The file holds either all of the old content or all of the new, whenever we are killed."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            os.replace(temporary, path)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(temporary)
    except OSError as error:
        raise InputError("cannot_write", str(path), reason=error.strerror) from None


def _parse(path: Path, shape: type[T]) -> T:
    file = str(path)
    text = decode(read_bytes(path, MAX_BYTES), file)
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT:
            raise InputError("not_a_save", file)
        if stamp.version > VERSION:
            raise InputError("newer_save", file, version=stamp.version, newest=VERSION)
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        if FORMAT not in text[:200]:
            raise InputError("not_a_save", file) from None
        if "truncated" in str(error):
            raise InputError("cut_short", file) from None
        raise InputError("damaged_save", file, reason=str(error)) from None


def read_summary(path: Path) -> Summary:
    return _parse(path, Summary)


def open_match(path: Path) -> Opened:
    save = _parse(path, _Save)
    try:
        setup = save.setup()
    except InputError as error:
        raise InputError(error.phrase.key, str(path), **error.phrase.values) from None
    rules = rules_of(setup.game)
    try:
        snapshot = msgspec.json.decode(save.snapshot, type=rules.state_type)
    except msgspec.DecodeError as error:
        raise InputError("damaged_save", str(path), 0, "snapshot", reason=str(error)) from None

    match = Match(rules, setup)
    replayed = _replay(match, save.moves) and match.state == snapshot
    if not replayed:
        try:
            _resume(match, snapshot, save)
        # An edited snapshot can break the rules code in any way before the audit sees why.
        except (ImpossibleState, LookupError, ValueError, TypeError) as error:
            raise InputError("impossible_save", str(path), reason=str(error)) from None
    match.takebacks = [mark for mark in save.takebacks if 0 <= mark.seat < len(setup.seats)]
    return Opened(match, replayed)


def _replay(match: Match[Any], moves: list[tuple[int, Move]]) -> bool:
    return not any(isinstance(match.submit(move), Refusal) for _, move in moves)


def _resume(match: Match[Any], snapshot: Any, save: _Save) -> None:
    seats = range(len(match.setup.seats))
    if len(snapshot.turns) != len(seats):
        raise ImpossibleState("turns")
    if snapshot.chance.generator is None:
        raise ImpossibleState("chance")
    if len(save.log) != len(save.moves) + 1 or any(seat not in seats for seat, _ in save.moves):
        raise ImpossibleState("log")
    match.rules.audit(snapshot)
    steps = [Step(*made, events) for made, events in zip(save.moves, save.log[1:], strict=True)]
    match.resume(snapshot, save.log[0], steps)
    if match.decision is not None and match.decision.count() == 0:
        raise ImpossibleState(match.decision.kind)
