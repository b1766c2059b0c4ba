"""The Windows installer, built on Windows or, through Wine, on Linux."""

from __future__ import annotations

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from installers import bundle, stage, wine
from installers.project import (
    AUTHORS,
    COPYRIGHT,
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
_ENGLISH, _UNICODE = 1033, 1200


def build() -> Path:
    require_programs({"makensis": "nsis"})
    folder = bundle.native() if _IS_NATIVE else wine.freeze()
    installer = DIST / f"{NAME}-{VERSION}-windows-x64.exe"
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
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


def version_resource(file_name: str) -> Any:
    """What Explorer and the Task Manager show of a program."""
    # PyInstaller is only in the environment that freezes.
    resources = import_module("PyInstaller.utils.win32.versioninfo")
    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": file_name,
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = [resources.StringStruct(name, value) for name, value in fields.items()]
    table = resources.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)
    language = resources.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return resources.VSVersionInfo(
        ffi=resources.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[resources.StringFileInfo([table]), resources.VarFileInfo([language])],
    )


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
    with stage.awkward_folder() as folder:
        _run_silently(installer, "/D=", folder)
        run(*_WINE, folder / f"{NAME}.exe", "match", "alhambra", "--seats", "easy,easy", env=env)
        launch = stage.launcher(*_WINE, folder / f"{TITLE}.exe", env=env)
        stage.play(launch, with_sound=not _IS_NATIVE)

        save, uninstaller = folder / f"game{SAVE_SUFFIX}", folder / "uninstall.exe"
        save.touch()
        # With this option it stays in place, so that it can be waited for, but cannot go itself.
        _run_silently(uninstaller, "_?=", folder)
        left = {path.name for path in folder.iterdir()} - {uninstaller.name}
        if left != {save.name}:
            raise BuildError(f"Uninstalling should leave only {save.name}, not {sorted(left)}.")
