"""Shifting an animal's tokens among the buildings, until the spread is accepted."""

from __future__ import annotations

from collections import Counter
from functools import partial

from boardgames_qt.models.ark_nova.ids import split_of
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.sprite import Grabbed

Spread = tuple[str, ...]  # a kind of building for each token


def chosen_split(mover: Mover) -> Move:
    """The move for the tokens as they lie."""
    assert mover.decision is not None
    lying = sorted(mover.draft.split)
    moves = (way.move for way in mover.choices.now("choose"))
    default = mover.decision.suggested or mover.decision.moves[0]
    return next((move for move in moves if sorted(split_of(move.piece)) == lying), default)


def grab_loose_token(mover: Mover, spread: Spread, number: int) -> Grabbed:
    spots = []
    decoys = []
    refusal = Objection(mover.controls.tr(f"ark_nova_zoo.tokens.no_{mover.tabs.step}"))
    for building in mover.zoo.buildings:
        if building.kind == spread[number]:
            continue
        place = place_id(building.cells)
        home = mover.own_sprite(place)
        if shifted := _shifted(mover, spread, number, building.kind):
            drop = partial(mover.revise, split=shifted)
            spots.append(Spot(place, home.rect, outline=home.outline, drop=drop, row=home.row))
        else:
            decoys.append(Decoy(home.rect, lambda: refusal, home.outline))
    if not spots:
        return Objection(mover.controls.tr("ark_nova_zoo.tokens.fixed"))
    return MoveCarry(mover, mover.own_sprite(f"loose:{number}"), spots, decoys)


def _shifted(mover: Mover, spread: Spread, number: int, kind: str) -> Spread:
    """The offered spread that has this token in that building and changes the least else."""
    wanted = (*spread[:number], kind, *spread[number + 1 :])
    offered = [tuple(split_of(way.move.piece)) for way in mover.choices.now("choose")]
    if any(Counter(each) == Counter(wanted) for each in offered):
        return wanted
    source = spread[number]
    shifts = (
        each
        for each in offered
        if each.count(kind) > spread.count(kind) and each.count(source) < spread.count(source)
    )
    lying = Counter(spread)

    def changes(other: Spread) -> int:
        return (Counter(other) - lying).total()

    return min(shifts, key=changes, default=())
