"""Cards, with what each would cost the seat in front and what it can do now."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.kinds import (
    Decision,
    Move,
    MoveKind,
    Refusal,
    RuleBroken,
    StepKind,
    step_of,
)
from boardgames_qt.models.ark_nova.requirements import reach_faults
from boardgames_qt.models.ark_nova.scoring import EndGain
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.zones.question import lays_out_cards, step_in

SNAPPING: tuple[StepKind, ...] = ("snap", "take_small", "take_sponsor")
_OFF_THE_DISPLAY: tuple[MoveKind, ...] = ("take", "snap", "discard")
_DISCARDING_OPENLY: tuple[StepKind, ...] = ("shark_attack", "glide")
_BY_A_CLICK: tuple[MoveKind, ...] = ("take", "snap", "choose")
_ON_THE_FACE: tuple[RuleBroken, ...] = ("condition", "no_home")


class Cost(Struct, frozen=True):
    price: int  # an animal's price from the hand, or a sponsor's level; never with a slot's fee
    met: tuple[bool, ...]  # for each of its conditions
    obstacles: tuple[Refusal, ...]
    surcharge: int = 0  # the slot's fee, if it can be played from there
    out_of_reach: tuple[Refusal, ...] = ()
    money: int = 0  # all that playing it from where it lies would cost
    offers: tuple[MoveKind, ...] = ()  # how the open decision lets it be taken off the display
    not_offered: Refusal | None = None  # or why it does not

    def notes(self, tr: Narrator) -> list[str]:
        notes = [tr(f"ark_nova_table.market.offer.{kind}") for kind in self.offers]
        if self.not_offered:
            notes.append(tr.refusal(self.not_offered))
        notes += dict.fromkeys(map(tr.refusal, self.out_of_reach))
        if self.surcharge:
            notes.append(tr("ark_nova_table.market.surcharge", n=self.surcharge, money=self.money))
        if self.obstacles and (self.offers or self.not_offered):
            reasons = " ".join(map(tr.refusal, self.obstacles))
            return [*notes, tr("ark_nova_table.market.offer.later", reasons=reasons)]
        return [*notes, *map(tr.refusal, self.obstacles)]

    def beyond_the_card(self, tr: Narrator) -> list[str]:
        """The large card ticks off its conditions, and says what home it needs."""
        others = tuple(o for o in self.obstacles if o.rule not in _ON_THE_FACE)
        notes = replace(self, obstacles=others).notes(tr)
        if any(obstacle.rule == "no_home" for obstacle in self.obstacles):
            notes.append(tr("ark_nova_table.hand.no_home"))
        return notes


class Picking(Struct, frozen=True):
    """A card's part in a selection."""

    most: int  # how many may be picked; 0 if this card may not be among them
    is_given_up: bool


class Card(WordedRow, frozen=True):
    pass


class LiveCard(Card, frozen=True):
    """One that the player can handle."""

    cost: Cost | None = None
    is_usable: bool = False  # outside a selection
    picking: Picking | None = None
    is_for_sale: bool = False  # at the harbor
    taking: Move | None = None  # if there is just one way to take or choose it now
    marker: int | None = None  # the seat whose mark is on it

    def description(self, tr: Narrator) -> str:
        notes = self.cost.notes(tr) if self.cost else []
        return "\n".join([*notes, self.about_mark(tr)] if self.marker is not None else notes)

    def about_mark(self, tr: Narrator) -> str:
        return tr("ark_nova_table.market.marked", seat=self.marker, n=BOARD.abilities.mark_money)


class Displayed(Card, frozen=True):
    slot: int
    card: LiveCard

    def name(self, tr: Narrator) -> str:
        return tr("spoken.ark_nova.displayed", slot=self.slot)

    def description(self, tr: Narrator) -> str:
        return self.card.description(tr)


class FinalCard(Card, frozen=True):
    worth: int

    def description(self, tr: Narrator) -> str:
        return tr("ark_nova_table.hand.final_tip", n=self.worth)


class Played(Card, frozen=True):
    markers: int
    tucked: int
    end_gains: tuple[EndGain, ...]
    live: LiveCard | None  # while it may move into a new enclosure

    def description(self, tr: Narrator) -> str:
        lines = [tr("ark_nova_table.played.at_the_end", **g._asdict()) for g in self.end_gains]
        if self.tucked:
            lines.append(tr("ark_nova_table.played.tucked", n=self.tucked))
        return "\n".join(lines)


class HandSize(WordedRow, frozen=True):
    cards: int
    limit: int

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.hand.limit", n=self.cards, limit=self.limit)


class Held(WordedRow, frozen=True):
    """A place in a rival's hand."""

    card: str  # "" if it is not known

    def name(self, tr: Narrator) -> str:
        return tr.piece(self.card) if self.card else tr("ark_nova_table.rival.unknown_card")


def goes_to_the_discards(step: StepKind) -> bool:
    """Whether a card that is picked does."""
    return family_of(step) == "gives_up" or step in _DISCARDING_OPENLY


