import pytest

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.settings import Settings
from tests.views.driver import Driver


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

    def open_table(match, size=(1366, 768)):
        driver = Driver.open(match, settings, bots, size)
        qtbot.addWidget(driver.view)
        return driver

    return open_table
