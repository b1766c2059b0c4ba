"""Where the app keeps things, for commands that do not load Qt. The window asks Qt for the same."""

from __future__ import annotations

import os
import sys
from pathlib import Path

APP_NAME = "boardgames"
HOME_VARIABLE = "BOARDGAMES_HOME"


def home_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or _data_folder(sys.platform) / APP_NAME)


def _data_folder(platform: str) -> Path:
    if platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    if platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
