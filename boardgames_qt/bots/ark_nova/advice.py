"""Ark Nova's advisor: its moves in words, and what a position is worth."""

from __future__ import annotations

from boardgames_qt.bots.advice import ADVISING_LEVEL
from boardgames_qt.bots.advisor import Advisor, Remark
from boardgames_qt.bots.ark_nova import coach
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import Horizon, horizon_of, turns_to_finish
from boardgames_qt.bots.ark_nova.learnt import shipped
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.ark_nova.reasons import Contrast, opening_reasons
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.ark_nova.engine import pick_verb
from boardgames_qt.models.ark_nova.ids import (
    DECK,
    EXTRA_ACTION,
    EXTRA_HIRE,
    FLOCK,
    HIDDEN,
    HIDDEN_FINAL,
    TOKENS,
    WORKER,
    bonus_id,
)
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind
from boardgames_qt.models.ark_nova.requirements import donation_price
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import side_in_use
from boardgames_qt.models.core.values import Phrase

_SLOW_GAME, _FEWEST_TURNS = 42, 5  # turns: what is assumed while no rival is near the end
_LAST_TURNS = 12  # of all seats together: from when a review plays on to the end
_TURNS_AHEAD = 6  # of all seats together
_CHOOSING: dict[StepKind, str] = {
    "upgrade": "upgrade",
    "upgrade_or_worker": "upgrade",
    "multiplier": "multiplier",
    "move_action": "move_action",
    "effects": "resolve",
    "vacate": "vacate",
    "extra_bonus": "extra_bonus",
    "theft": "give",
    "pilfer": "pilfer",
    "hypnotise": "hypnotise",
    "draft_pick": "draft",
    "split": "split",
    "unhouse": "unhouse",
    "mark": "mark",
    "symbiosis": "symbiosis",
    "claim_area": "take",
    "extra_shift": "extra_shift",
    "expedition": "expedition",
    "cut_down": "cut_down",
    "lift": "lift",
}
_PICKING: dict[StepKind, str] = {
    "draft_keep": "keep",
    "shark_attack": "shark_attack",
    "recall": "recall",
}
_BUILDING: dict[StepKind, str] = {"grow": "grow", "put_back": "put_back"}
_EXTRAS = {EXTRA_HIRE: "hire", EXTRA_ACTION: "other_action"}


def _phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova_advice.{key}", values)


def _wording(view: State, move: Move) -> str:
    about = view.stack[-1].step
    if move.kind == "action":
        return "action_with_x" if move.amount else "action"
    if move.kind == "pick":
        return (_PICKING.get(about) or pick_verb(about)) if move.picks else "decline"
    if move.kind == "build":
        return _BUILDING.get(about, "build_extra" if move.amount else "build")
    if move.kind == "extra":
        return _EXTRAS.get(move.piece, "extra")
    if move.kind == "play" and move.amount:
        return "play_alone"
    if move.kind == "choose":
        return "hire" if move.piece == WORKER else _CHOOSING.get(about, "choose")
    if move.kind == "play":
        return "move_in" if about == "move_in" else "flock" if move.place == FLOCK else "play"
    if move.kind == "take" and move.piece == DECK:
        return "draw"
    if move.kind == "support" and move.picks:
        return "release" if move.picks[0] in view.edition.animals else "support_with_markers"
    if move.kind == "done" and about in ("end_turn", "next_game"):
        return about
    return move.kind


class ArkNovaAdvisor(Advisor[State]):
    game = "ark_nova"
    turns_to_compare = 280

    def describe(self, view: State, move: Move) -> Phrase:
        frame, bonus = view.stack[-1], ""
        if move.kind == "support":
            bonus = bonus_id(view.zoos[frame.seat].layout.left_edge[TOKENS.index(move.piece)].bonus)
        side = side_in_use(view, frame) if frame.action == "association" else None
        words = _phrase(
            f"move.{_wording(view, move)}",
            piece=move.piece,
            place=move.place,
            cards=list(move.picks) or [move.piece],
            n=move.amount,
            bonus=bonus,
            price=donation_price(view, view.zoos[frame.seat], side),
        )
        if frame.step == "association_action" and move.amount:
            return _phrase("move.with_workers", task=words, n=move.amount)
        return words

    def worth(self, view: State, seat: int) -> dict[str, float]:
        # The clock must not depend on the seat's own tracks, or a good turn would seem to shorten
        # the game and cheapen all that the seat owns.
        rivals = [zoo for other, zoo in enumerate(view.zoos) if other != seat]
        turns = max(_FEWEST_TURNS, _SLOW_GAME - view.turns[seat])
        horizon = horizon_of(view, seat, min(turns, turns_to_finish(rivals)) if rivals else None)
        return self._judge(view, seat, horizon).features(view)

    def forecast(self, state: State, seat: int) -> float:
        """Here all seats share one clock."""
        horizon = horizon_of(state, state.seat)
        scores = [self._judge(state, one, horizon).value(state) for one in range(len(state.zoos))]
        return scores.pop(seat) - max(scores, default=0)

    def _judge(self, view: State, seat: int, horizon: Horizon) -> Judge:
        weights = profile_of(self.game, ADVISING_LEVEL).weights
        zoo = view.zoos[seat]
        marked = (card for card, _ in view.marks)
        known = {*zoo.hand, *zoo.stored, *zoo.finals, *marked} - {HIDDEN, HIDDEN_FINAL}
        prices = Prices(weights, horizon, zoo.appeal, edition=view.edition)
        return Judge(prices, seat, known, shipped().at(horizon.turns, not view.solo))

    def rounds_to_play_on(self, view: State) -> int | None:
        if horizon_of(view, view.seat).turns * max(len(view.zoos), 2) <= _LAST_TURNS:
            return None
        return max(_TURNS_AHEAD // len(view.zoos), 2)

    def is_between_games(self, state: State) -> bool:
        return state.phase == "between"

    def without_luck(self, view: State, earlier: State, seat: int) -> State:
        known = set(every_card(earlier))
        blind = view.copy()
        zoo = blind.zoos[seat]
        zoo.hand = tuple(card if card in known else HIDDEN for card in zoo.hand)
        zoo.stored = tuple(card if card in known else HIDDEN for card in zoo.stored)
        zoo.finals = tuple(card if card in known else HIDDEN_FINAL for card in zoo.finals)
        blind.played_projects = tuple(p for p in view.played_projects if p.card in known)
        return blind

    def reason(self, feature: str, worse: State, better: State, seat: int) -> Phrase | None:
        return Contrast(worse, better, seat).reason(feature)

    def evident_reasons(self, view: State, move: Move) -> list[Phrase]:
        # A preview stops before the cards are drawn, so no feature shows them.
        is_draw = move.kind == "take" and move.piece == DECK
        if view.stack[-1].step in ("draft_pick", "draft_keep"):
            return [_phrase("reason.draft")]
        if view.stack[-1].step == "opening_hand":
            return opening_reasons(view, move.picks)
        return [_phrase("reason.new_cards")] if is_draw else []

    def remarks(self, view: State, decision: Decision) -> list[Remark]:
        return coach.remarks(view, decision)


ADVISOR = ArkNovaAdvisor()
