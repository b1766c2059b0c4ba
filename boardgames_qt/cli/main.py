"""The entry point."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from boardgames_qt.cli.arguments import chosen_language, parse
from boardgames_qt.cli.output import (
    INTERRUPTED,
    OUTPUT_CLOSED,
    UNUSABLE_INPUT,
    OutputError,
    fail,
    system_language,
)
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator

# Command -> module and function. Imported on use, so that only a window pays for Qt.
_HANDLERS = {
    "open": ("window", "open_window"),
    "new": ("window", "new_game"),
    "self-test": ("self_test", "self_test"),
    "match": ("matches", "match"),
    "replay": ("matches", "replay"),
    "review": ("review", "review"),
    "stats": ("stats", "stats"),
    "score": ("positions", "score"),
    "fits": ("positions", "fits"),
}


def main(words: Sequence[str]) -> int:
    tr = Translator(system_language())
    try:
        try:
            language, rest = chosen_language(words)
            tr = Translator(language or tr.language)
            return _carry_out(rest, language, tr)
        except InputError as error:
            message = tr.error(error)
            return fail(UNUSABLE_INPUT, message, {"error": message} if "--json" in words else None)
    except OutputError as error:  # which may come of printing the failure, too
        return fail(UNUSABLE_INPUT, tr("cli.cannot_print", reason=error.strerror), None)


def _carry_out(words: Sequence[str], language: str | None, tr: Translator) -> int:
    args = parse(words, tr)
    args.lang = language
    module, function = _HANDLERS[args.command]
    code: int = getattr(import_module(f"boardgames_qt.cli.{module}"), function)(args, tr)
    return code


def run() -> NoReturn:
    try:
        code = main(sys.argv[1:])
    except KeyboardInterrupt:
        code = INTERRUPTED
    except BrokenPipeError:  # as after `| head`
        code = OUTPUT_CLOSED
    sys.exit(code)
