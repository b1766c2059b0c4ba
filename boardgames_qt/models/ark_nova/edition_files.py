"""Reads an edition from its files. A name that the edition lacks fails with its file and line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from msgspec import field
from msgspec.structs import asdict, replace

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind, Figures, Side, University
from boardgames_qt.models.ark_nova.cards import (
    Ability,
    ActionCard,
    Animal,
    AnimalEntry,
    FinalCard,
    Icon,
    Project,
    Sponsor,
    ZooCard,
)
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import (
    ACTIONS,
    CONTINENTS,
    ICON_WORDS,
    OTHER_ICONS,
    Effect,
    require_known,
    signed,
)
from boardgames_qt.models.ark_nova.ids import TOKENS, is_unique
from boardgames_qt.models.ark_nova.maps import MAPS_OFFERED, MapEntry, ZooMap
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.yaml_tree import read_yaml

E = TypeVar("E")
T = TypeVar("T")


class Files(Figures, frozen=True):
    """Paths from the listing's folder."""

    buildings: str = ""
    bonuses: str = ""
    abilities: str = ""
    animals: str = ""
    sponsors: str = ""
    projects: str = ""
    final_cards: str = ""
    action_cards: str = ""
    universities: str = ""
    maps: str = ""


class EditionEntry(Figures, frozen=True):
    id: str
    over: str = ""  # the edition that it adds to
    option: str = ""  # the set-up option that asks for it
    categories: tuple[Icon, ...] = ()  # added to those beneath, as are the files' entries
    files: Files = Files()
    reprints: tuple[str, ...] = ()  # the ids whose entries take the place of those beneath
    bonus_tiles: tuple[str, ...] = ()  # if given, in place of the list beneath
    draft_maps: tuple[str, ...] = ()  # likewise
    map_pools: dict[str, tuple[str, ...]] = field(default_factory=dict)  # added to those beneath
    persons: tuple[str, ...] = ()  # likewise
    drafts_actions: bool = False  # whether its own action cards are drafted
    has_reputation_tile: bool = False


