"""What a coach would point out to a beginner at Alhambra."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from boardgames_qt.bots.advisor import Remark
from boardgames_qt.models.alhambra import RULES, outlook
from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.legality import ACTING, REDESIGNS
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, State
from boardgames_qt.models.core.values import Phrase

_FEW_OPENINGS = 1

Describe = Callable[[State, Move], Phrase]


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"alhambra_advice.coach.{key}", values)


def _redesigned(view: State, move: Move) -> tuple[int, int]:
    """The cells to build on after a redesign, and what it adds to the next scoring."""
    after, seat = RULES.preview(view, move), view.seat
    points = outlook.forecast(after).total(seat) - outlook.forecast(view).total(seat)
    return len(after.palace(seat).openings), points


def _walled_in(view: State, decision: Decision, describe: Describe) -> Iterator[Remark]:
    now = len(view.palace(decision.seat).openings)
    if now > _FEW_OPENINGS or outlook.is_last_turn(view):
        return
    results = {move: _redesigned(view, move) for move in decision.moves if move.kind in REDESIGNS}
    move = max(results, key=results.__getitem__, default=None)
    if move is not None and results[move][0] > now:
        cells, points = results[move]
        key = "open_up_at_a_loss" if points < 0 else "open_up"
        phrase = _say(key, now=now, move=describe(view, move), cells=cells, points=-points)
        yield Remark(phrase, same_as=_say("walled_in").key, moves=(move,))
    else:
        yield Remark(_say("walled_in", now=now))


def _idle_reserve(view: State, decision: Decision, describe: Describe) -> Iterator[Remark]:
    window = outlook.cards_until_scoring(view)
    if (window[0] if window else len(view.bag)) > len(view.hands):
        return
    gains = {move: _redesigned(view, move)[1] for move in decision.moves if move.kind == "add"}
    move = max(gains, key=gains.__getitem__, default=None)
    if move is not None and gains[move] > 0:
        phrase = _say("idle_reserve", move=describe(view, move), points=gains[move])
        yield Remark(phrase, (move.piece,), moves=(move,))


def remarks(view: State, decision: Decision, describe: Describe) -> list[Remark]:
    if view.phase not in ACTING:
        return []
    return [*_walled_in(view, decision, describe), *_idle_reserve(view, decision, describe)]


def remarks_on(view: State, move: Move) -> list[Remark]:
    if move.kind != "buy":
        return []
    found, tile = [], move.piece
    offer = outlook.offer(view, view.seat, tile)
    if offer.payment and offer.surplus == 0 and worth(move.picks) > TILES[tile].price:
        exact = replace(move, picks=offer.payment)
        found.append(Remark(_say("overpaid", cards=list(offer.payment)), moves=(exact,)))
    if not offer.fits and move.place != COLLECTOR_PLACE:
        found.append(Remark(_say("fits_nowhere", tile=tile), (tile,)))
    return found
