"""The rulebook's glossaries and galleries. Each lists all that the editions hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from boardgames_qt.models.ark_nova import card_text as texts
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_IDS, edition_named
from boardgames_qt.models.ark_nova.effect_icons import effect_icon
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.ark_nova.art.card_marks import card_tip
from boardgames_qt.views.ark_nova.art.geometry import MAP_ASPECT
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES, Bonus, Icon, icon_tip
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.rulebook.cards import large_card
from boardgames_qt.views.ark_nova.sprites import capitalised
from boardgames_qt.views.rulebook.figures import Gallery, Glossary, Item
from boardgames_qt.views.rulebook.scene import piece

T = TypeVar("T")

_SIGN = 32
_MAP_WIDTH = 300
_DECKS: dict[str, Callable[[Edition], Mapping[str, object]]] = {
    "animals": lambda edition: edition.animals,
    "sponsors": lambda edition: edition.sponsors,
    "projects": lambda edition: edition.projects,
    "final_cards": lambda edition: edition.final_cards,
}


def _listed(box: Node, things: Callable[[Edition], Mapping[str, T]]) -> dict[str, Edition]:
    """Those of the `base` game, or those that `later` editions add or change, with the first."""
    if box.choice(("base", "later")) == "base":
        return dict.fromkeys(things(BASE), BASE)
    found: dict[str, Edition] = {}
    for edition in map(edition_named, EDITION_IDS):
        for id_, thing in things(edition).items():
            if things(BASE).get(id_) != thing:
                found.setdefault(id_, edition)
    return found


def icons(subject: Node, tr: Narrator) -> Glossary:
    items = []
    for icon in ICON_NAMES:
        name, _, meaning = icon_tip(tr, icon).partition(": ")
        items.append(Item(icon, name, piece(Icon(icon), _SIGN), capitalised(meaning)))
    return Glossary(sorted(items, key=lambda item: item.name.casefold()), column_width=300)


def _printed_bonuses(edition: Edition) -> dict[str, Effect]:
    """Those on maps, tracks and tiles, but for plain gains, which are an icon with its amount."""
    printed = {*edition.bonus_tiles, *BOARD.reputation.bonuses.values()}
    for zoo_map in edition.maps.values():
        printed.update(zoo_map.bonuses.values(), (space.bonus for space in zoo_map.left_edge))
        spaces = (
            *zoo_map.partner_zoo_bonuses,
            *zoo_map.university_bonuses,
            *zoo_map.worker_bonuses,
        )
        printed.update(filter(None, spaces), zoo_map.feature.rewards)
    return {
        bonus: effect
        for bonus, effect in edition.bonuses.items()
        if bonus in printed and effect.do != "gain"
    }


def bonuses(box: Node, tr: Narrator) -> Glossary:
    return Glossary(
        [
            Item(
                bonus,
                tr.phrase(texts.bonus_name(bonus)),
                piece(Bonus(bonus, edition=edition), _SIGN),
                tr.phrase(texts.bonus_text(bonus, edition)),
            )
            for bonus, edition in _listed(box, _printed_bonuses).items()
        ]
    )


def _uses(ability: str, edition: Edition) -> Iterator[tuple[str, Effect, texts.TextBlock]]:
    for card, animal in edition.animals.items():
        blocks = texts.card_text(card, edition=edition)
        for effect, block in zip((*animal.abilities, *animal.reef), blocks, strict=True):
            if effect.ability == ability:
                yield card, effect, block


def abilities(box: Node, tr: Narrator) -> Glossary:
    """Each as the first animal that has it words it."""
    items = []
    for ability, edition in _listed(box, lambda edition: edition.abilities).items():
        uses = list(_uses(ability, edition))
        _, effect, block = uses[0]
        text = f"[{block.timing}] {tr.phrase(block.text)}"
        name = tr.phrase(texts.ability_title(effect, edition))
        sign = piece(Icon(effect_icon(effect, edition)), _SIGN)
        animals = " ".join(tr.piece(card) for card, _, _ in uses)
        items.append(Item(ability, name, sign, text, animals))
    return Glossary(sorted(items, key=lambda item: item.name.casefold()))


def maps(box: Node, tr: Narrator) -> Gallery:
    items = []
    for id_, edition in _listed(box, lambda edition: edition.maps).items():
        name = tr.phrase(texts.map_name(id_))
        power = texts.map_text(edition.maps[id_])
        ground = piece(ZooGround(id_, edition), _MAP_WIDTH, _MAP_WIDTH / MAP_ASPECT)
        number = tr(f"options.map.choice.{id_}")
        title = name if id_ in name else f"{number} · {name}"
        items.append(Item(id_, title, ground, f"**{title}**\n{tr.phrase(power) if power else ''}"))
    return Gallery(items)


def deck(subject: Node, tr: Narrator) -> Gallery:
    fields = subject.fields(required=("of", "box"))
    items = []
    for card, edition in _listed(fields["box"], _DECKS[fields["of"].choice(_DECKS)]).items():
        keywords = [card, card_tip(tr, edition.cards[card])]
        for block in texts.card_text(card, edition=edition):
            keywords += [tr.phrase(part) for part in (block.title, block.text) if part]
        items.append(
            Item(card, tr.piece(card), large_card(tr, card, edition), "", " ".join(keywords))
        )
    return Gallery(items)