_NOTHING = Edition("", (), (), {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, (), ())

_SPACES = {
    "left_edge": len(TOKENS),
    "partner_zoo_bonuses": BOARD.most.partner_zoos,
    "university_bonuses": BOARD.most.universities,
    "worker_bonuses": BOARD.most.workers - BOARD.start.workers,
}
_MOST_DEALT = {
    "bonus_tiles": len(BOARD.conservation.tiles_at) * BOARD.conservation.tiles_each,
    "draft_maps": max(BOARD.tables) * MAPS_OFFERED,
}


@contextmanager
def _blaming(path: Path, index: int) -> Iterator[None]:
    """Turns a ValueError into an error at the line of a file's entry."""
    try:
        yield
    except ValueError as error:
        root = read_yaml(path)
        nodes = [key for key, _ in root.entries()] if root.is_mapping else root.items()
        raise nodes[index].error("bad_data", reason=str(error)) from None


def read_listing(path: Path) -> dict[str, EditionEntry]:
    entries: dict[str, EditionEntry] = {}
    for index, entry in enumerate(load_data(path, list[EditionEntry])):
        with _blaming(path, index):
            require_known([entry.over], ["", *entries])
            if entry.id in entries:
                raise ValueError(f"`{entry.id}` is listed twice")
        entries[entry.id] = entry
    return entries


def read_edition(listing: Path, entry: EditionEntry, beneath: Edition | None) -> Edition:
    reader = _Reader(listing.parent, entry, beneath or _NOTHING)
    edition = reader.edition()
    with _blaming(listing, list(read_listing(listing)).index(entry.id)):
        require_known(entry.reprints, reader.reprinted)
        require_known(edition.bonus_tiles, edition.bonuses)
        require_known(edition.draft_maps, edition.maps)
        require_known(ACTIONS, edition.action_cards)
        require_known(edition.persons, edition.sponsors)
        for pool in edition.map_pools.values():
            require_known(pool, edition.maps)
        for key, dealt in _MOST_DEALT.items():
            if len(set(getattr(edition, key))) < dealt:
                raise ValueError(f"`{key}` must list at least {dealt}")
    return edition


class _Reader:
    """Buildings, bonuses and abilities come first, since the rest may name them."""

    def __init__(self, folder: Path, entry: EditionEntry, beneath: Edition) -> None:
        self._folder = folder
        self._entry = entry
        self._beneath = beneath
        self.reprinted: set[str] = set()
        self._categories = (*beneath.categories, *entry.categories)
        self._icons = (*self._categories, *CONTINENTS, *OTHER_ICONS)
        self._card_ids = set(beneath.cards)
        files = entry.files
        self._buildings = self._read(
            files.buildings, list[BuildingKind], beneath.buildings, _building
        )
        self._bonus_names = set(beneath.bonuses)
        if files.bonuses:  # one bonus may offer others
            self._bonus_names.update(load_data(folder / files.bonuses, dict[str, Effect]))
        self._bonuses = self._read(files.bonuses, dict[str, Effect], beneath.bonuses, self._effect)
        self._abilities = self._read(
            files.abilities, dict[str, Ability], beneath.abilities, self._ability
        )

    def edition(self) -> Edition:
        entry, files, beneath = self._entry, self._entry.files, self._beneath
        action_cards = self._read(
            files.action_cards, list[ActionCard], beneath.action_cards, self._action_card
        )
        drafted = [card for card in action_cards if card not in ACTIONS and entry.drafts_actions]
        return Edition(
            id=entry.id,
            options=(*beneath.options, entry.option) if entry.option else beneath.options,
            categories=self._categories,
            buildings=self._buildings,
            bonuses=self._bonuses,
            abilities=self._abilities,
            animals=self._cards(files.animals, list[AnimalEntry], beneath.animals, self._animal),
            sponsors=self._cards(files.sponsors, list[Sponsor], beneath.sponsors, self._sponsor),
            projects=self._cards(files.projects, list[Project], beneath.projects, self._project),
            final_cards=self._cards(
                files.final_cards, list[FinalCard], beneath.final_cards, self._final_card
            ),
            action_cards=action_cards,
            universities=self._read(
                files.universities, dict[str, University], beneath.universities, self._university
            ),
            maps=self._read(files.maps, list[MapEntry], beneath.maps, self._map),
            bonus_tiles=entry.bonus_tiles or beneath.bonus_tiles,
            draft_maps=entry.draft_maps or beneath.draft_maps,
            map_pools={**beneath.map_pools, **entry.map_pools},
            persons=(*beneath.persons, *entry.persons),
            drafted_actions=tuple(drafted) or beneath.drafted_actions,
            has_reputation_tile=entry.has_reputation_tile or beneath.has_reputation_tile,
        )

    def _read(
        self,
        file: str,
        shape: type[list[E]] | type[dict[str, E]],
        beneath: Mapping[str, T],
        made: Callable[[E], T],
        taken: Iterable[str] = (),
    ) -> dict[str, T]:
        """A file's entries after those beneath. A reprint keeps its original's place."""
        found = dict(beneath)
        if not file:
            return found
        path = self._folder / file
        reprints = set(self._entry.reprints).intersection(beneath)
        in_use = {*beneath, *taken} - reprints
        for index, (name, entry) in enumerate(_entries(path, shape)):
            with _blaming(path, index):
                if name in in_use:
                    raise ValueError(f"`{name}` is taken, and is not a reprint")
                found[name] = made(entry)
            in_use.add(name)
        self.reprinted |= reprints & in_use
        return found

    def _cards(
        self, file: str, shape: type[list[E]], beneath: Mapping[str, T], made: Callable[[E], T]
    ) -> dict[str, T]:
        """Cards of all kinds share one run of ids."""
        cards = self._read(file, shape, beneath, made, self._card_ids)
        self._card_ids.update(cards)
        return cards

    def _require_icons(self, *words: str) -> None:
        """Of these words, the icons must be this edition's."""
        require_known(ICON_WORDS.intersection(words), self._icons)

    def _effect(self, effect: Effect) -> Effect:
        self._require_icons(effect.what, effect.per)
        require_known(effect.kinds, self._buildings)
        require_known(effect.options, self._bonus_names)
        if effect.do == "move_in":
            require_known([effect.what], self._buildings)
        return effect

    def _ability(self, ability: Ability) -> Ability:
        self._effect(ability.effect)
        return ability

    def _check_card(self, card: ZooCard, building: str, effects: Iterable[Effect]) -> None:
        self._require_icons(*card.icons, *card.conditions)
        require_known([building], ["", *self._buildings])
        for effect in effects:
            self._effect(effect)

    def _animal(self, entry: AnimalEntry) -> Animal:
        animal = entry.animal(self._abilities)
        effects = (*animal.abilities, *animal.solo_abilities, *animal.reef)
        self._check_card(animal, animal.special, effects)
        return animal

    def _sponsor(self, sponsor: Sponsor) -> Sponsor:
        triggered = (trigger.effect for trigger in sponsor.triggers)
        effects = (*sponsor.immediate, *triggered, *sponsor.income, *sponsor.end)
        self._check_card(sponsor, sponsor.building, effects)
        self._require_icons(*(trigger.what for trigger in sponsor.triggers))
        return sponsor.signed()

    def _project(self, project: Project) -> Project:
        self._require_icons(project.about)
        levels = (
            replace(level, rewards=self._signed(level.rewards, project.id))
            for level in project.levels
        )
        on_play = self._signed(project.on_play, project.id)
        return replace(project, levels=tuple(levels), on_play=on_play)

    def _signed(self, effects: Iterable[Effect], source: str) -> tuple[Effect, ...]:
        return signed(map(self._effect, effects), source)

    def _side(self, side: Side, card: str) -> Side:
        require_known([*side.options, side.instead_of_donation], ["", *self._bonuses])
        require_known([side.extra_building], ["", *self._buildings])
        require_known(side.from_supply, BOARD.association.task_strength)
        effects = self._signed(side.effects, card)
        return replace(side, effects=effects, per_animal=self._signed(side.per_animal, card))

    def _action_card(self, card: ActionCard) -> ActionCard:
        first, second = card.sides
        if standard := self._beneath.action_cards.get(card.action):
            first, second = map(_over, standard.sides, card.sides)
        return replace(card, sides=(self._side(first, card.id), self._side(second, card.id)))

    def _university(self, university: University) -> University:
        require_known([university.category], ["", *self._categories])
        for effect in university.effects:
            self._effect(effect)
        return university

    def _final_card(self, card: FinalCard) -> FinalCard:
        return replace(card, effect=replace(self._effect(card.effect), source=card.id))

    def _map(self, entry: MapEntry) -> ZooMap:
        require_known(entry.bonuses_named(), self._bonuses)
        require_known(entry.buildings, self._buildings)
        for key, spaces in _SPACES.items():
            if len(getattr(entry, key)) != spaces:
                raise ValueError(f"`{key}` must list {spaces}")
        return entry.zoo_map()


def _over(standard: Side, side: Side) -> Side:
    """An alternative card's side, with the standard one's figures where it gives none."""
    given = {name: value for name, value in asdict(side).items() if value != getattr(Side(), name)}
    return replace(standard, **given)


def _building(kind: BuildingKind) -> BuildingKind:
    if is_unique(kind.id) != (kind.group == "unique"):
        raise ValueError("`sponsor_` begins the id of each unique building, and of no other")
    return kind


def _entries(path: Path, shape: type[list[E]] | type[dict[str, E]]) -> list[tuple[str, E]]:
    """A file lists its entries under their ids, or with an `id` in each."""
    loaded: list[E] | dict[str, E] = load_data(path, shape)
    if isinstance(loaded, dict):
        return list(loaded.items())
    return [(getattr(entry, "id"), entry) for entry in loaded]  # noqa: B009
