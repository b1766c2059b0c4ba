"""Effects that arise together: which of them need no asking, and a good order for the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from functools import reduce
from operator import or_

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BONUSES, BUILDINGS
from boardgames_qt.models.ark_nova.cards import SPONSORS
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import CONTINENTS, Effect, gain
from boardgames_qt.models.ark_nova.gains import milestones_passed, next_worker_bonus
from boardgames_qt.models.ark_nova.placement import bonuses_under, legal_places
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps import attacks
from boardgames_qt.models.ark_nova.steps.building import building_effects

Waiting = tuple[Effect, ...]

# The suggested order: attacks before the own gains, cards in before cards out, spending last.
_SUGGESTED = (
    *("venom", "constrict", "pilfer", "hypnotise", "upgrade", "gain", "hire", "milestone"),
    *("partner_zoo", "university", "take_sponsors", "snap", "take_card", "draw", "hunt"),
    *("perceive", "scavenge", "search", "build", "move_in", "extra_bonus", "dig", "sell"),
    *("buy_sponsor", "pouch", "move_action", "extra_action", "borrow_action"),
)
_MAY_BRING_A_SPONSOR = {
    *("take_sponsors", "snap", "take_card", "draw", "perceive", "scavenge", "search", "dig"),
    "pilfer",
}
# The outcomes that can raise a count. A sponsor can raise any.
_RAISED_BY = {
    "appeal_income": {"appeal", "pouch"},
    "kiosk_income": {kind.id for kind in BUILDINGS.values() if kind.group != "standard"},
}
_RAISES_ANY_OTHER = {"build", "partner_zoo", "university"}


class _When(Enum):
    FIRST = "nothing that waits can suffer by it, or improve it"
    LAST = "it can only grow by waiting, and nothing needs it"
    ASK = "the order may matter"


def _bonuses(*bonuses: str | None) -> list[Effect]:
    return [BONUSES[bonus] for bonus in bonuses if bonus]


def _track_sequels(state: State, zoo: Zoo, track: str, amount: int) -> Iterator[Effect]:
    if track == "conservation":
        yield from (Effect("milestone", n=n) for n in milestones_passed(state, zoo, amount))
    elif track == "reputation":
        spaces = range(zoo.reputation + 1, zoo.reputation + amount + 1)
        yield from _bonuses(*map(BOARD.reputation.bonuses.get, spaces))
        if zoo.reputation + amount > BOARD.most.reputation:
            yield gain("appeal", 1, "")


def _tile_sequels(zoo: Zoo, verb: str) -> Iterator[Effect]:
    icons: tuple[str, ...] = CONTINENTS
    if verb == "partner_zoo":
        yield from _bonuses(*zoo.layout.partner_zoo_bonuses[len(zoo.partners) :][:1])
        yield from (trigger.effect for trigger in zoo.triggers("new_kind"))
    else:
        icons = ("science",)
        yield from _bonuses(*zoo.layout.university_bonuses[len(zoo.universities) :][:1])
        yield gain("reputation", max(u.reputation for u in BOARD.universities.values()), "")
    for trigger in zoo.triggers("icon_played"):
        if trigger.what in icons:
            yield from (trigger.effect, trigger.effect)  # a tile has up to two icons


def _build_sequels(zoo: Zoo, effect: Effect, builds: int) -> Iterator[Effect]:
    for kind in effect.kinds:
        cells = zoo.layout.land & ~zoo.covered  # one building opens up places for the next
        if builds == 1:
            cells = reduce(or_, (place.cells for place in legal_places(zoo, kind)), 0)
        if cells:
            yield from building_effects(zoo, BUILDINGS[kind], cells)


def outcomes_of(state: State, seat: int, waiting: Waiting) -> set[str]:
    """The verbs, resources and buildings that these effects could lead to, at any depth.

    Alternatives are added up, so it may name too much. A sponsor's effects are not followed.
    """
    zoo, found, followed = state.zoos[seat], set[str](), set[Effect]()
    totals, pending = Counter[str](), list(waiting)
    for effect in pending:  # it grows as it is read
        name, sequels = effect.what if effect.do == "gain" else effect.do, list[Effect]()
        found.update((name, *effect.kinds))
        totals[name] += size_of(state, seat, effect)
        if effect.do == "gain":
            sequels += _track_sequels(state, zoo, name, totals[name])
        elif name == "build":
            sequels += _build_sequels(zoo, effect, totals[name])
        elif name == "extra_bonus":
            sequels += _bonuses(*bonuses_under(zoo.layout, ~zoo.covered).values())
        elif name in ("partner_zoo", "university"):
            sequels += _tile_sequels(zoo, name)
        elif name == "hire":
            sequels += _bonuses(next_worker_bonus(zoo))
        elif name == "milestone" and effect.n == BOARD.conservation.upgrade_at:
            sequels += _bonuses("upgrade", "worker")
        elif name == "milestone":
            sequels += _bonuses(*(tile for space, tile in state.bonus_tiles if space == effect.n))
        pending += [sequel for sequel in sequels if sequel not in followed]
        followed.update(sequels)
    if found.isdisjoint(_MAY_BRING_A_SPONSOR) and not any(card in SPONSORS for card in zoo.hand):
        found.discard("buy_sponsor")
    return found


def _passes_a_rival(state: State, seat: int, track: str, amount: int, waiting: Waiting) -> bool:
    if all(track not in attacks.tracks_compared(effect) for effect in waiting):
        return False
    own = getattr(state.zoos[seat], track)
    return any(
        own <= getattr(state.zoos[rival], track) <= own + amount
        for rival in attacks.exposed_rivals(state, seat)
    )


def _passes_a_limit(state: State, zoo: Zoo, amount: int) -> bool:
    """Whether this much appeal would rule out a sponsor in the hand."""
    limits = (SPONSORS[card].conditions.get("max_appeal") for card in zoo.hand if card in SPONSORS)
    return any(zoo.appeal <= n + state.head_start < zoo.appeal + amount for n in limits if n)


def _is_capped(zoo: Zoo, effect: Effect) -> bool:
    """Whether some of this gain is reputation that only an upgrade of Cards would save."""
    return (
        effect.what == "reputation"
        and zoo.reputation + effect.n > zoo.reputation_cap
        and not zoo.side_two("cards")
    )


def _gain_timing(state: State, seat: int, effect: Effect, waiting: Waiting) -> _When:
    zoo, track, amount = state.zoos[seat], effect.what, size_of(state, seat, effect)
    sequels = _track_sequels(state, zoo, track, amount)
    if _is_capped(zoo, effect):
        sequels = _track_sequels(state, zoo, track, zoo.reputation_cap - zoo.reputation)
    if any(sequels) or _passes_a_rival(state, seat, track, amount, waiting):
        return _When.ASK
    limited = track == "appeal" and _passes_a_limit(state, zoo, amount)
    if not (effect.per or limited or _is_capped(zoo, effect)):
        return _When.FIRST
    outcomes = outcomes_of(state, seat, tuple(other for other in waiting if other is not effect))
    if "buy_sponsor" in outcomes:  # it needs money, may limit appeal, and can bring anything
        return _When.ASK
    if _is_capped(zoo, effect):
        return _When.ASK if "upgrade" in outcomes else _When.FIRST
    grows = effect.per and outcomes & _RAISED_BY.get(effect.per, _RAISES_ANY_OTHER)
    return _When.LAST if grows else _When.FIRST


def _timing(state: State, seat: int, effect: Effect, waiting: Waiting) -> _When:
    if effect.do == "gain":
        return _gain_timing(state, seat, effect, waiting)
    plain = (
        effect.do in ("jump", "markers", "flock")
        or (effect.do == "multiplier" and effect.what)
        or (effect.do == "hire" and not next_worker_bonus(state.zoos[seat]))
    )
    return _When.FIRST if plain else _When.ASK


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
            return len(_SUGGESTED) + 2
        if _is_capped(state.zoos[frame.seat], effect):
            return len(_SUGGESTED) + 1
        return _SUGGESTED.index(effect.do) if effect.do in _SUGGESTED else len(_SUGGESTED)

    return min(frame.effects, key=rank)
