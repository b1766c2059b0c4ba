"""The frozen program: one folder, which every installer wraps."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from run import ANY_WINDOW, SOUND, X11_WINDOW, install_system_libraries

from installers.project import (
    BUILD,
    NAME,
    PACKAGING,
    ROOT,
    build_requirements,
    emptied,
    environment,
    require_programs,
    run,
)

# Qt's plug-ins link these too. PyInstaller and dpkg-shlibdeps must be able to find them.
_MORE_LIBRARIES = [
    ("libwayland-client.so.0", "libwayland-client0", "wayland"),
    ("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
]
AWKWARD_NAME = "보드 게임"


def freeze(*python: str | Path, into: Path, env: Mapping[str, str] | None = None) -> Path:
    # Relative paths mean the same to Wine.
    work, dist, spec = (
        path.relative_to(ROOT)
        for path in (emptied(into) / "work", into, PACKAGING / f"{NAME}.spec")
    )
    print(f"Freezing the app into {into}", flush=True)
    places = ("--workpath", work, "--distpath", dist)
    run(*python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, spec, env=env)
    return into / NAME


@cache
def native() -> Path:
    if sys.platform == "linux":
        install_system_libraries(ANY_WINDOW + X11_WINDOW + SOUND + _MORE_LIBRARIES)
        require_programs({"objdump": "binutils"})
    return freeze(environment("tools", *build_requirements()), into=BUILD / "frozen")


def icon_of(bundle: Path, suffix: str) -> Path:
    return bundle.parent / "work" / "icons" / f"icon.{suffix}"


@contextmanager
def awkward_folder() -> Iterator[Path]:
    """An empty folder outside the checkout, with Korean letters and a space in its name."""
    with tempfile.TemporaryDirectory() as parent:
        yield emptied(Path(parent, AWKWARD_NAME))


def qt_platform() -> dict[str, str]:
    """A self-test opens a real window wherever there is a screen."""
    has_screen = sys.platform != "linux" or os.environ.get("DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("" if has_screen else "offscreen")
    return {"QT_QPA_PLATFORM": chosen} if chosen else {}


def play_every_game(*program: str | Path, env: Mapping[str, str] | None = None) -> None:
    with awkward_folder() as folder:
        settings = {**(env or os.environ), **qt_platform()}
        run(*program, "self-test", env=settings, cwd=folder)


def self_test(bundle: Path) -> None:
    play_every_game(bundle / NAME)
