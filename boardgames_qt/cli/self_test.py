"""`self-test`: whether an installed copy is whole."""

from __future__ import annotations

import shutil
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames_qt.cli.arguments import options_from
from boardgames_qt.cli.output import AGAINST_THE_RULES, DONE, say
from boardgames_qt.cli.window import make_window
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.node import fold
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.registry import GAMES

if TYPE_CHECKING:
    from boardgames_qt.views.shell.window import Window

Check = tuple[str, Callable[[], str]]  # its subject, and what runs it and words its success


def _options_by_game(options: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Each option goes to the games that have it."""
    known = {game: {option.name for option in info.options} for game, info in GAMES.items()}
    every = set().union(*known.values())
    for name in options:
        if fold(name) not in every:
            raise InputError("unknown_option", word=name, hint=suggestion(name, sorted(every)))
    return {
        game: {name: value for name, value in options.items() if fold(name) in known[game]}
        for game in GAMES
    }


def _copy_home(home: Path, folder: Path) -> None:
    try:
        shutil.copytree(home, folder, dirs_exist_ok=True)
    except OSError as error:
        raise InputError("cli.no_home", str(home), reason=error.strerror or str(error)) from None


def _checks(
    window: Window, args: Namespace, options: Mapping[str, Mapping[str, str]], tr: Translator
) -> Iterator[Check]:
    from boardgames_qt.views.shell import self_test as steps

    def open_home() -> str:
        return tr("cli.checks.home.passed", games=steps.open_kept_games(window))

    def play(game: str) -> str:
        moves = steps.play_through(window, GAMES[game], options[game])
        return tr("cli.self_test_passed", game=game, moves=moves)

    def read_licences() -> str:
        return tr("cli.checks.licences.passed", works=steps.read_licences(window))

    def play_sound() -> str:
        steps.play_sound(window)
        return tr("cli.checks.sound.passed")

    if args.home is not None:
        yield tr("cli.checks.home.name"), open_home
    for game in GAMES:
        yield tr(f"core.game.{game}"), partial(play, game)
    yield tr("about.licences.name"), read_licences
    if args.sound:
        yield tr("cli.checks.sound.name"), play_sound


def self_test(args: Namespace, tr: Translator) -> int:
    options = _options_by_game(options_from(args))
    lines, code = [], DONE
    with tempfile.TemporaryDirectory() as folder:  # the player's own games stay untouched
        if args.home is not None:
            _copy_home(args.home, Path(folder))
        window = make_window(args.lang, Path(folder))
        from boardgames_qt.views.shell.self_test import SelfTestFailure

        window.settings.choose_speed("none")
        window.show()
        try:
            for subject, check in _checks(window, args, options, tr):
                try:
                    lines.append(check())
                except SelfTestFailure as failure:
                    lines.append(tr("cli.checks.failed", subject=subject, reason=failure.args[0]))
                    code = AGAINST_THE_RULES
                say(lines[-1])
        finally:
            window.close()
    if args.report is not None:
        write_atomically(args.report, "".join(f"{line}\n" for line in lines).encode())
    return code
