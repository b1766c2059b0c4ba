"""Names, folders and limits that all the installers share, and running the tools that make them."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from datetime import datetime, timezone
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

import tomllib

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NAME: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]
DESCRIPTION: str = _PROJECT["description"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
AUTHORS: str = _PROJECT["authors"][0]["name"]
COPYRIGHT = f"© {AUTHORS}, under the MIT licence"
TITLE = "Board Games"
SAVE_SUFFIX, SAVE_MIME_TYPE = ".bgsave", "application/x-boardgames-save"

MOST_MEGABYTES = 70
# The oldest Qt that the app supports runs on the most systems, Wine 8 among them.
# With another, write notices/qt anew, as notices/README.md says.
QT_VERSION = "6.9.3"


class BuildError(Exception):
    """Its text is all that whoever builds needs to read."""


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> None:
    # Python under Wine cannot start with a file as its output, so that goes through a pipe.
    output = PIPE if command[0] == "wine" else None
    with Popen(command, env=env, cwd=cwd, stdin=DEVNULL, stdout=output, stderr=STDOUT) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode != 0:
        words = " ".join(map(str, command))
        raise BuildError(f"This ended with code {process.returncode}: {words}")


def answer(*command: str | Path, cwd: Path = ROOT) -> str:
    env = {**os.environ, "LC_ALL": "C"}  # it is read by a program
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise BuildError(done.stderr)
    return done.stdout.strip()


def filled(template: Path, **values: object) -> str:
    return template.read_text(encoding="utf-8").format(**values)


def release_date() -> datetime:
    seconds = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    return datetime.fromtimestamp(seconds, timezone.utc)


def require_programs(packages: Mapping[str, str]) -> None:
    """`packages` maps each program to the package that holds it."""
    missing = {name: package for name, package in packages.items() if not shutil.which(name)}
    if missing:
        names, wanted = ", ".join(missing), " ".join(dict.fromkeys(missing.values()))
        raise BuildError(f"This build needs {names}. Install: {wanted}")


def require_small(installer: Path) -> float:
    """Returns its size in megabytes."""
    megabytes = installer.stat().st_size / 1e6
    if megabytes > MOST_MEGABYTES:
        raise BuildError(f"{installer} has {megabytes:.1f} MB; the limit is {MOST_MEGABYTES} MB.")
    return megabytes


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def kilobytes_in(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024


def pip_of(python: str | Path) -> tuple[str | Path, ...]:
    return python, "-m", "pip", "--disable-pip-version-check", "--quiet"


def environment(name: str, *packages: str) -> Path:
    """The Python of a virtual environment under build/, made anew when `packages` change."""
    folder = BUILD / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, wanted = folder / "packages.stamp", "\n".join((sys.version, str(folder), *packages))
    if not (stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Installing Python packages into {folder}", flush=True)
        run(sys.executable, "-m", "venv", "--clear", folder)
        run(*pip_of(python), "install", "--no-compile", *packages)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def build_requirements() -> list[str]:
    qt = (f"PySide6-{part}=={QT_VERSION}" for part in ("Essentials", "Addons"))
    return [*DEPENDENCIES, *qt, "pyinstaller>=6.22,<7"]
