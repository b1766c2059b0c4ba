"""Judges good turns again, by what they leave to the next seat and to the player's next turn."""

from __future__ import annotations

import math
from collections import Counter
from itertools import combinations
from statistics import fmean

from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.quick_search import QuickSearch
from boardgames_qt.bots.harmonies.search import Colours, Option, TurnSearch, ranked, sorted_colours
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.state import State


class Foresight:
    def __init__(self, profile: Profile, judge: Judge, view: State, chance: Chance) -> None:
        self._weights, self._budget = profile.weights, profile.search
        self._judge, self._view, self._chance = judge, view, chance
        self._row = [card for card in view.row if card]
        self._market: dict[int | None, Colours] = {
            place: sorted_colours(group) for place, group in enumerate(view.groups) if group
        }
        self._wishes = self._next_seats_options()

    def rank(self, options: list[Option]) -> list[Option]:
        """Many options get a glance at the next turn, and the best of those a closer look."""
        budget = self._budget
        options = self._candidates(options)
        draws = self._draws(budget["draws"])
        glanced = self._ahead(options, draws[: budget["first_draws"]], beam=1)
        best = {id(option.line) for option in glanced[: budget["finalists"]]}
        finalists = [option for option in options if id(option.line) in best]
        looked = self._ahead(finalists, draws, budget["next_beam"])
        return looked if len(looked) == len(finalists) > 0 else glanced or options

    def glance(self, options: list[Option]) -> list[Option]:
        draws = self._draws(self._budget["first_draws"])
        return self._ahead(self._candidates(options), draws, beam=1) or options

    def _candidates(self, options: list[Option]) -> list[Option]:
        return self._varied(ranked(map(self._with_denial, options)))[: self._budget["candidates"]]

    def _next_seats_options(self) -> list[Option]:
        view = self._view
        if view.solo or (view.last_round and not view.seats_to_follow):
            return []
        seat = (view.seat + 1) % len(view.players)
        search = TurnSearch(Judge(self._weights, view, seat), beam=2, cards=1)
        return search.options(Sketch.of(view.players[seat]), self._market, self._row)

    def _reply(self, option: Option) -> Option | None:
        """The next seat's best turn with what `option` leaves."""
        card = option.line.card or None
        left = (w for w in self._wishes if w.group != option.group and w.line.card != card)
        return next(left, None)

    def _with_denial(self, option: Option) -> Option:
        reply = self._reply(option)
        if reply is None:
            return option
        denied = (self._wishes[0].worth - reply.worth) / (len(self._view.players) - 1)
        return option._replace(worth=option.worth + self._weights["denial"] * denied)

    def _varied(self, options: list[Option]) -> list[Option]:
        """Not too many with the same group and card."""
        seen: Counter[tuple[int | None, str]] = Counter()
        varied = []
        for option in options:
            seen[option.group, option.line.card] += 1
            if seen[option.group, option.line.card] <= self._budget["alike"]:
                varied.append(option)
        return varied

    def _draws(self, count: int) -> list[Colours]:
        """Groups that the bag might give. Dealt from one shuffle, they show its colours fairly."""
        bag, size = self._chance.shuffled(self._view.bag), BOX.group_size
        return [sorted_colours(bag[at : at + size]) for at in range(0, len(bag), size)][:count]

    def _ahead(self, options: list[Option], draws: list[Colours], beam: int) -> list[Option]:
        search, judged = TurnSearch(self._judge, beam, cards=0, turns_ahead=1), []
        if shortlist := self._budget.get("shortlist"):
            search = QuickSearch(self._judge, beam, 0, shortlist, turns_ahead=1)
        for option in options:
            if time_is_up():
                break
            gain = self._after_next_turn(search, option, draws) - option.line.value
            judged.append(option._replace(worth=option.worth + self._weights["foresight"] * gain))
        return ranked(judged)

    def _after_next_turn(self, search: TurnSearch, option: Option, draws: list[Colours]) -> float:
        """The value to expect from the best of the groups that stay and those that are drawn."""
        view, line, reply = self._view, option.line, self._reply(option)
        if not draws or not self._judge.turns_left(line.sketch):
            return line.value
        gone = {option.group, reply and reply.group}
        staying = [] if view.solo else [h for place, h in self._market.items() if place not in gone]
        row = [card for card in self._row if card not in (line.card, reply and reply.line.card)]
        worth = {hand: search.turns(line.sketch, hand, row)[0].value for hand in {*staying, *draws}}
        # The seats after the next take a group each too; we cannot tell which.
        kept = max(len(staying) - max(len(view.players) - 2, 0), 0)
        floors = [
            max(worth[hand] for hand in some) if some else -math.inf
            for some in combinations(staying, kept)
        ]
        fresh = len(view.groups) - kept
        drawn = [worth[hand] for hand in draws]
        return fmean(_expected_best([max(w, floor) for w in drawn], fresh) for floor in floors)


def _expected_best(values: list[float], picks: int) -> float:
    """The mean of the largest of so many picks from `values`, with replacement."""
    count = len(values)
    return sum(
        value * ((rank + 1) ** picks - rank**picks) / count**picks
        for rank, value in enumerate(sorted(values))
    )
