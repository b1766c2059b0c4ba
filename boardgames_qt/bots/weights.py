"""Each level's feature weights and amount of search, from `data/<game>/bots.yaml`:

weights: {points: 1, free_cell: 0.8}    # shared by the levels
levels:
  easy: {weights: {free_cell: 0}}       # a level's own weights win
  normal: {search: {beam: 2}}
  hard: {search: {beam: 8}}
tuning:
  search: {beam: 1}                     # a small budget, laid over the tuned level's
  steps: {free_cell: 0.2}               # the weights to tune, and a telling change in each
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, field

from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.yaml_tree import read_yaml


class Profile(Struct, frozen=True, forbid_unknown_fields=True):
    """What makes one computer player differ from another of the same game."""

    weights: dict[str, float] = {}
    search: dict[str, int] = {}

    def weigh(self, features: Mapping[str, float]) -> dict[str, float]:
        """Each feature's share of an evaluation, which is their sum."""
        return {name: self.weights[name] * amount for name, amount in features.items()}


class Tuning(Struct, frozen=True, forbid_unknown_fields=True):
    search: dict[str, int] = {}
    steps: dict[str, float] = {}


class BotSheet(Struct, frozen=True, forbid_unknown_fields=True):
    levels: dict[str, Profile]
    weights: dict[str, float] = {}
    tuning: Tuning = field(default_factory=Tuning)

    def profile(self, level: str) -> Profile:
        own = self.levels[level]
        return Profile({**self.weights, **own.weights}, own.search)


def sheet_path(game: str) -> Path:
    return DATA / game / "bots.yaml"


@cache
def bot_sheet(game: str) -> BotSheet:
    return load_data(sheet_path(game), BotSheet)


def profile_of(game: str, level: str) -> Profile:
    return bot_sheet(game).profile(level)


def write_weights(path: Path, level: str, weights: Mapping[str, float]) -> None:
    """Change each weight where the level gets it from, keeping the file's layout and comments."""
    sheet = read_yaml(path).fields(required=("levels",), optional=("weights", "tuning"))
    own = next(node for key, node in sheet["levels"].entries() if key.text() == level)
    line_of = {
        key.text(): node.line - 1
        for section in (sheet, own.fields(optional=("weights", "search")))
        if "weights" in section
        for key, node in section["weights"].entries()
    }
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    for name, weight in weights.items():
        number = f"{weight:.4f}".rstrip("0").rstrip(".")
        entry = rf"(?<![\w.]){re.escape(name)}: *[-+.\d]+"
        lines[line_of[name]] = re.sub(entry, f"{name}: {number}", lines[line_of[name]], count=1)
    path.write_text("".join(lines), encoding="utf-8")
