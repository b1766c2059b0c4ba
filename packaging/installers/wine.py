"""A Windows Python on Linux: conda-forge's build and the Windows wheels, run by Wine."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from installers import bundle, stage
from installers.project import BUILD, build_requirements, environment, require_programs, run

_FOLDER = BUILD / "wine"
_PYTHON_VERSION = "3.11"


@cache
def settings() -> dict[str, str]:
    """The environment for `wine`, with a Windows of its own that has no Python."""
    require_programs({"wine": "wine wine64"})
    prefix = _FOLDER / "prefix"
    env = {
        **os.environ,
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, and no entries in the builder's own menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",  # how Wine reads file names
        # Wine hides the host's Qt variables, unless they have this prefix.
        **{f"WINE{name}": value for name, value in stage.qt_platform().items()},
    }
    if not prefix.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        run("wine", "winecfg", "-v", "win10", env=env)
    return env


def path_of(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _windows_python() -> Path:
    require_programs({"micromamba": "micromamba"})
    home = _FOLDER / "python"
    if not (home / "python.exe").exists():
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        create = ("micromamba", "create", "--quiet", "--yes", "--prefix", home)
        run(*create, *source, f"python={_PYTHON_VERSION}")
    # Unlike pip, uv can resolve for another system.
    install = (environment("uv", "uv"), "-m", "uv", "pip", "install", "--quiet")
    system = ("--python-platform", "windows", "--python-version", _PYTHON_VERSION)
    run(*install, *system, "--target", home / "Lib" / "site-packages", *build_requirements())
    return home


def freeze() -> Path:
    env, home = settings(), _windows_python()
    search_path = f"{path_of(home)};{path_of(home / 'Library' / 'bin')}"
    env = {**env, "WINEPATH": search_path}
    return bundle.freeze("wine", home / "python.exe", into=_FOLDER / "frozen", env=env)
