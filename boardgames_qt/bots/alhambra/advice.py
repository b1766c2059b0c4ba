"""Alhambra's moves and reasons in words, and its coach."""

from __future__ import annotations

from boardgames_qt.bots.advice import ADVISING_LEVEL
from boardgames_qt.bots.advisor import Advisor, Remark
from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import KINDS, SIDES, TILES
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.legality import ACTING
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.palace import beside, parse_cell
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State
from boardgames_qt.models.core.values import Phrase

_FEW_OPENINGS = 1
_LAST_TILES = 8  # in the bag, from when a review plays on to the end
_TURNS_AHEAD = 6  # of all seats together


def _phrase(key: str, **values: object) -> Phrase:
    return Phrase(f"alhambra_advice.{key}", values)


def _standing(view: State, kind: str, seat: int) -> tuple[int, int]:
    """The seat's tiles of a kind, and the most that anybody else has."""
    counts = outlook.forecast(view).counts[kind]
    return counts[seat], max(counts[:seat] + counts[seat + 1 :])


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
        if feature == "majorities":
            for kind in reversed(KINDS):  # the dearest first
                (had, were_ahead), (has, ahead) = (
                    _standing(v, kind, seat) for v in (worse, better)
                )
                if has > had:
                    takes = "takes_lead" if had <= were_ahead else "extends_lead"
                    key = takes if has > ahead else "draws_level" if has == ahead else "catches_up"
                    return _phrase(f"reason.{key}", kind=kind)
            return None
        if feature == "wall":
            was, now = (len(view.palace(seat).longest_wall) for view in (worse, better))
            return _phrase("reason.wall", length=now) if now > was else None
        alike = {
            "hoard": None,
            "points": None,
            "cards": "exact_odds",
            "room": "fit",
            "walled_in": "fit",
        }
        name = alike.get(feature, feature)
        return _phrase(f"reason.{name}") if name else None

    def evident_reasons(self, view: State, move: Move) -> list[Phrase]:
        is_exact = move.kind == "buy" and worth(move.picks) == TILES[move.piece].price
        return [_phrase("reason.pays_exactly")] if is_exact else []

    def remarks(self, view: State, decision: Decision) -> list[Remark]:
        if view.phase not in ACTING:
            return []
        remarks, palace = [], view.palace(decision.seat)
        if len(palace.openings) <= _FEW_OPENINGS:
            remarks.append(Remark(_phrase("coach.walled_in")))
        fitting = [tile for tile in view.reserves[decision.seat] if palace.places_for(tile)]
        window = outlook.cards_until_scoring(view)
        is_near = window[0] <= len(view.hands) if window else len(view.bag) <= len(view.hands)
        if fitting and is_near:
            remarks.append(Remark(_phrase("coach.idle_reserve", tile=fitting[0]), (fitting[0],)))
        return remarks

    def remarks_on(self, view: State, move: Move) -> list[Remark]:
        if move.kind != "buy":
            return []
        remarks, tile, offer = [], move.piece, outlook.offer(view, view.seat, move.piece)
        if offer.payment and offer.surplus == 0 and worth(move.picks) > TILES[tile].price:
            remarks.append(Remark(_phrase("coach.overpaid", cards=list(offer.payment))))
        if not offer.fits and move.place != COLLECTOR_PLACE:
            remarks.append(Remark(_phrase("coach.fits_nowhere", tile=tile), (tile,)))
        return remarks


ADVISOR = AlhambraAdvisor()
