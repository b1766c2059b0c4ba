"""The kinds of card. A card's id is its printed number as text, or `final_<number>`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import Figures, Side
from boardgames_qt.models.ark_nova.effects import (
    ACTIONS,
    CONTINENTS,
    COUNT_WORDS,
    ICON_WORDS,
    NEEDS,
    Effect,
    Perk,
    Trigger,
    require_known,
    signed,
)
from boardgames_qt.models.core.data import named_under

Icon = Annotated[str, named_under("ark_nova_cards.icon")]


class Ability(Figures, frozen=True):
    effect: Effect
    sets: Literal["", "n", "what", "per"] = ""


class ZooCard(Figures, frozen=True, kw_only=True):
    """What animals and sponsors have in common. The three tracks are the printed gains."""

    id: str
    icons: dict[Icon, int] = field(default_factory=dict)  # rock and water included
    conditions: dict[str, int] = field(default_factory=dict)  # by icon, or one of NEEDS
    appeal: int = 0
    conservation: int = 0
    reputation: int = 0
    wave: bool = False

    def __post_init__(self) -> None:
        require_known(self.icons, ICON_WORDS)
        require_known(self.conditions, (*ICON_WORDS, *NEEDS))


class _AnimalFigures(ZooCard, frozen=True, kw_only=True):
    latin: str
    cost: int
    size: int = 0  # 0 for a petting zoo animal, which takes no standard enclosure
    rock: int = 0
    water: int = 0
    special: str = ""  # the special enclosure that it can live in
    spaces: int = 0  # what it takes up there
    aquarium: int | None = None  # the spaces that it takes in the aquariums, if it can live there
    no_standard: bool = False  # its size only makes it small or large


class Animal(_AnimalFigures, frozen=True, kw_only=True):
    continent: str  # empty for a petting zoo animal
    size_class: Literal["small", "", "large"]
    abilities: tuple[Effect, ...]
    solo_abilities: tuple[Effect, ...]
    flock: int  # the size of herbivore that it can live with; 0 if it cannot
    standard_size: int = 0  # of the smallest standard enclosure for it; 0 if none will do
    reef: tuple[Effect, ...] = ()  # only a reef dweller has any


class AnimalEntry(_AnimalFigures, frozen=True, kw_only=True):
    """An animal as the data gives it: its abilities by name, each with its own value."""

    abilities: dict[str, bool | int | str] = field(default_factory=dict)
    solo: dict[str, bool | int | str] = field(default_factory=dict)
    reef: dict[str, bool | int | str] = field(default_factory=dict)

    def animal(self, known: Mapping[str, Ability]) -> Animal:
        figures = {name: getattr(self, name) for name in _AnimalFigures.__struct_fields__}
        terrain = {icon: figures[icon] for icon in ("rock", "water") if figures[icon]}
        abilities = self._effects(self.abilities, known)
        return Animal(
            **{**figures, "icons": {**self.icons, **terrain}},
            continent=next((icon for icon in self.icons if icon in CONTINENTS), ""),
            size_class="small" if self.size <= 2 else "large" if self.size >= 4 else "",
            abilities=abilities,
            solo_abilities=self._effects(self.solo, known) or abilities,
            flock=sum(effect.n for effect in abilities if effect.do == "flock"),
            standard_size=0 if self.no_standard else self.size,
            reef=self._effects(self.reef, known),
        )

    def _effects(
        self, abilities: dict[str, bool | int | str], known: Mapping[str, Ability]
    ) -> tuple[Effect, ...]:
        require_known(abilities, known)
        effects = []
        for name, value in abilities.items():
            ability = known[name]
            own = {ability.sets: value} if ability.sets else {}
            effect = replace(ability.effect, ability=name, source=self.id, **own)
            effect.__post_init__()  # older versions of msgspec do not check a replacement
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
    optional: bool = False  # whether the cards that it lets its owner take or mark may be declined

    def signed(self) -> Sponsor:
        """With itself as the source of each of its effects."""
        triggers = (replace(t, effect=replace(t.effect, source=self.id)) for t in self.triggers)
        return replace(
            self,
            immediate=signed(self.immediate, self.id),
            income=signed(self.income, self.id),
            end=signed(self.end, self.id),
            triggers=tuple(triggers),
        )


class Level(Figures, frozen=True):
    conservation: int
    reputation: int = 0
    need: int = 0  # for a counting project
    sizes: tuple[int, ...] = ()  # for a release project
    rewards: tuple[Effect, ...] = ()


class Project(Figures, frozen=True):
    id: str
    kind: Literal["count", "release", "breeding", "management"]
    about: str  # what it counts, or the icon that the animal needs
    levels: tuple[Level, ...]
    base: bool = False
    reputation: int = 0  # for the player who brings it to the table
    on_play: tuple[Effect, ...] = ()  # likewise

    def __post_init__(self) -> None:
        require_known([self.about], COUNT_WORDS)

    @property
    def counts(self) -> bool:
        """Whether each level needs so many of something."""
        return self.kind in ("count", "management")


class FinalCard(Figures, frozen=True):
    id: str
    effect: Effect
    in_solo: bool = True


Card = Animal | Sponsor | Project | FinalCard


class ActionCard(Figures, frozen=True):
    """A card that performs one of the five actions. The standard card has its action's id."""

    id: str
    action: str
    sides: tuple[Side, Side] = (Side(), Side())  # indexed by whether the card is upgraded

    def __post_init__(self) -> None:
        require_known([self.action], ACTIONS)
