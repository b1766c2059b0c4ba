"""The exact sources of the bundled Qt, which the LGPL wants offered beside the installers."""

from __future__ import annotations

import shutil
import tarfile
from pathlib import Path
from urllib.request import urlopen

from installers.project import DIST, QT_VERSION, BuildError, emptied

SERVER = "https://download.qt.io"
_MODULES = ("qtbase", "qtmultimedia", "qtsvg", "qttranslations", "qtwayland")
_PATIENCE_SECONDS = 60


def archives() -> dict[str, str]:
    """Each archive's name, and its folder on Qt's server."""
    series = QT_VERSION.rpartition(".")[0]
    folders = dict.fromkeys(_MODULES, f"archive/qt/{series}/{QT_VERSION}/submodules")
    folders["pyside-setup"] = f"official_releases/QtForPython/pyside6/PySide6-{QT_VERSION}-src"
    return {f"{name}-everywhere-src-{QT_VERSION}.tar.xz": place for name, place in folders.items()}


def build() -> Path:
    folder = emptied(DIST / f"qt-{QT_VERSION}-sources")
    for name, place in archives().items():
        address = f"{SERVER}/{place}/{name}"
        try:
            with (
                urlopen(address, timeout=_PATIENCE_SECONDS) as response,
                (folder / name).open("wb") as file,
            ):
                shutil.copyfileobj(response, file)
        except OSError as error:
            raise BuildError(f"{address} could not be fetched: {error}") from None
    return folder


def self_test(folder: Path) -> None:
    for name in archives():
        try:
            with tarfile.open(folder / name) as archive:
                archive.getmembers()  # reads to the end
        except (tarfile.TarError, EOFError) as error:
            raise BuildError(f"{folder / name} is damaged: {error}") from None
