"""What a coach would point out to a beginner at Harmonies."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bots.advisor import Remark
from boardgames_qt.bots.harmonies.reasons import next_cube_points
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies import RULES, queries
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOUR_OF, CUBES
from boardgames_qt.models.harmonies.habitats import Habitat
from boardgames_qt.models.harmonies.kinds import Decision, Move
from boardgames_qt.models.harmonies.state import State


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"harmonies_advice.coach.{key}", values)


def _cube_move(view: State, habitat: Habitat) -> Move:
    placed = view.player.cards.get(habitat.card, 0)
    return Move("cube", CUBES[habitat.card][placed], habitat.cube_cell)


def _can_grow(view: State, cell: str) -> bool:
    board = view.player.board
    return any(cell in board.grid.names_in(board.places_for(c)) for c in set(COLOUR_OF.values()))


def _cube(view: State, habitats: list[Habitat]) -> Remark:
    """A cube caps its stack, so one that cannot grow anyway comes first."""
    habitat = min(habitats, key=lambda one: _can_grow(view, one.cube_cell))
    card, cell = habitat.card, habitat.cube_cell
    key = "capping_cube" if _can_grow(view, cell) else "cube"
    phrase = _say(key, card=card, cell=cell, points=next_cube_points(view.player, card))
    return Remark(phrase, (card,), _say("cube").key, (_cube_move(view, habitat),))


def _ready_cards(view: State, decision: Decision) -> Iterator[Remark]:
    for take in decision.moves:
        habitat = queries.nearest(view, decision.seat, take.piece) if take.kind == "card" else None
        if habitat is not None and not habitat.missing:
            card = habitat.card
            phrase = _say(
                "ready_card",
                card=card,
                cell=habitat.cube_cell,
                points=next_cube_points(view.player, card),
                places=BOX.card_places,
                cubes=CARDS[card].cubes,
            )
            yield Remark(phrase, (card,), moves=(take, _cube_move(view, habitat)))


def remarks(view: State, decision: Decision) -> list[Remark]:
    if decision.kind == "spirit":
        return []
    found = [_cube(view, each) for each in queries.cube_habitats(view, decision.seat).values()]
    return found if queries.is_last_turn(view) else [*found, *_ready_cards(view, decision)]


def _best_place(view: State, token: str) -> tuple[int, Move] | None:
    """Where the token scores most and spoils nothing, with those points."""
    board = view.player.board
    cells = board.grid.names_in(board.places_for(COLOUR_OF[token]))
    outcomes = {
        move: queries.outcome(view, move) for move in (Move("place", token, c) for c in cells)
    }
    harmless = [(one.change.total, move) for move, one in outcomes.items() if not one.spoils]
    return max(harmless, key=lambda pair: pair[0], default=None)


def _spoilt(view: State, move: Move, habitats: list[Habitat]) -> Iterator[Remark]:
    """A cube on the token's own cell would bar the token, so then it is one or the other."""
    habitat = min(habitats, key=lambda one: one.cube_cell == move.place)
    cube, card = _cube_move(view, habitat), habitat.card
    values = {"card": card, "cell": cube.place, "points": next_cube_points(view.player, card)}
    if cube.place != move.place:
        yield Remark(_say("spoilt", **values), (card,), moves=(cube, move))
    elif elsewhere := _best_place(RULES.preview(view, cube), move.piece):
        other = elsewhere[1]
        phrase = _say("covered", colour=COLOUR_OF[move.piece], other=other.place, **values)
        yield Remark(phrase, (card,), _say("spoilt").key, (cube, other))


def remarks_on(view: State, move: Move) -> list[Remark]:
    if move.kind != "place":
        return []
    outcome = queries.outcome(view, move)
    found = list(_spoilt(view, move, outcome.spoils)) if outcome.spoils else []
    elsewhere = _best_place(view, move.piece) if outcome.change.total < 0 else None
    if elsewhere is not None and elsewhere[0] >= 0:
        other = elsewhere[1]
        phrase = _say("loss", points=-outcome.change.total, cell=other.place)
        found.append(Remark(phrase, (move.piece,), moves=(other,)))
    return found
