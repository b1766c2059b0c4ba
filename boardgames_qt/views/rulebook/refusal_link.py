"""The link from a refusal on the table to its rule."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from boardgames_qt.models.core.rulebook import Rule, outline_of
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.table_view import TableView
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import BAD, PAPER

LINK = "rule_link"
_LAYER = "objection"  # the bubble's id too; the link comes and goes with it
_HEIGHT = 22


class _Tab(Art, frozen=True):
    bleed: ClassVar[float] = 6
    title: str

    def size(self) -> QSizeF:
        return QSizeF(text_width(self.title, 13, bold=True) + 20, _HEIGHT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 7)
        paint.draw_shadow(painter, shape, 3, 2)
        paint.draw(painter, shape, PAPER, paint.pen(BAD, 1.2))
        draw_text(painter, inset(box, 8, 0, 0), self.title, 13, "#7c1d17", bold=True)


class RefusalLink(QObject):
    offered = Signal(str)  # a refusal has come up, with the id of its rule
    followed = Signal(str)

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        view.pointer.refused.connect(self._offer)
        view.viewport().installEventFilter(self)

    @property
    def rule(self) -> Rule | None:
        """That of the refusal on show, if there is one."""
        pointer = self._view.pointer
        objection = pointer.objection if pointer.is_objecting else pointer.aimed
        if not isinstance(objection, Objection):
            return None
        return outline_of(self._view.table.session.setup.game).rule_for_refusal(objection.rule)

    def _shown(self, id_: str) -> Sprite | None:
        return next((s for s in self._view.stage.shown(_LAYER) if s.id == id_), None)

    def _offer(self) -> None:
        view, rule, bubble = self._view, self.rule, self._shown(_LAYER)
        if rule is None or bubble is None:
            return
        tr = view.table.tr_
        tab = _Tab(tr("rulebook.see_rule", title=tr(f"{rule.key}.title")))
        spot = QRectF(bubble.rect.bottomLeft(), tab.size()).translated(8, -3)
        if spot.bottom() > view.canvas.bottom():
            spot.moveBottom(bubble.rect.top() + 3)
        link = Sprite(LINK, tab, kept_inside(spot, view.canvas), bubble.z + 1)
        view.stage.show(_LAYER, [*view.stage.shown(_LAYER), link])
        self.offered.emit(rule.id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.MouseButtonPress or not isinstance(event, QMouseEvent):
            return False
        link, rule = self._shown(LINK), self.rule
        if link is None or rule is None or event.button() != Qt.MouseButton.LeftButton:
            return False
        if not link.contains(event.position() / self._view.stage.scale):
            return False
        self._view.pointer.clear_objection()
        self.followed.emit(rule.id)
        return True
