"""Carrying an animal to its home."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.ids import FLOCK
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.previews import AnimalPreview, animal_preview
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.animal_facts import (
    Fact,
    animal_panel,
    reef_fact,
    waivers_used,
)
from boardgames_qt.views.ark_nova.gestures.map_powers import marker_note
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.sprite import Sprite


def _ways_by_home(mover: Mover, card: str) -> dict[str, list[Way]]:
    found: dict[str, list[Way]] = {}
    if card in mover.edition.animals:
        for way in mover.choices.within("animals", "play", card):
            found.setdefault(way.move.place, []).append(way)
    return found


def _preview(mover: Mover, way: Way) -> AnimalPreview:
    return animal_preview(mover.choices.view_before(way), mover.controls.seat, way.move)


def _ask_how(mover: Mover, ways: Sequence[Way]) -> None:
    mover.tabs.show("offer")
    mover.revise(waivings=tuple(ways))


def homes(mover: Mover, card: str) -> Iterator[Spot]:
    for place, (way, *others) in _ways_by_home(mover, card).items():
        price = queries.card_facts(mover.controls.view, mover.controls.seat, card).price
        note = "" if mover.tabs.step == "move_in" else mover.say("price", n=price)
        note = " · ".join(filter(None, [note, marker_note(mover, card, place)]))
        drop = partial(_ask_how, mover, [way, *others]) if others else None
        if place == FLOCK:
            yield Spot(FLOCK, mover.places.zoo.icons, way, (), mover.say("flock"), note, drop)
        else:
            home = mover.own_sprite(place)
            yield Spot(place, home.rect, way, home.outline, note=note, drop=drop)


def _other_buildings(mover: Mover, card: str) -> Iterator[Decoy]:
    for building in mover.zoo.buildings:
        place = place_id(building.cells)
        sprite = mover.own_sprite(place)
        yield mover.decoy("animals", Move("play", card, place), sprite.rect, sprite.outline)


class AnimalCarry(MoveCarry):
    """What it sets off and uses up is the same in every home, so that shows from the pick-up."""

    def __init__(self, mover: Mover, card: str, spots: Sequence[Spot], size: QSizeF) -> None:
        decoys = list(_other_buildings(mover, card))
        super().__init__(mover, mover.places.sprites[card], spots, decoys, size)
        self._card = card

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        if self._mover.tabs.step != "move_in":
            yield from self._consequences()

    def _consequences(self) -> Iterator[Sprite]:
        mover = self._mover
        tr = mover.controls.tr
        way, *others = next(iter(_ways_by_home(mover, self._card).values()))
        preview = _preview(mover, way)
        reef = preview.reef if tr.aids.previews else []
        facts = [reef_fact(tr, effect, mover.edition) for effect in reef]
        if others:
            facts.append(Fact(Icon("unmet"), tr("ark_nova_table.waiver.either")))
        else:
            facts += waivers_used(tr, preview, mover.edition)
        if not facts:
            return
        dwellers = {effect.source for effect in reef}
        title = tr(f"ark_nova_table.waiver.{'reef' if reef else 'title'}", n=len(dwellers))
        layout = mover.places.layout
        boards = [layout.association, layout.projects, layout.projects.united(layout.association)]
        yield from animal_panel(title, facts, boards)
        for dweller in overlays.marked(mover.places.sprites.values(), dwellers - {self._card}):
            yield replace(overlays.halo_round(dweller, PALETTE.accent), id=f"reef:{dweller.id}")
