"""Which of a decision's moves are worth trying."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from heapq import nlargest
from itertools import combinations
from typing import TypeVar

from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.powers import home_area
from boardgames_qt.bots.ark_nova.sites import best_places
from boardgames_qt.bots.ark_nova.store import playable_from_store
from boardgames_qt.models.ark_nova.board import BOARD, at_strength
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.housing import building_at, enclosure_size
from boardgames_qt.models.ark_nova.ids import TOKENS, kept_id
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Selection, StepKind, step_of
from boardgames_qt.models.ark_nova.requirements import sponsor_level
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import DONE

T = TypeVar("T")
_SPARE_PICKS = 4  # cards considered beyond those that must be picked
_FULL_STRENGTH = 5


def ranked_picks(judge: Judge, state: State, about: StepKind, selection: Selection) -> list[str]:
    """The cards, from the first to pick to the last."""
    if about == "shark_attack":
        return sorted(selection.options, key=lambda card: -state.edition.animals[card].appeal)
    is_keeping = family_of(about) == "keeps"
    return sorted(
        selection.options, key=lambda card: judge.card_worth(state, card), reverse=is_keeping
    )


def _picks(judge: Judge, state: State, decision: Decision) -> Iterator[Move]:
    (selection,) = decision.selections
    cards = ranked_picks(judge, state, step_of(decision), selection)
    if step_of(decision) == "glide":  # any other card would be given up for nothing
        cards = [
            card
            for card in cards
            if card in judge.known and "sea_animal" in state.edition.icons_on(card)
        ]
    for count in range(selection.least, selection.most + 1):
        spare = _SPARE_PICKS if count <= BOARD.start.cards_kept else _SPARE_PICKS // 2
        for picks in combinations(cards[: count + spare], count):
            yield selection.with_picks(picks)


def _known(judge: Judge, cards: Iterable[str], of_a_kind: Mapping[str, T]) -> list[T]:
    return [of_a_kind[card] for card in cards if card in of_a_kind and card in judge.known]


def _is_telling(judge: Judge, state: State, decision: Decision, move: Move) -> bool:
    """Whether the last X-token spent on an action could open up anything."""
    zoo, owner, action = state.zoos[judge.seat], state.zoos[decision.values["owner"]], move.piece
    strength, upgraded = owner.strength(action) + move.amount, action in owner.upgraded
    side = owner.action_side(action)
    edition = state.edition
    if action == "animals":
        return any(
            at_strength(row, strength) > at_strength(row, strength - 1)
            for row in (side.animals, side.animal_reputation)
        )
    if action == "association":
        return strength <= _FULL_STRENGTH or (upgraded and zoo.free_workers > 1 and move.amount < 4)
    if action == "sponsors":
        cards = zoo.hand + zoo.stored + (state.display[: zoo.reach] if upgraded else ())
        levels = [sponsor_level(zoo, each) for each in _known(judge, cards, edition.sponsors)]
        if upgraded:
            levels += [one + other for one, other in combinations(levels, 2)]
        return strength + side.level_bonus in levels
    if action == "cards":
        return move.amount == 1 and strength <= _FULL_STRENGTH
    size = strength + side.size_bonus
    if size > _FULL_STRENGTH:
        return False
    animals = _known(judge, zoo.hand + zoo.stored, edition.animals)
    wanted = {animal.standard_size for animal in animals}
    if any(animal.aquarium is not None for animal in animals):
        wanted.update(edition.buildings[kind].size for kind in edition.aquariums)
    return size in (*wanted, edition.buildings["petting_zoo"].size) or (
        move.amount == 1 and upgraded
    )


def _actions(judge: Judge, state: State, decision: Decision, moves: list[Move]) -> list[Move]:
    return moves[:1] + [move for move in moves[1:] if _is_telling(judge, state, decision, move)]


def _supports(judge: Judge, state: State, moves: list[Move], breadth: int) -> list[Move]:
    """The best tokens, on each project's best level for each animal released or marker spent.

    The levels of a management plan differ only in their rewards, so each is tried.
    """
    worths = judge.estate(state).prospects.tokens
    best: dict[tuple[str, str, tuple[str, ...]], list[Move]] = {}
    for move in moves:
        card = move.place.partition("/")[0]
        level = move.place if state.edition.projects[card].kind == "management" else ""
        same_level = best.setdefault((card, level, move.picks), [])
        if not same_level or same_level[0].place == move.place:
            same_level.append(move)

    def worth(move: Move) -> float:
        return worths[TOKENS.index(move.piece)]

    return [
        move
        for (card, _, _), same_level in best.items()
        if card in judge.known
        for move in nlargest(breadth + 1, same_level, key=worth)
    ]


def _homes(state: State, seat: int, moves: list[Move], breadth: int) -> list[Move]:
    zoo = state.zoos[seat]

    animal = state.edition.animals.get(moves[0].piece)
    area = home_area(zoo, animal) if animal else 0

    def waste(move: Move) -> tuple[bool, int]:
        building = building_at(zoo, move.place)
        return (not building.cells & area, enclosure_size(zoo, building)) if building else (True, 0)

    return sorted(moves, key=waste)[: breadth + 1]


def _with_fewest_workers(moves: Iterable[Move]) -> Iterable[Move]:
    """Each task once, with no more extra workers than it takes."""
    least: dict[tuple[object, ...], Move] = {}
    for move in moves:
        least.setdefault((move.kind, move.piece, move.place, move.picks), move)
    return least.values()


def _is_time_to_spend(state: State, decision: Decision, tile: str) -> bool:
    """A worker is fetched back only to be sent out again."""
    about, zoo = step_of(decision), state.zoos[decision.seat]
    if tile == kept_id("extra_shift"):
        return about == "action" and zoo.free_workers < 2
    return about in ("action", "end_turn")


def options(judge: Judge, state: State, decision: Decision, breadth: int) -> list[Move]:
    """`breadth` is about how many of each sort of move to keep. It may be that none is left."""
    if decision.selections:
        return list(_picks(judge, state, decision))
    if step_of(decision) == "lift" and DONE in decision.moves:
        return [DONE]  # by then the map's bonuses no longer pay
    zoo = state.zoos[judge.seat]
    edition = state.edition
    sorts = defaultdict(list)
    is_association = decision.kind == "association"
    for move in _with_fewest_workers(decision.moves) if is_association else decision.moves:
        by_piece = move.kind in ("action", "build", "play") or move.piece in edition.tiles
        extra = move.amount if move.kind == "build" else 0
        sorts[move.kind, move.piece if by_piece else "", extra].append(move)

    def worth(move: Move) -> float:
        return judge.card_worth(state, move.piece)

    kept: list[Move] = []
    for (kind, piece, _), moves in sorts.items():
        if kind == "action":
            kept += _actions(judge, state, decision, moves)
        elif kind == "build":
            tenants = _known(judge, zoo.hand + zoo.stored, edition.animals)
            kept += best_places(judge.prices, zoo, moves, tenants, breadth)
        elif kind == "play":
            kept += _homes(state, judge.seat, moves, breadth) if piece in judge.known else []
        elif kind == "support":
            kept += _supports(judge, state, moves, breadth)
        elif kind in ("take", "snap") and not piece:
            kept += nlargest(breadth + 1, moves, key=worth)
        elif kind in ("sell", "discard", "boost"):
            own = [move for move in moves if move.piece in zoo.hand]
            kept += sorted(own, key=worth)[:1]
        elif kind == "retrieve":
            playable = playable_from_store(state)
            kept += [move for move in moves if move.piece in playable and move.piece in judge.known]
        elif kind == "spend":
            kept += [move for move in moves if _is_time_to_spend(state, decision, move.piece)]
        elif kind == "rescue":
            kept += [move for move in moves if move.piece in judge.known]
        else:
            kept += moves
    return kept
