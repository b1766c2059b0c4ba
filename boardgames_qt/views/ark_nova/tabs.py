"""What is in front, of the things that share a place under the display."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.views.ark_nova.draft import Draft
from boardgames_qt.views.ark_nova.news import News
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.watched import Watched

Tab = Literal["association", "buildings", "played", "break", "offer"]
PANELS: tuple[Tab, ...] = ("played", "break", "offer")  # these come forward over the boards
_UNBUILDING: tuple[StepKind | None, ...] = ("cut_down", "lift")
_READING_THE_BREAK: tuple[StepKind | None, ...] = (None, "action")


class Tabs:
    def __init__(
        self, zones: Zones, news: News, draft: Callable[[], Draft], chosen: Watched[Tab | None]
    ) -> None:
        self._question = Rows(zones.question)
        self._news = news
        self._draft = draft
        self.chosen = chosen  # None leaves it to the decision

    @property
    def step(self) -> StepKind | None:
        """The step that asks the person at the screen, if one does."""
        return self._question[0].step if self._question else None

    def has_offer(self) -> bool:
        question = self._question.first
        draft = self._draft()
        return bool(draft.supports or draft.waivings) or (
            question is not None and question.needs_offer
        )

    def front(self) -> Tab:
        """The one that the player chose, or else the one that matters now."""
        chosen = self.chosen.get()
        if chosen is not None and chosen != "offer":
            return chosen
        if self.has_offer():
            return "offer"
        if self.step == "move_in":
            return "played"
        if self.step in _READING_THE_BREAK and self._news.has_break():
            return "break"
        kind = self._question[0].decision.kind if self._question else None
        return "buildings" if kind == "build" or self.step in _UNBUILDING else "association"

    def show(self, tab: Tab) -> None:
        self.chosen.set(tab)

    def toggle(self, tab: Tab) -> None:
        if tab != self.front():
            self.show(tab)
        elif tab == "break" and self._news.has_break() and self.step in _READING_THE_BREAK:
            self.leave_break()
        else:
            self.show("association")

    def uncover(self) -> None:
        """Put away any panel that lies over the boards."""
        if self.front() in PANELS:
            self.show("association")

    def leave_break(self) -> None:
        self.chosen.set(None)
        self._news.dismiss_break()
