"""The look of the pages round the tables. Sizes follow the window, as a table's do."""

from __future__ import annotations

import re

from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.table.theme import Palette, font_family

PALETTE = Palette(
    table="#23414d",
    table_edge="#0f1f29",
    panel="#70081219",
    line="#38e8cf94",
    ink="#f6efdd",
    faint_ink="#a9bbbf",
    accent="#f0c45a",
    accent_ink="#33230a",
)

# `12u` is twelve table units.
_SHEET = """
* {{ font-family: "{sans}"; font-size: 15u; color: {p.ink}; outline: none; }}
QScrollArea, QScrollArea > QWidget, #body {{ background: transparent; border: none; }}
#title {{ font-family: "{serif}"; font-size: 36u; font-weight: bold; color: {p.accent}; }}
#heading {{ font-size: 19u; font-weight: bold; color: {p.accent}; }}
#name {{ font-family: "{serif}"; font-size: 24u; font-weight: bold; }}
#faint {{ color: {p.faint_ink}; font-size: 14u; }}
#trouble {{ color: #ffb3a8; font-size: 14u; }}
#total {{ font-size: 26u; font-weight: bold; color: {p.accent}; }}
#card {{ background: {p.panel}; border: 1px solid {p.line}; border-radius: 12u; }}
#notice {{ background: #7c1d17; border: 1px solid #f0564a; border-radius: 9u; }}
#notice[calm="true"] {{ background: #17503a; border-color: #4fd08a; }}
#unsaved {{ background: #7c1d17; border-top: 1px solid #f0564a; }}
#unsaved QPushButton {{ padding: 2u 12u; }}
QMessageBox {{ background: #1b3440; }}
QPushButton, QComboBox, QLineEdit {{
    background: #1cffffff; border: 1px solid #38ffffff; border-radius: 8u; padding: 7u 16u;
}}
QLineEdit {{ background: #50000000; padding: 7u 10u; placeholder-text-color: #80a9bbbf; }}
QLineEdit:disabled {{ background: transparent; border-color: #18ffffff; }}
QPushButton:hover, QComboBox:hover {{ background: #34ffffff; }}
QPushButton:disabled {{ color: #55f6efdd; border-color: #18ffffff; background: transparent; }}
QPushButton:checked, #primary {{ background: {p.accent}; color: {p.accent_ink}; }}
#primary {{ font-weight: bold; }}
#primary:hover {{ background: #ffd977; }}
QPushButton:focus, QComboBox:focus, QLineEdit:focus {{ border-color: #ffffff; }}
#face {{ padding: 3u; background: transparent; border-color: transparent; }}
#face:hover {{ background: #34ffffff; }}
#face:checked {{ background: #50f0c45a; border-color: {p.accent}; }}
#face:focus {{ border-color: #ffffff; }}
#ribbon {{ background: #e60f1f29; border-color: {p.accent}; color: {p.accent}; padding: 4u 12u; }}
#ribbon:hover {{ background: #23414d; }}
#ribbon:focus {{ border-color: #ffffff; }}
#verdict {{ color: {p.accent}; font-size: 14u; font-weight: bold; }}
#pictured:checked {{ background: #38f0c45a; border: 2px solid {p.accent}; }}
#options QPushButton, #options QComboBox {{ padding: 3u 16u; }}
#person {{ padding: 4u 8u; text-align: left; }}
#document {{ background: transparent; border: none; font-size: 14u; }}
#people {{ background: transparent; border: none; padding: 0; }}
#people::item {{ padding: 4u; border-radius: 8u; }}
#people::item:hover {{ background: #1cffffff; }}
#people::item:selected {{ background: {p.accent}; color: {p.accent_ink}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox:editable {{ background: #50000000; padding: 7u 10u; }}
QComboBox QLineEdit {{ background: transparent; border: none; padding: 0; }}
QComboBox::drop-down {{ border: none; width: 28u; }}
QComboBox::down-arrow {{ image: url("{down}"); width: 14u; height: 14u; }}
QAbstractItemView, QMenu, QToolTip {{
    background: #1b3440; border: 1px solid #38ffffff; padding: 4u;
    selection-background-color: {p.accent}; selection-color: {p.accent_ink};
}}
QMenu::item {{ padding: 7u 22u; }}
QMenu::item:selected {{ background: {p.accent}; color: {p.accent_ink}; }}
QMenu::separator {{ height: 1px; background: #28ffffff; margin: 4u 8u; }}
QScrollBar:vertical {{ background: transparent; width: 10u; }}
QScrollBar::handle:vertical {{ background: #50ffffff; border-radius: 4u; min-height: 30u; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def style_sheet(scale: float) -> str:
    down = (ASSETS / "icons" / "down.svg").as_posix()
    sheet = _SHEET.format(p=PALETTE, sans=font_family(), serif=font_family(serif=True), down=down)
    return in_pixels(sheet, scale)


def in_pixels(sheet: str, scale: float) -> str:
    return re.sub(r"(?<= )(\d+)u(?=[ ;])", lambda size: f"{round(int(size[1]) * scale)}px", sheet)
