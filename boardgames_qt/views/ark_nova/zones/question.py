"""The open decision, as Ark Nova's table needs it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.ids import suffix
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind, step_of
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator

_TICKETED: tuple[StepKind, ...] = (
    "bonus_tile",
    "specialise",
    "theft",
    "pilfer",
    "hypnotise",
    "effects",
)
_ON_THE_TRAY: tuple[StepKind, ...] = ("map", "build", "borrow_action", *_TICKETED)
_CHOOSING_A_RIVAL: tuple[StepKind, ...] = ("pilfer", "hypnotise")
_DISCARDING_FROM_THE_TRAY: tuple[StepKind, ...] = ("discard_final", "hand_limit")


def lays_out_cards(step: StepKind) -> bool:
    """Whether the cards to pick from come forward, rather than stay in the hand."""
    return family_of(step) == "keeps" or step in _DISCARDING_FROM_THE_TRAY


class Question(WordedRow, frozen=True):
    """There is a row only while the person at the screen is asked."""

    step: StepKind
    decision: Decision

    def name(self, tr: Narrator) -> str:
        return tr.phrase(self.decision.values["ask"])

    @property
    def needs_offer(self) -> bool:
        """Whether its answers have no place of their own on the table."""
        return lays_out_cards(self.step) or self.step in _ON_THE_TRAY


class RivalFacts(NamedTuple):
    money: int
    cards: int
    row: tuple[str, ...]


class Answer(WordedRow, frozen=True):
    """One that is offered as a ticket."""

    move: Move
    effect: Effect | None = None  # one that waits its turn, and its size
    size: int = 0
    rival: RivalFacts | None = None


def step_in(sight: Sight[State]) -> StepKind | None:
    return step_of(sight.decision) if sight.decision else None


def question(sight: Sight[State]) -> Iterator[Question]:
    if sight.decision is not None:
        yield Question("question", step_of(sight.decision), sight.decision)


def answers(sight: Sight[State], choices: Choices) -> Iterator[Answer]:
    step = step_in(sight)
    if step not in _TICKETED:
        return
    for way in choices.now("choose"):
        piece = way.move.piece
        if step == "effects":
            effect = queries.waiting_effects(sight.view)[piece]
            yield Answer(piece, way.move, effect, size_of(sight.view, sight.seat, effect))
        elif step in _CHOOSING_A_RIVAL:
            zoo = sight.view.zoos[int(suffix(piece))]
            yield Answer(piece, way.move, rival=RivalFacts(zoo.money, len(zoo.hand), zoo.row))
        else:
            yield Answer(piece, way.move)
