"""Where the frozen program starts."""

import multiprocessing
import os
import sys


def supply_missing_streams() -> None:
    """A windowed program on Windows has none, and libraries write to them unasked."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115


def hide_bundled_libraries() -> None:
    """A file manager that the app opens must not load our Qt in place of its own."""
    os.environ.pop("QT_PLUGIN_PATH", None)
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own children set theirs up anew


if __name__ == "__main__":
    supply_missing_streams()
    # A bot's process is this same program. It turns off here, before the arguments are read.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        hide_bundled_libraries()

    from boardgames_qt.cli.main import run

    run()
