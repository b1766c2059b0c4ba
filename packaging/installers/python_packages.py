"""The wheel, and installing from git. Both take the newest Qt that the app allows."""

from __future__ import annotations

import sys
from pathlib import Path

from installers import stage
from installers.project import (
    BUILD,
    DIST,
    NAME,
    ROOT,
    VERSION,
    emptied,
    pip_of,
    require_programs,
    run,
)


def build_wheel() -> Path:
    run(*pip_of(sys.executable), "wheel", "--no-deps", "--wheel-dir", DIST, ROOT)
    return DIST / f"{NAME}-{VERSION}-py3-none-any.whl"


def clone() -> Path:
    """Only what is committed. Not shallow: pip clones with a filter, and git then never ends."""
    require_programs({"git": "git"})
    folder = emptied(BUILD / "git")
    run("git", "clone", "--quiet", ROOT.as_uri(), folder)
    return folder


def _install_and_play(requirement: str | Path) -> None:
    with stage.awkward_folder() as folder:
        programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
        run(sys.executable, "-m", "venv", folder)
        run(*pip_of(programs / "python"), "install", "--no-compile", requirement)
        stage.play(stage.launcher(programs / NAME), with_sound=sys.platform == "linux")


def self_test_wheel(wheel: Path) -> None:
    _install_and_play(wheel)


def self_test_clone(folder: Path) -> None:
    _install_and_play(f"git+{folder.as_uri()}")
