"""What is shown over a board for a moment: a move's outcome, and the way to a card's habitat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.components import CARD_OF, CARDS, KIND_OF, STACKS
from boardgames_qt.models.harmonies.habitats import Habitat
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.queries import Outcome
from boardgames_qt.views.harmonies import art, geometry, pictures
from boardgames_qt.views.harmonies.landscape import (
    Z_BADGE,
    Z_OUTLINE,
    Landscape,
    resident,
    token_sprite,
)
from boardgames_qt.views.harmonies.notes import Note, Slip
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Sprite
from boardgames_qt.views.table.theme import PAPER_INK

HABITAT, IN_ROW = "#8a3fd1", "#5d6675"
PART_SYMBOLS = {
    "trees": "green",
    "mountains": "gray",
    "fields": "yellow",
    "buildings": "red",
    "water": "blue",
    "animals": "paw",
    "spirit": "spirit",
}


def slip(board: Landscape, notes: Sequence[Note], clear_of: Sequence[str]) -> Iterator[Sprite]:
    """At the board's upper or lower edge, whichever is further from the cells spoken of."""
    if not notes:
        return
    paper, cells = Slip(tuple(notes)), board.layout.cells
    whole = geometry.bounds(cells.values())
    rect = QRectF(QPointF(), paper.size())
    rect.moveCenter(whole.center())
    subject = geometry.bounds(cells[name] for name in clear_of)
    if clear_of and subject.center().y() < whole.center().y() + 1:
        rect.moveBottom(board.box.bottom() + 12)
    else:
        rect.moveTop(board.box.top() - 31)
    yield Sprite("slip", paper, rect, Z_CARRIED + 5)


def habitat_outline(board: Landscape, habitat: Habitat, colour: str, strong: bool = True) -> Sprite:
    id_ = f"habitat:{colour}:{habitat.card}:{'-'.join(habitat.cells)}"
    weight, wash = (0.06, 0.12) if strong else (0.03, 0.08)
    sprite = board.region(id_, habitat.cells, colour, 0, weight, wash, bool(habitat.missing))
    sprite.z = board.z + Z_OUTLINE + (1.5 if strong else 1)
    return sprite


def _visitor(board: Landscape, habitat: Habitat, height: int) -> Sprite:
    rect = geometry.cube_rect(board.layout.cells[habitat.cube_cell], height)
    id_ = f"visitor:{habitat.card}:{habitat.cube_cell}"
    return Sprite(id_, resident(habitat.card), rect, Z_GHOST + 2, opacity=0.85)


def outcome_notes(tr: Translator, outcome: Outcome) -> list[Note]:
    parts = outcome.change.parts
    is_plain_gain = len(parts) == 1 and outcome.change.total > 0  # the tag at the cell says it all
    notes = [
        Note(
            pictures.symbol(PART_SYMBOLS[part]),
            tr("harmonies_table.preview.part", part=part, points=points),
            art.GAIN if points > 0 else art.LOSS,
        )
        for part, points in parts.items()
        if not is_plain_gain
    ]
    for key, habitats, colour in _habitat_changes(outcome):
        for card in dict.fromkeys(habitat.card for habitat in habitats):
            text = tr(f"harmonies_table.preview.{key}", card=card)
            notes.append(Note(pictures.animal(card), text, colour))
    return notes


def _habitat_changes(outcome: Outcome) -> list[tuple[str, list[Habitat], str]]:
    return [
        ("completes", outcome.completes, HABITAT),
        ("spoils", outcome.spoils, art.LOSS),
        ("completes_in_row", outcome.completes_in_row, IN_ROW),
    ]


def outcome_sprites(
    board: Landscape, tr: Translator, outcome: Outcome, place: str
) -> Iterator[Sprite]:
    for habitats, colour in ((outcome.completes, HABITAT), (outcome.spoils, art.LOSS)):
        yield from (habitat_outline(board, habitat, colour) for habitat in habitats)
    yield from slip(board, outcome_notes(tr, outcome), [place])


def earning_outlines(board: Landscape, part: str) -> Iterator[Sprite]:
    for earning in board.earnings[part]:
        if earning.points:
            id_ = f"earning:{'-'.join(earning.cells)}"
            outline = board.region(id_, earning.cells, HABITAT, 0, 0.06, 0.12)
            outline.z += 1.5
            yield outline


def nearest_sprites(board: Landscape, habitat: Habitat) -> Iterator[Sprite]:
    """The pattern laid on the board, with ghosts of the stacks that it lacks."""
    yield habitat_outline(board, habitat, HABITAT)
    heights = {name: board.cells[name].stack.height for name in habitat.cells}
    for name, colours in habitat.missing.items():
        cell, z = board.layout.cells[name], board.z + Z_BADGE + 1
        stack = STACKS[KIND_OF[(*board.cells[name].stack.colours, *colours)]]
        heights[name] = stack.height
        yield Sprite(f"missing:{name}", art.WholeStack(stack), cell, z, opacity=0.62)
        pip = geometry.spot(cell, 0, 0.29, 0.24)
        row = pip.adjusted(*(pip.width() * (len(colours) - 1) * side for side in (-0.5, 0, 0.5, 0)))
        yield Sprite(
            f"missing:{name}:colours", art.Swatches(colours, len(colours)), row, Z_GHOST + 3
        )
    yield _visitor(board, habitat, heights[habitat.cube_cell])


def advice_sprites(board: Landscape, moves: Sequence[Move]) -> Iterator[Sprite]:
    """The tokens and cubes of some moves, each where the moves before it would leave room."""
    heights = {name: cell.stack.height for name, cell in board.cells.items()}
    for move in (move for move in moves if move.place):
        cell, z = board.layout.cells[move.place], board.z + Z_BADGE + 1
        if move.kind == "place":
            heights[move.place] += 1
            rect = geometry.token_rect(cell, heights[move.place])
            ghost = token_sprite(move.piece, rect, z + heights[move.place], "advised:")
        else:
            rect, look = (
                geometry.cube_rect(cell, heights[move.place]),
                resident(CARD_OF[move.piece]),
            )
            ghost = Sprite(f"advised:{move.piece}", look, rect, z + 4, outline=geometry.ROUND)
        ghost.opacity = 0.7
        yield ghost


def nearest_note(tr: Translator, card: str, habitat: Habitat | None) -> Note:
    if habitat is None:
        text, colour = tr("harmonies_table.nearest.none", card=card), art.LOSS
    elif habitat.missing:
        colours = [
            Phrase("harmonies_table.nearest.tokens", {"colour": colour, "count": count})
            for colour, count in Counter(habitat.missing_colours).items()
        ]
        text = tr("harmonies_table.nearest.missing", card=card, colours=colours)
        colour = PAPER_INK
    else:
        text = tr("harmonies_table.nearest.complete", card=card, cell=habitat.cube_cell)
        colour = art.GAIN
    return Note(pictures.animal(card), text, colour)


def card_hint(
    board: Landscape, tr: Translator, card: str, habitat: Habitat | None
) -> Iterator[Sprite]:
    if habitat is not None:
        yield from nearest_sprites(board, habitat)
    notes = [nearest_note(tr, card, habitat)]
    if "building" in CARDS[card].lands:
        notes.append(Note(pictures.symbol("red"), tr("harmonies_table.nearest.any_base")))
    yield from slip(board, notes, habitat.cells if habitat else ())
