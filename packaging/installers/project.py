"""Names, folders and limits that all the installers share, and running the tools that make them."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Mapping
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
TITLE = "Board Games"
SAVE_SUFFIX, SAVE_MIME_TYPE = ".bgsave", "application/x-boardgames-save"

MOST_MEGABYTES = 70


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


def environment(name: str, *packages: str) -> Path:
    """The Python of a virtual environment under build/, made anew when `packages` change."""
    folder = BUILD / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, wanted = folder / "packages.stamp", "\n".join((sys.version, str(folder), *packages))
    if not (stamp.exists() and stamp.read_text(encoding="utf-8") == wanted):
        print(f"Installing Python packages into {folder}", flush=True)
        run(sys.executable, "-m", "venv", "--clear", folder)
        pip = (python, "-m", "pip", "--disable-pip-version-check", "--quiet")
        run(*pip, "install", "--no-compile", *packages)
        stamp.write_text(wanted, encoding="utf-8")
    return python


def build_requirements() -> list[str]:
    lines = (PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return DEPENDENCIES + [line for line in lines if line and not line.startswith("#")]
