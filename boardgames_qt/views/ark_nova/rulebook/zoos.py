"""Diagrams of a zoo's map. `window` names the two corner cells of the part that is shown."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova import housing as homes
from boardgames_qt.models.ark_nova.counts import busy_neighbours, tally
from boardgames_qt.models.ark_nova.maps import GRID, cells_of, mask_named, place_id
from boardgames_qt.models.ark_nova.placement import placement_faults
from boardgames_qt.models.ark_nova.requirements import all_of
from boardgames_qt.models.ark_nova.state import Building, Zoo
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import items_in
from boardgames_qt.views.ark_nova.art import buildings
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry, building_outline, turns_of
from boardgames_qt.views.ark_nova.art.style import SUNLIT
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.rulebook.cards import small_card
from boardgames_qt.views.ark_nova.rulebook.subjects import Fields, fields_of, state_with
from boardgames_qt.views.rulebook.figures import Diagram, verdict_of
from boardgames_qt.views.rulebook.scene import Scene, detail, in_sequence, scene_of
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import BAD

_MAP = MapGeometry(QRectF(0, 0, 400, 400))


def _sprite(zoo: Zoo, building: Building, opacity: float = 1) -> Sprite:
    turns = turns_of(building.kind, building.cells, zoo.edition)
    tokens = building.used if zoo.edition.buildings[building.kind].capacity else 0
    is_occupied = building.used > tokens
    art = buildings.Building(building.kind, turns, is_occupied, tokens, edition=zoo.edition)
    return Sprite(building.kind, art, _MAP.cells_rect(building.cells), 1, opacity)


def _lit(zoo: Zoo, building: Building, colour: str) -> Sprite:
    turns = turns_of(building.kind, building.cells, zoo.edition)
    outline = building_outline(building.kind, turns, zoo.edition)
    return Sprite("lit", Halo(colour, outline, 0.15, 6), _MAP.cells_rect(building.cells), 2)


def drawn(zoo: Zoo, fields: Fields, more: Iterable[Sprite] = ()) -> Scene:
    sprites = [Sprite("ground", ZooGround(zoo.map, zoo.edition), _MAP.rect)]
    sprites += [*(_sprite(zoo, standing) for standing in zoo.buildings), *more]
    if corners := [cell.choice(GRID.cell_named) for cell in items_in(fields, "window")]:
        return detail(sprites, inset(_MAP.cells_rect(mask_named(corners)), -6))
    return scene_of(sprites)


def zoo(subject: Node, tr: Narrator) -> Diagram:
    fields = fields_of(subject, "zoo", optional=("window",))
    return Diagram(drawn(state_with(fields).zoos[0], fields))


def building(subject: Node, tr: Narrator) -> Diagram:
    """A building of that `kind` is tried `at` a place."""
    fields = fields_of(subject, "zoo", "kind", "at", optional=("window",))
    (own,) = state_with(fields).zoos
    kind = fields["kind"].choice(own.edition.buildings)
    place = fields["at"].text()
    refusal = all_of(placement_faults(own, kind, place))
    new = Building(kind, cells_of(place) or 0)
    more = [_sprite(own, new, 0.6 if refusal else 1), _lit(own, new, BAD if refusal else SUNLIT)]
    values = {"price": own.edition.buildings[kind].price}
    return Diagram(drawn(own, fields, more), values, verdict_of(refusal))


def housing(subject: Node, tr: Narrator) -> Diagram:
    """The animal is tried in the building that covers the cell `at`."""
    fields = fields_of(subject, "zoo", "card", "at", optional=("window",))
    (own,) = state_with(fields).zoos
    card = fields["card"].choice(own.edition.animals)
    cell = mask_named([fields["at"].choice(GRID.cell_named)])
    home = next(standing for standing in own.buildings if standing.cells & cell)
    refusal = all_of(homes.housing_faults(own, own.edition.animals[card], place_id(home.cells)))
    plan = drawn(own, fields, [_lit(own, home, BAD if refusal else SUNLIT)])
    scene = in_sequence(small_card(tr, card, own.edition), plan, gap=2)
    return Diagram(scene, {"card": card}, verdict_of(refusal))


def leaving(subject: Node, tr: Narrator) -> Diagram:
    """The standard enclosure that this animal leaves empty."""
    fields = fields_of(subject, "zoo", "card", optional=("window",))
    (own,) = state_with(fields).zoos
    animal = own.edition.animals[fields["card"].choice(own.edition.animals)]
    (emptied,) = homes.enclosures_to_empty(own, animal)
    plan = drawn(own, fields, [_lit(own, emptied, SUNLIT)])
    scene = in_sequence(plan, small_card(tr, animal.id, own.edition), gap=2)
    size = homes.enclosure_size(own, emptied)
    return Diagram(scene, {"card": animal.id, "size": size, "appeal": animal.appeal})


def income(subject: Node, tr: Narrator) -> Diagram:
    """The buildings that pay a kiosk are lit."""
    fields = fields_of(subject, "zoo", optional=("window",))
    (own,) = state_with(fields).zoos
    paying = (one for kiosk in own.kiosks for one in busy_neighbours(own, kiosk.cells))
    values = {part: tally(own, part) for part in ("appeal_income", "kiosk_income")}
    scene = drawn(own, fields, [_lit(own, one, SUNLIT) for one in paying])
    return Diagram(scene, {**values, "appeal": own.appeal, "income": sum(values.values())})
