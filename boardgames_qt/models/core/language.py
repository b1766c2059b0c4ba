"""The catalogues: every word that a player reads, in English and Korean.

The key `shell.home.title` is `home: title:` in `data/i18n/<language>/shell.yaml`. A placeholder
may have steps, joined by `|`:

    {count:tile/tiles}       "1 tile", "3 tiles"
    {name:이/가}             the value and the particle that suits its last sound
    {kind:alhambra.kind}     the value looked up under that key
    {points:signed}          "+3", "−2"
    {turn:번째}              "첫 번째", "17번째"
    {seat:player|은/는}      a format lent by the caller, then a particle

A list is worded item by item and joined with commas. A `Phrase` is worded in its turn.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.key_names import with_keys_of
from boardgames_qt.models.core.korean import PARTICLES, ordinal, with_particle
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.core.yaml_tree import read_prose

LANGUAGES = ("en", "ko")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")

Formats = Mapping[str, Callable[[Any], str]]


def _flatten(node: Node, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            yield from _flatten(child, f"{key}.{name}")
    else:
        yield key, with_keys_of(sys.platform, node.text())


@cache
def catalogue(language: str, section: str) -> dict[str, str]:
    return dict(_flatten(read_prose(DATA / "i18n" / language / f"{section}.yaml"), section))


def names_under(key: str) -> dict[str, str]:
    """Each language's names for the ids under `key`, as name -> id, for reading files."""
    prefix = f"{key}."
    return {
        name: full.removeprefix(prefix)
        for language in LANGUAGES
        for full, name in catalogue(language, key.partition(".")[0]).items()
        if full.startswith(prefix)
    }


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Translator:
    """Call it with a key and values. An unknown key raises KeyError."""

    def __init__(self, language: str = "en", formats: Formats | None = None) -> None:
        self.language = language
        self._formats = {"signed": signed, "번째": ordinal, **(formats or {})}

    def __call__(self, key: str, /, **values: Any) -> str:
        template = catalogue(self.language, key.partition(".")[0])[key]
        if "{" not in template:
            return template
        return PLACEHOLDER.sub(lambda found: self._fill(values[found[1]], found[2]), template)

    def has(self, key: str) -> bool:
        return key in catalogue(self.language, key.partition(".")[0])

    def phrase(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.values)

    def error(self, error: InputError) -> str:
        line = self("core.error.line", line=error.line) if error.line else ""
        place = ", ".join(filter(None, [error.where, line, error.path]))
        cause = self.phrase(error.phrase).strip()
        return f"{place}: {cause}" if place else cause

    def _fill(self, value: Any, spec: str | None) -> str:
        steps = spec.split("|") if spec else []
        particle = steps.pop() if steps and steps[-1] in PARTICLES else None
        items = value if isinstance(value, list | tuple) else [value]
        text = ", ".join(self._word(item, steps) for item in items)
        return with_particle(text, particle) if particle else text

    def _word(self, value: Any, steps: list[str]) -> str:
        for step in steps:
            if "/" in step:
                one, several = step.split("/")
                value = f"{value} {one if value == 1 else several}"
            elif "." in step:
                value = self(f"{step}.{value}")
            else:
                value = self._formats[step](value)
        return self.phrase(value) if isinstance(value, Phrase) else str(value)


InputError.in_english = Translator("en").error
