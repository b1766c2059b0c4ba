"""Saves: JSON with the set-up, the moves, the log and a snapshot. The snapshot is what opens."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from boardgames_qt.models.core.audit import MOST_TURNS, all_among, impossible, require
from boardgames_qt.models.core.departures import Departure, are_possible, ends_the_game
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.match import Match, Practice, Step, Takeback
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import ImpossibleState, Rules
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import decode, read_bytes
from boardgames_qt.models.migrations import MIGRATIONS, migrate, unrecorded_practice
from boardgames_qt.models.registry import game_info, rules_of

T = TypeVar("T")
FORMAT = "boardgames-save"
VERSION = 1 + len(MIGRATIONS)
SUFFIX = ".bgsave"
MAX_BYTES = 20_000_000
POINTS = range(-9999, 10_000)
_FIRST_WORDS = f'{{"format":"{FORMAT}"'

UnixTime = Annotated[int, Meta(ge=0, lt=2**34)]  # what every system can turn into a date


class _Stamp(Struct):
    format: str = ""
    version: int = 0


class Summary(Struct):
    """The part of a save that a list of games needs; reading it loads no rules."""

    format: str
    version: Annotated[int, Meta(ge=1)]
    game: str
    seats: tuple[Seat, ...]
    options: dict[str, str]
    seed: int
    finished: bool
    turns: list[int]
    totals: list[int]
    winners: list[int]
    # The first release kept none of these.
    parts: list[dict[str, int]] | None = None
    tie_breaks: list[int] | None = None
    practice: list[Practice] | None = None
    finished_at: UnixTime | None = None
    departures: tuple[Departure, ...] = ()

    def setup(self) -> Setup:
        return game_info(self.game).setup(self.seats, self.options, self.seed)

    @property
    def is_cut_short(self) -> bool:
        return ends_the_game(self.seats, self.departures)

    def known_practice(self) -> list[Practice]:
        if self.practice is None:
            return unrecorded_practice(self.game, self.seats, self.seed)
        return self.practice


class Outcome(Summary, kw_only=True):
    """A summary with the final table, which is read without replaying the moves."""

    takebacks: list[Takeback]
    snapshot: Raw


class _Save(Summary, kw_only=True):
    moves: list[tuple[int, Move]]  # the seat and its move
    log: list[list[Event]]  # the set-up's events, then each move's
    takebacks: list[Takeback]
    snapshot: Raw


Summarised = TypeVar("Summarised", bound=Summary)


class Opened(NamedTuple):
    match: Match[Any]
    replayed: bool  # if not, the game plays on but its earlier moves cannot be stepped back


def encode_match(match: Match[Any]) -> bytes:
    setup, rules = match.setup, match.rules
    scores = rules.scores(match.state)
    save = _Save(
        format=FORMAT,
        version=VERSION,
        game=setup.game,
        seats=setup.seats,
        options=setup.options,
        seed=setup.seed,
        finished=match.finished,
        turns=match.state.turns,
        totals=[score.total for score in scores],
        winners=match.winners(),
        parts=[score.parts for score in scores] if match.finished else [],
        tie_breaks=tie_breaks_in(rules, match.state) if match.finished else [],
        practice=sorted(match.practice),
        finished_at=match.finished_at,
        departures=match.departures,
        moves=[(step.seat, step.move) for step in match.steps],
        log=[match.opening, *(step.events for step in match.steps)],
        takebacks=match.takebacks,
        snapshot=Raw(msgspec.json.encode(match.state)),
    )
    return msgspec.json.encode(save)


def tie_breaks_in(rules: Rules[Any], state: Any) -> list[int]:
    return [rules.tie_break(state, seat) for seat in range(len(state.turns))]


def save_match(match: Match[Any], path: Path) -> None:
    write_atomically(path, encode_match(match))


def _text_of(content: bytes, path: Path) -> str:
    if not content:
        raise InputError("empty_file", str(path))
    try:
        return decode(content, str(path))
    except InputError:  # cut in the middle of a letter, or no save: the parser can tell which
        return content.decode("utf-8", "replace")


def _parse(path: Path, shape: type[Summarised]) -> Summarised:
    content = read_bytes(path, MAX_BYTES)
    # Nearly every file is sound and of today's format, and one pass over it is then enough.
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        save = msgspec.json.decode(content, type=shape)
        if (save.format, save.version) == (FORMAT, VERSION):
            return save
    return _parse_with_care(_text_of(content, path), str(path), shape)


def _parse_with_care(text: str, file: str, shape: type[T]) -> T:
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT:
            raise InputError("not_a_save", file)
        if stamp.version > VERSION:
            raise InputError("newer_save", file, version=stamp.version, newest=VERSION)
        if 1 <= stamp.version < VERSION:
            text = _migrated(text, file)
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        if f'"{FORMAT}"' not in text and not _FIRST_WORDS.startswith(text):
            raise InputError("not_a_save", file) from None
        if "truncated" in str(error):
            raise InputError("cut_short", file) from None
        raise InputError("damaged_save", file, reason=str(error)) from None


def _migrated(text: str, file: str) -> str:
    save = msgspec.json.decode(text)
    try:
        migrate(save)
    # A step is written for a sound save of its format, and this one has not been checked yet.
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError("damaged_save", file, reason=str(error)) from error
    return msgspec.json.encode(save).decode()


def _setup_in(summary: Summary, path: Path) -> Setup:
    try:
        return summary.setup()
    except InputError as error:
        raise InputError(error.phrase.key, str(path), **error.phrase.values) from None


def read_summary(path: Path) -> Summary:
    """A summary whose `setup` works, and whose lists follow its seats."""
    return _checked(_parse(path, Summary), path)


def read_outcome(path: Path) -> Outcome:
    """As `read_summary`. A finished game has `parts` and `tie_breaks`, however old its file."""
    outcome = _checked(_parse(path, Outcome), path)
    if outcome.finished and (outcome.parts is None or outcome.tie_breaks is None):
        rules, state = rules_of(outcome.game), _audited_state(outcome, path)
        outcome.parts = [score.parts for score in rules.scores(state)]
        outcome.tie_breaks = tie_breaks_in(rules, state)
    return outcome


def read_final_state(path: Path) -> Any:
    """The audited snapshot, without the time that replaying takes."""
    return _audited_state(_checked(_parse(path, Outcome), path), path)


def _audited_state(outcome: Outcome, path: Path) -> Any:
    rules = rules_of(outcome.game)
    state = _snapshot_in(outcome.snapshot, rules, path)
    try:
        require(state, turns=len(state.turns) == len(outcome.seats))
        rules.audit(state)
    # An edited snapshot can break the rules code in any way before the audit sees why.
    except Exception as error:
        raise InputError("impossible_save", str(path), reason=str(error)) from error
    return state


def _snapshot_in(snapshot: Raw, rules: Rules[Any], path: Path) -> Any:
    try:
        return msgspec.json.decode(snapshot, type=rules.state_type)
    except msgspec.DecodeError as error:
        raise InputError("damaged_save", str(path), 0, "snapshot", reason=str(error)) from None


def _checked(summary: Summarised, path: Path) -> Summarised:
    parts = summary.parts if summary.finished else None
    ties = summary.tie_breaks if summary.finished else None
    seats = len(_setup_in(summary, path).seats)
    try:
        require(
            summary,
            turns=len(summary.turns) == seats and all_among(summary.turns, range(MOST_TURNS)),
            totals=len(summary.totals) == seats and all_among(summary.totals, POINTS),
            winners=all_among(summary.winners, range(seats)),
            departures=are_possible(summary.seats, summary.departures),
            tie_breaks=ties is None or (len(ties) == seats and all_among(ties, POINTS)),
            parts=parts is None or (len(parts) == seats and all(map(are_points, parts))),
        )
    except ImpossibleState as error:
        raise InputError("damaged_save", str(path), reason=str(error)) from None
    return summary


def are_points(parts: dict[str, int]) -> bool:
    return all_among(parts.values(), POINTS)


def open_match(path: Path) -> Opened:
    save = _parse(path, _Save)
    is_in_time = all(gone.after_steps <= len(save.moves) for gone in save.departures)
    if not is_in_time or not are_possible(save.seats, save.departures):
        raise InputError("damaged_save", str(path), reason="departures")
    opened = _opened(save, path)
    opened.match.practice = set(save.known_practice())
    opened.match.finished_at = save.finished_at
    return opened


def _opened(save: _Save, path: Path) -> Opened:
    setup = _setup_in(save, path)
    rules = rules_of(setup.game)
    snapshot = _snapshot_in(save.snapshot, rules, path)
    match = Match(rules, setup)
    replayed = _replay(match, save.moves) and match.state == snapshot
    if not replayed and (mended := _replay_with_former_answers(rules, setup, save, snapshot)):
        return Opened(mended, True)
    if not replayed:
        try:
            _resume(match, snapshot, save)
        # An edited snapshot can break the rules code in any way before the audit sees why.
        except Exception as error:
            raise InputError("impossible_save", str(path), reason=str(error)) from error
    match.takebacks = [mark for mark in save.takebacks if 0 <= mark.seat < len(setup.seats)]
    match.note_departures(save.departures)
    return Opened(match, replayed)


def _replay(match: Match[Any], moves: list[tuple[int, Move]]) -> bool:
    return not any(isinstance(match.submit(move), Refusal) for _, move in moves)


def _replay_with_former_answers(
    rules: Rules[Any], setup: Setup, save: _Save, snapshot: Any
) -> Match[Any] | None:
    """A corrected rule may ask what used to go unasked. The answer then joins the moves."""
    match = Match(rules, setup)
    steps_after = [0]  # each number of saved moves
    for _, move in save.moves:
        answer: Move | None = move
        while answer is not None:
            if isinstance(match.submit(answer), Refusal):
                return None
            answer = None if match.finished else rules.former_answer(match.state)
        steps_after.append(len(match.steps))
    match.takebacks = [
        Takeback(steps_after[mark.after_steps], mark.seat)
        for mark in save.takebacks
        if mark.seat in range(len(setup.seats)) and mark.after_steps in range(len(steps_after))
    ]
    match.note_departures(
        tuple(replace(gone, after_steps=steps_after[gone.after_steps]) for gone in save.departures)
    )
    return match if match.state == snapshot else None


def _resume(match: Match[Any], snapshot: Any, save: _Save) -> None:
    seats = range(len(match.setup.seats))
    require(snapshot, turns=len(snapshot.turns) == len(seats))
    require(snapshot.chance, "chance", generator=snapshot.chance.generator is not None)
    require(
        save,
        moves=all_among((seat for seat, _ in save.moves), seats),
        log=len(save.log) == len(save.moves) + 1,
    )
    match.rules.audit(snapshot)
    for name, choice in match.rules.options_in(snapshot).items():
        if match.setup.options[name] != choice:
            raise impossible(f"options.{name}", match.setup.options[name])
    opening, *log = _usable_log(match.rules, snapshot, save.log)
    if opening != save.log[0]:  # the seed still gives the set-up, in today's words
        opening = match.opening
    steps = [Step(*made, events) for made, events in zip(save.moves, log, strict=True)]
    match.resume(snapshot, opening, steps)
    if match.decision is not None and match.decision.count() == 0:
        raise ImpossibleState(match.decision.kind)
    # What a table asks first: better to fail here, with a message, than there.
    for seat in seats:
        match.rules.scores(match.view(seat))


def _usable_log(rules: Rules[Any], snapshot: Any, log: list[list[Event]]) -> list[list[Event]]:
    """The log of another version, or an edited one, may hold events that this one cannot show."""
    narrators = [Narrator(language, rules, [""] * len(snapshot.turns)) for language in LANGUAGES]

    def is_usable(event: Event) -> bool:
        return _can_be_told(event, narrators) and rules.is_sound_event(snapshot, event)

    return [list(filter(is_usable, events)) for events in log]


def _can_be_told(event: Event, narrators: list[Narrator]) -> bool:
    try:
        for narrator in narrators:
            narrator.event(event)
            narrator.event(event.as_seen_by(None))
    except (AttributeError, LookupError, TypeError, ValueError):
        return False
    return event.seat is None or event.seat in range(len(narrators[0].names))
