"""Opens and closes the player aid beside one table, and keeps it at the rule that matters."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QSizeF, Signal
from PySide6.QtWidgets import QWidget

from boardgames_qt.bindings.preferences import INTERFACE_SIZE
from boardgames_qt.views.rulebook.aid import PlayerAid
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.rulebook.refusal_link import RefusalLink
from boardgames_qt.views.table.scaling import LEAST_WIDTH, scale_for
from boardgames_qt.views.table.table_view import TableView

_NARROWEST = 340
_WIDEST = 480


class AidDock(QObject):
    """The aid follows the open decision and the refusals, until its reader turns elsewhere."""

    toggled = Signal()  # the window must make room, or may take it back
    book_requested = Signal(str)

    def __init__(
        self, view: TableView, window: QWidget, illustrator: Callable[[], Illustrator]
    ) -> None:
        super().__init__(view)
        self.aid: PlayerAid | None = None  # while it is open
        self._view = view
        self._window = window
        self._illustrator = illustrator
        self._led_to = ""
        self._link = RefusalLink(view)
        self._link.followed.connect(self.open_at)
        self._link.offered.connect(self._lead_to)
        view.table.item_models.refreshed.connect(self._follow_decision)

    def toggle(self) -> None:
        """With a refusal on show, it opens at that one's rule even if it is open already."""
        refused = self._link.rule
        if refused is not None and (self.aid is None or self.aid.rule != refused):
            self.open_at(refused.id)
        elif self.aid is None:
            self.open_at("")
        else:
            self.close()

    def open_at(self, rule: str) -> None:
        """With no rule, at that of the open decision."""
        if self.aid is None:
            session = self._view.table.session
            self.aid = PlayerAid(
                session.setup.game, self._illustrator(), session.settings, self._window
            )
            self.aid.close_requested.connect(self.close)
            self.aid.book_requested.connect(self.book_requested)
        self._led_to = rule or self._rule_of_decision() or self.aid.rule.id
        self.aid.open_at(self._led_to)
        self.toggled.emit()

    def close(self) -> None:
        if self.aid is not None:
            self.aid.hide()
            self.aid.deleteLater()
            self.aid = None
            self.toggled.emit()
            self._view.setFocus()

    def lay_out(self, room: QRect, is_at_the_table: bool) -> int:
        """Puts the aid at the right of `room`, and gives the width that it takes."""
        if self.aid is None:
            return 0
        size = self._view.table.session.settings.chosen(INTERFACE_SIZE)
        scale = max(round(scale_for(QSizeF(room.size()), size), 1), 0.85)
        spare = room.width() / scale - LEAST_WIDTH
        width = round(min(max(spare, _NARROWEST), _WIDEST) * scale)
        self.aid.setGeometry(room.adjusted(room.width() - width, 0, 0, 0))
        self.aid.set_scale(scale)
        self.aid.setVisible(is_at_the_table)
        return width if is_at_the_table else 0

    def _rule_of_decision(self) -> str:
        decision = self._view.table.decision
        if self.aid is None or decision is None:
            return ""
        rule = self.aid.book.rule_for(decision)
        return rule.id if rule else ""

    def _follow_decision(self) -> None:
        self._lead_to(self._rule_of_decision())

    def _lead_to(self, rule: str) -> None:
        aid = self.aid
        if aid is None or aid.found is not None or aid.rule.id != self._led_to:
            return
        if rule and rule != self._led_to:
            self._led_to = rule
            aid.open_at(rule)
