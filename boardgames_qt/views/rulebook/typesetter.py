"""Sets rules as rich text for a page of a given width. Lengths are in table units."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from math import ceil

from PySide6.QtCore import QSizeF

from boardgames_qt.models.core.rulebook import Chapter
from boardgames_qt.views.rulebook.arts import SEAL_ROOM, Banner, Padded, Plate
from boardgames_qt.views.rulebook.book import Book, Captioned, Section
from boardgames_qt.views.rulebook.figures import Diagram, Gallery, Glossary, Item, Table
from boardgames_qt.views.rulebook.fitting import (
    GAP,
    PLATE_MARGIN,
    Shown,
    chunked,
    folded,
    natural_widths,
    rows_that_fit,
    zoom_in,
)
from boardgames_qt.views.rulebook.markup import LineKind, Markup, passages, plain
from boardgames_qt.views.rulebook.scene import Scene
from boardgames_qt.views.table.paint import lighter
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import text_size
from boardgames_qt.views.table.theme import PAPER_INK, font_family

_TWO_COLUMNS_FROM = 780
_TEXT_SHARE = 0.42
_GUTTER = 28
_CAPTIONED_PLATE = 70  # the height that its margins and caption add to a scene
_SHADOW = 4
_MOST_ZOOM = 1.2
_ICON = 21
_FAINT = "#6b5c42"
_RULED = "#d9c9a0"
_TINT = "#f2e7c9"


class Typesetter:
    """`pictures` gathers the art behind each `art:<index>` in what it has set."""

    def __init__(self, book: Book, width: float, scale: float, sought: Sequence[str] = ()) -> None:
        self.pictures: list[tuple[Art, QSizeF]] = []
        self._book = book
        self._width = width
        self._scale = scale
        self._is_wide = width >= _TWO_COLUMNS_FROM
        self._colour = book.illustrator.palette.table
        self._markup = Markup(self._icon, book.title_of, sought)

    def _px(self, length: float) -> int:
        return round(length * self._scale)

    def style_sheet(self) -> str:
        px = self._px
        body = 16 if self._is_wide else 15
        return f"""
            body {{ font-family: "{font_family()}"; font-size: {px(body)}px; color: {PAPER_INK}; }}
            p {{ margin: 0 0 {px(7)}px 0; }}
            a {{ color: {lighter(self._colour, 125)}; }}
            .heading {{ font-family: "{font_family(serif=True)}"; font-size: {px(body + 6)}px;
                font-weight: bold; color: {self._colour}; margin: 0; }}
            .small {{ font-size: {px(14)}px; margin: 0; }}
            .legend {{ font-size: {px(14)}px; margin: 0 {px(8)}px; }}
            .caption {{ font-size: {px(14)}px; color: {_FAINT}; margin: {px(4)}px 0 {px(10)}px 0; }}
            .subheading {{ font-weight: bold; color: {self._colour}; margin-top: {px(8)}px; }}
        """

    def banner(self, chapter: Chapter) -> str:
        book, illustrator = self._book, self._book.illustrator
        number = book.outline.chapters.index(chapter) + 1
        title = book.tr(chapter.key)
        art = Banner(illustrator.cloth, illustrator.palette, number, title)
        return f"<p>{self._picture(art, self._width, 76, title)}</p>"

    def remark(self, text: str) -> str:
        return f'<p class="caption">{self._markup.rich(text)}</p>' if text else ""

    def turning(self, earlier: tuple[str, str] | None, later: tuple[str, str] | None) -> str:
        """Links to the page before and the one after, each given as a rule and a title."""
        back = self._markup.link(earlier[0], f"← {earlier[1]}") if earlier else ""
        on = self._markup.link(later[0], f"{later[1]} →") if later else ""
        edge = f"border-top: 1px solid {_RULED}; padding-top: {self._px(8)}px"
        cells = (
            f'<td style="{edge}" width="50%"><p class="small" align="{side}">{link}</p></td>'
            for side, link in (("left", back), ("right", on))
        )
        return self._grid([list(cells)], self._width, above=18)

    def section(self, section: Section) -> str:
        diagrams = [f for f in section.figures if isinstance(f.block, Diagram)]
        others = [f for f in section.figures if not isinstance(f.block, Diagram)]
        left = self._width * _TEXT_SHARE
        right = self._width - left - _GUTTER
        if self._is_wide and diagrams and section.text and not self._is_shorter_across(section):
            cells = [
                self._cell(self._text(section.text, left), left),
                self._cell("", _GUTTER),
                self._cell(self._diagrams(diagrams, right), right),
            ]
            body = self._grid([cells], self._width)
        else:
            text = self._cell(self._text(section.text, self._width), self._width)
            body = self._grid([[text]], self._width, below=8) if section.text else ""
            body += self._diagrams(diagrams, self._width)
        return self._heading(section) + body + "".join(map(self._across_the_page, others))

    def _is_shorter_across(self, section: Section) -> bool:
        """Whether its diagrams make a long column beside a short text, but one row below it."""
        rows = rows_that_fit(section.figures, self._width * (1 - _TEXT_SHARE) - _GUTTER)
        tallest = (max(diagram.scene.height for diagram, _ in row) for row in rows)
        column = sum(height + _CAPTIONED_PLATE for height in tallest)
        text = text_size(plain(section.text), 17, self._width * _TEXT_SHARE).height()
        is_one_row = len(rows_that_fit(section.figures, self._width)) == 1
        return len(rows) > 1 and is_one_row and column > 2 * text

    def _heading(self, section: Section) -> str:
        number = f'<span style="color: #a5853f">{section.number}</span>'
        title = f'<a name="{section.rule.id}"></a>{number}&nbsp; {self._markup.rich(section.title)}'
        cell = f'<td style="border-bottom: 2px solid {_RULED}"><p class="heading">{title}</p></td>'
        return self._grid([[cell]], self._width, above=16 if self._is_wide else 6, below=9)

    def _text(self, text: str, width: float) -> str:
        return "".join(self._passage(kind, lines, width) for kind, lines in passages(text))

    def _passage(self, kind: LineKind, lines: list[str], width: float) -> str:
        paragraphs = [f"<p>{self._markup.rich(line)}</p>" for line in lines]
        if kind == "paragraph":
            return "".join(paragraphs)
        if kind == "warning":
            title = self._book.tr("rulebook.easy_to_miss")
            box = (
                f'<td bgcolor="{_TINT}" style="border-left: {self._px(4)}px solid #d9a441;'
                f' padding: {self._px(6)}px {self._px(10)}px">'
                f'<p class="small" style="color: #8a6212"><b>{title}</b></p>'
                f"{''.join(paragraphs)}</td>"
            )
            return self._grid([[box]], width, above=9, below=8)
        gap = f"padding-bottom: {self._px(3)}px"
        rows = []
        for number, paragraph in enumerate(paragraphs, 1):
            sign = f"{number}." if kind == "step" else "•"
            lead = f'<p style="color: {self._colour}"><b>{sign}</b></p>'
            rows.append([self._cell(lead, 22, gap), self._cell(paragraph, width - 22, gap)])
        return self._grid(rows, width, above=4, below=4)

    def _diagrams(self, figures: Sequence[Captioned], width: float) -> str:
        return "".join(self._diagram_row(row, width) for row in rows_that_fit(figures, width))

    def _diagram_row(self, row: Sequence[Shown], width: float) -> str:
        filling = zoom_in(row, width)
        zoom = min(filling, _MOST_ZOOM if self._is_wide else 1)
        height = max(diagram.scene.height for diagram, _ in row) * zoom + 2 * PLATE_MARGIN
        if any(diagram.verdict for diagram, _ in row):
            height += SEAL_ROOM
        cells = []
        for (diagram, caption), natural in zip(row, natural_widths(row), strict=True):
            each = natural * filling + 2 * PLATE_MARGIN
            plate = Plate(self._book.illustrator.cloth, diagram.scene, zoom, diagram.verdict)
            picture = f'<p class="small">{self._picture(plate, each, height)}</p>'
            cells += [self._cell("", GAP), self._cell(picture + self.remark(caption), each)]
        return self._grid([cells[1:]], width, below=12)

    def _across_the_page(self, figure: Captioned) -> str:
        block = figure.block
        title = figure.caption and f'<p class="subheading">{self._markup.rich(figure.caption)}</p>'
        if isinstance(block, Table):
            return title + "".join(map(self._table, folded(block, self._width)))
        if isinstance(block, Glossary):
            return title + self._glossary(block)
        assert isinstance(block, Gallery)
        return title + self._gallery(block.items)

    def _table(self, table: Table) -> str:
        padding = f"padding: {self._px(4)}px {self._px(6)}px"
        rows = []
        for number, row in enumerate(table.rows):
            fill = self._colour if number == 0 else _TINT if number % 2 == 0 else "transparent"
            ink = "color: #ffffff; font-weight: bold" if number == 0 else ""
            cells = []
            for column, cell in enumerate(row):
                side = "left" if table.is_prose or column == 0 else "center"
                text = (
                    f'<p class="small" align="{side}" style="{ink}">{self._markup.rich(cell)}</p>'
                )
                cells.append(f'<td bgcolor="{fill}" valign="middle" style="{padding}">{text}</td>')
            rows.append(cells)
        return self._grid(rows, self._width, above=4, below=10)

    def _glossary(self, glossary: Glossary) -> str:
        items = glossary.items
        across = max(int(self._width // glossary.column_width), 1)
        column = self._width / across
        widest = max((item.scene.width for item in items if item.scene), default=0)
        zoom = min(column * 0.45 / widest, 1) if widest else 1
        margin = widest * zoom + 2 * _SHADOW + 8 if widest else 1
        edge = f"border-top: 1px solid {_RULED}; padding: {self._px(5)}px 0"
        rows = []
        for row in chunked(items, across):
            cells = []
            for item in row:
                picture = self._scene(item.scene, zoom, item.name) if item.scene else ""
                lines = [f"**{item.name}**", *item.text.splitlines()]
                text = "".join(f'<p class="small">{self._markup.rich(line)}</p>' for line in lines)
                cells.append(self._cell(picture, margin, edge))
                cells.append(self._cell(text, column - margin - 16, edge))
                cells.append(self._cell("", 16))
            rows.append(cells)
        return self._grid(rows, 0, above=4, below=10)

    def _gallery(self, items: Sequence[Item]) -> str:
        widest = max(item.scene.width for item in items if item.scene)
        across = max(int(self._width // (widest * 0.9 + 2 * _SHADOW)), 1)
        column = self._width / across
        zoom = min((column - 2 * _SHADOW - 2) / widest, _MOST_ZOOM)
        rows = []
        for row in chunked(items, across):
            cells = []
            for item in row:
                assert item.scene is not None
                picture = self._scene(item.scene, zoom, item.name)
                text = f'<p class="small" align="center">{picture}</p>'
                for line in item.text.splitlines():
                    text += f'<p class="legend" align="center">{self._markup.rich(line)}</p>'
                cells.append(self._cell(text, column - 1, f"padding-bottom: {self._px(6)}px"))
            rows.append(cells)
        return self._grid(rows, 0, above=4, below=4)

    def _cell(self, content: str, width: float, style: str = "") -> str:
        return f'<td valign="top" width="{int(width * self._scale)}" style="{style}">{content}</td>'

    def _grid(
        self, rows: Sequence[Sequence[str]], width: float, above: float = 0, below: float = 0
    ) -> str:
        """With no `width`, it is as wide as its cells."""
        body = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
        size = f'width="{int(width * self._scale)}"' if width else ""
        margins = f"margin-top: {self._px(above)}px; margin-bottom: {self._px(below)}px"
        return f'<table {size} cellspacing="0" cellpadding="0" style="{margins}">{body}</table>'

    def _scene(self, scene: Scene, zoom: float, name: str) -> str:
        width, height = (side * zoom + 2 * _SHADOW for side in (scene.width, scene.height))
        return self._picture(Padded(scene, _SHADOW), width, height, name)

    def _icon(self, name: str) -> str:
        return self._picture(Padded(self._book.illustrator.icon(name), 1.5), _ICON, _ICON)

    def _picture(self, art: Art, width: float, height: float, name: str = "") -> str:
        across, down = int(width * self._scale), ceil(height * self._scale)
        self.pictures.append((art, QSizeF(across, down) / self._scale))
        return (
            f'<img src="art:{len(self.pictures) - 1}" width="{across}" height="{down}"'
            f' alt="{escape(name)}" style="vertical-align: middle">'
        )
