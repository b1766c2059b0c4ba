"""The table's palette and cloth, and the colours that mean something."""

from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.theme import Palette

PALETTE = Palette(
    table="#423a68",
    table_edge="#1f1a38",
    panel="#4d120e26",
    line="#30ffffff",
    ink="#f7f1e6",
    faint_ink="#bdb5d6",
    accent="#ffcf7d",
    accent_ink="#33220a",
)
CLOTH = Cloth(PALETTE, "harmonies/motif.svg", 120)

GAIN = "#1d7a47"
LOSS = "#b3322a"
WATER = "#1668a8"
WHEAT = "#a06c00"
HABITAT = "#8a3fd1"
IN_ROW = "#5d6675"  # the habitat of a card that nobody has taken
