"""Keeps exceptions from leaving any method of ours that Qt calls.

PySide may crash, without a word, on an exception that leaves an override such as `resizeEvent`.
Once `install` has run, each class of the app that extends one of Qt's has its overrides guarded as
it is defined. An exception then goes to `sys.excepthook`, as one in a slot does.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from enum import Enum
from functools import wraps
from inspect import isfunction
from types import NoneType, UnionType
from typing import Any, Union, get_origin

from shiboken6 import Shiboken

_OUR_MODULES = "boardgames_qt."


def blank_answer(override: Callable[..., object]) -> object:
    """What Qt gets from an override that failed: False, 0, `QSize()`... by its return type."""
    kind = override.__annotations__.get("return")
    if isinstance(kind, str):  # `get_type_hints` would fail on a type-checking import
        kind = eval(kind, override.__globals__)
    kind = get_origin(kind) or kind
    if kind in (None, NoneType, Any, object, Union, UnionType):
        return None
    return kind(0) if issubclass(kind, Enum) else kind()


def _report(error: Exception) -> None:
    try:
        sys.excepthook(type(error), error, error.__traceback__)
    except Exception as further:
        sys.__excepthook__(type(further), further, further.__traceback__)


def _guarded(override: Callable[..., object]) -> Callable[..., object]:
    @wraps(override)
    def guard(*args: object, **kwargs: object) -> object:
        try:
            return override(*args, **kwargs)
        except Exception as error:
            _report(error)
            return blank_answer(override)

    return guard


def _guard_overrides(cls: type[Shiboken.Object], /, **kwargs: object) -> None:
    super(Shiboken.Object, cls).__init_subclass__(**kwargs)
    if not cls.__module__.startswith(_OUR_MODULES):
        return
    ours = [base for base in cls.__mro__ if base.__module__.startswith(_OUR_MODULES)]
    qt_bases = [base for base in cls.__mro__ if base.__module__.startswith("PySide6.")]
    # A mix-in is no Qt class, so its overrides have not been guarded yet.
    mix_ins = [base for base in ours if not issubclass(base, Shiboken.Object)]
    for owner in (cls, *mix_ins):
        for name, method in list(vars(owner).items()):
            is_in_force = isfunction(method) and getattr(cls, name) is method
            if is_in_force and name[0] != "_" and any(hasattr(base, name) for base in qt_bases):
                setattr(cls, name, _guarded(method))


def install() -> None:
    Shiboken.Object.__init_subclass__ = classmethod(_guard_overrides)  # type: ignore[assignment]
