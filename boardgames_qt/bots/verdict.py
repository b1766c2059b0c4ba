"""A review's last word on one seat's game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from boardgames_qt.bots.review import Finding
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.values import Phrase


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"advice.verdict.{key}", values)


def _result(match: Match[Any], seat: int) -> tuple[Phrase, int | None]:
    """How the game went, and by how many points the seat lost it, if it played to a loss."""
    for departure in match.departures:
        if departure.seat == seat:
            turn = match.states()[departure.after_steps].turns[seat] + 1
            return _say(departure.how, seat=seat, turn=turn), None
    if not match.finished:
        return _say("still_on"), None
    if match.is_cut_short:
        return _say("cut_short", seat=seat), None
    totals = [score.total for score in match.rules.scores(match.state)]
    if len(totals) == 1:
        return _say("alone", seat=seat, total=totals[seat]), None
    winners = match.winners()
    if seat not in winners:
        gap = totals[winners[0]] - totals[seat]
        return _say("lost" if gap else "lost_the_tie", seat=seat, n=gap), gap
    lead = totals.pop(seat) - max(totals)
    key = "shared" if len(winners) > 1 else "won" if lead > 0 else "won_narrowly"
    return _say(key, seat=seat, n=lead), None


def verdict(match: Match[Any], seat: int, findings: Sequence[Finding]) -> list[Phrase]:
    """In sentences. `findings` are those of a complete review, the worst first."""
    result, gap = _result(match, seat)
    own = [finding for finding in findings if finding.seat == seat]
    if not own:
        return [result, _say("sound")]
    cost = round(sum(finding.loss for finding in own))
    turns = _say("one_turn" if len(own) == 1 else "turns", count=len(own), n=cost, turn=own[0].turn)
    if gap is None:
        return [result, turns]
    return [result, turns, _say("within_reach" if cost > gap else "out_of_reach")]
