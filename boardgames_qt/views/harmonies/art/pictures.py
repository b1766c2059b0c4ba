"""Which file shows what."""

from __future__ import annotations

from pathlib import Path

from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.resources import ASSETS, openmoji_file

_OPENMOJI = {
    card: openmoji_file(code)
    for card, code in load_data("harmonies/pictures.yaml", dict[str, str]).items()
}
_FIGURES = {file.stem for file in (ASSETS / "harmonies" / "figures").glob("*.svg")}


def openmoji_files() -> list[Path]:
    """The files of that package that an installer must take along."""
    return sorted(_OPENMOJI.values())


def animal(card: str) -> str:
    return str(_OPENMOJI.get(card, f"harmonies/animals/{card}.svg"))


def token(colour: str) -> str:
    return f"harmonies/tokens/{colour}.svg"


def symbol(name: str) -> str:
    """A round emblem: a colour's, `paw` or `spirit`."""
    return f"harmonies/symbols/{name}.svg"


def figure(land: str) -> str | None:
    """What grows on top of a stack."""
    return f"harmonies/figures/{land}.svg" if land in _FIGURES else None
