"""The widget that shows a table, scaled to the window, and hands it the mouse and the keys."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from boardgames_qt.views.table import chrome, overlays
from boardgames_qt.views.table.hand import TABLE_LAYER, Hand
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.log_view import LogView
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.table import AnyTable, Button
from boardgames_qt.views.table.theme import FRESH

# A table is laid out for at least this many units: a 1366x768 screen less its title bar.
LEAST_WIDTH, LEAST_HEIGHT = 1366, 720

_ARROWS: dict[int, QPointF | int] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
    Qt.Key.Key_Tab: 1,
    Qt.Key.Key_Backtab: -1,
}
_WHEEL_NOTCH = 120


class TableView(QGraphicsView):
    menu_requested = Signal()
    rules_requested = Signal()
    results_requested = Signal()

    def __init__(self, table: AnyTable, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table = table
        self.stage = Stage(table.session.settings.duration, self)
        self.canvas = QRectF(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.hand = Hand(table, self.stage, lambda: self.canvas)
        self.log = LogView(table)
        self._buttons: list[Button] = []
        self._sprites: list[Sprite] = []
        self._wheel = 0
        self._commands = chrome.Commands(
            self.menu_requested.emit,
            self.rules_requested.emit,
            self.results_requested.emit,
            self.log.toggle_drawer,
        )
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(table.palette.table_edge))
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        table.setParent(self)
        table.outdated.connect(self.arrange)
        self.log.model.rowsInserted.connect(self._show_log)
        self.log.model.modelReset.connect(self._show_log)

    def arrange(self, animate: bool = True) -> None:
        if not self.isVisible():
            return
        table = self.table
        self.hand.empty()
        self._buttons = chrome.prompt_buttons(table, self._commands)
        self._sprites = [
            Sprite("cloth", table.cloth, self.canvas, -1),
            *table.arrange(self._area()),
            *chrome.curtain(table, inset(self.canvas, 0, chrome.BAR_HEIGHT)),
            *chrome.prompt_bar(table, self.canvas.width(), self._buttons, self._commands),
        ]
        offstage = (table.source_of, table.destination_of) if animate else (None, None)
        self.stage.show(TABLE_LAYER, self._sprites, *offstage)
        recent = overlays.lit(self._sprites, table.session.recent_marks(), FRESH)
        for halo in recent:
            halo.delay = 300  # until its piece has arrived
        self.stage.show("recent", recent, *offstage)
        self._show_log()

    def _area(self) -> QRectF:
        return inset(self.canvas, 8, chrome.BAR_HEIGHT + 8)

    def _show_log(self) -> None:
        if self.isVisible():
            lines = list(self.log.sprites(self._area()))
            self.stage.show("log", lines)
            self.hand.table_changed([*self._sprites, *lines])

    def _fit(self) -> None:
        width, height = self.viewport().width(), self.viewport().height()
        scale = max(min(width / LEAST_WIDTH, height / LEAST_HEIGHT), 0.1)
        self.canvas = QRectF(
            0, 0, max(width / scale, LEAST_WIDTH), max(height / scale, LEAST_HEIGHT)
        )
        self.setSceneRect(0, 0, width, height)
        self.stage.rescale(scale, self.devicePixelRatioF())
        self.arrange(animate=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        elif event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.hand.cancel()  # the button's release would never arrive
        elif event.type() == QEvent.Type.Leave:
            self.hand.leave()
        return handled

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab moves among the pieces

    def _point(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() / self.stage.scale

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hand.move(self._point(event))
        self._choose_cursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.press(self._point(event))
        elif event.button() == Qt.MouseButton.RightButton:
            self.hand.turn(1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A second click on the bar would press whichever button has taken the first one's place.
        if self._point(event).y() > chrome.BAR_HEIGHT or self._is_on_a_tool(event):
            self.mousePressEvent(event)

    def _is_on_a_tool(self, event: QMouseEvent) -> bool:
        sprite = self.hand.picker.at(self._point(event))
        return sprite is not None and sprite.id in ("tool:undo", "tool:redo", "tool:log")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.release(self._point(event))
            self._choose_cursor()

    def _choose_cursor(self) -> None:
        pointed, shape = self.hand.pointed, Qt.CursorShape.ArrowCursor
        if self.hand.carry is not None:
            shape = Qt.CursorShape.ClosedHandCursor
        elif pointed is not None and pointed.is_operable:
            shape = (
                Qt.CursorShape.OpenHandCursor if pointed.grab else Qt.CursorShape.PointingHandCursor
            )
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()  # a touchpad sends fractions of a notch
        notches = int(self._wheel / _WHEEL_NOTCH)
        self._wheel -= notches * _WHEEL_NOTCH
        if not notches:
            return
        if self.hand.carry is not None:
            self.hand.turn(-notches)
        elif self.log.rect is not None and self.log.rect.contains(self._point(event)):
            self._scroll_log(2 * notches)
        else:
            self.table.scroll(self._point(event), -notches)

    def _scroll_log(self, lines_back: int) -> None:
        self.log.scroll(lines_back)
        self._show_log()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, session = event.key(), self.table.session
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if control and (key == Qt.Key.Key_Y or (key == Qt.Key.Key_Z and shift)):
            session.redo()
        elif event.matches(QKeySequence.StandardKey.Undo):
            session.undo()
        elif self.table.type_key(event):
            pass
        elif key in _ARROWS:
            self.hand.step(_ARROWS[key])
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroll_log(5 if key == Qt.Key.Key_PageUp else -5)
        elif key == Qt.Key.Key_R:
            self.hand.turn(-1 if shift else 1)
        elif event.isAutoRepeat():
            pass  # a held Enter must not end one turn and lift the next player's curtain
        elif key == Qt.Key.Key_Space:
            self.hand.confirm()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_L:
            self.log.toggle_drawer()

    def _enter(self) -> None:
        primary = next((button.action for button in self._buttons if button.primary), None)
        action = self.table.foremost_action() or primary
        if action is None or self.hand.carry is not None:
            self.hand.confirm()
        else:
            action()

    def _escape(self) -> None:
        if self.hand.carry is not None:
            self.hand.cancel()
        elif self.log.is_drawer_open:
            self.log.toggle_drawer()
        else:
            self.table.escape()
            self.arrange()
