"""The Windows installer, built on Windows or, through Wine, on Linux."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from installers import bundle, wine
from installers.project import (
    DIST,
    NAME,
    PACKAGING,
    SAVE_SUFFIX,
    TITLE,
    VERSION,
    BuildError,
    kilobytes_in,
    require_programs,
    run,
)

_IS_NATIVE = sys.platform == "win32"
_WINE = () if _IS_NATIVE else ("wine",)


def build() -> Path:
    require_programs({"makensis": "nsis"})
    folder = bundle.native() if _IS_NATIVE else wine.freeze()
    installer = DIST / f"{NAME}-{VERSION}-windows-x64.exe"
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "SUFFIX": SAVE_SUFFIX,
        "BUNDLE": folder,
        "KILOBYTES": kilobytes_in(folder),
        "ICON": bundle.icon_of(folder, "ico"),
        "OUTPUT": installer,
        # Windows' NSIS makes only 32-bit installers, and Wine may run only 64-bit ones.
        "TARGET": "x86-unicode" if _IS_NATIVE else "amd64-unicode",
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    script = PACKAGING / "windows" / "installer.nsi"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return installer


def _run_silently(program: Path, option: str, folder: Path) -> None:
    """NSIS takes a folder as the rest of its command line, and refuses one in quotes."""
    if _IS_NATIVE:
        code = subprocess.call(f'"{program}" /S {option}{folder}')
    else:
        words = f"{option}{wine.path_of(folder)}".split(" ")  # or Wine would add quotes
        code = subprocess.call(("wine", program, "/S", *words), env=wine.settings())
    if code != 0:
        raise BuildError(f"{program} ended with code {code}.")


def self_test(installer: Path) -> None:
    env = os.environ if _IS_NATIVE else wine.settings()
    with bundle.awkward_folder() as folder:
        _run_silently(installer, "/D=", folder)
        run(*_WINE, folder / f"{NAME}.exe", "match", "alhambra", "--seats", "easy,easy", env=env)
        bundle.play_every_game(*_WINE, folder / f"{TITLE}.exe", env=env)

        save, uninstaller = folder / f"game{SAVE_SUFFIX}", folder / "uninstall.exe"
        save.touch()
        # With this option it stays in place, so that it can be waited for, but cannot go itself.
        _run_silently(uninstaller, "_?=", folder)
        left = {path.name for path in folder.iterdir()} - {uninstaller.name}
        if left != {save.name}:
            raise BuildError(f"Uninstalling should leave only {save.name}, not {sorted(left)}.")
