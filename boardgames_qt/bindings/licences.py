"""The licences of the app and of the works that it runs on."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from boardgames_qt.models.core.resources import BUNDLED_LICENCES, LICENCE

APP = "boardgames"
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)([-_]\w+)?(\.(txt|md|rst))?", re.IGNORECASE)
_INTRODUCTION = "README.txt"


class Work(NamedTuple):
    name: str
    files: tuple[Path, ...]
    declared: str = ""  # the name of its licence, for a package that comes without the text

    def text(self) -> str:
        texts = (file.read_text(encoding="utf-8", errors="replace") for file in self.files)
        return f"\n\n{'─' * 40}\n\n".join(text.strip("\n") for text in texts)


def licence_files(package: metadata.Distribution) -> tuple[Path, ...]:
    named = (file for file in package.files or () if _LICENCE_FILE.fullmatch(file.name))
    return tuple(Path(str(file.locate())) for file in named)


def _by_name(paths: Iterable[Path], first: str) -> list[Path]:
    return sorted(paths, key=lambda path: (path.name != first, path.name.lower()))


def _bundled() -> Iterator[Work]:
    for folder in _by_name(filter(Path.is_dir, BUNDLED_LICENCES.iterdir()), first=APP):
        yield Work(folder.name, tuple(_by_name(folder.iterdir(), first=_INTRODUCTION)))


def _dependencies() -> list[str]:
    """A checkout that was never installed has no list of them."""
    with suppress(metadata.PackageNotFoundError):
        required = (line for line in metadata.requires(APP) or () if "extra ==" not in line)
        return sorted((re.split(r"[^\w.-]", line)[0] for line in required), key=str.lower)
    return []


def _installed() -> Iterator[Work]:
    yield Work(APP, (LICENCE,))
    for name in _dependencies():
        with suppress(metadata.PackageNotFoundError):
            package = metadata.distribution(name)
            fields = package.metadata.json
            declared = fields.get("license_expression") or fields.get("license", "")
            yield Work(package.name, licence_files(package), str(declared))


def works() -> list[Work]:
    """The app comes first. An installer brings the texts; otherwise each package has its own."""
    return list(_bundled() if getattr(sys, "frozen", False) else _installed())
