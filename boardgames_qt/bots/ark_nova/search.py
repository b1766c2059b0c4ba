"""The upper levels: a beam search over the seat's own next turns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.draft import drafted
from boardgames_qt.bots.ark_nova.easy import easy
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import THE_END, Horizon, fixed_horizon, horizon_of
from boardgames_qt.bots.ark_nova.learnt import Learnt, shipped
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.ark_nova.rivals import Rivals
from boardgames_qt.bots.ark_nova.turns import TurnFinder, by_value
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.ids import HIDDEN, HIDDEN_FINAL
from boardgames_qt.models.ark_nova.kinds import Decision, Move
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.chance import Chance


def make_bot(profile: Profile, learnt: Learnt | None = None) -> Bot:
    return partial(_choose_move, profile, learnt)


def judge_at(
    weights: Mapping[str, float], learnt: Learnt, view: State, seat: int, horizon: Horizon
) -> Judge:
    """A judge who knows what the view shows."""
    prices = Prices(weights, horizon, view.zoos[seat].appeal, edition=view.edition)
    known = set(every_card(view)) - {HIDDEN, HIDDEN_FINAL}
    return Judge(prices, seat, known, learnt.at(horizon.turns, not view.solo))


class Plan(NamedTuple):
    value: float  # of where it leads, with a share of the values on the way
    state: State
    first: Move
    passed: float = 0.0  # that share


def _gist(zoo: Zoo) -> tuple[object, ...]:
    """The same for two zoos that differ only in where their buildings stand."""
    kinds = sorted(building.kind for building in zoo.buildings)
    tiles = (zoo.partners, zoo.universities, zoo.opened, zoo.upgraded, zoo.kept)
    return (zoo.row, zoo.money, zoo.x_tokens, zoo.reputation, zoo.hand, *tiles, *kinds)


class Planner:
    """The unknown cards are dealt only so that the rules can run: none is played or looked at."""

    def __init__(
        self, profile: Profile, learnt: Learnt, view: State, seat: int, turns: int | None = None
    ) -> None:
        """With `turns`, it plays as if the game lasted just so many for each seat."""
        self.weights = profile.weights
        self.search = profile.search
        self.view = view
        self.seat = seat
        self._can_end = turns is None
        self.horizon = horizon_of(view, seat) if turns is None else fixed_horizon(view, seat, turns)
        self._judge_at = partial(judge_at, self.weights, learnt, view)
        self._rivals = Rivals(self._judge_at, view, seat, self.horizon.turns)
        self._finders: dict[tuple[int, int], TurnFinder] = {}

    def finder(self, state: State, depth: int) -> TurnFinder:
        key = depth, state.breaks - self.view.breaks
        if key not in self._finders:
            judge = self._judge_at(self.seat, self.horizon.later(*key))
            last_judge = self._judge_at(self.seat, THE_END) if self._can_end else judge
            ending = partial(self._rivals.worth_of_ending, depth)
            breadth, width = (1, 1) if depth else (self.search["breadth"], self.search["width"])
            self._finders[key] = TurnFinder(judge, last_judge, breadth, width, ending)
        return self._finders[key]

    def _beam(self, plans: list[Plan], size: int) -> list[Plan]:
        """The best plans that differ, leaving room for several first moves."""
        beam: list[Plan] = []
        firsts, seen = Counter[Move](), set[tuple[object, ...]]()
        for plan in sorted(plans, key=by_value, reverse=True):
            gist = _gist(plan.state.zoos[self.seat])
            if gist not in seen and firsts[plan.first] < self.search["per_move"]:
                seen.add(gist)
                firsts[plan.first] += 1
                beam.append(plan)
                if len(beam) == size:
                    break
        return beam

    def _extended(self, plan: Plan, depth: int) -> list[Plan]:
        finder, worth = self.finder(plan.state, depth - 1), plan.value - plan.passed
        passed = plan.passed + self.weights["sooner"] * worth
        state = None if finder.ends_game(plan.state) else finder.next_turn(plan.state)
        decision = RULES.decision(state) if state else None
        if state is None or decision is None:
            return [Plan(passed + worth, plan.state, plan.first, passed)]
        endings = self.finder(state, depth).endings(state, decision)
        return [Plan(passed + value, after, plan.first, passed) for value, after, _ in endings]

    def _turns_to_plan(self, decision: Decision) -> int:
        if decision.ends_turn:
            return 1
        turns = self.search["turns"]
        if decision.kind != "action" and self.view.phase != "setup":
            turns = self.search.get("follow_up_turns", turns)
        return min(turns, 1 + ceil(self.horizon.turns))

    def best_plan(self, state: State, decision: Decision) -> Plan | None:
        finder = self.finder(state, 0)
        plans = [Plan(*ending) for ending in finder.endings(state, decision)]
        if not plans:
            return None
        for depth in range(1, self._turns_to_plan(decision)):
            least = max(map(by_value, plans)) - self.search["margin"]
            beam = self._beam([plan for plan in plans if plan.value >= least], self.search["beam"])
            if len({plan.first for plan in beam}) == 1:
                break
            deeper: list[Plan] = []
            for plan in beam:
                if time_is_up():
                    return beam[0]
                deeper += self._extended(plan, depth)
            plans = deeper or plans
        return max(plans, key=by_value)


def _choose_move(
    profile: Profile, learnt: Learnt | None, view: State, decision: Decision, chance: Chance
) -> Move:
    if move := decision.sole_move() or (decision.suggested if decision.kind == "order" else None):
        return move
    if decision.kind == "draft":
        return drafted(profile.weights, view.edition, decision)
    if not time_is_up():
        planner = Planner(profile, learnt or shipped(), view, decision.seat)
        if plan := planner.best_plan(RULES.deal(view, chance), decision):
            return plan.first
    return easy(view, decision, chance)
