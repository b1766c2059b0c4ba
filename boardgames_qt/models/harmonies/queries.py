"""What a table shows beside the pieces. Everything here works on a view."""

from __future__ import annotations

from collections import Counter

from msgspec import Struct

from boardgames_qt.models.core.values import Phrase, Score
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS, Stack, colours_of
from boardgames_qt.models.harmonies.habitats import (
    Habitat,
    complete_habitats,
    cube_cells,
    nearest_habitat,
)
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.scoring import score, suns
from boardgames_qt.models.harmonies.state import Player, State
from boardgames_qt.models.harmonies.turn import EFFECTS


class Outcome(Struct, frozen=True):
    """What placing a token or a cube would do."""

    stack: Stack  # on the cell afterwards
    change: Score  # with only the parts that change
    completes: list[Habitat]  # of held cards, one for each cell that could then take a cube
    spoils: list[Habitat]  # of held cards, one for each cell that no longer could
    completes_in_row: list[Habitat]  # of cards that are still in the row


class Rating(Struct, frozen=True):
    """A solo game's suns, if it ended now."""

    suns: int
    by_score: int  # the others are for the side and the spirit
    points_to_next: int  # 0 at the top of the ladder


def outcome(view: State, move: Move) -> Outcome:
    """For a legal `place` or `cube` move."""
    after = view.copy()
    EFFECTS[move.kind](after, move)
    old, new = view.player.board, after.player.board
    was, now = score(view.player), score(after.player)
    parts = {part: n - was.parts[part] for part, n in now.parts.items() if n != was.parts[part]}
    held = after.player.unfinished()
    # A cube uses up the habitat of its own card rather than spoiling it.
    others = [card for card in held if after.player.cards[card] == view.player.cards[card]]
    return Outcome(
        new.stack(new.grid.cell_named[move.place]),
        Score(now.total - was.total, parts),
        completes=_only_on(new, old, held),
        spoils=_only_on(old, new, others),
        completes_in_row=_only_on(new, old, [card for card in view.row if card]),
    )


def _only_on(board: Board, other: Board, cards: list[str]) -> list[Habitat]:
    found = []
    for card in cards:
        if cells := cube_cells(board, card) & ~cube_cells(other, card):
            by_cell = {habitat.cube_cell: habitat for habitat in complete_habitats(board, card)}
            found += [by_cell[cell] for cell in board.grid.names_in(cells)]
    return found


def cube_habitats(view: State, seat: int) -> dict[str, list[Habitat]]:
    """For each of the seat's cards whose cube can be placed, the habitats that would take it."""
    player = view.players[seat]
    found = {card: complete_habitats(player.board, card) for card in player.unfinished()}
    return {card: habitats for card, habitats in found.items() if habitats}


def nearest(view: State, seat: int, card: str) -> Habitat | None:
    """Where the seat's board comes nearest to any card's pattern."""
    return nearest_habitat(view.players[seat].board, card)


def card_points(player: Player, card: str) -> int:
    """What a held card or spirit is worth now."""
    if card == player.spirit:
        return score(player).parts["spirit"]
    return CARDS[card].worth(player.cards[card])


def bag_counts(view: State) -> dict[str, int]:
    counts = Counter(colours_of(view.bag))
    return {colour: counts[colour] for colour in COLOURS}


def rounds_in_bag(view: State) -> int:
    """How many more rounds the bag allows after this one."""
    refills = len(view.bag) // BOX.group_size
    if view.solo:
        return -(-refills // len(view.groups))
    return max(refills - view.seats_to_follow, 0) // len(view.players)


def is_last_turn(view: State) -> bool:
    """Whether the seat now playing is sure to get no further turn."""
    filling = view.player.board.empty_count <= BOX.ending_empty_cells
    return view.last_round or filling or rounds_in_bag(view) == 0


def cubes_left_behind(view: State) -> list[str]:
    """The cards whose cube could be placed now, if this turn is the seat's last."""
    return list(cube_habitats(view, view.seat)) if not view.over and is_last_turn(view) else []


def solo_rating(view: State) -> Rating:
    total = score(view.player).total
    ahead = [step - total for step in BOX.suns.steps if step > total]
    return Rating(suns(view.player), len(BOX.suns.steps) - len(ahead), min(ahead, default=0))


def tied_leaders(view: State) -> list[int]:
    """The seats that share the highest total, if several do: their cubes decide."""
    totals = [score(player).total for player in view.players]
    leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
    return leaders if len(leaders) > 1 else []


def spirit_effect(spirit: str) -> Phrase:
    bonus = BOX.spirits[spirit].bonus
    assert bonus is not None
    first, last = bonus.points[0], bonus.points[-1]
    if first == last:
        key = "each_group" if bonus.per == "groups" else "each_cell"
    elif bonus.per == "groups":
        key = "groups_by_size" if first else "large_groups"
    else:
        key = "low_cells" if first else "tall_cells"
    values = {"terrain": bonus.terrain, "points": max(bonus.points), "size": len(bonus.points)}
    return Phrase(f"harmonies.effect.{key}", {**values, "small": first, "tall": last})
