"""How many pixels a table's unit gets. A larger window shows more, and only partly larger."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

# A table is laid out for at least this many units: a 1366x768 screen less its title bar.
LEAST_WIDTH = 1366
LEAST_HEIGHT = 720
# From this many, a table has room for everything at once: 1920x1080 less the system's bars.
ROOMY_WIDTH = 1800
ROOMY_HEIGHT = 950
_GROWTH = 0.75  # of a window beyond that, the share that goes to larger pieces
_SMALL = 0.85
_LEAST_SCALE = 0.1


def scale_for(window: QSizeF, interface_size: str, foot_height: float = 0) -> float:
    """`foot_height` is in units, and is kept free below the table."""

    def fitting(width: float, height: float) -> float:
        return min(window.width() / width, window.height() / (height + foot_height))

    largest = fitting(LEAST_WIDTH, LEAST_HEIGHT)
    normal: float = max(fitting(ROOMY_WIDTH, ROOMY_HEIGHT), 1) ** _GROWTH
    wanted = {"small": normal * _SMALL, "normal": normal, "large": (normal + largest) / 2}
    return max(min(wanted.get(interface_size, largest), largest), _LEAST_SCALE)


def is_roomy(area: QRectF) -> bool:
    """For the area that `arrange` is given, which is less the prompt bar and the margins."""
    return area.width() >= ROOMY_WIDTH - 20 and area.height() >= ROOMY_HEIGHT - 70
