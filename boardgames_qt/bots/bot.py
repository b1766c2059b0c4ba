"""What a bot is, and the ways in which one can fail to answer."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.errors import shortened
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.core.values import Move, Phrase, Refusal
from boardgames_qt.models.registry import rules_of

# From a seat's view, its decision and a generator of the bot's own, to a legal move.
Bot = Callable[[Any, Decision, Chance], Move]

_OUR_FOLDER = Path(__file__).parents[1]
_PYTHONS_FOLDER = Path(traceback.__file__).parent
_LONGEST_REASON = 300


class BotError(RuntimeError):
    """A bot raised an exception, or gave something other than a move. It pickles."""

    def __init__(self, bot: str, seat: int, fault: Phrase, trace: str = "") -> None:
        super().__init__(bot, seat, fault, trace)
        self.bot = bot
        self.seat = seat
        self.fault = fault
        self.trace = trace  # of the bot's exception, which cannot leave its process

    def explain(self, language: str = "en") -> str:
        fault = self._worded_fault(language)
        return Translator(language)("bot.failed", bot=self.bot, seat=self.seat + 1, fault=fault)

    def _worded_fault(self, language: str) -> str:
        return Translator(language).phrase(self.fault)

    def __str__(self) -> str:
        return self.explain()


class IllegalMove(BotError):
    """A bot chose a move that the rules refuse."""

    def __init__(self, bot: str, seat: int, move: Move, refusal: Refusal, setup: Setup) -> None:
        super().__init__(bot, seat, Phrase("bot.illegal", {"move": shortened(str(move))}))
        self.args = (bot, seat, move, refusal, setup)  # what pickle makes it again from
        self.move = move
        self.refusal = refusal
        self._setup = setup

    def _worded_fault(self, language: str) -> str:
        names = self._setup.names(Translator(language))
        narrator = Narrator(language, rules_of(self._setup.game), names)
        return f"{super()._worded_fault(language)} {narrator.refusal(self.refusal)}"


def name_of(bot: Bot) -> str:
    return shortened(getattr(bot, "__name__", type(bot).__name__))


def checked_answer(bot: Bot, view: object, decision: Decision, chance: Chance) -> Move:
    """The move of a bot that is not ours, with fields of the right types. Raises BotError."""
    try:
        answer: object = bot(view, decision, chance)
    except (Exception, SystemExit) as error:
        fault = Phrase("bot.raised", {"reason": summary_of(error)})
        raise BotError(name_of(bot), decision.seat, fault, traceback.format_exc()) from error
    if not isinstance(answer, Move):
        fault = Phrase("bot.not_a_move", {"kind": type(answer).__name__})
        raise BotError(name_of(bot), decision.seat, fault)
    try:
        return msgspec.convert(msgspec.structs.asdict(answer), Move[str])
    except msgspec.ValidationError as error:
        fault = Phrase("bot.malformed", {"reason": str(error)})
        raise BotError(name_of(bot), decision.seat, fault) from None


def summary_of(error: BaseException) -> str:
    """Its type and text, and the last line of the user's code that it went through."""
    words = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    words = shortened(words, _LONGEST_REASON)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        is_pythons = frame.filename.startswith("<") or _PYTHONS_FOLDER in file.parents
        if not is_pythons and _OUR_FOLDER not in file.parents and file.is_absolute():
            return f"{words} ({file.name}:{frame.lineno})"
    return words
