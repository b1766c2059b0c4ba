"""Diagrams of the shared boards and of loose pieces."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD, display_range
from boardgames_qt.models.ark_nova.card_text import building_name
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import CONTINENTS
from boardgames_qt.models.ark_nova.scoring import track_score
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import building_rect
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES, Bonus, BonusTile, Icon
from boardgames_qt.views.ark_nova.art.pieces import PartnerZoo, UniversityTile
from boardgames_qt.views.ark_nova.art.score_lanes import ScoreLanes, scoring_area, span_of
from boardgames_qt.views.ark_nova.rulebook.cards import small_card, tile
from boardgames_qt.views.ark_nova.rulebook.subjects import edition_in, fields_of
from boardgames_qt.views.rulebook.figures import Diagram
from boardgames_qt.views.rulebook.scene import (
    GOLD,
    INK,
    Scene,
    above,
    beside,
    detail,
    in_rows,
    named,
    piece,
    words,
)
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_LANES = QRectF(0, 0, 1300, 62)
_SPACES_SHOWN = 40
_CELL_RADIUS = 17


def tracks(subject: Node, tr: Narrator) -> Diagram:
    """The stretch of the two tracks where one player's markers stand."""
    fields = subject.fields(required=("appeal", "conservation"))
    appeal = fields["appeal"].integer(0, BOARD.most.appeal)
    conservation = fields["conservation"].integer(0, BOARD.most.conservation)
    target = BOARD.targets[conservation]
    upper, lower = rows(_LANES, [REST, REST], 2)
    markers = (
        (Icon("appeal", appeal), span_of(upper, appeal, appeal + 1)),
        (Icon("conservation", conservation), scoring_area(lower, conservation)),
    )
    sprites = [
        Sprite("lanes", ScoreLanes(), _LANES),
        Sprite("area", Halo(GOLD, reach=3), scoring_area(_LANES, conservation), 1),
        *(Sprite("marker", art, around(spot.center(), 30), 2) for art, spot in markers),
    ]
    first = (appeal + target - _SPACES_SHOWN) / 2
    stretch = detail(sprites, inset(span_of(_LANES, first, first + _SPACES_SHOWN), 0, -4, -4))
    rising = words(f"{tr('ark_nova_cards.resource.appeal')} →", 13)
    falling = words(f"← {tr('ark_nova_cards.resource.conservation')}", 13)
    score = track_score(Zoo("A", appeal=appeal, conservation=conservation))
    values = {"appeal": appeal, "conservation": conservation, "target": target, "score": score}
    return Diagram(above(above(rising, stretch, gap=2, align=0), falling, gap=2, align=1), values)


def slots(
    tr: Narrator, cards: Iterable[str], edition: Edition, reach: int = BOARD.display_slots
) -> Scene:
    """The display. Cards beyond `reach` are faint."""
    shown = []
    for slot, card in enumerate(cards, 1):
        face = small_card(tr, card, edition, 80)
        face = piece(face, face.width, face.height, 1 if slot <= reach else 0.35)
        shown.append(above(words(str(slot), 15, GOLD if slot <= reach else INK, True), face, gap=2))
    return beside(*shown, gap=5)


def display(subject: Node, tr: Narrator) -> Diagram:
    """Its `cards`, as a player of some `reputation` can reach them."""
    fields = fields_of(subject, "cards", optional=("reputation",))
    edition = edition_in(fields)
    cards = [card.choice(edition.cards) for card in fields["cards"].items(BOARD.display_slots)]
    most = BOARD.most.reputation
    reputation = fields["reputation"].integer(1, most) if "reputation" in fields else most
    reach = display_range(reputation)
    return Diagram(slots(tr, cards, edition, reach), {"reputation": reputation, "reach": reach})


def tiles(subject: Node, tr: Narrator) -> Diagram:
    """The `partner_zoos`, or the `universities` that an edition brings."""
    fields = fields_of(subject, "of")
    edition = edition_in(fields)
    if fields["of"].choice(("partner_zoos", "universities")) == "partner_zoos":
        shown = (named(tile(PartnerZoo(c)), tr(f"ark_nova_cards.icon.{c}")) for c in CONTINENTS)
        return Diagram(beside(*shown, align=0))
    names = [u for u in edition.universities if edition is BASE or u not in BASE.universities]
    return Diagram(beside(*(tile(UniversityTile(name, edition)) for name in names)))


def bonus_tiles(subject: Node, tr: Narrator) -> Diagram:
    edition = edition_in(fields_of(subject))
    shown = [piece(BonusTile(bonus, edition), 46) for bonus in edition.bonus_tiles]
    return Diagram(in_rows(shown, 9), {"count": len(shown)})


def left_edge(subject: Node, tr: Narrator) -> Diagram:
    edge = BASE.maps[subject.choice(BASE.maps)].left_edge
    return Diagram(beside(*(piece(Bonus(space.bonus, space.income), 46) for space in edge), gap=12))


def shapes(subject: Node, tr: Narrator) -> Diagram:
    """Buildings, each over its name, its price and any spaces that it has."""
    fields = fields_of(subject, "kinds")
    edition = edition_in(fields)
    shown = []
    for node in fields["kinds"].items():
        kind = edition.buildings[node.choice(edition.buildings)]
        box = building_rect(kind.id, 0, _CELL_RADIUS, edition)
        shape = piece(Building(kind.id, edition=edition), box.width(), box.height())
        lines = [named(shape, tr.phrase(building_name(kind.id)), 130)]
        if kind.capacity:
            lines.append(words(tr("ark_nova_rulebook.spaces", n=kind.capacity), 13))
        shown.append(above(*lines, piece(Icon("money", kind.price), 24), gap=2))
    return Diagram(beside(*shown, gap=14, align=1))


def signs(subject: Node, tr: Narrator) -> Diagram:
    """Icons, each over the words at `ark_nova_rulebook.sign.<icon>`."""
    names = [node.choice(ICON_NAMES) for node in subject.items()]
    shown = (
        named(piece(Icon(name), 42), tr(f"ark_nova_rulebook.sign.{name}"), 84) for name in names
    )
    return Diagram(beside(*shown, gap=14, align=0))
