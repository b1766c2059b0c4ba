"""What the look-ahead need not try. Whatever is not named here is tried in full."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import combinations

from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Selection, step_of
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import BORDER, GRID, mask_named
from boardgames_qt.models.ark_nova.placement import bonuses_under, touching
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import DONE, can_sell
from boardgames_qt.models.ark_nova.steps.ordering import outcomes_of
from boardgames_qt.models.ark_nova.verbs import verbs_with
from boardgames_qt.models.core.hexgrid import cells_in, mask_of

# The steps and effects that bring no money, and set off nothing that could.
_PENNILESS = {
    *verbs_with("penniless"),
    *("cards_action", "keep", "keep_animal", "keep_final", "discard", "discard_final", "vacate"),
    *("keep_sponsor", "discard_sponsor", "unhouse"),
    *("effects", "end_turn"),
}
# The steps at which a seat could take a card that it has marked.
_TAKING = {"cards_action", "take_card", "snap", "take_small", "attract"}


def _is_penniless(state: State, effect: Effect) -> bool:
    if effect.do == "gain":
        return effect.what in ("appeal", "x_token")
    if effect.do == "choose":
        return all(_is_penniless(state, state.edition.bonuses[name]) for name in effect.options)
    return effect.do in _PENNILESS


def _may_take_a_marked_card(state: State, frame: Frame) -> bool:
    if all(marker != state.seat for _, marker in state.marks):
        return False
    if frame.step == "card_in_use" and frame.left:
        return True
    return not _TAKING.isdisjoint((frame.step, *(effect.do for effect in frame.effects)))


def _may_pay(state: State, frame: Frame) -> bool:
    if not all(_is_penniless(state, effect) for effect in frame.effects):
        return True
    if _may_take_a_marked_card(state, frame):
        return True
    if frame.step == "choose":
        return not _is_penniless(state, frame.effect)
    if frame.step == "card_in_use":  # a multiplier may repeat the action
        return frame.left > 0 and frame.action != "cards"
    return frame.step not in _PENNILESS


def may_bring_money(state: State) -> bool:
    """False only if the rest of the turn can neither bring money nor use another action card.

    A kept tile is no help by itself: any sponsor costs as much as the venom.
    """
    return can_sell(state, state.seat) or any(_may_pay(state, frame) for frame in state.stack)


def every_pick(selection: Selection) -> Iterator[Move]:
    for size in range(selection.least, selection.most + 1):
        yield from map(selection.with_picks, combinations(selection.options, size))


def _leads_to_money(state: State, bonus: str) -> bool:
    outcomes = outcomes_of(state, state.seat, (state.edition.bonuses[bonus],))
    return not outcomes <= _PENNILESS | {"appeal", "x_token", "reputation", "conservation", "hire"}


def _paying_cells(state: State) -> int:
    """The empty cells that may bring money, or unlock the map's ability, when they are covered."""
    zoo = state.zoos[state.seat]
    layout = zoo.layout
    paying = {bonus for bonus in set(layout.bonuses.values()) if _leads_to_money(state, bonus)}
    cells = mask_of(cell for cell, bonus in layout.bonuses.items() if bonus in paying)
    cells |= power_of(zoo).telling_cells(zoo)
    if zoo.triggers("border_bonus_covered"):
        cells |= layout.bonus_cells & BORDER
    for trigger in zoo.triggers("covered_beside"):
        cells |= GRID.around(getattr(layout, trigger.what))
    return cells & layout.land & ~zoo.covered


def _gist(zoo: Zoo, move: Move, cells: int, paying: int) -> Hashable:
    """All that a building can mean for this turn, but for leading on to other cells."""
    layout, kind = zoo.layout, move.piece
    terms = move.amount, bool(cells & ~layout.land)
    brings = terms, cells & paying, *sorted(bonuses_under(layout, cells).values())
    if not zoo.edition.buildings[kind].is_home:
        return brings
    terrain = touching(zoo, cells, layout.rock), touching(zoo, cells, layout.water)
    return brings, kind, terrain, bool(cells & layout.feature.beside)


def _distance(cells: int, target: int) -> int:
    return min(GRID.distance(cell, target) for cell in cells_in(cells))


def _distinct_buildings(state: State, moves: list[Move]) -> list[Move]:
    """One of each set of like buildings, and those that lead best to a paying cell."""
    zoo, paying = state.zoos[state.seat], _paying_cells(state)
    cells_of = {move: mask_named(move.place.split("+")) for move in moves}
    kept = [*{_gist(zoo, move, cells_of[move], paying): move for move in moves}.values()]
    for target in cells_in(paying & ~GRID.around(zoo.covered)):
        distances = [_distance(cells_of[move], target) for move in moves]
        kept.append(moves[distances.index(min(distances))])
    return list(dict.fromkeys(kept))


def _worth_digging(state: State) -> list[str]:
    """Only blanks come in, so it serves to slide the display down, or to fetch a marked card."""
    lowest = [card for card in state.display if card][:2]
    return [*lowest, *(card for card, _ in state.marks)]


def worth_trying(state: State, decision: Decision) -> list[Move]:
    """The moves with which to go on while the turn's obligations are not met."""
    step = step_of(decision)
    moves = [move for move in decision.moves if move.kind != "build"]
    for selection in decision.selections:
        # Tucking cards away only makes the hand poorer.
        moves += [selection.move] if step == "pouch" else every_pick(selection)
    if step == "end_turn":
        moves.remove(DONE)
    elif step == "lift":  # moving buildings seldom pays, and has too many ways
        moves = [DONE]
    elif step in ("dig", "rescue"):
        useful = _worth_digging(state)
        moves = [move for move in moves if move.kind != "discard" or move.piece in useful]
    if buildings := [move for move in decision.moves if move.kind == "build"]:
        moves += _distinct_buildings(state, buildings)
    return moves
