"""Chooses a whole turn for the seat to move."""

from __future__ import annotations

from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.expert import Expert
from boardgames_qt.bots.harmonies.foresight import Foresight
from boardgames_qt.bots.harmonies.search import Colours, Line, TurnSearch, sorted_colours
from boardgames_qt.bots.harmonies.sketch import Sketch, Step
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies.state import State


def plan_turn(profile: Profile, view: State, chance: Chance) -> tuple[int | None, tuple[Step, ...]]:
    """The place of the group to take, if any, and the steps of the rest of the turn."""
    judge, start = Judge(profile.weights, view, view.seat), Sketch.of(view.player)
    if view.offered:
        return None, max(map(start.with_card, view.offered), key=judge.value).steps
    row = [] if view.took_card else [card for card in view.row if card]
    if "contenders" in profile.search and not time_is_up():
        options = [Expert(profile, view, _hands(view), row, chance).best_turn()]
    else:
        search = TurnSearch(judge, profile.search["beam"], profile.search["cards"])
        options = search.options(start, _hands(view), row)
        if "finalists" in profile.search and not time_is_up():
            options = Foresight(profile, judge, view, chance).rank(options)
    _, line, group = options[0]
    return group, (*line.sketch.steps, _closing(judge, line, row if view.solo else []))


def _hands(view: State) -> dict[int | None, Colours]:
    if view.took_group:
        return {None: sorted_colours(view.hand)}
    distinct = {sorted_colours(group): place for place, group in enumerate(view.groups) if group}
    return {place: hand for hand, place in distinct.items()}


def _closing(judge: Judge, line: Line, swappable: list[str]) -> Step:
    """A solo turn without a card swaps the card that would help least."""
    if line.card or not swappable or not judge.turns_left(line.sketch):
        return "end", "", 0
    return "swap", min(swappable, key=lambda card: judge.value(line.sketch.with_card(card))), 0
