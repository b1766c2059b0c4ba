"""Picking up an action card, and laying X-tokens on it."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Grabbed
from boardgames_qt.views.table.sprite_ids import own


def lay_x_tokens(mover: Mover, action: str, count: int) -> None:
    mover.revise(x_tokens={action: count})


def begin_passing(mover: Mover) -> None:
    mover.revise(is_passing=True, x_tokens={})


def refuse_action_card(mover: Mover) -> None:
    mover.controls.object_to(mover.controls.refusal_to_act() or Refusal("not_now"))


def grab_action_card(mover: Mover, owner: int, move: Move) -> Grabbed:
    """`move` is what a click on the card would ask for."""
    places = mover.places
    spots = [
        Spot(way.move.place, places.rect(own(owner, way.move.place)), way)
        for way in mover.choices.now("choose", move.piece)
        if way.move.place
    ]
    for way in mover.choices.now(move.kind, move.piece):
        if way.move == move and move.kind != "x_token" and not move.place:
            zoo = inset(places.zoo.map.rect, 50, 60, 40)
            spots.append(Spot("zoo", zoo, way, caption=mover.say(move.kind)))
    for way in mover.choices.now("x_token", move.piece):
        counter = inset(mover.own_sprite("x_token").rect, -50, -6, -16)
        spots.append(Spot("x_token", counter, way, caption=mover.say("x_token")))
    if not spots:
        return mover.objection_to("", move)
    return MoveCarry(mover, places.sprites[own(owner, move.piece)], spots)
