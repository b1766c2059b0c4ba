"""The widget that shows a desk, scaled to the window, and hands it the mouse and the keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QInputDevice,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.access.desk_reader import DeskReader
from boardgames_qt.views.table.bar import BAR_HEIGHT, Bar, bar_sprites
from boardgames_qt.views.table.desk import Desk
from boardgames_qt.views.table.finger import Finger
from boardgames_qt.views.table.latin_keys import in_latin
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.pointer import TABLE_LAYER, Pointer
from boardgames_qt.views.table.scaling import LEAST_HEIGHT, LEAST_WIDTH, scale_for
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.stage import Stage

_ARROWS: dict[int, QPointF | int] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
    Qt.Key.Key_Tab: 1,
    Qt.Key.Key_Backtab: -1,
}
_JUMP_KEYS = (Qt.Key.Key_B, Qt.Key.Key_F6)
_WHEEL_NOTCH = 120


class DeskView(QGraphicsView):
    """Subclasses supply the bar, whose tools named `undo` and `redo` get the usual keys."""

    foot_height = 0  # units kept free below the desk
    input_handled = Signal()  # the mouse or a key has done all that it does
    key_moved = Signal(int, bool)  # the key, and whether it is now down
    interrupted = Signal()  # whatever is held down, its release will not arrive

    def __init__(
        self, desk: Desk, duration: Callable[[int], int], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.desk = desk
        self.stage = Stage(duration, self)
        self.canvas = QRectF(0, 0, LEAST_WIDTH, LEAST_HEIGHT)
        self.pointer = Pointer(desk, self.stage, lambda: self.canvas)
        self._finger = Finger(self.pointer, self.stage, lambda: self.canvas)
        self.reader: DeskReader | None = None  # until a screen reader listens
        self._bar = Bar("")
        self._sprites: list[Sprite] = []
        self._wheel = 0
        self._is_arranging = False
        self._is_outdated = False
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # the cloth covers it
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.viewport().setMouseTracking(True)
        desk.setParent(self)
        desk.outdated.connect(self.arrange)

    @property
    def hand(self) -> Pointer:
        """The pointer, by its released name."""
        return self.pointer

    def bar(self) -> Bar:
        raise NotImplementedError

    def interface_size(self) -> str:
        return "largest"

    def contents(self) -> Iterable[Sprite]:
        return self.desk.arrange(self._area())

    def arranged(self, animate: bool) -> None:
        """Show any further layers, and tell the pointer all that it can point at."""
        self.pointer.table_changed(self._sprites)

    def arrange(self, animate: bool = True) -> None:
        if not self.isVisible():
            return
        if self._is_arranging:  # as when an input method ends its syllable, which is searched for
            self._is_outdated = True
            return
        self._is_arranging = True
        self._is_outdated = False
        try:
            self._show_desk(animate)
        finally:
            self._is_arranging = False
        if self._is_outdated:
            self.arrange(animate)

    def _show_desk(self, animate: bool) -> None:
        desk = self.desk
        self.pointer.empty()
        self._sprites = [Sprite("cloth", desk.cloth, self.canvas, -1), *self.contents()]
        self._bar = self.bar()
        self._sprites += bar_sprites(
            self._bar, desk.palette, self.canvas.width(), desk.tr_("spoken.part.bar")
        )
        offstage = (desk.source_of, desk.destination_of) if animate else (None, None)
        self.stage.show(TABLE_LAYER, self._sprites, *offstage)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, desk.takes_text())
        self.arranged(animate)
        self.stage.draw_ahead(desk.foreseen())
        self._wake_reader()

    def make_reader(self) -> DeskReader:
        return DeskReader(self, self.desk, self.stage, self.pointer)

    def _wake_reader(self) -> None:
        """Qt does not tell Python when a screen reader starts, so this asks now and then."""
        if self.reader is not None:
            self.reader.wake()
        elif screen_reader.is_listening():
            self.reader = self.make_reader()

    def _area(self) -> QRectF:
        return inset(self.canvas, 8, BAR_HEIGHT + 8, self.foot_height + 8)

    def _fit(self) -> None:
        width, height = self.viewport().width(), self.viewport().height()
        least_height = LEAST_HEIGHT + self.foot_height
        scale = scale_for(QSizeF(width, height), self.interface_size(), self.foot_height)
        self.canvas = QRectF(
            0, 0, max(width / scale, LEAST_WIDTH), max(height / scale, least_height)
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
            self.pointer.cancel()
            self.interrupted.emit()
        elif event.type() in (QEvent.Type.FocusIn, QEvent.Type.KeyRelease):
            self._wake_reader()
        elif event.type() == QEvent.Type.Leave:
            self.pointer.leave()
            self.input_handled.emit()
        return handled

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab moves among the pieces

    def _point(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return event.position() / self.stage.scale

    def _handler_of(self, event: QMouseEvent) -> Pointer | Finger:
        is_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        return self._finger if is_touch else self.pointer

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._handler_of(event).move(self._point(event))
        self._choose_cursor()
        self.input_handled.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._handler_of(event).press(self._point(event))
        elif event.button() == Qt.MouseButton.RightButton:
            self.pointer.turn(1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A second click on the bar would press whichever button has taken the first one's place.
        if self._point(event).y() > BAR_HEIGHT or self._is_on_a_tool(event):
            self.mousePressEvent(event)

    def _is_on_a_tool(self, event: QMouseEvent) -> bool:
        sprite = self.pointer.picker.at(self._point(event))
        return sprite is not None and sprite.id in ("tool:undo", "tool:redo", "tool:log")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._handler_of(event).release(self._point(event))
            self._choose_cursor()
            self.input_handled.emit()

    def _choose_cursor(self) -> None:
        pointed, shape = self.pointer.pointed, Qt.CursorShape.ArrowCursor
        if self.pointer.carry is not None:
            shape = Qt.CursorShape.ClosedHandCursor
        elif pointed is not None and pointed.is_operable:
            shape = (
                Qt.CursorShape.OpenHandCursor if pointed.grab else Qt.CursorShape.PointingHandCursor
            )
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.pointer.carry is not None and event.phase() == Qt.ScrollPhase.ScrollMomentum:
            return  # the fingers have left the touchpad
        self._wheel += event.angleDelta().y()  # a touchpad sends fractions of a notch
        notches = int(self._wheel / _WHEEL_NOTCH)
        self._wheel -= notches * _WHEEL_NOTCH
        if notches and self.pointer.carry is not None:
            self.pointer.turn(-notches)
        elif notches:
            self.scroll_at(self._point(event), -notches)

    def scroll_at(self, point: QPointF, notches: int) -> None:
        self.desk.scroll(point, notches)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.key_moved.emit(in_latin(event).key(), False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event = in_latin(event)
        key = event.key()
        if not event.isAutoRepeat():
            self.key_moved.emit(key, True)
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if control and (key == Qt.Key.Key_Y or (key == Qt.Key.Key_Z and shift)):
            self.use_tool("redo")
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.use_tool("undo")
        elif self.desk.type_key(event) or self.take_key(event) or self._read_on(event):
            pass
        elif key in _ARROWS:
            self.pointer.step(_ARROWS[key])
        elif key in _JUMP_KEYS:
            self.pointer.jump(-1 if shift else 1)
        elif key == Qt.Key.Key_R:
            self.pointer.turn(-1 if shift else 1)
        elif event.isAutoRepeat():
            pass  # a held Enter must not press one button after another
        elif key == Qt.Key.Key_Space:
            self.pointer.confirm()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key == Qt.Key.Key_Escape and self.pointer.carry is not None:
            self.pointer.cancel()
        elif key == Qt.Key.Key_Escape:
            self.escape()
        self.input_handled.emit()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        # QGraphicsView would ask the scene's focus item, and there is none.
        if query == Qt.InputMethodQuery.ImEnabled:
            return self.desk.takes_text()
        return QWidget.inputMethodQuery(self, query)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.desk.type_text(event.commitString(), event.preeditString())

    def take_key(self, event: QKeyEvent) -> bool:
        return False

    def _read_on(self, event: QKeyEvent) -> bool:
        return self.reader is not None and self.reader.take_key(event)

    def use_tool(self, name: str) -> None:
        for tool in self._bar.tools:
            if tool.name == name and tool.action is not None:
                tool.action()

    def primary_action(self) -> Callable[[], object] | None:
        primary = next((button.action for button in self._bar.buttons if button.primary), None)
        return self.desk.foremost_action() or primary

    def _enter(self) -> None:
        action = self.primary_action()
        if action is None or self.pointer.carry is not None:
            self.pointer.confirm()
        else:
            action()

    def escape(self) -> None:
        self.desk.escape()
        self.arrange()
