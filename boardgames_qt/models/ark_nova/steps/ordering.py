"""Effects that arise together: which of them need no asking, and a good order for the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Set
from enum import Enum

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps import attacks
from boardgames_qt.models.ark_nova.verb_handlers import exposed_rivals
from boardgames_qt.models.ark_nova.verb_sequels import of_gain, of_symbiosis
from boardgames_qt.models.ark_nova.verbs import LAST, VERBS, verbs_with

Waiting = tuple[Effect, ...]

_MAY_BRING_A_SPONSOR = verbs_with("finds_sponsor")
_GROWS_THE_ZOO = verbs_with("grows_zoo")


class _When(Enum):
    FIRST = "nothing that waits can suffer by it, or improve it"
    LAST = "it can only grow by waiting, and nothing needs it"
    ASK = "the order may matter"


def _raisers(state: State, count: str) -> Set[str]:
    """The outcomes that can raise a count. A sponsor can raise any."""
    if count == "appeal_income":
        return {"appeal", "pouch"}
    if count == "kiosk_income":
        return state.edition.buildings.keys() - state.edition.standard_sizes
    return _GROWS_THE_ZOO


def outcomes_of(state: State, seat: int, waiting: Waiting) -> set[str]:
    """The verbs, resources and buildings that these effects could lead to, at any depth.

    Alternatives are added up, so it may name too much. A sponsor's effects are not followed.
    """
    zoo = state.zoos[seat]
    found = set[str]()
    followed = set[Effect]()
    totals = Counter[str]()
    pending = list(waiting)
    for effect in pending:  # it grows as it is read
        name = effect.what if effect.do == "gain" else effect.do
        found.update((name, *effect.kinds))
        totals[name] += size_of(state, seat, effect)
        sequels = list(VERBS[effect.do].leads_to(state, zoo, effect, totals[name]))
        pending += [sequel for sequel in sequels if sequel not in followed]
        followed.update(sequels)
    holds_a_sponsor = any(card in state.edition.sponsors for card in zoo.hand + zoo.stored)
    if found.isdisjoint(_MAY_BRING_A_SPONSOR) and not holds_a_sponsor:
        found.discard("buy_sponsor")
    return found


def _passes_a_rival(state: State, seat: int, track: str, amount: int, waiting: Waiting) -> bool:
    for effect in waiting:
        if effect.do == "symbiosis":
            waiting += tuple(of_symbiosis(state, state.zoos[seat], effect, 1))
    if all(track not in attacks.tracks_compared(effect) for effect in waiting):
        return False
    own = getattr(state.zoos[seat], track)
    return any(
        own <= getattr(state.zoos[rival], track) <= own + amount
        for rival in exposed_rivals(state, seat)
    )


def _passes_a_limit(state: State, zoo: Zoo, amount: int, waiting: Waiting) -> bool:
    """Whether this much appeal would rule out a sponsor that is held, or that a dive may find."""
    may_dive = any(effect.do == "dive" for effect in waiting)
    cards = zoo.edition.sponsors if may_dive else zoo.hand + zoo.stored
    sponsors = filter(None, map(zoo.edition.sponsors.get, cards))
    limits = (sponsor.conditions.get("max_appeal") for sponsor in sponsors)
    return any(zoo.appeal <= n + state.head_start < zoo.appeal + amount for n in limits if n)


def _is_capped(zoo: Zoo, effect: Effect) -> bool:
    """Whether some of this gain is reputation that only an upgrade of Cards would save."""
    return (
        effect.what == "reputation"
        and zoo.reputation + effect.n > zoo.reputation_cap
        and not zoo.side_two("cards")
    )


def _would_overflow_before_a_trade(zoo: Zoo, x_tokens: int, waiting: Waiting) -> bool:
    options = (zoo.edition.bonuses[bonus] for effect in waiting for bonus in effect.options)
    overflows = zoo.x_tokens + x_tokens > BOARD.most.x_tokens
    return overflows and any(option.paid_in == "x_token" for option in options)


def _gain_timing(state: State, seat: int, effect: Effect, waiting: Waiting) -> _When:
    zoo, track, amount = state.zoos[seat], effect.what, size_of(state, seat, effect)
    gained = zoo.reputation_cap - zoo.reputation if _is_capped(zoo, effect) else amount
    sequels = of_gain(state, zoo, effect, gained)
    if any(sequels) or _passes_a_rival(state, seat, track, amount, waiting):
        return _When.ASK
    if track == "x_token" and _would_overflow_before_a_trade(zoo, amount, waiting):
        return _When.ASK
    limited = track == "appeal" and _passes_a_limit(state, zoo, amount, waiting)
    if not (effect.per or limited or _is_capped(zoo, effect)):
        return _When.FIRST
    outcomes = outcomes_of(state, seat, tuple(other for other in waiting if other is not effect))
    if "buy_sponsor" in outcomes:  # it needs money, may limit appeal, and can bring anything
        return _When.ASK
    if _is_capped(zoo, effect):
        return _When.ASK if "upgrade" in outcomes else _When.FIRST
    grows = effect.per and outcomes & _raisers(state, effect.per)
    return _When.LAST if grows else _When.FIRST


def _timing(state: State, seat: int, effect: Effect, waiting: Waiting) -> _When:
    if effect.do == "gain":
        return _gain_timing(state, seat, effect, waiting)
    return _When.FIRST if VERBS[effect.do].is_plain(state.zoos[seat], effect) else _When.ASK


def _essence(effect: Effect) -> Effect:
    """The effect less its origin, which matters only to the cards tucked under it."""
    return effect if effect.do == "pouch" else replace(effect, source="", ability="")


def unasked(state: State, frame: Frame) -> Effect | None:
    """The effect to resolve next, unless the player has a say."""
    if len(frame.effects) == 1:
        return frame.effects[0]
    contested: dict[Effect, Effect] = {}
    for effect in frame.effects:
        timing = _timing(state, frame.seat, effect, frame.effects)
        if timing is _When.FIRST:
            return effect
        if timing is _When.ASK:
            contested.setdefault(_essence(effect), effect)
    return None if len(contested) > 1 else next(iter(contested.values()), frame.effects[0])


def suggested(state: State, frame: Frame) -> Effect:
    def rank(effect: Effect) -> int:
        if _timing(state, frame.seat, effect, frame.effects) is _When.LAST:
            return LAST + 2
        if _is_capped(state.zoos[frame.seat], effect):
            return LAST + 1
        return VERBS[effect.do].order

    return min(frame.effects, key=rank)
