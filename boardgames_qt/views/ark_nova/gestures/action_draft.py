"""Picking action cards in their draft."""

from __future__ import annotations

from functools import partial

from boardgames_qt.models.ark_nova.kinds import Move, step_of
from boardgames_qt.models.ark_nova.state import without
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.sprite import Grabbed

_CARRIED_SHARE = 0.5


def choose_drafted(mover: Mover, card: str) -> None:
    """One of a passing hand is taken at once. Those to keep are picked, and then confirmed."""
    assert mover.decision is not None
    picks = mover.draft.picks
    together = Move("pick", picks=(*picks, card))
    if step_of(mover.decision) == "draft_pick":
        mover.controls.submit(Move("choose", card))
    elif card in picks:
        mover.revise(picks=without(picks, card))
    elif picks and (refusal := mover.controls.check(together)):
        mover.controls.object_to(refusal)
    else:
        mover.revise(picks=together.picks)


def grab_drafted(mover: Mover, card: str) -> Grabbed:
    face = mover.places.sprites[card]
    caption = mover.say("put_back" if card in mover.draft.picks else "keep")
    drop = partial(choose_drafted, mover, card)
    hand = Spot("pick", mover.places.layout.hand, caption=caption, drop=drop)
    return MoveCarry(mover, face, [hand], size=face.rect.size() * _CARRIED_SHARE)
