"""The panel that says what a carried building would cost and bring."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.card_text import bonus_name
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.queries import PlacementFacts
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.sprites import capitalised, words
from boardgames_qt.views.table.layout import REST, around, columns, grid, inset, rows
from boardgames_qt.views.table.sprite import Z_CARRIED, Art, Sprite

_Z = Z_CARRIED + 5
_ACROSS = 3
_LINE = 34


def _say(tr: Narrator, key: str, **values: object) -> str:
    return tr(f"ark_nova_table.facts.{key}", **values)


def _short_lines(
    tr: Narrator, facts: PlacementFacts, edition: Edition
) -> Iterator[tuple[Art, str]]:
    yield Icon("money", facts.cost), _say(tr, "cost" if facts.cost else "free", n=facts.cost)
    for bonus in facts.bonuses.values():
        yield Bonus(bonus, edition=edition), _say(tr, "bonus", bonus=bonus_name(bonus))
    if money := facts.terrain_money:
        key = "terrain_gain" if money > 0 else "terrain_fee"
        yield Icon("action_build"), tr(f"ark_nova_zoo.facts.{key}", n=abs(money))
    for bonus in facts.area_bonuses:
        text = tr("ark_nova_zoo.facts.area", bonus=bonus_name(bonus))
        yield Bonus(bonus, income=True, edition=edition), text
    if facts.conceals:
        yield Icon("conceal"), tr("ark_nova_zoo.facts.conceals")
    for terrain, count in (("rock", facts.rock), ("water", facts.water)):
        if count:
            yield Icon(terrain), _say(tr, "touches", terrain=terrain, n=count)
    if facts.kiosk_income:
        yield Icon("kiosk"), _say(tr, "kiosk", n=facts.kiosk_income)
    elif facts.kiosk_income_occupied:
        yield Icon("kiosk"), _say(tr, "kiosk_later", n=facts.kiosk_income_occupied)


def fact_panel(
    tr: Narrator, kind: str, facts: PlacementFacts, edition: Edition, panel: QRectF
) -> Iterator[Sprite]:
    yield Sprite("facts", Plate("#0d2423", PALETTE.accent, 9), panel, _Z)
    title, body = rows(inset(panel, 10, 4, 4), [24, REST])
    name = capitalised(tr.piece(kind))
    yield words("facts_title", name, title, 14, PALETTE.accent, "left", bold=True, z=_Z + 1)

    lines = list(_short_lines(tr, facts, edition))
    short_rows = ceil(len(lines) / _ACROSS)
    all_rows = short_rows + bool(facts.animals)
    bands = rows(body, [min(_LINE, body.height() / all_rows)] * all_rows)
    spots = [spot for band in bands[:short_rows] for spot in grid(band, _ACROSS, 1, 6)]
    placed = list(zip(lines, spots, strict=False))
    if facts.animals:
        homes = Icon("action_animals"), _say(tr, "animals", cards=facts.animals)
        placed.append((homes, bands[-1]))
    for index, ((icon, text), spot) in enumerate(placed):
        sign, label = columns(spot, [24, REST], 6)
        yield Sprite(f"facts:{index}:icon", icon, around(sign.center(), 24), _Z + 1, silent=True)
        yield words(f"facts:{index}", text, label, 13, PALETTE.ink, "left", z=_Z + 1)
