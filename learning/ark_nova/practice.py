"""Plays practice games, and notes where each turn led."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.easy import easy
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import Horizon, fixed_horizon
from boardgames_qt.bots.ark_nova.learnt import Learnt
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.ark_nova.search import Planner
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import latest_edition
from boardgames_qt.models.ark_nova.scoring import final_score
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.turns import SOLO_ROUND_ENDS
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES
from learning.ark_nova.nudges import nudge

_SEATS = (1,) * 21 + (2,) * 7 + (3, 4)
_TURNS_WITH_RIVALS = range(27, 33)
_NUDGED_OF_TEN = 6  # turns


class Turn(NamedTuple):
    """The end of a seat's turn, as its search saw it from the start."""

    horizon: Horizon
    appeal: int
    known: frozenset[str]
    reached: State
    nudged: State | None

    def judge(self, weights: Mapping[str, float]) -> Judge:
        prices = Prices(weights, self.horizon, self.appeal, edition=self.reached.edition)
        return Judge(prices, self.reached.seat, self.known)


class Career(NamedTuple):
    """One seat's game."""

    turns: list[Turn]
    score: int


def _start(seed: int, chance: Chance) -> State:
    seats = chance.choice(_SEATS)
    options = {"marine_worlds": chance.choice(("false", "false", "true"))}
    if seats == 1:
        options["start_appeal"] = chance.choice(("0", "0", "10", "20"))
    edition = latest_edition()
    options["map"] = chance.choice(list(edition.maps) if chance.below(2) else edition.draft_maps)
    setup = GAMES["ark_nova"].setup((Seat("normal"),) * seats, options, seed)
    return RULES.start(seats, setup.options, seed)[0]


def _kept(state: State) -> State:
    """Without what no judge looks at."""
    kept = state.copy()
    kept.deck, kept.discards, kept.seen = [], (), {}
    return kept


def practise(profile: Profile, learnt: Learnt, seed: int) -> list[Career]:
    """A game with rivals lasts a set number of turns, or a good turn would seem to shorten it."""
    chance = Chance(seed)
    state = _start(seed, chance)
    length = SOLO_ROUND_ENDS[-1] if state.solo else chance.choice(_TURNS_WITH_RIVALS)
    careers: list[list[Turn]] = [[] for _ in state.zoos]
    opening: State | None = None
    while (decision := RULES.decision(state)) and min(state.turns) < length:
        seat = decision.seat
        if opening is None and state.phase == "turn" and seat == state.seat:
            opening = RULES.view(state, seat)
        move = decision.sole_move() or (decision.suggested if decision.kind == "order" else None)
        if decision.kind == "draft":
            move = decision.sample(chance)  # so that every action card is tried
        if move is None:
            view = RULES.view(state, seat)
            planner = Planner(profile, learnt, view, seat, length)
            plan = planner.best_plan(RULES.deal(view, chance), decision)
            move = plan.first if plan else easy(view, decision, chance)
        if decision.ends_turn and move.kind == "done" and opening is not None:
            careers[seat].append(_end_of_turn(opening, state, length, chance))
            opening = None
        RULES.perform(state, move)
        if not state.solo:
            state.last_turns = None
    return [
        Career(turns, final_score(turns[-1].reached, seat).total)
        for seat, turns in enumerate(careers)
    ]


def _end_of_turn(opening: State, state: State, length: int, chance: Chance) -> Turn:
    seat, reached, nudged = state.seat, _kept(state), None
    zoo, horizon = state.zoos[seat], fixed_horizon(opening, seat, length)
    drawn = {*zoo.hand, *zoo.stored, *zoo.finals} - set(every_card(opening))
    if horizon.turns and chance.below(10) < _NUDGED_OF_TEN:
        nudge(state, seat, chance)
        nudged = _kept(state)
    known = frozenset({*every_card(reached), *zoo.hand} - drawn)
    return Turn(horizon, opening.zoos[seat].appeal, known, reached, nudged)
