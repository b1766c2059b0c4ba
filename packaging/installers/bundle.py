"""The frozen program: one folder, which every installer wraps."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from run import ANY_WINDOW, SOUND, X11_WINDOW, install_system_libraries

from installers import stage, stripping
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
        require_programs({"objdump": "binutils", "patchelf": "patchelf"})
    folder = freeze(environment("tools", *build_requirements()), into=BUILD / "frozen")
    if sys.platform == "linux":
        stripping.strip(folder)
    return folder


def icon_of(bundle: Path, suffix: str) -> Path:
    return bundle.parent / "work" / "icons" / f"icon.{suffix}"


def self_test(bundle: Path) -> None:
    stage.play(stage.launcher(bundle / NAME))
