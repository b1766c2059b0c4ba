"""Ark Nova's colours and the natural sizes of its pieces."""

from __future__ import annotations

from PySide6.QtCore import QSizeF

from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.theme import Palette

PALETTE = Palette(
    table="#24524c",
    table_edge="#0f2a29",
    panel="#52061716",
    line="#30e9f5df",
    ink="#f7f2e1",
    faint_ink="#b4cbc0",
    accent="#f5bd55",
    accent_ink="#33230a",
)
CLOTH = Cloth(PALETTE, "ark_nova/motif.svg", 120)
COVER = "ark_nova/cover.svg"

SMALL_CARD = QSizeF(84, 118)
SHORT_CARD = QSizeF(90, 68)
LARGE_CARD = QSizeF(270, 380)
ASPECT = SMALL_CARD.width() / SMALL_CARD.height()
SHORT_ASPECT = SHORT_CARD.width() / SHORT_CARD.height()

OUTLINE, CREAM, FAINT_INK = "#2a211b", "#fffaf0", "#6e5f49"
MET, UNMET = "#1d7440", "#b3261c"
SUNLIT = "#ffe94a"  # the light on a place in the zoo, where the usual green would not show
UPGRADED = "#8a3d9c"  # all that has to do with side II

CARD_COLOURS = {
    "animal": "#9a4f16",
    "sponsor": "#24599a",
    "project": "#27753d",
    "base_project": "#1a5c55",
    "final": "#6b2f5b",
}
ACTION_COLOURS = {
    "animals": "#b25a16",
    "build": "#7d5631",
    "cards": "#217872",
    "association": "#5f429d",
    "sponsors": "#24599a",
}