def _cost(view: State, seat: int, card: str) -> Cost | None:
    zoo = view.zoos[seat]
    is_animal = card in view.edition.animals
    if not (is_animal or card in view.edition.sponsors) or card in zoo.animals + zoo.sponsors:
        return None
    out_of_reach: list[Refusal] = []
    if view.slot_of(card):
        side_two = zoo.side_two("animals" if is_animal else "sponsors")
        # One question for the side and one for the range, so that both are told.
        out_of_reach = [f for side in (side_two, True) for f in reach_faults(view, zoo, card, side)]
    surcharge = 0 if out_of_reach else view.slot_of(card)
    if not surcharge:  # it can only be played by way of the hand
        view = replace(view, display=())
    facts = queries.card_facts(view, seat, card)
    from_hand = queries.card_facts(replace(view, display=()), seat, card) if surcharge else facts
    return Cost(
        price=from_hand.price if is_animal else facts.level,
        met=tuple(not condition.missing for condition in facts.conditions),
        obstacles=tuple(facts.obstacles),
        surcharge=surcharge,
        out_of_reach=tuple(out_of_reach),
        money=facts.price,
    )


def _cost_while_taking(sight: Sight[State], choices: Choices, card: str) -> Cost | None:
    """The question is whether to take it, so the rules for playing from the display are silent."""
    cost = _cost(replace(sight.view, display=()), sight.seat, card)
    if cost is None:
        return None
    if offers := tuple(kind for kind in _OFF_THE_DISPLAY if choices.now(kind, card)):
        return replace(cost, offers=offers)
    asked: MoveKind = "snap" if step_in(sight) in SNAPPING else "take"
    return replace(cost, not_offered=choices.refusal("cards", Move(asked, card)))


def _is_usable(edition: Edition, choices: Choices, card: str) -> bool:
    if any(choices.now(kind, card) for kind in (*_OFF_THE_DISPLAY, "choose")):
        return True
    if card in edition.projects:
        return bool(choices.supports_of(card))
    return choices.allows("animals" if card in edition.animals else "sponsors", "play", card)


def _live(sight: Sight[State], choices: Choices, card: str) -> LiveCard:
    decision: Decision | None = sight.decision
    if decision is not None and decision.kind == "cards" and sight.view.slot_of(card):
        cost = _cost_while_taking(sight, choices, card)
    else:
        cost = _cost(sight.view, sight.seat, card)
    is_for_sale = bool(choices.now("sell", card))
    live = LiveCard(card, cost, is_for_sale=is_for_sale, marker=sight.view.marker_of(card))
    if decision is None:
        return live
    if not decision.selections:
        takings = [way for kind in _BY_A_CLICK for way in choices.now(kind, card)]
        taking = takings[0].move if len(takings) == 1 else None
        return replace(live, is_usable=_is_usable(sight.view.edition, choices, card), taking=taking)
    if card not in decision.values["cards"]:
        return live
    (selection,) = decision.selections
    most = selection.most if card in selection.options else 0
    return replace(live, picking=Picking(most, goes_to_the_discards(step_of(decision))))


def hand(sight: Sight[State], choices: Choices) -> list[LiveCard]:
    cards = () if sight.viewer is None else sight.view.zoos[sight.viewer].hand
    return [_live(sight, choices, card) for card in cards]


def hand_size(sight: Sight[State], seat: int) -> Iterator[HandSize]:
    zoo = sight.view.zoos[seat]
    yield HandSize("hand", len(zoo.hand), zoo.hand_limit)


def known_hand(sight: Sight[State], seat: int) -> Iterator[Held]:
    for number, card in enumerate(sight.open_views.get(seat, sight.view).zoos[seat].hand):
        yield Held(str(number), card if card in sight.view.edition.cards else "")


def final_cards(sight: Sight[State]) -> Iterator[FinalCard]:
    view = sight.view
    for card in () if sight.viewer is None else view.zoos[sight.viewer].finals:
        yield FinalCard(card, size_of(view, sight.seat, view.edition.final_cards[card].effect))


def display(sight: Sight[State], choices: Choices) -> Iterator[Displayed]:
    for slot, card in enumerate(sight.view.display, 1):
        if card:
            yield Displayed(card, slot, _live(sight, choices, card))


def offered(sight: Sight[State], choices: Choices) -> list[LiveCard]:
    if sight.decision is None or not lays_out_cards(step_of(sight.decision)):
        return []
    chosen_among = [way.move.piece for way in choices.now("choose")]
    return [_live(sight, choices, card) for card in chosen_among or sight.decision.values["cards"]]


def played(sight: Sight[State], choices: Choices, seat: int) -> Iterator[Played]:
    zoo = sight.view.zoos[seat]
    end_gains = queries.final_score(sight.view, seat).gains
    is_moving_in = seat == sight.seat and step_in(sight) == "move_in"
    for card in zoo.animals + zoo.sponsors:
        yield Played(
            card,
            markers=zoo.markers.count(card),
            tucked=sum(host == card for host, _ in zoo.tucked),
            end_gains=tuple(gain for gain in end_gains if gain.source == card),
            live=_live(sight, choices, card) if is_moving_in and card in zoo.animals else None,
        )
