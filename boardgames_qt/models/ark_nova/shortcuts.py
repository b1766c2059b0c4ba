"""What the look-ahead need not try. Whatever is not named here is tried in full."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import combinations

from boardgames_qt.models.ark_nova.board import BUILDINGS
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Selection, step_of
from boardgames_qt.models.ark_nova.maps import GRID, mask_named
from boardgames_qt.models.ark_nova.placement import touching
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import DONE, can_sell
from boardgames_qt.models.core.hexgrid import cells_in

# The steps and effects that bring no money, and set off nothing that could.
_PENNILESS = {
    *("cards_action", "draw", "take_card", "snap", "take_small", "take_sponsors", "take_project"),
    *("hunt", "perceive", "scavenge", "search", "dig", "draw_final", "pouch", "specialise"),
    *("keep", "keep_animal", "keep_final", "discard", "discard_final", "move_in", "vacate"),
    *("move_action", "multiplier", "upgrade", "venom", "constrict", "flock", "markers"),
    *("effects", "end_turn"),
}


def _is_penniless(effect: Effect) -> bool:
    if effect.do == "gain":
        return effect.what in ("appeal", "x_token")
    return effect.do in _PENNILESS


def _may_pay(frame: Frame) -> bool:
    if not all(map(_is_penniless, frame.effects)):
        return True
    if frame.step == "card_in_use":  # a multiplier may repeat the action
        return frame.left > 0 and frame.action != "cards"
    return frame.step not in _PENNILESS


def may_bring_money(state: State) -> bool:
    """False only if the rest of the turn can neither bring money nor use another action card."""
    return can_sell(state, state.seat) or any(map(_may_pay, state.stack))


def every_pick(selection: Selection) -> Iterator[Move]:
    for size in range(selection.least, selection.most + 1):
        yield from map(selection.with_picks, combinations(selection.options, size))


def _paying_cells(zoo: Zoo) -> int:
    """The empty cells that bring something, or unlock something, when they are covered."""
    layout = zoo.layout
    cells = layout.bonus_cells | layout.feature.cells
    for trigger in zoo.triggers("covered_beside"):
        cells |= GRID.around(getattr(layout, trigger.what))
    return cells & ~zoo.covered


def _gist(zoo: Zoo, kind: str, cells: int, paying: int) -> Hashable:
    """All that a building can mean for this turn, but for leading on to other cells."""
    if BUILDINGS[kind].group not in ("standard", "special"):
        return cells & paying
    layout = zoo.layout
    terrain = touching(zoo, cells, layout.rock), touching(zoo, cells, layout.water)
    return cells & paying, terrain, bool(cells & layout.feature.beside)


def _distance(cells: int, target: int) -> int:
    return min(GRID.distance(cell, target) for cell in cells_in(cells))


def _distinct_places(zoo: Zoo, kind: str, moves: list[Move]) -> list[Move]:
    """One of each set of like places, and those that lead best to a paying cell."""
    paying = _paying_cells(zoo)
    places = {mask_named(move.place.split("+")): move for move in moves}
    kept = list({_gist(zoo, kind, cells, paying): cells for cells in places}.values())
    for target in cells_in(paying & ~GRID.around(zoo.covered)):
        kept.append(min((_distance(cells, target), cells) for cells in places)[1])
    return [places[cells] for cells in dict.fromkeys(kept)]


def worth_trying(state: State, decision: Decision) -> list[Move]:
    """The moves with which to go on while the turn's obligations are not met."""
    zoo, step = state.zoos[decision.seat], step_of(decision)
    moves = [move for move in decision.moves if move.kind != "build"]
    for selection in decision.selections:
        # Tucking cards away only makes the hand poorer.
        moves += [selection.move] if step == "pouch" else every_pick(selection)
    if step == "end_turn":
        moves.remove(DONE)
    elif step == "dig":  # a card of the hand would only be swapped for a blank
        moves = [move for move in moves if move.kind != "discard" or move.piece not in zoo.hand]
    buildings: dict[str, list[Move]] = {}
    for move in decision.moves:
        if move.kind == "build":
            buildings.setdefault(move.piece, []).append(move)
    for kind, places in buildings.items():
        moves += _distinct_places(zoo, kind, places)
    return moves
