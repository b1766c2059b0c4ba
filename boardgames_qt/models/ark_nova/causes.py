"""Why the open question is being asked, for a prompt to say."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import PerkRule
from boardgames_qt.models.ark_nova.ids import WORKER
from boardgames_qt.models.ark_nova.kinds import Decision, StepKind
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.ark_nova.names import name_piece
from boardgames_qt.models.ark_nova.queries import action_in_progress
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.values import Phrase

_PERK_BEHIND: dict[str, PerkRule] = {
    "ark_nova.ask.build_copy": "second_copy",
    "ark_nova.ask.extra_small_animal": "extra_small_animal",
}
_ONE_AT_A_TIME: tuple[StepKind, ...] = (
    "build",
    "take_card",
    "snap",
    "dig",
    "move_action",
    "choose",
    "lift",
)
_SELF_EXPLAINED: tuple[StepKind, ...] = ("effects", "move_in", "bonus_tile")


class Repetition(NamedTuple):
    number: int  # from 1
    times: int


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova.cause.{key}", values)


def _sponsor_with(zoo: Zoo, rule: PerkRule) -> Phrase | None:
    for card in zoo.sponsors:
        if any(perk.rule == rule for perk in zoo.edition.sponsors[card].perks):
            return name_piece(card)
    return None


def _source_name(source: str) -> Phrase:
    if source in GRID.cell_named:
        return _say("placement", cell=source)
    return _say("worker") if source == WORKER else name_piece(source)


def cause_of(view: State, decision: Decision) -> Phrase | None:
    """None for the questions of an ordinary turn, and for those that name their cause."""
    frame = view.stack[-1]
    zoo = view.zoos[frame.seat]
    if rule := _PERK_BEHIND.get(decision.values["ask"].key):
        return _sponsor_with(zoo, rule)
    if frame.step == "discard_final":
        is_the_end = any(waiting.step == "final_scoring" for waiting in view.stack)
        space = BOARD.conservation.discard_final_at
        return _say("final_scoring") if is_the_end else _say("first_to_reach", n=space)
    if frame.step in ("discard", "discard_sponsor"):
        card = action_in_progress(view)
        return _say("action", action=card.action if card else "cards")
    if frame.step in ("vacate", "unhouse"):
        return _say("animal_left")
    if frame.step == "upgrade_or_worker":
        return _say("reached", n=BOARD.conservation.upgrade_at)
    source = frame.effect.source
    if not source or frame.step in _SELF_EXPLAINED:
        return None
    is_own_building = decision.values["ask"].key == "ark_nova.ask.build_unique"
    return None if is_own_building else _source_name(source)


def repetition(view: State) -> Repetition | None:
    """Which time this is, of an effect that asks the same question several times."""
    frame = view.stack[-1]
    if frame.step not in _ONE_AT_A_TIME or frame.effect.n < 2:
        return None
    return Repetition(frame.effect.n - frame.left + 1, frame.effect.n)
