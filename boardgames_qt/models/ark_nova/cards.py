"""The cards, loaded once. A card's id is its printed number as text, or `final_<number>`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BUILDINGS, Figures
from boardgames_qt.models.ark_nova.effects import (
    CONTINENTS,
    COUNTS,
    ICONS,
    NEEDS,
    Effect,
    Perk,
    Trigger,
)
from boardgames_qt.models.core.data import load_data, named_under

Icon = Annotated[str, named_under("ark_nova_cards.icon")]


class Ability(Figures, frozen=True):
    effect: Effect
    sets: Literal["", "n", "what", "per"] = ""


ABILITIES = load_data("ark_nova/abilities.yaml", dict[str, Ability])


def _require_known(words: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(words).difference(known):
        raise ValueError(f"unknown name `{min(unknown)}`")


class ZooCard(Figures, frozen=True, kw_only=True):
    """What animals and sponsors have in common. The three tracks are the printed gains."""

    id: str
    icons: dict[Icon, int] = field(default_factory=dict)  # rock and water included
    conditions: dict[str, int] = field(default_factory=dict)  # by icon, or one of NEEDS
    appeal: int = 0
    conservation: int = 0
    reputation: int = 0

    def __post_init__(self) -> None:
        _require_known(self.icons, ICONS)
        _require_known(self.conditions, (*ICONS, *NEEDS))


class _AnimalFigures(ZooCard, frozen=True, kw_only=True):
    latin: str
    cost: int
    size: int = 0  # 0 for a petting zoo animal, which takes no standard enclosure
    rock: int = 0
    water: int = 0
    special: str = ""  # the special enclosure that it can live in
    spaces: int = 0  # what it takes up there


class Animal(_AnimalFigures, frozen=True, kw_only=True):
    continent: str  # empty for a petting zoo animal
    size_class: Literal["small", "", "large"]
    abilities: tuple[Effect, ...]
    solo_abilities: tuple[Effect, ...]
    flock: int  # the size of herbivore that it can live with; 0 if it cannot


class _AnimalEntry(_AnimalFigures, frozen=True, kw_only=True):
    abilities: dict[str, bool | int | str] = field(default_factory=dict)
    solo: dict[str, bool | int | str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_known([*self.abilities, *self.solo], ABILITIES)
        self.effects({**self.abilities, **self.solo})  # a bad value fails here, with its line

    def effects(self, abilities: dict[str, bool | int | str]) -> tuple[Effect, ...]:
        effects = []
        for name, value in abilities.items():
            ability = ABILITIES[name]
            own = {ability.sets: value} if ability.sets else {}
            effect = replace(ability.effect, ability=name, source=self.id, **own)
            effect.__post_init__()
            effects.append(effect)
        return tuple(effects)


class Sponsor(ZooCard, frozen=True, kw_only=True):
    level: int
    building: str = ""
    immediate: tuple[Effect, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    perks: tuple[Perk, ...] = ()
    income: tuple[Effect, ...] = ()
    end: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_known([self.building], ["", *BUILDINGS])
        for effect in (*self.immediate, *self.income, *(t.effect for t in self.triggers)):
            _require_known(effect.kinds, BUILDINGS)


class Level(Figures, frozen=True):
    conservation: int
    reputation: int = 0
    need: int = 0  # for a counting project
    sizes: tuple[int, ...] = ()  # for a release project


class Project(Figures, frozen=True):
    id: str
    kind: Literal["count", "release", "breeding"]
    about: str  # what it counts, or the icon that the animal needs
    levels: tuple[Level, ...]
    base: bool = False
    reputation: int = 0  # for the player who brings it to the table

    def __post_init__(self) -> None:
        _require_known([self.about], COUNTS)


class FinalCard(Figures, frozen=True):
    id: str
    effect: Effect
    in_solo: bool = True


Card = Animal | Sponsor | Project | FinalCard


def _animal_from(entry: _AnimalEntry) -> Animal:
    figures = {name: getattr(entry, name) for name in _AnimalFigures.__struct_fields__}
    terrain = {icon: figures[icon] for icon in ("rock", "water") if figures[icon]}
    abilities = entry.effects(entry.abilities)
    return Animal(
        **{**figures, "icons": {**entry.icons, **terrain}},
        continent=next((icon for icon in entry.icons if icon in CONTINENTS), ""),
        size_class="small" if entry.size <= 2 else "large" if entry.size >= 4 else "",
        abilities=abilities,
        solo_abilities=entry.effects(entry.solo) or abilities,
        flock=sum(effect.n for effect in abilities if effect.do == "flock"),
    )


def _signed(sponsor: Sponsor) -> Sponsor:
    """The sponsor with itself as the source of each of its effects."""

    def sign(effects: Iterable[Effect]) -> tuple[Effect, ...]:
        return tuple(replace(effect, source=sponsor.id) for effect in effects)

    return replace(
        sponsor,
        immediate=sign(sponsor.immediate),
        income=sign(sponsor.income),
        end=sign(sponsor.end),
        triggers=tuple(replace(t, effect=sign([t.effect])[0]) for t in sponsor.triggers),
    )


ANIMALS = {e.id: _animal_from(e) for e in load_data("ark_nova/animals.yaml", list[_AnimalEntry])}
SPONSORS = {e.id: _signed(e) for e in load_data("ark_nova/sponsors.yaml", list[Sponsor])}
PROJECTS = {e.id: e for e in load_data("ark_nova/projects.yaml", list[Project])}
FINAL_CARDS = {
    e.id: replace(e, effect=replace(e.effect, source=e.id))
    for e in load_data("ark_nova/final_cards.yaml", list[FinalCard])
}
CARDS: dict[str, Card] = {**ANIMALS, **SPONSORS, **PROJECTS, **FINAL_CARDS}

BASE_PROJECTS = tuple(card for card, project in PROJECTS.items() if project.base)
ZOO_DECK = (*ANIMALS, *SPONSORS, *(card for card in PROJECTS if card not in BASE_PROJECTS))
