"""What programs may rely on. It imports no Qt; `docs/api.md` has an example."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from boardgames_qt.bots.arena import MAX_TURNS, GameReport, play
from boardgames_qt.bots.bot import Bot, BotError, IllegalMove
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models import saves
from boardgames_qt.models.core.chance import MAX_SEED, Chance, fresh_seed
from boardgames_qt.models.core.decision import Decision, Selection
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.match import Match, Step
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event, Move, Refusal, Score
from boardgames_qt.models.registry import GAMES, game_info, rules_of
from boardgames_qt.models.saves import Opened

__all__ = [
    "GAMES",
    "MAX_TURNS",
    "Bot",
    "BotError",
    "Chance",
    "Decision",
    "Event",
    "GameReport",
    "IllegalMove",
    "InputError",
    "Match",
    "Move",
    "Narrator",
    "Opened",
    "Refusal",
    "Rules",
    "Score",
    "Seat",
    "Selection",
    "Setup",
    "Step",
    "bots_of",
    "explain",
    "narrator_for",
    "new_match",
    "open_match",
    "play",
    "rules_of",
    "save_match",
]


def new_match(
    game: str,
    seats: Sequence[str | Seat],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Match[Any]:
    """A seat is "human", a level, or "own" for a bot that `play` is given. Raises InputError."""
    if seed is None:
        seed = fresh_seed()
    if not (isinstance(seed, int) and 0 <= seed <= MAX_SEED):
        raise InputError("expected_number", "seed", least=0, most=MAX_SEED)
    seating = tuple(seat if isinstance(seat, Seat) else Seat(str(seat)) for seat in seats)
    choices = {name: str(choice) for name, choice in (options or {}).items()}
    setup = game_info(game).setup(seating, choices, seed)
    return Match(rules_of(setup.game), setup)


def open_match(path: str | PathLike[str]) -> Opened:
    """The match in a save, and whether its moves still replay. Raises InputError."""
    return saves.open_match(Path(path))


def save_match(match: Match[Any], path: str | PathLike[str]) -> None:
    """Writes all of it or nothing. Raises InputError."""
    saves.save_match(match, Path(path))


def narrator_for(match: Match[Any], language: str = "en") -> Narrator:
    """Words the match's events, decisions and refusals, in "en" or "ko"."""
    if language not in LANGUAGES:
        raise InputError("unknown_value", word=language, hint=suggestion(language, LANGUAGES))
    return Narrator(language, match.rules, match.setup.names(Translator(language)))


def explain(error: InputError | BotError, language: str = "en") -> str:
    """The sentence that the command line would print."""
    if isinstance(error, BotError):
        return error.explain(language)
    return Translator(language).error(error)
