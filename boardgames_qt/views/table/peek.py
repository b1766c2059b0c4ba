"""When a face-down hand is turned up, and when it goes down again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Qt, QTimer

from boardgames_qt.views.table.desk_view import DeskView
from boardgames_qt.views.table.face_down import face_down_sprites
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.table import AnyTable

PEEK_KEY = Qt.Key.Key_V
_DWELL_MS = 280  # a mouse that only crosses the hand shows nothing
_LINGER_MS = 220  # to get from one secret place to the next


class Peek(QObject):
    """The key, the mouse or a button turns the cards up. Handling one only keeps them so."""

    def __init__(self, view: DeskView, table: AnyTable) -> None:
        super().__init__(view)
        self._view = view
        self._table = table
        self._session = table.session
        self._pointer = view.pointer
        self._seat = self._session.deciding_seat
        self._is_looking = False
        self._is_key_held = False
        self._is_pointing = False
        self._is_pinned = False  # by a button, until the next move
        self._has_come_from_outside = False
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._dwell.timeout.connect(self._point)
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._stop_pointing)
        view.key_moved.connect(self._follow_key)
        view.interrupted.connect(self._look_away)
        view.input_handled.connect(self._follow_input)
        self._session.changed.connect(self._follow_session)
        table.item_models.turned_over.connect(self._show)

    def sprites(self, table: Sequence[Sprite]) -> Iterator[Sprite]:
        if not self._session.is_face_down:
            return
        text = self._table.tr_("table.peek.how")
        places = {place.tray: place for place in self._table.secret_places()}
        for tray in table:
            if place := places.get(tray.id):
                yield from face_down_sprites(place, tray, text, self._table.palette, self._click)

    def pin(self) -> None:
        self._is_pinned = True
        self._settle()

    def _follow_key(self, key: int, is_down: bool) -> None:
        if key == PEEK_KEY:
            self._is_key_held = is_down
            self._is_pinned = False
            self._settle()
        elif key == Qt.Key.Key_Escape and is_down and not self._is_handling():
            self._let_go()

    def _look_away(self) -> None:
        self._let_go()
        self._settle()

    def _follow_session(self) -> None:
        self._is_pinned = False
        self._has_come_from_outside = False
        self._dwell.stop()
        if self._seat != self._session.deciding_seat or self._session.viewer is None:
            self._is_looking = False
        if self._seat != self._session.deciding_seat:
            self._seat = self._session.deciding_seat
            self._let_go()

    def _follow_input(self) -> None:
        if not self._session.is_watched:
            return
        is_over_cards = self._is_over_cards()
        if is_over_cards:
            self._linger.stop()
        elif self._is_pointing and not self._linger.isActive():
            self._linger.start()
        if not is_over_cards or self._pointer.carry is not None:
            self._dwell.stop()
            self._has_come_from_outside = self._pointer.carry is None
        elif self._has_come_from_outside:
            self._has_come_from_outside = False
            self._dwell.start()
        self._settle()

    def _is_over_cards(self) -> bool:
        picker = self._pointer.picker
        point = self._pointer.mouse
        if point is None:
            return False
        top = picker.at(point)
        if top is not None and top.z >= Z_PANEL:
            return False
        trays = (picker.get(place.tray) for place in self._table.secret_places())
        return any(tray and not tray.is_operable and tray.contains(point) for tray in trays)

    def _is_handling(self) -> bool:
        return self._pointer.carry is not None or self._table.is_picking_secrets()

    def _click(self) -> None:
        if self._pointer.by_keyboard:
            self.pin()
        else:
            self._point()

    def _point(self) -> None:
        self._is_pointing = True
        self._settle()

    def _stop_pointing(self) -> None:
        if self._pointer.carry is not None or self._pointer.is_objecting:
            self._linger.start()  # a refusal of a card goes down with the hand, once it is read
        else:
            self._is_pointing = False
            self._settle()

    def _let_go(self) -> None:
        self._is_key_held = False
        self._is_pointing = False
        self._is_pinned = False
        self._dwell.stop()

    def _settle(self) -> None:
        if self._pointer.carry is not None:
            return  # a new arrangement would knock the piece out of the hand
        is_asked_for = self._is_key_held or self._is_pointing or self._is_pinned
        if is_asked_for and self._session.is_face_down:
            self._is_looking = True
            self._session.lift_curtain()
        elif self._is_looking and not is_asked_for and not self._is_handling():
            self._is_looking = False
            self._session.turn_face_down()

    def _show(self) -> None:
        self._pointer.clear_objection()
        self._view.arrange(animate=False)  # no face may linger, fading
