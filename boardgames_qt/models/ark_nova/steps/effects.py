"""Effects that arise together: which of them need no asking, and carrying each one out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum

from boardgames_qt.models.ark_nova.board import BOARD, BONUSES, bonus_effect
from boardgames_qt.models.ark_nova.cards import SPONSORS
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import (
    advance_break,
    discard_finals,
    hire,
    milestones_passed,
    next_worker_bonus,
    receive,
)
from boardgames_qt.models.ark_nova.ids import bonus_id, suffix
from boardgames_qt.models.ark_nova.placement import bonuses_under
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps import attacks, picking
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.core.values import Move, Values


def _gain(play: Play, seat: int, effect: Effect) -> None:
    amount = size_of(play.state, seat, effect)
    receive(play, seat, effect.what, amount, effect.source)
    if effect.rivals_money:
        for rival in play.state.seats_from(seat)[1:]:
            receive(play, rival, "money", amount * effect.rivals_money, effect.source)


def _jump(play: Play, seat: int, effect: Effect) -> None:
    advance_break(play, seat, effect.n)
    receive(play, seat, "money", effect.n, effect.source)


def _markers(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].markers += (effect.source,) * effect.n
    play.tell("markers", seat, effect.source, card=effect.source, n=effect.n)


def _take_sponsors(play: Play, seat: int, effect: Effect) -> None:
    for card in play.state.display:
        if card in SPONSORS:
            play.take_from_display(seat, card)


def _milestone(play: Play, seat: int, effect: Effect) -> None:
    if effect.n == BOARD.conservation.discard_final_at:
        discard_finals(play)
    else:
        step = "upgrade_or_worker" if effect.n == BOARD.conservation.upgrade_at else "bonus_tile"
        play.push(Frame(step, seat, effect))


# Any other verb is a question, and has a step of its name.
HANDLERS: dict[str, Callable[[Play, int, Effect], None]] = {
    "gain": _gain,
    "jump": _jump,
    "markers": _markers,
    "milestone": _milestone,
    "take_sponsors": _take_sponsors,
    "hire": lambda play, seat, effect: hire(play, seat),
    "draw": lambda play, seat, effect: play.draw_to_hand(seat, effect.n),
    "flock": lambda play, seat, effect: None,  # it has done its work in the housing
    "hunt": picking.hunt,
    "perceive": picking.perceive,
    "scavenge": picking.scavenge,
    "search": picking.search,
    "draw_final": picking.draw_final,
    "take_project": picking.take_project,
    "venom": attacks.venom,
    "constrict": attacks.constrict,
}

# The suggested order: attacks before the own gains, cards in before cards out, spending last.
_SUGGESTED = (
    *("venom", "constrict", "pilfer", "hypnotise", "upgrade", "gain", "hire", "milestone"),
    *("partner_zoo", "university", "take_sponsors", "snap", "take_card", "draw", "hunt"),
    *("perceive", "scavenge", "search", "build", "move_in", "extra_bonus", "dig", "sell"),
    *("buy_sponsor", "pouch", "move_action", "extra_action", "borrow_action"),
)
_CAN_CHANGE_A_COUNT = {"build", "move_in", "pouch", "buy_sponsor", "partner_zoo", "university"}


class _When(Enum):
    FIRST = "nothing that waits can suffer by it, or improve it"
    LAST = "it can only grow by waiting, and nothing needs it"
    ASK = "the order may matter"


def _may_buy_sponsor(state: State, zoo: Zoo, waiting: tuple[Effect, ...]) -> bool:
    """Whether one of these could lead to a sponsor, which needs money and may limit appeal."""
    verbs = {effect.what if effect.do == "gain" else effect.do for effect in waiting}
    if "buy_sponsor" in verbs:
        return True
    bonuses: list[str] = []
    if verbs & {"build", "extra_bonus"}:
        bonuses += bonuses_under(zoo.layout, ~zoo.covered).values()
    if verbs & {"conservation", "milestone"}:
        bonuses += (bonus for space, bonus in state.bonus_tiles if space > zoo.conservation)
    holds_one = any(card in SPONSORS for card in zoo.hand)
    return holds_one and any(BONUSES[bonus].do == "buy_sponsor" for bonus in bonuses)


def _passes_a_rival(
    state: State, seat: int, track: str, amount: int, waiting: tuple[Effect, ...]
) -> bool:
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


def _gain_timing(state: State, seat: int, effect: Effect, waiting: tuple[Effect, ...]) -> _When:
    zoo, track, amount = state.zoos[seat], effect.what, size_of(state, seat, effect)
    if track == "reputation":
        spaces = range(zoo.reputation + 1, zoo.reputation + amount + 1)
        if any(space in BOARD.reputation.bonuses or space > zoo.reputation_cap for space in spaces):
            return _When.ASK
    elif track == "conservation" and milestones_passed(state, zoo, amount):
        return _When.ASK
    if _passes_a_rival(state, seat, track, amount, waiting):
        return _When.ASK
    if track == "appeal" and _passes_a_limit(state, zoo, amount):
        return _When.ASK if _may_buy_sponsor(state, zoo, waiting) else _When.FIRST
    if not effect.per:
        return _When.FIRST
    growers = _CAN_CHANGE_A_COUNT.intersection(other.do for other in waiting)
    # Income only ever builds an empty enclosure, which earns nothing unless it brings a kiosk.
    if effect.per == "appeal_income" or (
        effect.per == "kiosk_income" and "kiosk" not in zoo.layout.bonuses.values()
    ):
        growers.discard("build")
    if not growers:
        return _When.FIRST
    return _When.ASK if _may_buy_sponsor(state, zoo, waiting) else _When.LAST


def _timing(state: State, seat: int, effect: Effect, waiting: tuple[Effect, ...]) -> _When:
    if effect.do == "gain":
        return _gain_timing(state, seat, effect, waiting)
    plain = (
        effect.do in ("jump", "markers", "flock")
        or (effect.do == "multiplier" and effect.what)
        or (effect.do == "hire" and not next_worker_bonus(state.zoos[seat]))
    )
    return _When.FIRST if plain else _When.ASK


def _unasked(state: State, frame: Frame) -> Effect | None:
    """The effect to resolve next, unless the player has a say."""
    if len(frame.effects) == 1:
        return frame.effects[0]
    contested = []
    for effect in frame.effects:
        timing = _timing(state, frame.seat, effect, frame.effects)
        if timing is _When.FIRST:
            return effect
        if timing is _When.ASK and effect not in contested:
            contested.append(effect)
    return None if len(contested) > 1 else [*contested, frame.effects[0]][0]


class Effects(Step):
    decision = "order"

    def advance(self, play: Play, frame: Frame) -> bool:
        effect = _unasked(play.state, frame)
        if effect is not None:
            self._resolve(play, frame, effect)
        return effect is None

    def _resolve(self, play: Play, frame: Frame, effect: Effect) -> None:
        at = frame.effects.index(effect)
        frame.effects = frame.effects[:at] + frame.effects[at + 1 :]
        if not frame.effects:
            self.close(play, frame)
        if handler := HANDLERS.get(effect.do):
            handler(play, frame.seat, effect)
        else:
            play.push(Frame(effect.do, frame.seat, effect, left=effect.n))

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", piece) for piece in dict.fromkeys(e.id for e in frame.effects)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self._resolve(play, frame, next(e for e in frame.effects if e.id == move.piece))

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        def rank(effect: Effect) -> int:
            if _timing(state, frame.seat, effect, frame.effects) is _When.LAST:
                return len(_SUGGESTED) + 1
            return _SUGGESTED.index(effect.do) if effect.do in _SUGGESTED else len(_SUGGESTED)

        return Move("choose", min(frame.effects, key=rank).id)


class BonusTile(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        tiles = [bonus for space, bonus in state.bonus_tiles if space == frame.effect.n]
        return [Move("choose", bonus_id(b)) for b in (BOARD.conservation.instead_of_tile, *tiles)]

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"space": frame.effect.n}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        state, bonus = play.state, suffix(move.piece)
        state.bonus_tiles = tuple(tile for tile in state.bonus_tiles if tile[1] != bonus)
        play.tell("chose", frame.seat, move.piece, piece=move.piece)
        play.arise(frame.seat, [bonus_effect(bonus, frame.effect.source)])
