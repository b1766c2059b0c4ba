"""The score if the game ended now, line by line, from what one view shows."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.counts import count_for, size_of
from boardgames_qt.models.ark_nova.effects import FACTS, Effect
from boardgames_qt.models.ark_nova.scoring import FinalScore, final_score
from boardgames_qt.models.ark_nova.state import State


class EndLine(NamedTuple):
    effect: Effect  # its source is the card
    amount: int
    have: int | None  # of what it counts, unless that is a matter of yes or no
    is_counted: bool  # not the weakest final scoring card, while one must still be discarded


class Projection(NamedTuple):
    lines: tuple[EndLine, ...]
    final: FinalScore


def projection(view: State, seat: int) -> Projection:
    """A final scoring card that the view hides is left out."""
    if any(frame.step == "discard_final" and frame.seat == seat for frame in view.stack):
        view = replace(view, finals_discarded=False)
    zoo = view.zoos[seat]
    edition = view.edition
    final = final_score(view, seat)
    counted = {gain.source for gain in final.gains}
    effects = [edition.final_cards[c].effect for c in zoo.finals if c in edition.final_cards]
    effects += [effect for card in zoo.sponsors for effect in edition.sponsors[card].end]
    lines = (
        EndLine(
            effect,
            size_of(view, seat, effect),
            count_for(view, seat, effect) if effect.per and effect.per not in FACTS else None,
            effect.source in counted,
        )
        for effect in effects
    )
    return Projection(tuple(lines), final)


def public_total(view: State, seat: int) -> int:
    """With the sponsors' end effects, which everybody can work out, and no final scoring card."""
    zoos = [replace(zoo, finals=()) for zoo in view.zoos]
    return final_score(replace(view, zoos=zoos), seat).total
