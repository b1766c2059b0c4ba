"""The parts of a score: their emblems, names and rules, and the marks that light them."""

from __future__ import annotations

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Values
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.queries import spirit_effect
from boardgames_qt.views.harmonies.art import pictures

PART_SYMBOLS = {
    "trees": "green",
    "mountains": "gray",
    "fields": "yellow",
    "buildings": "red",
    "water": "blue",
    "animals": "paw",
    "spirit": "spirit",
}


def parts_in_play(has_spirits: bool) -> list[str]:
    return [part for part in PART_SYMBOLS if has_spirits or part != "spirit"]


def part_picture(part: str) -> str:
    return pictures.symbol(PART_SYMBOLS[part])


def scored_as(side: str, part: str) -> str:
    """Water is scored as a river on one side and as islands on the other."""
    return BOX.sides[side].water if part == "water" else part


def part_title(tr: Narrator, side: str, part: str) -> str:
    return tr(f"harmonies_table.{scored_as(side, part)}") if part == "water" else tr.part(part)


def part_rule(tr: Narrator, side: str, part: str, spirit: str) -> str:
    """How a part is scored, with the figures of the components. `spirit` is the one kept."""
    if part == "spirit" and spirit:
        return tr("harmonies_table.rule.kept", card=spirit, effect=spirit_effect(spirit))
    table = BOX.scoring
    figures: dict[str, Values] = {
        "trees": {"points": table.tree_by_height},
        "mountains": {"points": table.mountain_by_height},
        "fields": {"points": table.field, "size": table.field_size},
        "buildings": {"points": table.building, "count": table.building_colours},
        "river": {"points": table.river_by_length[1:], "further": table.river_further},
        "islands": {"points": table.island},
    }
    kind = scored_as(side, part)
    return tr(f"harmonies_table.rule.{kind}", **figures.get(kind, {}))
