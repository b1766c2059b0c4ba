"""A user's own bot, named `module:function` on the command line and never anywhere else."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from boardgames_qt.bots.bot import Bot, summary_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.values import Move


class OwnBot:
    """Pickles as its name and folder, and is imported again by each process that asks it."""

    def __init__(self, name: str, folder: Path) -> None:
        """Raises InputError unless the function can be imported, from `folder` or as usual."""
        self.__name__ = name
        self._folder = folder
        _function_named(name, folder)

    def __call__(self, view: object, decision: Decision, chance: Chance) -> Move:
        with redirect_stdout(sys.stderr):  # what it prints must not get into `--json`
            return _function_named(self.__name__, self._folder)(view, decision, chance)


@cache
def _function_named(name: str, folder: Path) -> Bot:
    module_name, _, function_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(word.isidentifier() for word in (*module_name.split("."), function_name)):
        raise InputError("bot.bad_name", word=name)
    module = _imported(module_name, folder)
    function: Bot | None = getattr(module, function_name, None)
    if not callable(function):
        hint = suggestion(function_name, _functions_in(module))
        file = getattr(module, "__file__", None) or module_name
        raise InputError("bot.no_function", file, word=function_name, hint=hint)
    return function


def _imported(name: str, folder: Path) -> ModuleType:
    sys.path.insert(0, str(folder))
    try:
        with redirect_stdout(sys.stderr):
            return import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError("bot.no_module", word=name, folder=str(folder)) from None
        raise InputError("bot.cannot_import", word=name, reason=summary_of(error)) from None
    finally:
        # Last from now on: the bot may import more, but its neighbours must not shadow Python's.
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))


def _functions_in(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if callable(value) and getattr(value, "__module__", "") == module.__name__
    ]
