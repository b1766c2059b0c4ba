"""The stacks to choose from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import STACKS
from boardgames_qt.models.harmonies.land import Colours
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.views.harmonies.art.geometry import CELL_HEIGHT
from boardgames_qt.views.harmonies.scorer.stack_art import CUBE, StackArt, stack_of
from boardgames_qt.views.scorer.roles import Handling, Wording
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Halo, Label, Panel
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.layout import REST, fitted, grid, inset, rows
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Sprite

_PIECES = [*(stack.colours for stack in STACKS if stack.colours), CUBE]
_ACROSS = 5


def stack_box(
    scorer: Handling[HarmoniesTableau],
    area: QRectF,
    stamp: Colours | None,
    choose: Callable[[Colours | None], object],
    carry: Callable[[str, Colours], Carry],
) -> Iterator[Sprite]:
    """A click chooses a piece as the stamp, and a right click puts it down.

    `carry` takes a sprite's id and its piece.
    """
    palette = scorer.palette
    yield Sprite("box", Panel(palette, scorer.words("stacks"), scorer.words("stacks_note")), area)
    spots = grid(inset(area, 6, TITLE_HEIGHT + 4, 4), _ACROSS, ceil(len(_PIECES) / _ACROSS), 2)
    for colours, spot in zip(_PIECES, spots, strict=False):
        id_ = f"box:{'+'.join(colours) or 'cube'}"
        picture, caption = rows(spot, [REST, 15])
        name, tip = _name_and_tip(scorer, colours)
        yield Sprite(f"{id_}:name", Label(name, 12, palette.faint_ink), caption, 1, silent=True)
        yield Sprite(
            id_,
            StackArt(colours, with_ground=True),
            fitted(inset(picture, 3, 7, 0), 1 / CELL_HEIGHT),
            2,
            tip=tip,
            row=said("spoken.chosen", name=name) if colours == stamp else Said(name),
            click=partial(choose, colours),
            grab=partial(carry, id_, colours),
        )
        if colours == stamp:
            scorer.removers[id_] = partial(choose, None)
            yield Sprite("stamp", Halo(palette.accent, wash=0.2, reach=4), inset(spot, 1, 2, -3), 1)


def _name_and_tip(scorer: Wording, colours: Colours) -> tuple[str, str]:
    if colours == CUBE:
        return scorer.words("piece.cube"), scorer.words("cube_tip")
    name = scorer.words(f"piece.{stack_of(colours).land}", base=colours[:1])
    return name, scorer.words("stack_tip", colours=colours)
