"""Alhambra's advisor: its moves in words, and what a position is worth."""

from __future__ import annotations

from boardgames_qt.bots.advice import ADVISING_LEVEL
from boardgames_qt.bots.advisor import Advisor, Remark
from boardgames_qt.bots.alhambra import coach
from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.reasons import Contrast
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.alhambra.components import SIDES, TILES
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.palace import beside, parse_cell
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State
from boardgames_qt.models.core.values import Phrase

_LAST_TILES = 8  # in the bag, from when a review plays on to the end
_TURNS_AHEAD = 6  # of all seats together


def _phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"alhambra_advice.{key}", values)


class AlhambraAdvisor(Advisor[State]):
    game = "alhambra"
    turns_to_compare = 600

    def describe(self, view: State, move: Move) -> Phrase:
        key: str = move.kind
        if move.kind == "place" and move.place in (RESERVE, COLLECTOR_PLACE):
            key = move.place
        values = {"tile": move.piece, "cards": list(move.picks)}
        if key in ("place", "add", "swap") and (cell := parse_cell(move.place)):
            tiles = view.palace(view.seat).tiles
            side = next(side for side in range(4) if beside(cell, side) in tiles)
            other = tiles.get(cell) or tiles[beside(cell, side)]
            values |= {"other": other, "side": SIDES[side ^ 2]}
        return _phrase(f"move.{key}", **values)

    def worth(self, view: State, seat: int) -> dict[str, float]:
        sketch, profile = sketch_of(view), profile_of(self.game, ADVISING_LEVEL)
        judge = Judge(profile, sketch.pace(), len(view.hands))
        shares = profile.weigh(judge.features(sketch, seat, judge.pace))
        return {**shares, "rivals": judge.advantage(sketch, seat) - sum(shares.values())}

    def forecast(self, state: State, seat: int) -> float:
        return sum(self.worth(state, seat).values())

    def rounds_to_play_on(self, view: State) -> int | None:
        return None if len(view.bag) <= _LAST_TILES else max(_TURNS_AHEAD // len(view.hands), 2)

    def reason(self, feature: str, worse: State, better: State, seat: int) -> Phrase | None:
        return Contrast(worse, better, seat).reason(feature)

    def evident_reasons(self, view: State, move: Move) -> list[Phrase]:
        is_exact = move.kind == "buy" and worth(move.picks) == TILES[move.piece].price
        return [_phrase("reason.pays_exactly", tile=move.piece)] if is_exact else []

    def remarks(self, view: State, decision: Decision) -> list[Remark]:
        return coach.remarks(view, decision, self.describe)

    def remarks_on(self, view: State, move: Move) -> list[Remark]:
        return coach.remarks_on(view, move)


ADVISOR = AlhambraAdvisor()
