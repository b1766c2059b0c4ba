"""Opening History and the records with thousands of finished games, in CPU seconds.

python -m tests.benchmarks.history [GAMES...]

Each figure is from a new process, so it includes loading whatever the page needs.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.records.archive import INDEX_NAME
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import encode_match
from boardgames_qt.views.shell.application import application
from boardgames_qt.views.shell.window import Window
from tests.views.shell.finished import NEW_YEAR, finished
from tests.views.shell.pages import press, type_into

NAMES = ("Ana", "민준", "Zoë", "Bo", "서연")
NEWER_KEYS = ("parts", "tie_breaks", "practice", "finished_at", "departures")


def fill(home, count):
    """Copies of a real game of each kind, with other dates, names and totals."""
    saves = [json.loads(encode_match(finished(game, "Ana,Bo,hard"))) for game in GAMES]
    chance = Chance(1)
    (home / "finished").mkdir()
    for number in range(count):
        save = saves[number % len(saves)]
        for seat in range(2):
            save["seats"][seat]["name"] = chance.choice(NAMES)
            save["totals"][seat] = 40 + chance.below(80)
        save["finished_at"] = NEW_YEAR + number * 3600
        text = json.dumps(save, separators=(",", ":"))
        (home / "finished" / f"{save['game']}-{number}.bgsave").write_text(text)


def make_old(home):
    """As the first release wrote them, so that their parts must be worked out."""
    for path in (home / "finished").iterdir():
        save = json.loads(path.read_bytes())
        old = {key: value for key, value in save.items() if key not in NEWER_KEYS}
        path.write_text(json.dumps(old, separators=(",", ":")))


def measure(home, page):
    app = application()
    window = Window(Path(home), "en")
    window.show()
    app.processEvents()
    start = time.process_time()

    def report(stage):
        print(f"  {stage} {time.process_time() - start:.2f}", end="")

    press(window, page)
    window.repaint()
    report("shown")
    longest = 0.0
    while window.page.reader.is_reading:
        before = time.process_time()
        app.processEvents()
        longest = max(longest, time.process_time() - before)
    if longest:
        report(f"longest pause {longest:.2f}  all read")
    if page == "history":
        while window.page.is_drawing:
            QTest.qWait(1)
        report("with every picture")
        for stage, action in (
            ("a search", lambda: type_into(window, "search", "a")),
            ("the next letter", lambda: QTest.keyClicks(window.page.control("search"), "n")),
            ("sorting by winner", lambda: window.page.games.sort(3)),
        ):
            start = time.process_time()
            action()
            report(stage)
    print()
    window.close()


def run(title, home, page):
    print(f"  {title:<22}", end="", flush=True)
    subprocess.run([sys.executable, "-m", __spec__.name, "--measure", home, page], check=True)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.argv[1:2] == ["--measure"]:
        measure(*sys.argv[2:])
    else:
        for count in map(int, sys.argv[1:] or (2000, 20_000)):
            with tempfile.TemporaryDirectory() as home:
                fill(Path(home), count)
                print(f"{count} games")
                run("History, no index", home, "history")
                assert Path(home, INDEX_NAME).exists()
                run("History", home, "history")
                run("Records", home, "records")
                make_old(Path(home))
                run("Old saves, no index", home, "history")
                Path(home, INDEX_NAME).unlink()
                run("The same in Records", home, "records")
