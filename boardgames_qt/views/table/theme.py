"""Colours, fonts and durations."""

from __future__ import annotations

from functools import cache

from msgspec import Struct
from pylopdf_fonts_ko import sans_path, serif_path
from PySide6.QtGui import QFont, QFontDatabase

from boardgames_qt.models.core.faces import FACES

# Milliseconds at normal speed.
GLIDE_MS = 380
FADE_MS = 220
TIP_DELAY_MS = 260
OBJECTION_MS = 4000  # reading time, so not scaled by the speed setting

GOOD, BAD, FRESH, FOCUS = "#4fd08a", "#f0564a", "#57d7f2", "#ffffff"
ADVICE = "#f58cff"
PAPER, PAPER_INK = "#fbf4e2", "#2d2418"

# A seat has a colour and a shape, so that neither need be told by the other.
SEAT_COLOURS = tuple(FACES.colours.values())  # until people bring their own: see `Look`
SEAT_SHAPES = ("circle", "triangle", "square", "diamond", "star", "hexagon")


class Palette(Struct, frozen=True):
    """A game's own colours, as #rrggbb or #aarrggbb."""

    table: str  # the cloth, at its middle
    table_edge: str
    panel: str
    line: str
    ink: str
    faint_ink: str
    accent: str
    accent_ink: str  # text on the accent


@cache
def font_family(serif: bool = False) -> str:
    """The bundled font, so that Korean shows on a machine that has none."""
    handle = QFontDatabase.addApplicationFont(str(serif_path() if serif else sans_path()))
    return QFontDatabase.applicationFontFamilies(handle)[0]


@cache
def font(size: int, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont(font_family(serif))
    made.setPixelSize(size)
    made.setBold(bold)
    # Unhinted text has the same proportions at every scale, so what is measured is what is drawn.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made
