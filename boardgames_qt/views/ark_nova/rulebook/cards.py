"""Diagrams of cards, and of what the rules make of them in a zoo."""

from __future__ import annotations

from boardgames_qt.models.ark_nova import requirements
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.projects import level_faults
from boardgames_qt.models.ark_nova.state import Posted, Zoo
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.ark_nova.art.pieces import TILE_ASPECT, PartnerZoo, UniversityTile
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.ark_nova.card_faces import Printing
from boardgames_qt.views.ark_nova.rulebook.subjects import edition_in, fields_of, state_with
from boardgames_qt.views.rulebook.figures import Diagram, verdict_of
from boardgames_qt.views.rulebook.scene import Scene, above, beside, in_sequence, named, piece
from boardgames_qt.views.table.sprite import Art

_TILE_WIDTH = 72


def small_card(tr: Narrator, card: str, edition: Edition, width: float = 92) -> Scene:
    return piece(Printing(edition, False, 0).small(tr, card), width, width / ASPECT)


def large_card(tr: Narrator, card: str, edition: Edition, width: float = 230) -> Scene:
    return piece(Printing(edition, False, 0).zoom(tr, card)[0], width, width / ASPECT)


def tile(art: Art) -> Scene:
    return piece(art, _TILE_WIDTH, _TILE_WIDTH / TILE_ASPECT)


def _read_cards(subject: Node) -> tuple[list[str], Edition]:
    fields = fields_of(subject, "cards")
    edition = edition_in(fields)
    return [card.choice(edition.cards) for card in fields["cards"].items()], edition


def large_cards(subject: Node, tr: Narrator) -> Diagram:
    cards, edition = _read_cards(subject)
    return Diagram(beside(*(large_card(tr, card, edition) for card in cards), gap=12))


def small_cards(subject: Node, tr: Narrator) -> Diagram:
    cards, edition = _read_cards(subject)
    return Diagram(beside(*(small_card(tr, card, edition, 110) for card in cards)))


def _holdings(tr: Narrator, zoo: Zoo) -> Scene:
    """All in a zoo that has icons."""
    things = [small_card(tr, card, zoo.edition) for card in (*zoo.animals, *zoo.sponsors)]
    tiles = [tile(PartnerZoo(continent)) for continent in zoo.partners]
    tiles += [tile(UniversityTile(name, zoo.edition)) for name in zoo.universities]
    if tiles:
        things.append(above(*tiles))
    return named(beside(*things, gap=5), tr("ark_nova_rulebook.in_the_zoo"))


def icon_count(subject: Node, tr: Narrator) -> Diagram:
    """A caption may use the count of any icon."""
    (zoo,) = state_with(fields_of(subject, "zoo")).zoos
    return Diagram(_holdings(tr, zoo), {icon: zoo.icons.get(icon, 0) for icon in zoo.edition.icons})


def conditions(subject: Node, tr: Narrator) -> Diagram:
    fields = fields_of(subject, "zoo", "card")
    state = state_with(fields)
    (zoo,) = state.zoos
    animal = zoo.edition.animals[fields["card"].choice(zoo.edition.animals)]
    zoo.money = animal.cost
    refusal = requirements.all_of(requirements.animal_faults(state, zoo, animal, 0))
    first = next(requirements.conditions(state, zoo, animal))
    wanted = named(small_card(tr, animal.id, zoo.edition), tr("ark_nova_rulebook.in_hand"))
    values = {"card": animal.id, "wanted": first.wanted, "have": first.have}
    return Diagram(in_sequence(_holdings(tr, zoo), wanted), values, verdict_of(refusal))


def price(subject: Node, tr: Narrator) -> Diagram:
    fields = fields_of(subject, "zoo", "card", "slot")
    (zoo,) = state_with(fields).zoos
    animal = zoo.edition.animals[fields["card"].choice(zoo.edition.animals)]
    slot = fields["slot"].integer(0, 6)
    values = {
        "card": animal.id,
        "cost": animal.cost,
        "slot": slot,
        "from_hand": requirements.animal_price(zoo, animal),
        "from_display": requirements.animal_price(zoo, animal, slot),
    }
    scene = beside(small_card(tr, animal.id, zoo.edition, 110), _holdings(tr, zoo), gap=24)
    return Diagram(scene, values)


def support(subject: Node, tr: Narrator) -> Diagram:
    """The zoo tries a project's `level`, counted from the left."""
    fields = fields_of(subject, "zoo", "project", "level")
    state = state_with(fields)
    (zoo,) = state.zoos
    project = zoo.edition.projects[fields["project"].choice(zoo.edition.projects)]
    index = fields["level"].integer(1, len(project.levels)) - 1
    refusal = requirements.all_of(level_faults(state, zoo, 0, Posted(project.id), index))
    level = project.levels[index]
    values = {"project": project.id, "need": level.need, "conservation": level.conservation}
    card = small_card(tr, project.id, zoo.edition, 116)
    scene = in_sequence(_holdings(tr, zoo), named(card, tr(f"ark_nova_rulebook.level.{index + 1}")))
    return Diagram(scene, values, verdict_of(refusal))


def final_card(subject: Node, tr: Narrator) -> Diagram:
    """What the zoo's one final scoring card pays."""
    state = state_with(fields_of(subject, "zoo"))
    (zoo,) = state.zoos
    (card,) = zoo.finals
    paid = size_of(state, 0, zoo.edition.final_cards[card].effect)
    scene = in_sequence(_holdings(tr, zoo), large_card(tr, card, zoo.edition, 190))
    return Diagram(scene, {"card": card, "conservation": paid})
