from functools import cache

import pytest
from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter, QPixmap

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.preferences import HOT_SEAT
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table import pixmaps, stage
from boardgames_qt.views.table.direct_item import DirectItem
from boardgames_qt.views.table.pixmaps import paint_art
from boardgames_qt.views.table.text import cut_texts
from tests.views.driver import Driver


@pytest.fixture(autouse=True)
def no_window_outlives_its_test(qapp):
    """Left to the collector, they pile up, and are destroyed in the middle of another test."""
    yield
    for widget in qapp.topLevelWidgets():
        widget.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def settings(qapp, tmp_path):
    made = Settings(tmp_path, "en")
    made.choose_speed("none")
    return made


@pytest.fixture
def bots(qapp):
    process = BotProcess()
    yield process
    process.stop()


@pytest.fixture
def sit_at(qtbot, settings, bots):
    """Opens a match on a real table, and returns a driver for it."""
    drivers = []  # qtbot holds a view only weakly

    def open_table(match, size=(1366, 768)):
        driver = Driver.open(match, settings, bots, size)
        qtbot.addWidget(driver.view)
        drivers.append(driver)
        return driver

    yield open_table
    drivers.clear()


@pytest.fixture
def window(qtbot, tmp_path):
    """The whole app, in English and with no animation, keeping its files in `tmp_path`."""
    made = Window(tmp_path / "home", "en")
    made.settings.choose_speed("none")
    made.show()
    yield made
    made.close()
    made.deleteLater()


@pytest.fixture
def curtain(settings):
    settings.choose(HOT_SEAT, "curtain")


@pytest.fixture
def painted_nowhere(qapp, monkeypatch):
    """Each art lays out its text as usual, but onto a single pixel."""
    pixel = QPixmap(1, 1)

    @cache
    def paint(art, width, height):
        with QPainter(pixel) as painter:
            art.paint(painter, QRectF(0, 0, width, height))

    def render(art, size, *_):
        paint(art, size.width(), size.height())
        return QPixmap(1, 1)

    monkeypatch.setattr(pixmaps, "render", render)
    cut_texts.clear()


@pytest.fixture(autouse=True)
def direct_items_paint_when_made(monkeypatch):
    """As pixmaps do, so that `cut_texts` is complete without waiting for a repaint."""

    def made_and_painted(art, size, scale, parent):
        speck = QPixmap(1, 1)
        with QPainter(speck) as painter:
            paint_art(painter, art, size, scale)
        return DirectItem(art, size, scale, parent)

    monkeypatch.setattr(stage, "DirectItem", made_and_painted)
