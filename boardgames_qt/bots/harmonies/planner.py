"""Chooses a whole turn for the seat to move."""

from __future__ import annotations

from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.search import Colours, Line, TurnSearch
from boardgames_qt.bots.harmonies.sketch import Sketch, Step
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.components import BOX, colours_of
from boardgames_qt.models.harmonies.state import State


class Option(NamedTuple):
    worth: float
    line: Line
    group: int | None  # its place in the market; None for the tokens in hand


def _colours(tokens: list[str] | tuple[str, ...]) -> Colours:
    return tuple(sorted(colours_of(tokens)))


def _ranked(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.worth)


class Planner:
    def __init__(self, profile: Profile, view: State, chance: Chance) -> None:
        self._weights, self._budget = profile.weights, profile.search
        self._view, self._chance = view, chance
        self._judge = Judge(profile.weights, view, view.seat)
        self._market = {place: _colours(group) for place, group in enumerate(view.groups) if group}
        self._row = [card for card in view.row if card]

    def plan(self) -> tuple[int | None, tuple[Step, ...]]:
        """The group to take, and the steps of the rest of the turn."""
        view, start = self._view, Sketch.of(self._view.player)
        if view.offered:
            kept = max(map(start.with_card, view.offered), key=self._judge.value)
            return None, kept.steps
        options = self._options(start)
        if self._budget.get("finalists") and not time_is_up():
            options = self._looking_ahead(options)
        _, line, group = options[0]
        return group, (*line.sketch.steps, self._closing(line))

    def _options(self, start: Sketch) -> list[Option]:
        view = self._view
        search = TurnSearch(self._judge, self._budget["beam"], self._budget["cards"])
        hands: dict[int | None, Colours] = {None: _colours(view.hand)}
        if not view.took_group:
            hands = {place: hand for hand, place in {h: p for p, h in self._market.items()}.items()}
        row = [] if view.took_card else self._row
        return _ranked(
            [
                Option(line.value, line, group)
                for group, hand in hands.items()
                for line in search.turns(start, hand, row)
            ]
        )

    def _closing(self, line: Line) -> Step:
        """Alone, a turn without a card swaps the card that would help least."""
        view = self._view
        if not view.solo or view.took_card or line.card or not self._row:
            return "end", "", 0
        return "swap", min(self._row, key=lambda c: self._judge.value(line.sketch.with_card(c))), 0

    def _looking_ahead(self, options: list[Option]) -> list[Option]:
        """Judge the best turns again by what they leave to the next seat and to our next turn."""
        wishes = self._rivals_wishes()
        denial = self._weights["denial"] / max(len(self._view.players) - 1, 1)
        denied = {}
        for _, line, group in options:
            left = _best_reply(wishes, group, line.card)
            denied[group, line.card] = -denial * left.worth if left else 0
        options = _ranked(
            [o._replace(worth=o.worth + denied[o.group, o.line.card]) for o in options]
        )
        draws = [self._drawn_group() for _ in range(self._budget["draws"])]
        judged = []
        for option in self._finalists(options):
            if time_is_up():
                break
            reply = _best_reply(wishes, option.group, option.line.card)
            change = self._next_turn(option, reply, draws) - option.line.value
            judged.append(option._replace(worth=option.worth + self._weights["foresight"] * change))
        return _ranked(judged) or options

    def _finalists(self, options: list[Option]) -> list[Option]:
        """The best options, but not too many with the same group and card."""
        counts: dict[tuple[int | None, str], int] = {}
        varied = []
        for option in options:
            alike = option.group, option.line.card
            counts[alike] = counts.get(alike, 0) + 1
            if counts[alike] <= self._budget["alike"]:
                varied.append(option)
        return varied[: self._budget["finalists"]]

    def _rivals_wishes(self) -> list[Option]:
        """The next seat's turns in today's market, the best first."""
        view = self._view
        if view.solo or (view.last_round and not view.seats_to_follow):
            return []
        seat = (view.seat + 1) % len(view.players)
        search = TurnSearch(Judge(self._weights, view, seat), beam=1, cards=1)
        start = Sketch.of(view.players[seat])
        return _ranked(
            [
                Option(line.value, line, group)
                for group, hand in self._market.items()
                for line in search.turns(start, hand, self._row)
            ]
        )

    def _drawn_group(self) -> Colours:
        return _colours(self._chance.shuffled(self._view.bag)[: BOX.group_size])

    def _next_turn(self, option: Option, reply: Option | None, draws: list[Colours]) -> float:
        """The value expected after our next turn, from the groups that stay and those drawn."""
        view, line = self._view, option.line
        if not self._judge.turns_left(line.sketch):
            return line.value
        gone = {option.group, reply and reply.group}
        staying = [] if view.solo else [h for place, h in self._market.items() if place not in gone]
        row = [card for card in self._row if card not in (line.card, reply and reply.line.card)]
        search = TurnSearch(self._judge, beam=1, cards=0, turns_ahead=1)
        start = replace(line.sketch, steps=())
        worth = {hand: search.turns(start, hand, row)[0].value for hand in {*staying, *draws}}
        # Each further rival takes a group too, which one we cannot tell.
        lost = max(len(view.players) - 2, 0)
        fresh = len(view.groups) - len(staying) + lost
        known, drawn = [worth[hand] for hand in staying] * 2, [worth[hand] for hand in draws] * 2
        return fmean(
            max(
                known[n % max(len(staying), 1) :][: max(len(staying) - lost, 0)]
                + drawn[n : n + fresh]
            )
            for n in range(len(draws))
        )


def _best_reply(wishes: list[Option], group: int | None, card: str) -> Option | None:
    left = (w for w in wishes if w.group != group and not (card and w.line.card == card))
    return next(left, None)
