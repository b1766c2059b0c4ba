"""The command line's grammar."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

from boardgames_qt import __version__
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.levels import require_bots
from boardgames_qt.bots.own_bot import OwnBot
from boardgames_qt.cli.output import say
from boardgames_qt.models.core.chance import MAX_SEED, fresh_seed
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.setup import OWN_BOT, Seat, Setup
from boardgames_qt.models.registry import game_info

COMMANDS = ("new", "match", "replay", "review", "stats", "score", "fits", "self-test")


class _Parser(ArgumentParser):
    def __init__(self, **how: Any) -> None:
        # Abbreviations would break whenever an option is added, and hide `--json` from errors.
        super().__init__(allow_abbrev=False, **how)

    def _print_message(self, message: str, file: Any = None) -> None:
        # For --help and --version. argparse's own way hides a failure to write.
        say(message.rstrip("\n"), file)

    def error(self, message: str) -> NoReturn:
        raise InputError("cli.bad_arguments", reason=message, usage=self.format_usage().strip())


def _number(least: int, most: int, tr: Translator) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(tr("core.error.expected_number", least=least, most=most))
        return int(text)

    return convert


def _command_parser(command: str, tr: Translator) -> ArgumentParser:
    parser = _Parser(prog=f"boardgames {command}", description=tr(f"cli.command.{command}"))

    def add(name: str, **how: Any) -> None:
        parser.add_argument(name, help=tr(f"cli.argument.{name.lstrip('-')}"), **how)

    if command in ("new", "match"):
        add("game", metavar="GAME")
        add("--seats", required=True)
        add("--seed", type=_number(0, MAX_SEED, tr), metavar="N")
        add("--option", action="append", default=[], metavar="K=V")
    if command == "match":
        add("--games", type=_number(1, 1_000_000, tr), default=1, metavar="N")
        add("--jobs", type=_number(1, 61, tr), default=1, metavar="N")
        add("--save-dir", type=Path, metavar="DIR")
    if command in ("replay", "review"):
        add("save", type=Path, metavar="SAVE")
    if command in ("score", "fits"):
        add("file", type=Path, metavar="FILE")
    if command == "fits":
        add("piece", metavar="PIECE")
        add("--player", default="1", metavar="N")
    if command == "stats":
        add("--csv", action="store_true")
    if command == "self-test":
        add("--report", type=Path, metavar="FILE")
        add("--option", action="append", default=[], metavar="K=V")
        add("--home", type=Path, metavar="DIR")
        add("--sound", action="store_true")
    elif command != "new":
        add("--json", action="store_true")
    return parser


def _window_parser(tr: Translator) -> ArgumentParser:
    listing = "\n".join(f"  {name:<10} {tr(f'cli.command.{name}')}" for name in COMMANDS)
    parser = _Parser(
        prog="boardgames",
        description=tr("cli.command.open"),
        epilog=f"{tr('cli.commands')}\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help=tr("cli.argument.save"))
    parser.add_argument("--version", action="version", version=__version__)
    return parser


def chosen_language(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """`--lang`, which may stand anywhere, and the other words."""
    parser = _Parser(prog="boardgames", add_help=False)
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower)
    found, rest = parser.parse_known_args(words)
    return found.lang, rest


def _is_misspelt_command(word: str) -> bool:
    looks_like_one = word[:1].isalpha() and get_close_matches(word.lower(), COMMANDS)
    return bool(looks_like_one) and not os.path.exists(word)


def parse(words: Sequence[str], tr: Translator) -> Namespace:
    """The arguments, with `command` set to "open" where none is named."""
    command = words[0] if words and words[0] in COMMANDS else "open"
    if command == "open" and words and _is_misspelt_command(words[0]):
        hint = suggestion(words[0].lower(), COMMANDS)
        raise InputError("cli.unknown_command", word=words[0], hint=hint)
    parser = _window_parser(tr) if command == "open" else _command_parser(command, tr)
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("cli.argument.lang"))
    return parser.parse_args(words if command == "open" else words[1:], Namespace(command=command))


def _seat_words(args: Namespace) -> list[str]:
    return [word.strip() for word in args.seats.split(",")]


def _seat_named(word: str) -> Seat:
    if word.lower() == OWN_BOT:
        raise InputError("bot.bad_name", word=word)
    return Seat(OWN_BOT if ":" in word else word.lower())


def own_bots_from(args: Namespace) -> dict[int, Bot]:
    """By seat. This is the only way in which a name becomes code to import."""
    words = enumerate(_seat_words(args))
    return {seat: OwnBot(word, Path.cwd()) for seat, word in words if ":" in word}


def options_from(args: Namespace) -> dict[str, str]:
    options = {}
    for option in args.option:
        name, equals, value = option.partition("=")
        if not equals:
            raise InputError("cli.bad_option", word=option)
        options[name] = value
    return options


def setup_from(args: Namespace) -> Setup:
    options = options_from(args)
    seats = tuple(map(_seat_named, _seat_words(args)))
    seed = fresh_seed() if args.seed is None else args.seed
    setup = game_info(args.game).setup(seats, options, seed)
    require_bots(setup)
    return setup
