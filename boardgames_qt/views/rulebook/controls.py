"""The figures of the chapter that every book ends with: the table's keys and tools."""

from __future__ import annotations

from functools import partial

from boardgames_qt.models.core.language import catalogue
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.rulebook.figures import Diagram, Drawing, Table
from boardgames_qt.views.rulebook.scene import beside, named, piece
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.theme import Palette


def shared_drawings(game: str, palette: Palette) -> dict[str, Drawing]:
    return {"keys": partial(_keys, game), "tools": partial(_tools, palette)}


def _keys(game: str, _: Node, tr: Narrator) -> Table:
    """Those under `key` in the game's own catalogue, and then those of every table."""
    rows = [[tr("rulebook.press"), tr("rulebook.does")]]
    for section in (f"{game}_rulebook", "rulebook"):
        for key in catalogue(tr.language, section):
            if key.startswith(f"{section}.key.") and key.endswith(".press"):
                rows.append([f"**{tr(key)}**", tr(key.removesuffix("press") + "does")])
    return Table(rows, is_prose=True)


def _tools(palette: Palette, subject: Node, tr: Narrator) -> Diagram:
    names = [node.text() for node in subject.items()]
    buttons = (
        named(piece(ButtonFace(palette, icon=name), 40), tr(f"rulebook.tool.{name}"), 120)
        for name in names
    )
    return Diagram(beside(*buttons, gap=18, align=0))
