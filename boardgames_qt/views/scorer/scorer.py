"""What a game writes to have a scorer: its box of pieces, one player's board and its settings."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar, Generic

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Signal

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.tableau import Holdings, T, Verdict, verdict_on
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.people import People, tidy_name
from boardgames_qt.views.scorer.faults import Blemish, fault_sprites
from boardgames_qt.views.scorer.player_tabs import TAB_HEIGHT, player_tabs
from boardgames_qt.views.scorer.score_sheet import Line, score_sheet
from boardgames_qt.views.scorer.wording import narrator_for, who_has_won
from boardgames_qt.views.scorer.worksheet import Worksheet
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Desk
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite

_SHEET_WIDTH = 316


class Scorer(Desk, Generic[T]):
    """One player's board is shown at a time. Every gesture ends in `change`."""

    box_width: ClassVar[float]

    pad_requested = Signal()
    # Each gives the place of its button, for a menu.
    keep_requested = Signal(QRectF)
    people_requested = Signal(QRectF)

    def __init__(self, worksheet: Worksheet[T], preferences: Settings) -> None:
        super().__init__()
        self.worksheet = worksheet
        self.preferences = preferences
        self.seat = 0
        self.typing = ""  # the id of the entry that has the keyboard
        self.box_rect = self.player_rect = self.board_rect = QRectF()
        # What the last `arrange` offered besides clicks and drags, by sprite id.
        self.entries: dict[str, Entry] = {}
        self.removers: dict[str, Callable[[], object]] = {}
        self.wheels: list[tuple[QRectF, Callable[[int], object]]] = []
        self.is_in_history: Callable[[], bool] = lambda: False  # the page knows better
        self._series = ""
        self._shown = worksheet.now
        worksheet.setParent(self)
        worksheet.changed.connect(self._follow)
        preferences.language_changed.connect(self.redraw)
        preferences.preference_changed.connect(self.redraw)

    def lay_out(self, area: QRectF) -> QRectF:
        """Before any sprite is made: divide the shown player's area.

        The result is the part where rules can be broken, and becomes `board_rect`.
        """
        return area

    def box(self, area: QRectF) -> Iterable[Sprite]:
        """The pieces to take from. A piece dropped here is put away."""
        raise NotImplementedError

    def board(self, area: QRectF) -> Iterable[Sprite]:
        """What the shown player has, in the area that `lay_out` was given."""
        raise NotImplementedError

    def settings_height(self) -> float:
        raise NotImplementedError

    def settings(self, area: QRectF) -> Iterable[Sprite]:
        """What goes under the score sheet."""
        raise NotImplementedError

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        """Where on the shown board a rule is broken."""
        raise NotImplementedError

    def title(self) -> str:
        return self.tr_("spoken.scorer", game=self.tableau.game)

    def hint(self) -> str:
        return self.words("hint")

    def outcome(self) -> str:
        """Who has won, when somebody has."""
        totals = [result.score.total for result in self.verdict.results]
        return who_has_won(self.tr_, totals, self.verdict.winners)

    def sheet_note(self) -> str:
        return ""

    def part_icon(self, part: str) -> Art:
        return Art()

    def lines(self) -> list[Line]:
        """The score sheet. Pointing at a line lights the sprites marked `<part>@<seat>`."""
        results = self.verdict.results
        figures = [{**result.score.parts, **result.extras} for result in results]
        return [
            Line(
                part,
                self.tr_.part(part),
                self.part_icon(part),
                [row[part] for row in figures],
                is_aside=part in results[0].extras,
            )
            for part in figures[0]
        ]

    @property
    def tableau(self) -> T:
        return self.worksheet.now

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.tableau)

    @property
    def is_complete(self) -> bool:
        """Whether every player is entered, and no rule broken."""
        return not self.verdict.faults and not self.tableau.seats_to_enter()

    @property
    def tr_(self) -> Narrator:
        return narrator_for(self.tableau.game, self.names, self.preferences)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.tableau.players]

    @property
    def people(self) -> People:
        return self.preferences.people.known

    def words(self, key: str, /, **values: Any) -> str:
        """From the game's own scorer catalogue."""
        return self.tr_(f"{self.tableau.game}_scorer.{key}", **values)

    def reason(self, refusal: Refusal) -> str:
        return self.tr_.refusal(replace(refusal, also=()))  # the rest only spells out the marks

    def having(self, player: Holdings) -> T:
        """The tableau with this in place of the shown player's holdings."""
        return self.tableau.with_player(self.seat, player)

    def change(self, tableau: T, series: str = "") -> None:
        """Changes in a row of one `series`, such as the steps of a counter, are undone as one."""
        try:
            verdict_on(tableau)
        except InputError as error:  # no file could hold it
            self.objected.emit(Objection(self.tr_.phrase(error.phrase)))
            return
        if tableau != self.tableau:
            self.worksheet.change(tableau, amends=bool(series) and series == self._series)
            self._series = series

    def change_player(self, player: Holdings, series: str = "") -> None:
        self.change(self.having(player), series and f"{series}@{self.seat}")

    def show_seat(self, seat: int) -> None:
        self.seat = seat
        self.redraw()

    def rename(self, name: str) -> None:
        self.change_player(replace(self.tableau.players[self.seat], name=tidy_name(name)))

    def offer_people(self, at: QRectF) -> None:
        self.people_requested.emit(at)

    def type_into(self, entry: str) -> None:
        self.typing = entry
        self.redraw()

    def _follow(self) -> None:
        """Turn to the board that has changed, so that no undo goes unseen."""
        before, after = self._shown.players, self.tableau.players
        differing = [s for s, p in enumerate(after) if s >= len(before) or p != before[s]]
        if differing and self.seat not in differing:
            self.seat = differing[0]
            self.typing = ""
        self.seat = min(self.seat, len(after) - 1)
        self._shown = self.tableau
        self._series = ""
        self.redraw()

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.entries, self.removers, self.wheels = {}, {}, []
        extra = max(area.width() - 1350, 0) / 4
        self.box_rect, rest = columns(area, [self.box_width + extra, REST], 8)
        middle, side = columns(rest, [REST, _SHEET_WIDTH + extra], 8)
        tabs, board = rows(middle, [TAB_HEIGHT, REST], 8)
        buttons, sheet, settings = rows(side, [TAB_HEIGHT, REST, self.settings_height()], 8)
        self.player_rect = board
        self.board_rect = self.lay_out(board)
        yield from self.box(self.box_rect)
        yield from player_tabs(self, tabs)
        yield from self.board(board)
        yield from self._buttons(inset(buttons, 0, 3, 3))
        yield from score_sheet(self, sheet)
        yield from self.settings(settings)
        if fault := self.verdict.faults.get(self.seat):
            yield from fault_sprites(self.reason(fault), self.blemishes(fault), self.board_rect)

    def _buttons(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr_
        pad, keep = columns(area, [area.width() * 0.4, REST], 6)
        face = ButtonFace(self.palette, tr("pad.start"))
        yield Sprite("pad", face, pad, tip=tr("pad.start_tip"), click=self.pad_requested.emit)
        is_kept = self.is_complete and self.is_in_history()
        text = tr("scorer.keep.kept" if is_kept else "scorer.keep.button")
        face = ButtonFace(self.palette, text, primary=self.is_complete and not is_kept)
        ask = partial(self.keep_requested.emit, keep)
        yield Sprite("keep", face, keep, opacity=1 if self.is_complete else 0.45, click=ask)

    def scroll(self, point: QPointF, notches: int) -> None:
        for rect, turn in reversed(self.wheels):
            if rect.contains(point):
                turn(notches)
                return


AnyScorer = Scorer[Any]
