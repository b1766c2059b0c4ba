"""Traces every bundled file to its owner and copies that owner's licence, or stops the build."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from platform import python_version
from typing import NamedTuple

from installers.project import BUILD, PACKAGING, ROOT, TITLE, VERSION, BuildError, emptied

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)([-_]\w+)?(\.(txt|md|rst))?", re.IGNORECASE)
_QT_WHEELS = ("pyside6_essentials", "pyside6_addons", "shiboken6")
_QT_LICENCES = (
    *("LGPL-3.0", "GPL-3.0"),
    # Of code inside Qt:
    *("Apache-2.0", "BSD-3-Clause", "FTL", "ICU", "Libpng", "MIT", "MPL-2.0", "Zlib"),
)


class Owner(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


def _key(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _files_of(wheel: metadata.Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in wheel.files or ()]


def _wheel_owner(wheel: metadata.Distribution) -> Owner:
    if wheel.name.lower().replace("-", "_") in _QT_WHEELS:
        standard = Path(str(wheel.locate_file("spdx/data")))  # installed beside it
        texts = [standard / f"{name}.txt" for name in _QT_LICENCES]
        return Owner("Qt", wheel.version, (PACKAGING / "notices" / "Qt.txt", *texts))
    texts = [path for path in _files_of(wheel) if _LICENCE_FILE.fullmatch(path.name)]
    notice = PACKAGING / "notices" / f"{wheel.name}.txt"
    return Owner(wheel.name, wheel.version, (*texts, *filter(Path.exists, [notice])))


def _conda_packages() -> Iterator[tuple[Owner, list[Path]]]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        owner = Owner(package["name"], package["version"], tuple(filter(Path.is_file, texts)))
        yield owner, [prefix / file for file in package["files"]]


@cache
def _listed_files() -> dict[str, Owner]:
    wheels = [(_wheel_owner(wheel), _files_of(wheel)) for wheel in metadata.distributions()]
    return {
        os.path.normcase(os.path.normpath(file)): owner
        for owner, files in (*_conda_packages(), *wheels)
        for file in files
    }


def _debian_owner(file: Path) -> Owner | None:
    if not shutil.which("dpkg-query"):
        return None

    def ask(*words: str) -> str:
        return subprocess.run(("dpkg-query", *words), capture_output=True, text=True).stdout

    # Packages list a library under /lib or /usr/lib, which are one folder.
    package = ask("--search", f"*{_key(file).removeprefix('/usr')}").partition(": ")[0]
    if not package:
        return None
    name = package.partition(":")[0]
    version = ask("--show", "--showformat=${Version}", package)
    return Owner(name, version, (Path("/usr/share/doc", name, "copyright"),))


def _python() -> Owner:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    texts = (Path(folder, "LICENSE.txt") for folder in folders)
    return Owner("python", python_version(), tuple(filter(Path.exists, texts))[:1])


def owner_of(file: Path) -> Owner | None:
    """None for the project's own files."""
    if listed := _listed_files().get(os.path.normcase(os.path.normpath(file))):
        return listed
    stdlib = Path(sysconfig.get_path("stdlib"))
    if file.name == "base_library.zip" or file.is_relative_to(stdlib):
        return _python()
    if file.is_relative_to(ROOT) and not file.is_relative_to(BUILD):
        return None
    if packaged := _debian_owner(file):
        return packaged
    if Path(_key(file)).is_relative_to(_key(Path(sys.base_prefix))):
        return _python()
    raise BuildError(f"{file} would be bundled, but its licence is unknown.")


def write(sources: Iterable[Path], folder: Path) -> None:
    """A folder of texts for each owner, and a list of them."""
    owners: dict[str, Owner] = {}
    for owner in filter(None, map(owner_of, sources)):
        if owner.name not in owners or not owners[owner.name].texts:
            owners[owner.name] = owner
    emptied(folder)
    lines = [f"{TITLE} {VERSION} holds these works by others. Each has its licence here.", ""]
    for name, version, texts in sorted(owners.values(), key=lambda owner: owner.name.lower()):
        if not texts:
            raise BuildError(f"{name} would be bundled, but comes without a licence text.")
        (folder / name).mkdir()
        for text in texts:
            shutil.copyfile(text, folder / name / text.name)
        lines.append(f"  {name} {version}")
    (folder / "README.txt").write_text("\n".join([*lines, ""]), encoding="utf-8")
