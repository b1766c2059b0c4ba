"""Cards on their way to and from a map's store or rescue station, and what a map adds to a home."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.housing import building_at
from boardgames_qt.models.ark_nova.ids import area_id
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.sprite import Grabbed

LODGE = "lodge"  # the sprite of the places for those cards


def into_the_lodge(mover: Mover, card: str) -> Iterator[Spot]:
    ways = mover.choices.now("rescue", card)
    if mover.tabs.step == "store" and mover.decision is not None:
        picking = (selection.with_picks((card,)) for selection in mover.decision.selections)
        ways = [Way(move) for move in picking if mover.controls.check(move) is None]
    for way in ways:
        caption = mover.controls.tr(f"ark_nova_zoo.carry.{mover.tabs.step}")
        yield Spot(LODGE, mover.own_sprite(LODGE).rect, way, caption=caption)


def closed_lodge(mover: Mover, card: str) -> Iterator[Decoy]:
    if mover.tabs.step == "rescue":
        yield mover.decoy("", Move("rescue", card), mover.own_sprite(LODGE).rect)


def grab_stored(mover: Mover, card: str) -> Grabbed:
    for way in mover.choices.now("retrieve", card):
        caption = mover.controls.tr("ark_nova_zoo.carry.retrieve")
        spot = Spot("hand", mover.places.rect("hand"), way, caption=caption)
        return MoveCarry(mover, mover.places.sprites[card], [spot])
    return mover.objection_to("", Move("retrieve", card))


def marker_note(mover: Mover, card: str, place: str) -> str:
    """Which continent's marker housing the animal there would earn, if any."""
    zoo = mover.zoo
    building = building_at(zoo, place)
    if building is None:
        return ""
    effects = power_of(zoo).on_housing(zoo, mover.edition.animals[card], building)
    markers = [area_id(effect.what) for effect in effects if effect.do == "claim_area"]
    return mover.controls.tr("ark_nova_zoo.carry.marker", markers=markers) if markers else ""
