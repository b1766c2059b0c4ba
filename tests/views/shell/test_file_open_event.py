import subprocess
import sys

from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import save_match

# In a process of its own, because the tests' QApplication is not the app's.
DOUBLE_CLICK = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from boardgames_qt.views.shell.application import application, run
from boardgames_qt.views.shell.window import Window

def double_click():
    app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
    print(window.game and window.game.session.setup.seed)
    app.quit()

app = application()
window = Window(Path(sys.argv[2]), "en")
QTimer.singleShot(0, double_click)
sys.exit(run(window))
"""


def test_a_save_that_the_system_hands_over_is_opened(tmp_path):
    setup = GAMES["alhambra"].setup((Seat("human"),) * 3, {}, seed=77)
    save = tmp_path / "보드 게임.bgsave"
    save_match(Match(rules_of("alhambra"), setup), save)
    command = [sys.executable, "-c", DOUBLE_CLICK, save, tmp_path / "home"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "77\n"), done.stderr
