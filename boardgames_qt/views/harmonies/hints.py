"""What is shown over a board for a moment: a move's outcome, and the way to a card's habitat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.components import CARD_OF, CARDS, KIND_OF, STACKS, Stack
from boardgames_qt.models.harmonies.habitats import Habitat
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.queries import Outcome
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.colours import GAIN, HABITAT, IN_ROW, LOSS
from boardgames_qt.views.harmonies.art.marks import Border, Swatches
from boardgames_qt.views.harmonies.art.notes import Note, Slip
from boardgames_qt.views.harmonies.art.pieces import WholeStack
from boardgames_qt.views.harmonies.board_layout import Z_BADGE, Z_OUTLINE, BoardLayout
from boardgames_qt.views.harmonies.landscape import resident, token_art
from boardgames_qt.views.harmonies.score_parts import part_picture
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Sprite

Stacks = Mapping[str, Stack]  # by cell name


def slip(board: BoardLayout, notes: Sequence[Note], clear_of: Sequence[str]) -> Sprite:
    """At the board's upper or lower edge, whichever is further from the cells spoken of."""
    paper = Slip(tuple(notes), board.box.width() + 20)
    whole = geometry.bounds(board.cells.values())
    subject = geometry.bounds(board.cells[name] for name in clear_of)
    rect = QRectF(QPointF(), paper.size())
    rect.moveCenter(whole.center())
    if clear_of and subject.center().y() < whole.center().y() + 1:
        rect.moveBottom(board.box.bottom() + 12)
    else:
        rect.moveTop(board.box.top() - 5)  # below the owner's name
    return Sprite("slip", paper, rect, Z_CARRIED + 5)


def slip_over(foot: QRectF, notes: Sequence[Note]) -> Sprite:
    """Standing on a line, for a board too small to bear it."""
    paper = Slip(tuple(notes), foot.width())
    rect = around(foot.center(), paper.size().width(), paper.size().height())
    rect.moveBottom(foot.bottom())
    return Sprite("slip", paper, rect, Z_CARRIED + 5)


def _outline(
    board: BoardLayout,
    id_: str,
    cells: Sequence[str],
    colour: str,
    strong: bool = True,
    dashed: bool = False,
) -> Sprite:
    offsets, rect = board.region(cells)
    weight = 0.06 if strong else 0.03
    wash = 0.12 if strong else 0.08
    z = board.z + Z_OUTLINE + (1.5 if strong else 1)
    return Sprite(
        f"{id_}:{'-'.join(cells)}", Border(offsets, colour, 0, weight, wash, dashed), rect, z
    )


def habitat_outline(
    board: BoardLayout, habitat: Habitat, colour: str = HABITAT, strong: bool = True
) -> Sprite:
    id_ = f"habitat:{colour}:{habitat.card}"
    return _outline(board, id_, habitat.cells, colour, strong, dashed=bool(habitat.missing))


def earning_outlines(board: BoardLayout, earnings: Iterable[Earning]) -> Iterator[Sprite]:
    for earning in earnings:
        if earning.points:
            yield _outline(board, "earning", earning.cells, HABITAT)


def outcome_sprites(
    board: BoardLayout, tr: Translator, outcome: Outcome, place: str
) -> Iterator[Sprite]:
    for habitat in outcome.completes:
        yield habitat_outline(board, habitat)
    for habitat in outcome.spoils:
        yield habitat_outline(board, habitat, LOSS)
    if notes := [*_score_notes(tr, outcome), *_habitat_notes(tr, outcome)]:
        yield slip(board, notes, [place])


def _score_notes(tr: Translator, outcome: Outcome) -> Iterator[Note]:
    parts = outcome.change.parts
    if len(parts) == 1 and outcome.change.total > 0:
        return  # the tag at the cell says it all
    for part, points in parts.items():
        text = tr("harmonies_table.preview.part", part=part, points=points)
        yield Note(part_picture(part), text, GAIN if points > 0 else LOSS)


def _habitat_notes(tr: Translator, outcome: Outcome) -> Iterator[Note]:
    changes = [
        ("completes", outcome.completes, HABITAT),
        ("spoils", outcome.spoils, LOSS),
        ("completes_in_row", outcome.completes_in_row, IN_ROW),
    ]
    for key, habitats, colour in changes:
        for card in dict.fromkeys(habitat.card for habitat in habitats):
            text = tr(f"harmonies_table.preview.{key}", card=card)
            yield Note(pictures.animal(card), text, colour)


def card_notes(tr: Translator, card: str, nearest: Habitat | None) -> list[Note]:
    notes = [nearest_note(tr, card, nearest)]
    if "building" in CARDS[card].lands:
        notes.append(Note(pictures.symbol("red"), tr("harmonies_table.nearest.any_base")))
    return notes


def pattern(board: BoardLayout, stacks: Stacks, habitat: Habitat) -> Iterator[Sprite]:
    """The habitat laid on the board, with ghosts of its animal and of the stacks that it lacks."""
    yield habitat_outline(board, habitat)
    finished = dict(stacks)
    for name, colours in habitat.missing.items():
        cell = board.cells[name]
        finished[name] = STACKS[KIND_OF[(*stacks[name].colours, *colours)]]
        ghost = WholeStack(finished[name])
        yield Sprite(f"missing:{name}", ghost, cell, board.z + Z_BADGE + 1, opacity=0.62)
        pip = geometry.spot(cell, 0, 0.29, 0.24)
        row = around(pip.center(), pip.width() * len(colours), pip.height())
        yield Sprite(f"missing:{name}:colours", Swatches(colours, len(colours)), row, Z_GHOST + 3)
    home = habitat.cube_cell
    spot = geometry.cube_rect(board.cells[home], finished[home].height)
    animal = resident(habitat.card)
    yield Sprite(f"visitor:{habitat.card}:{home}", animal, spot, Z_GHOST + 2, opacity=0.85)


def nearest_note(tr: Translator, card: str, habitat: Habitat | None) -> Note:
    animal = pictures.animal(card)
    if habitat is None:
        return Note(animal, tr("harmonies_table.nearest.none", card=card), LOSS)
    if not habitat.missing:
        text = tr("harmonies_table.nearest.complete", card=card, cell=habitat.cube_cell)
        return Note(animal, text, GAIN)
    colours = [
        Phrase("harmonies_table.nearest.tokens", {"colour": colour, "count": count})
        for colour, count in Counter(habitat.missing_colours).items()
    ]
    return Note(animal, tr("harmonies_table.nearest.missing", card=card, colours=colours))


def advice_sprites(board: BoardLayout, stacks: Stacks, moves: Sequence[Move]) -> Iterator[Sprite]:
    """The tokens and cubes of some moves, each where the moves before it would leave room."""
    heights = {name: stack.height for name, stack in stacks.items()}
    z = board.z + Z_BADGE + 1
    for move in moves:
        id_ = f"advised:{move.piece}"
        if move.kind == "place":
            heights[move.place] += 1
            height = heights[move.place]
            rect = geometry.token_rect(board.cells[move.place], height)
            token = token_art(move.piece)
            yield Sprite(
                id_, token, rect, z + height, 0.7, outline=geometry.DISC, marks=(move.piece,)
            )
        elif move.kind == "cube":
            rect = geometry.cube_rect(board.cells[move.place], heights[move.place])
            animal = resident(CARD_OF[move.piece])
            yield Sprite(id_, animal, rect, z + 4, 0.7, outline=geometry.ROUND)
