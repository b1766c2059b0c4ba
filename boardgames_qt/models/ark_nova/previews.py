"""What a move would set off or use up, for the table to show before it is made."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.engine import carry_out
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.queries import reef_preview
from boardgames_qt.models.ark_nova.requirements import waiving
from boardgames_qt.models.ark_nova.state import Frame, State
from boardgames_qt.models.ark_nova.verb_sequels import of_symbiosis


def borrowable_abilities(view: State) -> dict[str, Effect]:
    """Those of a `symbiosis` decision, by the piece that chooses each."""
    frame = view.stack[-1]
    abilities = of_symbiosis(view, view.zoos[frame.seat], frame.effect, 1)
    return {effect.id: effect for effect in abilities}


class AnimalPreview(NamedTuple):
    reef: list[Effect]
    is_alone: bool  # it must be the action's only animal
    camouflage: int  # how many uses it takes
    spends_tile: bool


def animal_preview(view: State, seat: int, play: Move) -> AnimalPreview:
    used = waiving(view, view.zoos[seat], view.edition.animals[play.piece], play.amount)
    return AnimalPreview(reef_preview(view, seat, play.piece), bool(play.amount), *used)


def collect_sure_gains(preview: State, depth: int) -> None:
    """Pay out the gains that wait above this depth of the stack, passing over every question."""
    while len(preview.stack) > depth:
        if move := _towards_a_gain(preview.stack[-1]):
            carry_out(Play(preview), move)
        else:
            preview.stack.pop()


def _towards_a_gain(frame: Frame) -> Move | None:
    if frame.step == "split":  # the animal's effects arise once its tokens lie, however they lie
        return Move("choose", frame.options[0])
    waiting = frame.effects if frame.step == "effects" else ()
    return next((Move("choose", effect.id) for effect in waiting if effect.do == "gain"), None)


def glide_bonuses(view: State, cards: Iterable[str]) -> int:
    return sum(view.edition.icons_on(card).get("sea_animal", 0) for card in cards)
