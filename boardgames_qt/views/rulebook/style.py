"""The look of the book's widgets, in its game's colours."""

from __future__ import annotations

from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.table.theme import PAPER, PAPER_INK, Palette, font_family


def style_sheet(palette: Palette, scale: float) -> str:
    def px(length: float) -> str:
        return f"{round(length * scale)}px"

    down = (ASSETS / "icons" / "down.svg").as_posix()
    chosen = f"background: {palette.accent}; color: {palette.accent_ink};"
    return f"""
    * {{ font-family: "{font_family()}"; font-size: {px(15)}; color: {palette.ink};
        outline: none; }}
    #book_title {{ font-family: "{font_family(serif=True)}"; font-size: {px(24)};
        font-weight: bold; color: {palette.accent}; }}
    QTextBrowser {{ background: {PAPER}; color: {PAPER_INK}; border: none; }}
    QLineEdit {{ background: {PAPER}; color: {PAPER_INK}; placeholder-text-color: #7d705a;
        border: 2px solid transparent; border-radius: {px(7)}; padding: {px(3)} {px(7)}; }}
    QLineEdit:focus {{ border-color: {palette.accent}; }}
    QPushButton, QComboBox {{ background: #1cffffff; border: 1px solid #38ffffff;
        border-radius: {px(7)}; padding: {px(5)} {px(10)}; }}
    QPushButton:hover, QComboBox:hover {{ background: #34ffffff; }}
    QPushButton:focus, QComboBox:focus {{ border-color: #ffffff; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: {px(26)}; }}
    QComboBox::down-arrow {{ image: url("{down}"); width: {px(14)}; height: {px(14)}; }}
    QComboBox QAbstractItemView {{ background: {palette.table_edge};
        selection-background-color: {palette.accent}; selection-color: {palette.accent_ink}; }}
    QListWidget {{ background: transparent; border: 1px solid transparent; padding: 0; }}
    QListWidget:focus {{ border-color: #38ffffff; }}
    QListWidget::item {{ padding: {px(2)} {px(6)}; border-radius: {px(6)}; }}
    QListWidget::item:hover {{ background: #24ffffff; }}
    QListWidget::item:selected {{ {chosen} }}
    QScrollBar:vertical {{ background: transparent; width: {px(12)}; }}
    QTextBrowser QScrollBar:vertical {{ background: #efe4c6; }}
    QScrollBar::handle:vertical {{ background: #b9a678; border-radius: {px(5)};
        min-height: {px(30)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """
