"""Diagrams of boards, or of a few of their cells. A `land` is a player of a position file."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import hex_cell, items_in
from boardgames_qt.models.harmonies import RULES, scoring
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS, CUBES
from boardgames_qt.models.harmonies.habitats import complete_habitats
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.position import LandsPosition
from boardgames_qt.models.harmonies.position_file import read_land
from boardgames_qt.models.harmonies.state import Player
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.board import Ground, Plate
from boardgames_qt.views.harmonies.art.colours import HABITAT, LOSS
from boardgames_qt.views.harmonies.art.marks import Border
from boardgames_qt.views.harmonies.art.pieces import Cube, WholeStack
from boardgames_qt.views.harmonies.board_layout import (
    Z_CUBE,
    Z_GROUND,
    Z_OUTLINE,
    Z_STACK,
    BoardLayout,
)
from boardgames_qt.views.harmonies.landscape import resident
from boardgames_qt.views.harmonies.rulebook.pieces import card_with_cubes, new_game, token
from boardgames_qt.views.harmonies.score_marks import score_marks
from boardgames_qt.views.rulebook.figures import Diagram, verdict_of
from boardgames_qt.views.rulebook.scene import beside, in_sequence, scene_of
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Art, Sprite

_CELL = 72
_WHOLE_BOARD_CELL = 62


class _Patch:
    """A player's board, of which the cells with tokens and those in `empty` are drawn."""

    def __init__(self, fields: Mapping[str, Node]) -> None:
        self.side = fields["side"].choice(BOX.sides) if "side" in fields else "A"
        self._land = read_land(fields["land"], self.side)
        if fault := LandsPosition([""], [self._land], self.side, solo=False).fault():
            raise fields["land"].error("bad_data", reason=fault[1].rule)
        self.player: Player = self._land.as_player(self.side)
        grid = self.player.board.grid
        listed = [*dict(self._land.stacks), *map(hex_cell, items_in(fields, "empty"))]
        self.cells = list(grid.names) if "whole" in fields else listed
        cell_width = _WHOLE_BOARD_CELL if "whole" in fields else _CELL
        width = cell_width * (0.75 * len(BOX.sides[self.side].columns) + 0.25)
        self.layout = BoardLayout(grid, QRectF(0, 0, width, 2 * width), z=0)

    def sprites(self) -> Iterator[Sprite]:
        board = self.player.board
        offsets, whole = self.layout.region(self.cells)
        yield Sprite("margin", Art(), inset(whole, -5, -9, -7))
        yield Sprite("plate", Plate(offsets), whole)
        for name in sorted(self.cells, key=lambda name: self.layout.cells[name].y()):
            rect = self.layout.cells[name]
            stack = board.stack(board.grid.cell_named[name])
            yield Sprite(name, Ground(stack), rect, Z_GROUND)
            yield Sprite(name, WholeStack(stack), rect, Z_STACK)
            if name in self._land.cubes:
                yield self.on_top(name, Cube(is_spirit=bool(self.player.spirit)), 0.72)

    def on_top(self, cell: str, art: Art, share: float) -> Sprite:
        spot = geometry.cube_rect(self.layout.cells[cell], len(self._land.stack(cell)))
        return Sprite(cell, art, geometry.scaled(spot, share), Z_CUBE)

    def outline(self, cells: Collection[str], colour: str) -> Sprite:
        offsets, rect = self.layout.region(list(cells))
        return Sprite("outline", Border(offsets, colour, weight=0.05, wash=0.2), rect, Z_OUTLINE)


def board(subject: Node, tr: Narrator) -> Diagram:
    """The parts in `marked` wear their points. A caption may use each part's, and the `total`."""
    fields = subject.fields(("land",), ("side", "empty", "marked"), flags=("whole",))
    patch = _Patch(fields)
    earnings = scoring.earnings(patch.player)
    parts = [part.choice(earnings) for part in items_in(fields, "marked")]
    marks = score_marks(patch.layout, patch.side, 0, {part: earnings[part] for part in parts})
    scene = scene_of([*patch.sprites(), *marks])
    if cards := [card_with_cubes(tr, *held, 96) for held in patch.player.cards.items()]:
        scene = beside(scene, beside(*cards, gap=5), gap=12)
    score = scoring.score(patch.player)
    water = earnings["water"]
    measures = {
        "length": len(water[0].cells) if water else 0,
        "islands": len(water),
        "empty": patch.player.board.empty_count,
    }
    return Diagram(scene, {**score.parts, **measures, "total": score.total})


def stacking(subject: Node, tr: Narrator) -> Diagram:
    """A token is tried on the land's one stack."""
    fields = subject.fields(required=("land", "token"))
    patch = _Patch(fields)
    colour = fields["token"].choice(COLOURS)
    state = new_game()
    state.players[state.seat] = patch.player
    state.hand = [f"{colour}-1"]
    refusal = RULES.check(state, Move("place", state.hand[0], patch.cells[0]))
    scene = in_sequence(token(colour), scene_of(patch.sprites()), gap=1)
    return Diagram(scene, verdict=verdict_of(refusal))


def habitat(subject: Node, tr: Narrator) -> Diagram:
    """The card's cube is tried on a cell."""
    fields = subject.fields(("land", "card", "cell"), ("empty",), flags=("with_card",))
    patch = _Patch(fields)
    card = fields["card"].choice(CARDS)
    cell = hex_cell(fields["cell"])
    state = new_game()
    state.players[state.seat] = patch.player
    patch.player.cards[card] = 0
    refusal = RULES.check(state, Move("cube", CUBES[card][0], cell))
    sprites = list(patch.sprites())
    if refusal:
        sprites.append(patch.outline(refusal.marks, LOSS))
    else:
        found = complete_habitats(patch.player.board, card)
        pattern = next(one for one in found if one.cube_cell == cell)
        sprites += [patch.outline(pattern.cells, HABITAT), patch.on_top(cell, resident(card), 1.4)]
    scene = scene_of(sprites)
    if "with_card" in fields:
        scene = in_sequence(card_with_cubes(tr, card, 0 if refusal else 1), scene)
    return Diagram(scene, {"card": card}, verdict_of(refusal))
