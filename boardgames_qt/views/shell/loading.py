"""Spares a burst of importing and building the chores that Python and PySide would add to it."""

from __future__ import annotations

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager

import PySide6.QtCore  # noqa: F401  # it installs its import hook, which must come first


@contextmanager
def loading() -> Iterator[None]:
    """All that is made meanwhile is meant to stay, so there is no garbage to look for.

    PySide's import hook reads each new module's source, for a `__feature__` that we never use.
    """
    was_collecting = gc.isenabled()
    hooked_import = builtins.__import__
    gc.disable()
    builtins.__import__ = getattr(builtins, "__orig_import__", hooked_import)
    try:
        yield
    finally:
        builtins.__import__ = hooked_import
        if was_collecting:
            gc.enable()
