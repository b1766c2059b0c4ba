"""A player's tracks and tiles, and what their cards add at the end."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.cards import Project
from boardgames_qt.models.ark_nova.effects import ACTIONS, CONTINENTS
from boardgames_qt.models.ark_nova.park import FIGURES, MOST_OF_A_RARE_FIGURE, RARE_FIGURES, Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.views.ark_nova.art.action_card import ActionChip
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.pieces import (
    TILE_ASPECT,
    PartnerZoo,
    UniversityTile,
    university_tip,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.scorer.controls import counter, tray
from boardgames_qt.views.scorer.roles import Editing, Entering
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Art, Sprite

_ICONS = {
    "x_tokens": "x_token",
    "projects_supported": "project",
    "donations": "money",
    "tucked": "pouch",
}
_TWIN_BUTTON = 19


def _caption(id_: str, text: str, rect: QRectF) -> Sprite:
    return Sprite(id_, Label(text, 13, PALETTE.ink, "left"), rect, 1)


def _set(scorer: Editing[ArkNovaTableau], figure: str, value: int) -> None:
    park = scorer.tableau.players[scorer.seat]
    scorer.change_player(replace(park, **{figure: value}), figure)


def _switch(
    scorer: Editing[ArkNovaTableau], field: str, item: str, art: Art, rect: QRectF, tip: str
) -> Sprite:
    """A piece that a click gives to the player, or takes back."""
    park = scorer.tableau.players[scorer.seat]
    opacity = 1 if item in getattr(park, field) else 0.3
    name = tip.partition("\n")[0]
    row = said("spoken.chosen", name=name) if item in getattr(park, field) else Said(name)
    toggle = partial(scorer.change_player, park.toggled(field, item))
    return Sprite(f"{field}:{item}", art, rect, 2, opacity, tip=tip, click=toggle, row=row)


def tracks(scorer: Entering[ArkNovaTableau], park: Park, area: QRectF) -> Iterator[Sprite]:
    yield Sprite(
        "tracks", Panel(PALETTE, scorer.words("tracks"), scorer.words("tracks_note")), area
    )
    asked = park.counts_asked_for()
    rare = [figure for count, figure in RARE_FIGURES.items() if count in asked]
    figures = FIGURES | dict.fromkeys(rare, (0, MOST_OF_A_RARE_FIGURE))
    height = 30 - 3 * len(rare)
    *lines, last = rows(inset(area, 9, TITLE_HEIGHT + 2), [REST] * (len(figures) + 1), 5)
    for (figure, limits), line in zip(figures.items(), lines, strict=True):
        title, controls = rows(line, [REST, height])
        icon, number = columns(controls, [height, REST], 6)
        name = scorer.words(f"figure.{figure}")
        yield replace(_caption(f"{figure}:name", name, title), silent=True)
        yield Sprite(f"{figure}:icon", Icon(_ICONS.get(figure, figure)), icon, 1)
        value = getattr(park, figure)
        yield from counter(
            scorer, figure, number, value, limits, partial(_set, scorer, figure), name
        )
    title, chips = rows(last, [REST, height])
    yield _caption("upgraded", scorer.words("upgraded"), title)
    for action, spot in zip(ACTIONS, columns(chips, [REST] * len(ACTIONS), 3), strict=True):
        chip = ActionChip(action, action in park.upgraded)
        yield _switch(scorer, "upgraded", action, chip, fitted(spot), scorer.tr_.piece(action))


def _twin_button(
    scorer: Editing[ArkNovaTableau], field: str, item: str, tile: QRectF
) -> Iterator[Sprite]:
    """On a tile that the player has: how many, and a click for one more."""
    park = scorer.tableau.players[scorer.seat]
    held = getattr(park, field).count(item)
    if held and park.edition.drafted_actions:
        rect = around(tile.bottomRight(), _TWIN_BUTTON).translated(-5, -4)
        face = ButtonFace(PALETTE, str(held) if held > 1 else "+", primary=True)
        more = partial(scorer.change_player, park.with_twin(field, item))
        yield Sprite(
            f"{field}:{item}:twin", face, rect, 3, tip=scorer.words("twin_tip"), click=more
        )


def association(scorer: Editing[ArkNovaTableau], area: QRectF) -> Iterator[Sprite]:
    tr, edition = scorer.tr_, scorer.tableau.edition
    yield Sprite("tiles", Panel(PALETTE, scorer.words("tiles"), scorer.words("tiles_note")), area)
    across = max(len(CONTINENTS), ceil(len(edition.tiles) / 2))
    cells = grid(inset(area, 9, TITLE_HEIGHT + 4), across, 2, 5)
    spots = [fitted(cell, TILE_ASPECT) for cell in cells]
    for continent, spot in zip(CONTINENTS, spots, strict=False):
        tip = tr.piece(f"partner_{continent}")
        yield _switch(scorer, "partner_zoos", continent, PartnerZoo(continent), spot, tip)
        yield from _twin_button(scorer, "partner_zoos", continent, spot)
    spare = len(spots) - len(edition.tiles)
    first = len(CONTINENTS) + spare // 2
    for (name, university), spot in zip(edition.universities.items(), spots[first:], strict=False):
        art, tip = UniversityTile(name, edition=edition), university_tip(tr, name, edition)
        yield _switch(scorer, "universities", name, art, spot, tip)
        if not university.category:
            yield from _twin_button(scorer, "universities", name, spot)


def projects_to_ask_about(park: Park) -> list[Project]:
    """The base projects whose support would change what its final scoring cards give."""
    edition, asked = park.edition, park.counts_asked_for()
    icons = {"best_free_continent": CONTINENTS, "best_free_category": edition.categories}
    wanted = {icon for count, some in icons.items() if count in asked for icon in some}
    projects = (edition.projects[card] for card in edition.base_projects)
    return [project for project in projects if project.about in wanted]


def base_projects(scorer: Editing[ArkNovaTableau], park: Park, area: QRectF) -> Iterator[Sprite]:
    yield Sprite("base_projects", Panel(PALETTE, scorer.words("base_projects")), area)
    projects = projects_to_ask_about(park)
    spots = columns(inset(area, 9, TITLE_HEIGHT, 4), [REST] * len(projects), 2)
    for project, spot in zip(projects, spots, strict=True):
        art, tip = Icon(project.about), scorer.tr_.piece(project.id)
        yield _switch(scorer, "base_projects_supported", project.id, art, fitted(spot), tip)


def end_gains(scorer: Editing[ArkNovaTableau], area: QRectF) -> Iterator[Sprite]:
    gains = scorer.tableau.end_gains(scorer.seat)
    gains.sort(key=lambda gain: -gain.amount)
    title, note = scorer.words("end"), scorer.words("end_note")
    yield from tray(scorer, "end", area, title, note, not gains)
    inner = inset(area, 9, TITLE_HEIGHT + 2, 6)
    down = int(inner.height() // 25)
    if len(gains) > 2 * down:
        gains = [gain for gain in gains if gain.amount]
    across = ceil(len(gains) / down) or 1
    if across > 2:  # only their amounts, and the names when pointed at
        across = max(across, 8)
    spots = grid(inner, across, down, 1)
    for number, (gain, spot) in enumerate(zip(gains, spots, strict=False)):
        name = scorer.tr_.piece(gain.source)
        id_ = f"end:{number}"
        icon, words = columns(spot, [spot.height(), REST], 5)
        yield Sprite(id_, Art(), spot, 1, tip=name if across > 2 else "", lights=(gain.source,))
        yield Sprite(f"{id_}:gain", Icon(gain.resource, gain.amount, not gain.amount), icon, 2)
        if across <= 2:
            label = Label(
                name, 13, PALETTE.ink if gain.amount else PALETTE.faint_ink, "left", wrap=True
            )
            yield Sprite(f"{id_}:name", label, inset(words, 0, -2, -2), 2)
