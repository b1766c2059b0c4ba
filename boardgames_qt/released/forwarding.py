"""An import hook that serves the old names in `names.py`, each only once it is asked for."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from boardgames_qt.released.names import MEMBERS, MODULES, NAMES

_PREFIX = "boardgames_qt."


def _found(place: str, name: str) -> Any:
    module, _, new_name = place.partition(":")
    return getattr(import_module(_PREFIX + module), new_name or name)


def _forwarded(path: str, name: str) -> object:
    """The `__getattr__` of the released module at `path`."""
    if name == "__all__":
        return _public_names(path)
    if name in NAMES.get(path, ()):
        return _found(NAMES[path][name], name)
    if path in MODULES and not name.startswith("__"):
        return getattr(import_module(_PREFIX + MODULES[path]), name)
    raise AttributeError(f"module {_PREFIX + path!r} has no attribute {name!r}")


def _public_names(path: str) -> list[str]:
    module = import_module(_PREFIX + MODULES.get(path, path))
    return [name for name in (*vars(module), *NAMES.get(path, ())) if not name.startswith("_")]


class _ForwardedMember:
    """Stands in a class for a method or property that is now defined elsewhere."""

    def __init__(self, place: str, name: str) -> None:
        self._place = place
        self._name = name

    def __get__(self, instance: object, owner: type) -> object:
        return _found(self._place, self._name).__get__(instance, owner)


def _lend_members(path: str, module: ModuleType) -> None:
    for member, place in MEMBERS.get(path, {}).items():
        holder, _, name = member.partition(".")
        setattr(getattr(module, holder), name, _ForwardedMember(place, name))


class _ForwardingLoader:
    """Loads the real module, if there still is one, and lets it forward what it has lost."""

    def __init__(self, path: str, real: ModuleSpec | None) -> None:
        self._path = path
        self._real_loader = real.loader if real else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_forwarded, self._path)
        if self._real_loader is not None and module.__spec__ is not None:
            module.__loader__ = module.__spec__.loader = self._real_loader
            self._real_loader.exec_module(module)
            _lend_members(self._path, module)

    def __getattr__(self, name: str) -> object:
        # `python -m` asks a loader for the code, without loading the module.
        return getattr(self._real_loader, name)


class _ForwardingFinder:
    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        path = name.removeprefix(_PREFIX)
        if path == name or not any(path in table for table in (MODULES, NAMES, MEMBERS)):
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        real = next(filter(None, (other.find_spec(name, folders) for other in others)), None)
        spec = real or ModuleSpec(name, None)
        spec.loader = _ForwardingLoader(path, real)  # type: ignore[assignment]
        return spec


def install() -> None:
    if not any(isinstance(finder, _ForwardingFinder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _ForwardingFinder())
