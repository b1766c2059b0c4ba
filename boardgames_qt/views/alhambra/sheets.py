"""What comes forward on request: an opponent's palace, the unseen tiles, and a scoring."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, TILES
from boardgames_qt.models.alhambra.palace import palace_of
from boardgames_qt.models.alhambra.scoring import PARTS, WALL, Scoring
from boardgames_qt.views.alhambra import art
from boardgames_qt.views.alhambra.art import PALETTE
from boardgames_qt.views.alhambra.majorities import Style, majority_table
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, layout_of, part_mark, tile_sprite
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, packed, rows
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Z_PANEL, Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.alhambra.table import AlhambraTable

_SCORING = Style(
    "scoring",
    Z_ABOVE_CURTAIN + 1,
    text=20,
    name_width=130,
    head=84,
    row=40,
    all_prizes=True,
    pause=550,
)


def rival_sheet(table: AlhambraTable, seat: int, area: QRectF) -> Iterator[Sprite]:
    tr, models, z = table.tr_, table.models, Z_PANEL
    yield from table.sheet(
        "sheet", area, z, tr("alhambra_table.palace_of", seat=seat), table.escape
    )
    ground, reserve = columns(inset(area, 12, 42), [REST, 112], 8)
    yield Sprite("sheet:ground", art.Ground(), ground, z + 1)
    palace = palace_of(layout_of(models.palaces[seat].rows))
    board = PalaceBoard(inset(ground, 24), palace.tiles, 104)
    yield from board.tiles(palace, seat, z + 2, tr, "sheet:")
    yield from board.wall(palace, "sheet:wall", z + 3, part_mark(seat, WALL))
    yield Sprite("sheet:reserve", Panel(PALETTE, tr("alhambra_table.reserve")), reserve, z + 1)
    kept = models.reserves[seat].rows
    for row, spot in zip(
        kept, packed(inset(reserve, 8, TITLE_HEIGHT + 6), len(kept), 76, 5), strict=True
    ):
        yield tile_sprite(row.id, spot, z + 2, tr, "sheet:")


def unseen_sheet(table: AlhambraTable, area: QRectF) -> Iterator[Sprite]:
    tr, unseen = table.tr_, {row.id for row in table.models.unseen.rows}
    by_kind = [[tile.id for tile in TILES.values() if tile.kind == kind] for kind in KINDS]
    longest = max(map(len, by_kind))
    side = (area.width() - 130) / longest
    sheet = around(area.center(), area.width(), 58 + len(KINDS) * (side + 6))
    title = tr("alhambra_table.unseen", count=len(unseen))
    yield from table.sheet("sheet", sheet, Z_PANEL, title, table.escape)
    yield Sprite(
        "sheet:ground",
        art.Ground(plain=True),
        inset(sheet, 8, 38).adjusted(98, 0, 0, 0),
        Z_PANEL + 0.5,
    )
    lines = rows(inset(sheet, 14, 44), [REST] * len(KINDS), 6)
    for kind, tiles, line in zip(KINDS, by_kind, lines, strict=True):
        name, *spots = columns(line, [96, *[REST] * longest], 4)
        left = tr("alhambra_table.unseen_kind", kind=kind, count=len(unseen.intersection(tiles)))
        yield Sprite(f"sheet:{kind}", Label(left, 14, PALETTE.ink, "left"), name, Z_PANEL + 1)
        for tile, spot in zip(tiles, spots, strict=False):
            tile_art, opacity = art.TileArt(tile), 1 if tile in unseen else 0.13
            yield Sprite(f"sheet:{tile}", tile_art, fitted(spot), Z_PANEL + 1, opacity)


def scoring_sheet(table: AlhambraTable, held: Sequence[Scoring], area: QRectF) -> Iterator[Sprite]:
    """Shows the last of `held`, with the totals as they then stood."""
    tr, z, scoring = table.tr_, Z_ABOVE_CURTAIN, held[-1]
    height = _SCORING.height(len(scoring.counts[WALL]))
    sheet = around(area.center(), 250 + 90 * len(PARTS), height + 140)
    yield from table.sheet("scoring", sheet, z, "", table.escape)
    title, grid, foot = rows(inset(sheet, 20, 12, 16), [50, height, REST], 6)
    heading = Label(
        tr(f"alhambra_table.scoring.{scoring.number}"), 28, PALETTE.accent, bold=True, serif=True
    )
    yield Sprite("scoring:title", heading, title, z + 1)
    yield from majority_table(
        grid, scoring, held, tr, _SCORING._replace(id=f"scoring:{scoring.number}")
    )
    face = ButtonFace(PALETTE, tr("alhambra_table.go_on"), primary=True)
    spot = around(foot.center(), face.width() + 50, 36).translated(0, 5)
    yield Sprite("scoring:done", face, spot, z + 1, click=table.escape)
