"""Picking up a building that stands: to cut it down, to lift it, or to grow it."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.housing import building_at
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import mask_named
from boardgames_qt.models.ark_nova.rebuilding import cut_down_money
from boardgames_qt.views.ark_nova.gestures.building import BuildCarry
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.sprite import Grabbed


def grab_standing(mover: Mover, place: str) -> Grabbed:
    if mover.tabs.step == "grow":
        return _grab_larger(mover, place)
    for way in mover.choices.now("choose", place):
        mover.tabs.show("buildings")
        layout = mover.places.layout
        shelf = layout.shapes or layout.association
        spot = Spot("shelf", shelf, way, caption=_removal_words(mover, place))
        return MoveCarry(mover, mover.own_sprite(place), [spot])
    return mover.objection_to("", Move("choose", place))


def _removal_words(mover: Mover, place: str) -> str:
    building = building_at(mover.zoo, place)
    if mover.tabs.step == "cut_down" and building is not None:
        money = cut_down_money(mover.zoo, building)
        return mover.controls.tr("ark_nova_zoo.carry.cut_down", n=money)
    return mover.controls.tr("ark_nova_zoo.carry.lift")


def _grab_larger(mover: Mover, place: str) -> Grabbed:
    """The enclosure comes up one space larger, to be laid over its old place."""
    cells = mask_named(place.split("+"))
    growths = mover.choices.now("build")
    ways = [way for way in growths if mask_named(way.move.place.split("+")) & cells]
    if not ways:
        return mover.controls.objection(Refusal("not_grown"))
    building = building_at(mover.zoo, place)
    used = building.used if building else 0
    return BuildCarry(mover, ways[0].move.piece, mover.own_sprite(place).id, ways, used)
