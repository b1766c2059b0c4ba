from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from boardgames_qt.models.saves import save_match
from tests.views.driver import Driver


def press(window, id_):
    """Clicks the page's button whose id is, or starts with, `id_`."""
    QApplication.processEvents()
    buttons = [b for b in window.page.findChildren(QPushButton) if b.isVisible()]
    QTest.mouseClick(next(b for b in buttons if b.property("id").startswith(id_)), Qt.LeftButton)


def words_on(window):
    QApplication.processEvents()
    return [label.text() for label in window.page.findChildren(QLabel) if label.isVisible()]


def sit_down(window, match):
    """Opens the match from a file, as a player would."""
    path = window.folder.parent / "game.bgsave"
    save_match(match, path)
    window.open_game(path)
    return Driver(window.game.view)


def play_some(window, moves=3):
    session = window.game.session
    for _ in range(moves):
        session.lift_curtain()
        assert session.submit(session.decision.moves[0]) is None


def type_into(window, id_, text):
    """Replaces what the field holds."""
    field = window.page.control(id_)
    field.selectAll()
    QTest.keyClicks(field, text)
    if popup := QApplication.activePopupWidget():
        popup.close()


def click_row(view, text):
    QApplication.processEvents()
    model = view.model()
    (index,) = model.match(model.index(0, 0), Qt.DisplayRole, text, 1, Qt.MatchExactly)
    spot = view.visualRect(index).center()
    QTest.mouseMove(view.viewport(), spot)
    QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=spot)
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)


def pick(window, id_, text):
    """Opens a drop-down list and clicks one of its lines."""
    QApplication.processEvents()
    box = window.page.control(id_)
    box.showPopup()
    click_row(box.view(), text)
