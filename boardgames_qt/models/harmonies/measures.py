"""The figures that Harmonies' lessons ask of a position."""

from __future__ import annotations

from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.models.lessons.figures import Measures


def _score(state: State, seat: int, part: str = "") -> int:
    score = scoring.score(state.players[seat])
    return score.parts[part] if part else score.total


def _empty_cells(state: State, seat: int) -> int:
    player = state.players[seat]
    return len(player.board.grid.names) - len(player.tokens)


def _rival(state: State, seat: int) -> int:
    return (seat + 1) % len(state.players)


MEASURES: Measures = {
    "score": _score,
    "rival_score": lambda state, seat: _score(state, _rival(state, seat)),
    "cubes": lambda state, seat: state.players[seat].animal_cubes,
    "empty": _empty_cells,
    "rival_empty": lambda state, seat: _empty_cells(state, _rival(state, seat)),
    "river_points": lambda state, seat, length: scoring.river_points(int(length)),
}
