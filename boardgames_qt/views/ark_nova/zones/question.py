"""The open decision, as Ark Nova's table needs it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import RULES, queries
from boardgames_qt.models.ark_nova.choices import Choices, Way
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.ids import bonus_id, suffix
from boardgames_qt.models.ark_nova.kinds import (
    Decision,
    Move,
    Refusal,
    RuleBroken,
    StepKind,
    step_of,
)
from boardgames_qt.models.ark_nova.previews import (
    AnimalPreview,
    animal_preview,
    borrowable_abilities,
)
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator

_TICKETED: tuple[StepKind, ...] = (
    "bonus_tile",
    "specialise",
    "theft",
    "pilfer",
    "hypnotise",
    "effects",
    "choose",
    "symbiosis",
    "area_reward",
)
DRAFTING: tuple[StepKind, ...] = ("draft_pick", "draft_keep")
_ON_THE_TRAY: tuple[StepKind, ...] = ("map", "build", "borrow_action", *DRAFTING, *_TICKETED)
_NOT_ON_SALE: tuple[RuleBroken, ...] = ("no_extra", "extra_used")
_CHOOSING_AN_EFFECT: tuple[StepKind, ...] = ("effects", "symbiosis")
_CHOOSING_A_RIVAL: tuple[StepKind, ...] = ("pilfer", "hypnotise")
_DISCARDING_FROM_THE_TRAY: tuple[StepKind, ...] = (
    "discard_final",
    "hand_limit",
    "adapt",
    "expedition",
)


def lays_out_cards(step: StepKind) -> bool:
    """Whether the cards to pick from come forward, rather than stay in the hand."""
    if step == "shark_attack":  # its cards are picked where they lie, on the display
        return False
    return family_of(step) == "keeps" or step in _DISCARDING_FROM_THE_TRAY


class Question(WordedRow, frozen=True):
    """There is a row only while the person at the screen is asked."""

    step: StepKind
    decision: Decision
    has_extras: bool = False  # of an alternative Sponsors card, which are offered as tickets

    def name(self, tr: Narrator) -> str:
        return tr.phrase(self.decision.values["ask"])

    @property
    def needs_offer(self) -> bool:
        """Whether its answers have no place of their own on the table."""
        is_on_the_tray = lays_out_cards(self.step) or self.step in _ON_THE_TRAY
        return is_on_the_tray or self.has_extras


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
    refusal: Refusal | None = None  # of a bonus that is printed, but cannot be had now

    def description(self, tr: Narrator) -> str:
        return tr.refusal(self.refusal) if self.refusal else ""


class Waiver(WordedRow, frozen=True):
    """One of the ways in which a dropped animal's conditions can be waived."""

    way: Way
    preview: AnimalPreview

    def name(self, tr: Narrator) -> str:
        return tr(f"ark_nova_table.waiver.choice.{self.id}")


def waivers(sight: Sight[State], choices: Choices, ways: Iterable[Way]) -> Iterator[Waiver]:
    for way in ways:
        preview = animal_preview(choices.view_before(way), sight.seat, way.move)
        yield Waiver("alone" if preview.is_alone else "among_others", way, preview)


def _extras(sight: Sight[State]) -> list[Move]:
    """Those that the Sponsors card in use still sells, whether or not they can be paid for."""
    if step_in(sight) != "sponsors_action":
        return []
    side = queries.side_for(sight.view, sight.seat, "sponsors")
    moves = (Move("extra", bonus_id(bonus)) for bonus in side.options)
    verdicts = {move: RULES.check(sight.view, move) for move in moves}
    return [move for move, no in verdicts.items() if no is None or no.rule not in _NOT_ON_SALE]


def step_in(sight: Sight[State]) -> StepKind | None:
    return step_of(sight.decision) if sight.decision else None


def question(sight: Sight[State]) -> Iterator[Question]:
    if sight.decision is not None:
        yield Question("question", step_of(sight.decision), sight.decision, bool(_extras(sight)))


def _printed_options(sight: Sight[State], decision: Decision) -> list[Move]:
    bonuses = decision.values.get("options", ())
    return _extras(sight) or [Move("choose", piece) for piece in bonuses]


def answers(sight: Sight[State], choices: Choices) -> Iterator[Answer]:
    decision: Decision | None = sight.decision
    if decision is None:
        return
    if options := _printed_options(sight, decision):
        for move in options:
            # Those who watch cannot tell whether a hand that lies face down could pay.
            is_open = move in decision.moves or sight.is_face_down
            refusal = None if is_open else RULES.check(sight.view, move)
            yield Answer(move.piece, move, refusal=refusal)
    elif step_of(decision) in _TICKETED:
        yield from _choosable(sight, choices, step_of(decision))


def _choosable(sight: Sight[State], choices: Choices, step: StepKind) -> Iterator[Answer]:
    for way in choices.now("choose"):
        piece = way.move.piece
        if step in _CHOOSING_AN_EFFECT:
            effects = queries.waiting_effects if step == "effects" else borrowable_abilities
            effect = effects(sight.view)[piece]
            yield Answer(piece, way.move, effect, size_of(sight.view, sight.seat, effect))
        elif step in _CHOOSING_A_RIVAL:
            zoo = sight.view.zoos[int(suffix(piece))]
            yield Answer(piece, way.move, rival=RivalFacts(zoo.money, len(zoo.hand), zoo.row))
        else:
            yield Answer(piece, way.move)
