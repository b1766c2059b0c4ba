"""How the window is divided. What a larger one adds goes first to things that were folded away."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.geometry import MAP_ASPECT
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.table.layout import REST, columns, rows
from boardgames_qt.views.table.scaling import is_roomy

GAP = 6
ACTION_ROW_HEIGHT = 130
_ROOMY_ACTION_ROW_HEIGHT = 150
_TRACKS_HEIGHT = 72
_LEAST_WIDTH = 1350
_ROOMY_WIDTH = 1780

_AROUND_THE_MAP = (134, 108)  # what the zoo's board adds to its map's width and height
_LOWEST_SHAPES = 88
_TALLEST_SHAPES = 150

_MIDDLE_GAP = 4
_TABS_HEIGHT = 26
_AROUND_THE_DISPLAY = (88, 56)  # the piles beside its cards, and the fees and track along them
# The least height of each part of the middle column, and its share of any more.
_MIDDLE = {
    "display": (162, 0.0),
    "projects": (142, 0.28),
    "association": (80, 0.18),
    "played": (112, 0.26),
    "hand": (152, 0.28),
}
_SPARE_FOR_PLAYED = 150

_JOURNAL_HEIGHT = 280
_ROOMY_JOURNAL_HEIGHT = 400
_LOWEST_STRIP = 46


class TableLayout:
    """`shapes` and `played` are None where they have no place of their own, and wait behind a tab.

    A panel that comes forward takes `low_panel`, or `tall_panel` if it needs more.
    """

    def __init__(self, area: QRectF, seats: int) -> None:
        self.area = area
        self._is_roomy = is_roomy(area)
        wider = max(area.width() - _LEAST_WIDTH, 0)
        side_width = 240 + wider * 0.28 + max(area.width() - _ROOMY_WIDTH, 0) * 0.15
        main, side = columns(area, [REST, min(side_width, 620)], GAP)
        self.score_tracks, self.body = rows(main, [_TRACKS_HEIGHT, REST], GAP)
        self.break_track, self.side = rows(side, [_TRACKS_HEIGHT, REST], GAP)
        self.left, middle = columns(self.body, [560 + wider * 0.27, REST], GAP)
        self._divide_left()
        self._divide_middle(middle, has_played=seats > 1)

    def _divide_left(self) -> None:
        row_height = _ROOMY_ACTION_ROW_HEIGHT if self._is_roomy else ACTION_ROW_HEIGHT
        self.zoo, self.actions = rows(self.left, [REST, row_height], GAP + 4)
        beside, above = _AROUND_THE_MAP
        spare = self.zoo.height() - (self.zoo.width() - beside) / MAP_ASPECT - above - GAP
        self.shapes: QRectF | None = None
        if self._is_roomy or spare >= _LOWEST_SHAPES:
            height = min(max(spare, _LOWEST_SHAPES), _TALLEST_SHAPES)
            self.zoo, self.shapes = rows(self.zoo, [REST, height], GAP)

    def _divide_middle(self, area: QRectF, has_played: bool) -> None:
        """Alone at the table, a player has the played cards where the rivals would be."""
        parts = {name: part for name, part in _MIDDLE.items() if name != "played"}
        if has_played and _spare(area, parts) >= _SPARE_FOR_PLAYED:
            parts = _MIDDLE
        heights = _heights(area, parts)
        hand_height = heights.pop("hand")
        boards, self.tabs, self.hand = rows(area, [REST, _TABS_HEIGHT, hand_height], _MIDDLE_GAP)
        self.display, self.projects, self.association, *played = rows(
            boards, list(heights.values()), _MIDDLE_GAP
        )
        self.boards = boards
        self.played = played[0] if played else None
        under_the_display = _from(self.projects, boards)
        if played or self._is_roomy:
            self.low_panel = _from(self.association, boards)
            self.tall_panel = under_the_display
        else:
            self.low_panel = under_the_display
            self.tall_panel = boards

    def side_column(self, banner_height: float, panels: int) -> tuple[QRectF, list[QRectF], QRectF]:
        """The banner, the panels and the journal.

        A roomy journal makes the room for a banner, so that the panels need not jump.
        """
        if self._is_roomy:
            strips, rest = _panels_above(self.side, panels, _ROOMY_JOURNAL_HEIGHT)
            banner, journal = _banner_above(rest, banner_height)
        else:
            banner, rest = _banner_above(self.side, banner_height)
            strips, journal = _panels_above(rest, panels, _JOURNAL_HEIGHT)
        return banner, strips, journal


def _banner_above(area: QRectF, height: float) -> tuple[QRectF, QRectF]:
    banner, rest = rows(area, [height or 1, REST], GAP)
    return banner, rest if height else area


def _panels_above(area: QRectF, panels: int, kept_free: float) -> tuple[list[QRectF], QRectF]:
    height = max((area.height() - kept_free) / panels - GAP, _LOWEST_STRIP)
    *strips, rest = rows(area, [*[height // 1] * panels, REST], GAP)
    return strips, rest


def _from(first: QRectF, whole: QRectF) -> QRectF:
    return QRectF(first.topLeft(), whole.bottomRight())


def _spare(area: QRectF, parts: dict[str, tuple[int, float]]) -> float:
    least = sum(height + _MIDDLE_GAP for height, _ in parts.values())
    return area.height() - least - _TABS_HEIGHT


def _heights(area: QRectF, parts: dict[str, tuple[int, float]]) -> dict[str, float]:
    """The display grows only until its cards fill their lanes."""
    beside, along = _AROUND_THE_DISPLAY
    filling = (area.width() - beside) / BOARD.display_slots / ASPECT + along
    spare = _spare(area, parts)
    for_display = max(min(filling - parts["display"][0], spare / 3), 0)
    shares = sum(share for _, share in parts.values())
    heights = {
        name: least + (spare - for_display) * share / shares
        for name, (least, share) in parts.items()
    }
    heights["display"] += for_display
    return heights
