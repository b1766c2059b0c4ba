"""Clicking and picking up zoo cards, the deck and the harbor."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.ids import DECK, level_id, map_id
from boardgames_qt.models.ark_nova.kinds import Move, StepKind, step_of
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.state import without
from boardgames_qt.views.ark_nova.art.short_card import ShortCard
from boardgames_qt.views.ark_nova.art.style import SHORT_CARD, SMALL_CARD
from boardgames_qt.views.ark_nova.gestures import animals
from boardgames_qt.views.ark_nova.gestures.map_powers import closed_lodge, into_the_lodge
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot, whole_zoo
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.zones.cards import SNAPPING, goes_to_the_discards
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.few_targets import Decoy
from boardgames_qt.views.table.layout import REST, columns
from boardgames_qt.views.table.sprite import Grabbed

_CARRIED_SCALE = 0.75  # small, so as not to hide the places that it could go to
_CHOOSING_A_CARD: tuple[StepKind, ...] = ("mark", "expedition")
_QUAY = 10  # how far above and below the map's plaque a card is still sold


def toggle_card(mover: Mover, card: str) -> None:
    assert mover.decision is not None
    (selection,) = mover.decision.selections
    picks = mover.draft.picks
    if card in picks:
        mover.revise(picks=without(picks, card))
    elif card not in selection.options:
        mover.controls.submit(selection.with_picks((card,)))  # to be told why not
    elif selection.most == 1:
        mover.revise(picks=(card,))
    elif len(picks) < selection.most:
        mover.revise(picks=(*picks, card))
    else:
        mover.controls.submit(selection.with_picks((*picks, card)))


def grab_card(mover: Mover, card: str) -> Grabbed:
    choices = mover.choices
    in_hand = card in mover.zoo.hand
    if _may_support(mover, card) or choices.now("discard", card):
        mover.tabs.uncover()
    takings = [*choices.within("cards", "take", card), *choices.within("cards", "snap", card)]
    homes = list(animals.homes(mover, card))
    as_sponsor = list(_into_the_zoo(mover, card))
    spots = [
        *homes,
        *as_sponsor,
        *_onto_the_board(mover, card),
        *_into_the_hand(mover, takings),
        *_away(mover, card),
        *_picked(mover, card),
        *into_the_lodge(mover, card),
    ]
    if not spots:
        return _why_not(mover, card, in_hand)
    piece = mover.places.sprites[card]
    size = (SHORT_CARD if isinstance(piece.art, ShortCard) else SMALL_CARD) * _CARRIED_SCALE
    if homes:
        return animals.AnimalCarry(mover, card, spots, size)
    # It can be traded away, but the player may have meant to play it.
    is_unplayable = choices.now("boost", card) and not (as_sponsor or _may_support(mover, card))
    refusing = Decoy(mover.places.zoo.map.rect, partial(_why_not, mover, card, in_hand))
    decoys = [refusing] if is_unplayable else list(closed_lodge(mover, card))
    return MoveCarry(mover, piece, spots, decoys, size)


def _may_support(mover: Mover, card: str) -> bool:
    return card in mover.edition.projects and bool(mover.choices.supports_of(card))


def _into_the_zoo(mover: Mover, card: str) -> Iterator[Spot]:
    if card in mover.edition.sponsors:
        for way in mover.choices.within("sponsors", "play", card):
            yield whole_zoo(mover.places, way, mover.say("sponsor"))


def _onto_the_board(mover: Mover, card: str) -> Iterator[Spot]:
    if card != mover.draft.project and _may_support(mover, card):
        rect = mover.places.layout.projects
        drop = partial(_lay_out, mover, card)
        yield Spot("projects", rect, caption=mover.say("project"), drop=drop)


def _lay_out(mover: Mover, card: str) -> None:
    mover.tabs.show("association")
    mover.revise(project=card, supports=())


def _into_the_hand(mover: Mover, ways: list[Way]) -> Iterator[Spot]:
    parts = columns(mover.places.rect("hand"), [REST] * len(ways), 8)
    for way, rect in zip(ways, parts, strict=True):
        key = "draw" if way.move.piece == DECK else way.move.kind
        yield Spot(way.move.kind, rect, way, caption=mover.say(key))


def _away(mover: Mover, card: str) -> Iterator[Spot]:
    for way in mover.choices.now("discard", card):
        yield Spot("discard", mover.places.market.discards, way, caption=mover.say("dig"))
    if mover.tabs.step == "expedition" and (discards := mover.places.sprites.get("discards")):
        for way in mover.choices.now("choose", card):
            yield Spot("discard", discards.rect, way, caption=mover.say("expedition"))
    for way in mover.choices.now("boost", card):
        caption = mover.say("boost", n=power_of(mover.zoo).boost(mover.zoo))
        yield Spot("boost", mover.places.layout.actions, way, caption=caption)
    for way in mover.choices.now("sell", card):
        harbor = mover.own_sprite(map_id(mover.zoo.map))
        quay = harbor.rect.adjusted(0, -_QUAY, 0, _QUAY)
        yield Spot("sell", quay, way, caption=mover.say("sell_for", n=sale_price(mover)))


def _picked(mover: Mover, card: str) -> Iterator[Spot]:
    """Where just one card is to be picked, dragging it will do."""
    decision = mover.decision
    if decision is None or not decision.selections:
        return
    (selection,) = decision.selections
    if selection.most != 1 or card not in selection.options:
        return
    way = Way(selection.with_picks((card,)))
    step = step_of(decision)
    if goes_to_the_discards(step):
        # Nowhere else, since it may be for good. Without that drop it takes a confirming click.
        if discards := mover.places.sprites.get("discards"):
            note = "" if step == "shark_attack" else None
            yield Spot("pick", discards.rect, way, caption=mover.say("give_up"), note=note)
    elif family_of(step) == "keeps":
        yield Spot("pick", mover.places.rect("hand"), way, caption=mover.say("keep"))


def _why_not(mover: Mover, card: str, in_hand: bool) -> Objection:
    decision = mover.decision
    if decision is not None and card in decision.values.get("cards", ()):
        return Objection(mover.say("click_to_pick"))
    if mover.tabs.step in _CHOOSING_A_CARD:
        return mover.objection_to("", Move("choose", card))
    if not in_hand and decision is not None and decision.kind == "cards":
        is_snap = step_of(decision) in SNAPPING
        return mover.objection_to("cards", Move("snap" if is_snap else "take", card))
    if project := mover.edition.projects.get(card):
        easiest = level_id(card, len(project.levels) - 1)
        return mover.objection_to("association", Move("support", mover.next_token, easiest))
    action = "animals" if card in mover.edition.animals else "sponsors"
    return mover.objection_to(action, Move("play", card))


def grab_deck(mover: Mover) -> Grabbed:
    if ways := mover.choices.within("cards", "take", DECK):
        return MoveCarry(mover, mover.places.sprites[DECK], list(_into_the_hand(mover, ways)))
    return mover.objection_to("cards", Move("take", DECK))


def grab_mark(mover: Mover, token: str) -> Grabbed:
    places = mover.places
    spots = []
    decoys = []
    for card in filter(places.sprites.__contains__, mover.controls.view.display):
        rect = places.rect(card)
        spots += [Spot(card, rect, way) for way in mover.choices.now("choose", card)]
        decoys.append(mover.decoy("", Move("choose", card), rect))
    return MoveCarry(mover, places.sprites[token], spots, decoys)


def sale_price(mover: Mover) -> int:
    return power_of(mover.zoo).sale_price(mover.zoo)


def begin_selling(mover: Mover) -> None:
    if mover.choices.now("sell"):
        mover.revise(is_selling=True, picks=())
    else:
        mover.controls.show(mover.objection_to("", Move("sell")))
