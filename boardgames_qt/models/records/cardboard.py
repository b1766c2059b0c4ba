"""The result of a game on a real table, kept as a small JSON file among the finished games."""

from __future__ import annotations

import time
from pathlib import Path

import msgspec
from msgspec import Struct, field

from boardgames_qt.models.core.audit import all_among, require
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.rules import ImpossibleState
from boardgames_qt.models.core.setup import HUMAN, Seat
from boardgames_qt.models.core.tableau import AnyTableau, Content, node_of
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import decode, read_bytes
from boardgames_qt.models.records.file_names import new_file_name
from boardgames_qt.models.registry import GAMES, game_info, tableau_type
from boardgames_qt.models.saves import MAX_BYTES, POINTS, UnixTime, are_points

FINISHED_FOLDER = "finished"
SUFFIX = ".bgresult"
_FORMAT = "boardgames-result"
_VERSION = 1


class CardboardGame(Struct, frozen=True, kw_only=True):
    """Its lists follow the seats. An option that is left out counts as its default."""

    format: str = _FORMAT
    version: int = _VERSION
    game: str
    options: dict[str, str] = {}
    ended_at: UnixTime = field(default_factory=lambda: int(time.time()))
    names: list[str]
    scores: list[Score]  # with the parts that `Rules.scores` gives, or those of them that are known
    winners: list[int]
    position: Content | None = None  # `Tableau.content()`, if the pieces were entered

    def all_options(self) -> dict[str, str]:
        """Raises InputError for an unknown game or option, or too many players."""
        info = game_info(self.game)
        # A lone board may be scored even in a game that nobody plays alone.
        seats = (Seat(HUMAN),) * max(len(self.names), info.least_seats)
        return info.setup(seats, self.options, 0).options

    def tableau(self) -> AnyTableau | None:
        """Raises InputError for a position that cannot be read."""
        if self.position is None:
            return None
        return tableau_type(self.game).read(node_of(self.position))


def keep_cardboard_game(home: Path, played: CardboardGame, replacing: Path | None = None) -> Path:
    """Put it into History, or over the file of an earlier call. May raise InputError."""
    path = replacing or home / FINISHED_FOLDER / new_file_name(played.game, SUFFIX)
    _check(played, path)
    write_atomically(path, msgspec.json.encode(played))
    return path


def read_cardboard_game(path: Path) -> CardboardGame:
    text = decode(read_bytes(path, MAX_BYTES), str(path))
    try:
        played = msgspec.json.decode(text, type=CardboardGame)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("damaged_save", str(path), reason=str(error)) from None
    if played.version > _VERSION:
        raise InputError("newer_save", str(path), version=played.version, newest=_VERSION)
    _check(played, path)
    return played


def _check(played: CardboardGame, path: Path) -> None:
    seats = len(played.names)
    try:
        played.all_options()
        require(
            played,
            format=played.format == _FORMAT,
            game=played.game in GAMES,
            names=seats > 0,
            scores=len(played.scores) == seats and all(map(_is_possible, played.scores)),
            winners=all_among(played.winners, range(seats)),
        )
    except InputError as error:
        raise InputError(error.phrase.key, str(path), **error.phrase.values) from None
    except ImpossibleState as error:
        raise InputError("damaged_save", str(path), reason=str(error)) from None


def _is_possible(score: Score) -> bool:
    return score.total in POINTS and are_points(score.parts)
