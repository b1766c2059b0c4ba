"""A table's choices in short: those that apply there and are not the default."""

from __future__ import annotations

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.setup import Choices, Option

MIXED = "mixed"  # the seats have different choices


def unusual_choices(choices: Choices) -> list[tuple[Option, str]]:
    """The seats' own choices are summed up under the table's option."""
    unusual = []
    for option in choices.applying():
        first, *others = set(choices.by_seat(option))
        choice = MIXED if others else first
        if choice != option.default and not option.instead_of:
            unusual.append((option, choice))
    return unusual


def choice_in_words(tr: Translator, name: str, choice: str) -> str:
    """By the option's `brief`, if the catalogue has one."""
    key = f"options.{name}"
    wording = f"{key}.brief" if tr.has(f"{key}.brief") else "shell.home.option"
    return tr(wording, name=tr(f"{key}.name"), choice=tr(f"{key}.choice.{choice}"))
