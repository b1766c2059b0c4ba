"""The panel that says what a carried animal would set off and use up."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.card_text import effect_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.ids import kept_id
from boardgames_qt.models.ark_nova.previews import AnimalPreview
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.caused import caused
from boardgames_qt.views.ark_nova.sprites import capitalised, effect_badge, words
from boardgames_qt.views.table.layout import REST, around, columns, grid, inset, rows
from boardgames_qt.views.table.sprite import Z_TARGET, Art, Sprite
from boardgames_qt.views.table.text import text_size

_Z = Z_TARGET + 5
_MARGIN = 10
_TITLE = 26
_LINE = 42
_LOWEST_LINE = 30
_SIGN = 26
_TEXT = 13


class Fact(NamedTuple):
    picture: Art
    text: str
    shorter: tuple[str, ...] = ()  # for where the text has no room

    def text_for(self, label: QRectF) -> str:
        *longer, shortest = self.text, *self.shorter
        fitting = (
            t for t in longer if text_size(t, _TEXT, label.width()).height() <= label.height()
        )
        return next(fitting, shortest)


def waivers_used(tr: Narrator, preview: AnimalPreview, edition: Edition) -> Iterator[Fact]:
    key = "ark_nova_table.waiver"
    if preview.is_alone:
        yield Fact(Icon("action_animals", 1), tr(f"{key}.alone"))
    if preview.camouflage:
        yield Fact(Icon("camouflage"), tr(f"{key}.camouflage"))
    if preview.spends_tile:
        tile = Bonus("kept_ignore_conditions", edition=edition)
        yield Fact(tile, tr(f"{key}.tile", tile=kept_id("ignore_conditions")))


def reef_fact(tr: Narrator, effect: Effect, edition: Edition) -> Fact:
    name = tr.piece(effect.source)
    text = caused(tr, name, tr.phrase(effect_text(effect, edition)))
    return Fact(
        effect_badge(effect, effect.n, edition), text, (capitalised(tr.piece(effect.id)), name)
    )


def _lines_in(panel: QRectF) -> int:
    return int((panel.height() - _TITLE - 2 * _MARGIN) // _LOWEST_LINE)


def animal_panel(title: str, facts: list[Fact], boards: list[QRectF]) -> Iterator[Sprite]:
    """It covers whole boards: the first of them that gives each fact a line, or else the last."""
    panel = next((board for board in boards if _lines_in(board) >= len(facts)), boards[-1])
    across = ceil(len(facts) / _lines_in(panel))
    down = ceil(len(facts) / across)
    yield Sprite("facts", Plate("#0d2423", PALETTE.accent, 9), panel, _Z)
    head, body = rows(inset(panel, _MARGIN), [_TITLE, REST])
    body.setHeight(min(body.height(), down * _LINE))
    yield words("facts_title", title, head, 14, PALETTE.accent, "left", bold=True, z=_Z + 1)
    for index, (fact, spot) in enumerate(zip(facts, grid(body, across, down, 2), strict=False)):
        sign, label = columns(spot, [_SIGN, REST], 6)
        text = fact.text_for(label)
        yield Sprite(f"facts:{index}:icon", fact.picture, around(sign.center(), _SIGN), _Z + 1)
        yield words(f"facts:{index}", text, label, _TEXT, PALETTE.ink, "left", z=_Z + 1)
