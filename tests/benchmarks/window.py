"""How fast the real window is, and how much memory it takes.

    xvfb-run -s "-noreset -screen 0 1920x1080x24" python -m tests.benchmarks.window [GAME]...

The window fills the screen. Times are its own CPU time, so that other work does not count.
"""

import gc
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.library import Library
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import save_match
from boardgames_qt.views.shell.application import application
from boardgames_qt.views.shell.window import Window
from tests.views.driver import LEFT, Driver, new_match, play_until

# The real entry point, made to quit as soon as its window has been painted.
START_AND_QUIT = """
import os, sys, time
from boardgames_qt.cli.main import main
from boardgames_qt.views.shell import application
def painted():
    (window,) = application.QApplication.topLevelWindows()
    while not window.isExposed():
        time.sleep(0.01)
        application.QApplication.processEvents()
    application.QApplication.processEvents()
    print(time.process_time(), flush=True)
    os._exit(0)
application.QApplication.exec = painted
main(sys.argv[1:])
"""


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def start_seconds(folder, *words):
    """The median of five starts, with compiled modules kept as they are once installed."""
    command = [sys.executable, "-c", START_AND_QUIT, *words]
    env = {**os.environ, "BOARDGAMES_HOME": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    return median(float(subprocess.check_output(command, env=env)) for _ in range(5))


def frame(action, *arguments, clock=time.process_time):
    """Milliseconds for an input and the painting that follows it."""
    started = clock()
    action(*arguments)
    QApplication.processEvents()
    return (clock() - started) * 1000


def late_game(game):
    """The most seats, and the first seat to move with two turns left."""
    seats = ",".join(["human", *["hard"] * (GAMES[game].most_seats - 1)])
    whole = play_until(new_match(game, seats), lambda match: False)
    last_but_one = whole.state.turns[0] - 2
    starts = [n for n, s in enumerate(whole.states()[:-1]) if s.turns[0] == last_but_one]
    return whole.branch(
        next(
            n for n in reversed(starts) if whole.steps[n].seat == 0 and whole.steps[n - 1].seat != 0
        )
    )


def drag_everything(driver):
    """Picks up each piece that can be, and carries it over its places."""
    pick_ups, frames, viewport, hand = [], [], driver.view.viewport(), driver.view.pointer
    for id_ in [sprite.id for sprite in hand.picker.focusable() if sprite.grab]:
        pixel = (driver.point(id_) * driver.view.stage.scale).toPoint()
        QTest.mousePress(viewport, LEFT, pos=pixel)
        took = frame(QTest.mouseMove, viewport, pixel + QPoint(12, 12))
        if hand.carry is not None:
            pick_ups.append(took)
            for target in hand.carry.targets[:8]:
                goal = (target.rect.center() * driver.view.stage.scale).toPoint()
                steps = max((goal - pixel).manhattanLength() // 14, 1)
                path = [pixel + (goal - pixel) * (n / steps) for n in range(1, steps + 1)]
                frames += [frame(QTest.mouseMove, viewport, point) for point in path]
                pixel = goal
        hand.cancel()
        QTest.mouseRelease(viewport, LEFT, pos=QPoint(2, 2))
        QApplication.processEvents()
    return pick_ups, frames


def frames_while_the_computer_plays(driver):
    session, frames = driver.session, []
    while session.decision is not None:
        session.submit(question_for(session.match, "easy").answer())
    session.settings.choose_speed("normal")
    frames_to_go = 30  # once the turn is handed back, which takes more than one to show
    while frames_to_go:
        frames_to_go -= session.decision is not None or session.match.finished
        driver.go_on()
        frames.append(frame(QApplication.processEvents))
        driver.go_on()
        time.sleep(0.016)
    session.settings.choose_speed("none")
    return frames


def measure(game, folder):
    save = folder / f"{game}.bgsave"
    save_match(late_game(game), save)
    print(f"{game}\n  start and open a late save: {start_seconds(folder, str(save)):.2f} s")
    anew = [sys.executable, "-m", __spec__.name]
    for way, flag in (("with Open", "--open"), ("with Continue", "--continue")):
        openings = [float(subprocess.check_output([*anew, flag, save])) for _ in range(5)]
        spread = f"{min(openings):.2f} to {max(openings):.2f}"
        print(f"  opening it {way}: {median(openings):.2f} s ({spread})", flush=True)
    subprocess.run([*anew, "--table", save], check=True)


def open_window(folder):
    application()
    window = Window(folder, "en")
    window.settings.choose_speed("none")
    window.setGeometry(QApplication.primaryScreen().geometry())
    window.show()
    QTest.qWait(200)
    return window


def measure_opening(save, home):
    window = open_window(home)
    idle(1000)  # the player looks at the home screen
    print(frame(window.open_game, save) / 1000)
    window.close()


def measure_continuing(save, home):
    listed = Library(home).unfinished_folder / save.name
    listed.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(save, listed)
    measure_opening(listed, home)


def measure_table(save):
    window = open_window(save.parent)
    window.open_game(save)
    driver = Driver(window.game.view)
    pick_ups, frames = drag_everything(driver)
    for name, times in (("picking up", pick_ups), ("drag frame", frames)):
        middle, most = median(times), sorted(times)[len(times) * 19 // 20]
        print(f"  {name}: median {middle:.1f} ms, 95% within {most:.1f} ms, of {len(times)}")
    idle(5000)
    started = time.process_time()
    idle(3000)
    print(f"  idle: {(time.process_time() - started) * 1000:.1f} ms of CPU in 3 s")
    frames = frames_while_the_computer_plays(driver)
    print(f"  while hard plays: worst frame {max(frames):.0f} ms of {len(frames)}")
    print(f"  memory: {megabytes():.0f} MB")
    window.close()


def idle(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def fifty_games(folder):
    """Each game is played to its end; its table is shown at every 20th move."""
    window, readings = open_window(folder), []
    for number in range(50):
        game = list(GAMES)[number % len(GAMES)]
        window.start_game(new_match(game, "human,human", number).setup)
        session = window.game.session
        while not session.match.finished:
            goal = len(session.match.steps) + 20
            play_until(session.match, lambda match, goal=goal: len(match.steps) >= goal)
            session._record(None)
            session.lift_curtain()
            QApplication.processEvents()
        window.go_home()
        del session
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        readings.append(round(megabytes()))
    print("MB after games 10, 20, 30, 40, 50:", readings[9::10])
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if sys.argv[1:2] == ["--table"]:
            measure_table(Path(sys.argv[2]))
        elif sys.argv[1:2] == ["--open"]:
            measure_opening(Path(sys.argv[2]), Path(temporary))
        elif sys.argv[1:2] == ["--continue"]:
            measure_continuing(Path(sys.argv[2]), Path(temporary))
        elif sys.argv[1:] == ["--fifty-games"]:
            fifty_games(Path(temporary))
        else:
            print(f"start to the home screen: {start_seconds(Path(temporary)):.2f} s")
            for name in sys.argv[1:] or GAMES:
                measure(name, Path(temporary))
