"""Plays the real window through AT-SPI, as a screen reader on Linux does, and prints what it hears.

    python -m tests.benchmarks.screen_reader [GAME] [--lang ko]

It starts a display and a session bus of its own. It needs `xvfb-run`, `dbus-run-session`,
`xdotool`, at-spi2-core, and a system Python with `pyatspi`, which runs `atspi_client.py`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.registry import GAMES

CLIENT = Path(__file__).with_name("atspi_client.py")
OTHER_DESKTOPS = ("DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS", "WAYLAND_DISPLAY")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", nargs="?", choices=GAMES, default="harmonies")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--system-python", default="/usr/bin/python3")
    asked = parser.parse_args()
    tr = Translator(asked.lang)
    words = {
        "new-game": f"{tr(f'core.game.{asked.game}')}: {tr('shell.home.play')}",
        "seed": tr("shell.new.seed"),
        "start": tr("shell.new.start"),
        "available": tr("spoken.available"),
        "places": tr("spoken.part.places"),
        "bar": tr("spoken.part.bar"),
        "thinking": tr("table.thinking"),
        "results": tr("table.results"),
    }
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        settings.choose_speed("none")
        settings.sync()
        environment = {key: text for key, text in os.environ.items() if key not in OTHER_DESKTOPS}
        environment |= {
            "BOARDGAMES_HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "GSETTINGS_BACKEND": "memory",
            "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        desktop = ["xvfb-run", "-a", "-s", "-noreset -screen 0 1366x768x24", "dbus-run-session"]
        client = [asked.system_python, CLIENT, *(f"--{key}={text}" for key, text in words.items())]
        app = [sys.executable, "-m", "boardgames_qt", "--lang", asked.lang]
        return subprocess.run([*desktop, "--", *client, "--", *app], env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
