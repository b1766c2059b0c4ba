"""The symbols that a card shows, whichever its size, and the same in words."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.models.ark_nova import card_text
from boardgames_qt.models.ark_nova.cards import (
    Animal,
    Card,
    FinalCard,
    Project,
    ZooCard,
)
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.requirements import needs_of
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES
from boardgames_qt.views.ark_nova.art.shorthand import Mark

_TRACKS = ("reputation", "conservation", "appeal")
_TERRAIN = ("rock", "water")
_COUNT_ICONS = {
    "map_goals": "action_build",
    "supports": "project",
    "empty_cells": "enclosure",
    "sponsors": "sponsor",
    "category_leads": "category_kinds",
    "conditions": "met",
}
_COUNT_MARKS = {
    "building_shapes": [Mark("enclosure", "≠")],
    "best_free_continent": [Mark("continent_kinds", "=")],
    "best_free_category": [Mark("category_kinds", "=")],
    "kiosk_pavilion_pairs": [Mark("kiosk"), Mark("pavilion")],
    "continent_leads": [Mark("continent_kinds", ">")],
}


class Step(NamedTuple):
    """A level of a project, or a step of a final scoring card."""

    need: str
    rewards: tuple[Mark, ...]


def card_type(card: Card) -> str:
    if isinstance(card, Project):
        return "base_project" if card.base else "project"
    if isinstance(card, FinalCard):
        return "final"
    return "animal" if isinstance(card, Animal) else "sponsor"


def several(count: int) -> int | str:
    return count if count > 1 else ""


def housing_marks(animal: Animal) -> list[Mark]:
    marks = [Mark("enclosure", animal.size)] if animal.standard_size else []
    if animal.aquarium is not None:
        marks.append(Mark("space_aquarium", animal.aquarium))
    if animal.special:
        marks.append(Mark(f"space_{animal.special}", animal.spaces))
    return marks + [Mark(t, several(animal.icons[t])) for t in _TERRAIN if t in animal.icons]


def size_marks(animal: Animal) -> list[Mark]:
    """A size that no enclosure shows."""
    return [Mark("size", animal.size)] if animal.no_standard else []


def trait_marks(card: Card, edition: Edition) -> list[Mark]:
    """What other cards and rules look for, besides icons."""
    traits = {
        "wave": card.id in edition.waves,
        "reef": isinstance(card, Animal) and bool(card.reef),
        "person": card.id in edition.persons,
    }
    return [Mark(trait) for trait, has_it in traits.items() if has_it]


def icon_marks(card: Card) -> list[Mark]:
    """What a zoo card brings, a double icon twice; or what another card is about."""
    if isinstance(card, ZooCard):
        shown_as_needs = _TERRAIN if isinstance(card, Animal) else ()
        icons = {icon: n for icon, n in card.icons.items() if icon not in shown_as_needs}
        return [Mark(icon) for icon, n in icons.items() for _ in range(n)]
    about = card.about if isinstance(card, Project) else card.effect.per
    if about in _COUNT_MARKS:
        return list(_COUNT_MARKS[about])
    return [Mark(about if about in ICON_NAMES else _COUNT_ICONS[about])]


def gain_marks(card: Card) -> list[Mark]:
    return [Mark(track, n) for track in _TRACKS if (n := getattr(card, track, 0))]


def condition_mark(need: str, wanted: int) -> Mark:
    return {
        "home_partner_zoo": Mark("partner_zoo"),
        "partner_zoos": Mark("partner_zoo", several(wanted)),
        "universities": Mark("university", several(wanted)),
        "kiosks": Mark("kiosk", several(wanted)),
        "animals_2": Mark("action_animals", "II"),
        "sponsors_2": Mark("action_sponsors", "II"),
        "reputation": Mark("reputation", wanted),
        "max_appeal": Mark("appeal", f"≤{wanted}"),
    }.get(need, Mark(need, several(wanted)))


def steps_of(card: Project | FinalCard) -> list[Step]:
    if isinstance(card, FinalCard):
        effect = card.effect
        needs = effect.steps or range(1, effect.most + 1)
        return [
            Step(str(need), (Mark(effect.what, effect.n * reached),))
            for reached, need in enumerate(needs, 1)
        ]
    return [
        Step(
            "–".join(map(str, level.sizes)) or str(level.need or ""),
            tuple(Mark(t, n) for t in ("conservation", "reputation") if (n := getattr(level, t))),
        )
        for level in card.levels
    ]


def card_icons_text(tr: Translator, card: Card) -> str:
    """A card's icons as a list in words: "Predator ×2, Africa". Empty if it has none."""
    icons = card.icons if isinstance(card, ZooCard) else {}
    names = {tr.phrase(card_text.icon_name(icon)): n for icon, n in icons.items()}
    return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in names.items())


def card_tip(tr: Translator, card: Card, with_needs: bool = True, head_start: int = 0) -> str:
    """All the symbols of a card in words, a line for each kind."""
    lines = [tr.phrase(card_text.card_name(card.id))]
    if icons := card_icons_text(tr, card):
        lines.append(tr("ark_nova_art.card.icons", icons=icons))
    if isinstance(card, ZooCard):
        if gains := [card_text.amount_text(*mark) for mark in gain_marks(card)]:
            lines.append(tr("ark_nova_art.card.gains", gains=gains))
        needs = [card_text.condition_text(*need) for need in needs_of(card, head_start).items()]
        if needs and with_needs:
            lines.append(tr("ark_nova_art.card.needs", needs=needs))
    return "\n".join(lines)
