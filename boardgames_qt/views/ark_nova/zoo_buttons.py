"""The prompt bar's buttons for the map's and the association's answers that no piece gives."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.ids import EXTRA_ACTION, EXTRA_HIRE
from boardgames_qt.models.ark_nova.kinds import Decision, step_of
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.gestures.tokens import chosen_split
from boardgames_qt.views.ark_nova.zones.holdings import SPLITTING
from boardgames_qt.views.table.desk import Button


def zoo_buttons(mover: Mover, decision: Decision) -> Iterator[Button]:
    tr, submit = mover.controls.tr, mover.controls.submit
    step = step_of(decision)
    if step in SPLITTING:
        accept = partial(submit, chosen_split(mover))
        yield Button("accept", tr(f"ark_nova_zoo.button.{step}"), accept, True)
    if step == "association_action":
        yield from _extra_workers(mover, decision)
        for way in mover.choices.now("extra"):
            piece = way.move.piece
            key = piece if piece in (EXTRA_HIRE, EXTRA_ACTION) else "instead_of_donation"
            text = tr(f"ark_nova_zoo.button.{key}", piece=piece)
            yield Button(f"extra:{piece}", text, partial(submit, way.move))


def _extra_workers(mover: Mover, decision: Decision) -> Iterator[Button]:
    """Each click asks for one more, and the last goes back to the fewest."""
    if most := max((move.amount for move in decision.moves), default=0):
        asked = mover.draft.extra_workers
        side = queries.side_for(mover.controls.view, decision.seat, "association")
        key = "extra_workers" if asked else "fewest_workers"
        less = asked * side.worker_strength
        text = mover.controls.tr(f"ark_nova_zoo.button.{key}", n=asked, less=less)
        yield Button("workers", text, partial(mover.revise, extra_workers=(asked + 1) % (most + 1)))
