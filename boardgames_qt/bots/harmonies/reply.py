"""What the next seat can make of the groups and cards that a turn leaves on the table."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.search import Colours, TurnSearch, sorted_colours
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.harmonies.state import State


class Reply(NamedTuple):
    seat: int
    group: int  # its place in the market
    colours: Colours
    card: str
    gain: float  # by the evaluation
    points: int  # scored at once


def best_reply(view: State, seat: int) -> Reply | None:
    """None unless it is `seat`'s turn, and another seat's will follow."""
    if view.solo or view.over or view.seat != seat:
        return None
    if view.last_round and not view.seats_to_follow:
        return None
    rival = (seat + 1) % len(view.players)
    judge = Judge(profile_of("harmonies", "normal").weights, view, rival)
    start = Sketch.of(view.players[rival])
    hands: dict[int | None, Colours] = {
        place: sorted_colours(group) for place, group in enumerate(view.groups) if group
    }
    row = [card for card in view.row if card]
    options = TurnSearch(judge, beam=2, cards=1).options(start, hands, row)
    if not options:
        return None
    worth, line, group = options[0]
    assert group is not None
    points = judge.features(line.sketch)["points"] - judge.features(start)["points"]
    return Reply(rival, group, hands[group], line.card, worth - judge.value(start), round(points))
