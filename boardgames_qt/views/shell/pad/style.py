"""What the pad adds to the look of the pages."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from boardgames_qt.views.shell.style import PALETTE, in_pixels

_SHEET = """
#number {{ padding: 0 2u; font-size: 17u; border-radius: 6u; }}
#number, #player {{ selection-background-color: {p.accent}; selection-color: {p.accent_ink}; }}
#number[wrong="true"] {{ background: #7c1d17; border-color: #f0564a; }}
#number:focus {{ border: 2px solid #ffffff; }}
#player {{ padding: 4u 2u; font-weight: bold; placeholder-text-color: {p.faint_ink}; }}
#tool {{ padding: 0; }}
#points {{ color: {p.accent}; font-size: 14u; }}
#sum {{ font-size: 24u; font-weight: bold; color: {p.accent}; }}
#doubts {{ background: #ffb64a; color: #3a2300; font-size: 14u; border-radius: 9u; padding: 6u; }}
#verdict {{ background: #14ffffff; border-radius: 9u; padding: 8u; min-height: 44u; }}
#verdict[tone="broken"] {{ background: #7c1d17; }}
#verdict[tone="won"] {{ background: #17503a; font-size: 19u; font-weight: bold; }}
QPushButton {{ padding: 7u 8u; }}
QPushButton[id="back"] {{ padding: 7u 16u; }}
QPushButton[due="true"] {{ background: {p.accent}; color: {p.accent_ink}; font-weight: bold; }}
"""


def pad_style(scale: float) -> str:
    return in_pixels(_SHEET.format(p=PALETTE), scale)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at. Qt does not notice by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
