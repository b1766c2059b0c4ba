"""`normal` and `hard`: a beam search over the seat's own next turns."""

from __future__ import annotations

from collections import Counter
from functools import partial
from math import ceil
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.draft import drafted
from boardgames_qt.bots.ark_nova.easy import easy
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import THE_END, horizon_of
from boardgames_qt.bots.ark_nova.prices import Prices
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


def make_bot(profile: Profile) -> Bot:
    return partial(_choose_move, profile)


class _Plan(NamedTuple):
    value: float  # of where it leads, with a share of the values on the way
    state: State
    first: Move
    passed: float = 0.0  # that share


def _gist(zoo: Zoo) -> tuple[object, ...]:
    """The same for two zoos that differ only in where their buildings stand."""
    kinds = sorted(building.kind for building in zoo.buildings)
    tiles = (zoo.partners, zoo.universities, zoo.opened, zoo.upgraded, zoo.kept)
    return (zoo.row, zoo.money, zoo.x_tokens, zoo.reputation, zoo.hand, *tiles, *kinds)


class _Planner:
    """The unknown cards are dealt only so that the rules can run: none is played or looked at."""

    def __init__(self, profile: Profile, view: State, seat: int) -> None:
        self.weights = profile.weights
        self.search = profile.search
        self.view = view
        self.seat = seat
        self.horizon = horizon_of(view, seat)
        self.known = set(every_card(view)) - {HIDDEN, HIDDEN_FINAL}
        last_prices = Prices(self.weights, THE_END, 0, edition=view.edition)
        self._last_judge = Judge(last_prices, seat, self.known)
        self._finders: dict[tuple[int, int], TurnFinder] = {}

    def finder(self, state: State, depth: int) -> TurnFinder:
        key = depth, state.breaks - self.view.breaks
        if key not in self._finders:
            zoo = self.view.zoos[self.seat]
            horizon = self.horizon.later(*key)
            prices = Prices(self.weights, horizon, zoo.appeal, zoo.money, zoo.edition)
            sizes = (1, 1) if depth else (self.search["breadth"], self.search["width"])
            judge = Judge(prices, self.seat, self.known)
            self._finders[key] = TurnFinder(judge, self._last_judge, *sizes)
        return self._finders[key]

    def _beam(self, plans: list[_Plan], size: int) -> list[_Plan]:
        """The best plans that differ, leaving room for several first moves."""
        beam: list[_Plan] = []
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

    def _extended(self, plan: _Plan, depth: int) -> list[_Plan]:
        finder, worth = self.finder(plan.state, depth - 1), plan.value - plan.passed
        passed = plan.passed + self.weights["sooner"] * worth
        state = None if finder.ends_game(plan.state) else finder.next_turn(plan.state)
        decision = RULES.decision(state) if state else None
        if state is None or decision is None:
            return [_Plan(passed + worth + self.weights["turn"], plan.state, plan.first, passed)]
        endings = self.finder(state, depth).endings(state, decision)
        return [_Plan(passed + value, after, plan.first, passed) for value, after, _ in endings]

    def best_move(self, state: State, decision: Decision) -> Move | None:
        finder = self.finder(state, 0)
        plans = [_Plan(*ending) for ending in finder.endings(state, decision)]
        if not plans:
            return None
        turns = min(self.search["turns"], 1 + ceil(self.horizon.turns))
        if self.view.phase != "turn" or decision.ends_turn:
            turns = 1
        for depth in range(1, turns):
            least = max(map(by_value, plans)) - self.search["margin"]
            beam = self._beam([plan for plan in plans if plan.value >= least], self.search["beam"])
            if len({plan.first for plan in beam}) == 1:
                break
            deeper: list[_Plan] = []
            for plan in beam:
                if time_is_up():
                    return beam[0].first
                deeper += self._extended(plan, depth)
            plans = deeper or plans
        return max(plans, key=by_value).first


def _choose_move(profile: Profile, view: State, decision: Decision, chance: Chance) -> Move:
    if move := decision.sole_move() or (decision.suggested if decision.kind == "order" else None):
        return move
    if decision.kind == "draft":
        return drafted(profile.weights, view.edition, decision)
    if not time_is_up():
        move = _Planner(profile, view, decision.seat).best_move(RULES.deal(view, chance), decision)
    return move or easy(view, decision, chance)
