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

from boardgames_qt.bindings.licences import licence_files
from installers import publisher, qt_sources
from installers.project import (
    BUILD,
    NAME,
    PACKAGING,
    ROOT,
    TITLE,
    VERSION,
    BuildError,
    emptied,
    filled,
)

NOTICES = PACKAGING / "notices"
_QT_WHEELS = ("pyside6_essentials", "pyside6_addons", "shiboken6")
# Where a standard text leaves room for its owner's name.
_UNFILLED = re.compile(r"[<\[{](copyright[ _](holder|owner)s?|owner|fullname)[>\]}]", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


def _key(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _files_of(wheel: metadata.Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in wheel.files or ()]


def _kept_notices(owner: str) -> tuple[Path, ...]:
    """Those that its binaries come without."""
    return tuple(sorted((NOTICES / owner.lower()).glob("*.txt")))


def _wheel_owner(wheel: metadata.Distribution) -> Owner:
    if wheel.name.lower().replace("-", "_") in _QT_WHEELS:
        return Owner("Qt", wheel.version, _kept_notices("Qt"))  # its wheels have none
    return Owner(wheel.name, wheel.version, licence_files(wheel))


def _is_plain_text(path: Path) -> bool:
    """Microsoft's runtime repeats its licence in formats that the app cannot show."""
    return path.is_file() and path.suffix.lower() not in (".docx", ".rtf")


def _conda_packages() -> Iterator[tuple[Owner, list[Path]]]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        owner = Owner(package["name"], package["version"], tuple(filter(_is_plain_text, texts)))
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


def require_real(text: Path, owner: str) -> None:
    content = text.read_text(encoding="utf-8", errors="replace") if text.is_file() else ""
    if not content.strip():
        raise BuildError(f"The notice of {owner} in {text} is blank.")
    if gap := _UNFILLED.search(content):
        raise BuildError(f"The notice of {owner} in {text} is a blank template: {gap[0]}")


def _write_texts(owner: Owner, folder: Path) -> None:
    if not owner.texts:
        raise BuildError(f"{owner.name} would be bundled, but comes without a licence text.")
    folder.mkdir()
    for text in dict.fromkeys((*owner.texts, *_kept_notices(owner.name))):
        require_real(text, owner.name)
        copy = folder / text.name
        if copy.exists():  # a package may have one of that name for each of its parts
            copy = folder / f"{text.parent.name}-{text.name}"
        if text.name == "README.txt" and text.is_relative_to(NOTICES):
            copy.write_text(_introduction(text, owner), encoding="utf-8")
        else:
            shutil.copyfile(text, copy)


def _introduction(template: Path, owner: Owner) -> str:
    return filled(
        template,
        title=TITLE,
        version=owner.version,
        archives="\n".join(f"  {name}" for name in qt_sources.archives()),
        contact=publisher.where_to_ask(),
    )


def write(sources: Iterable[Path], folder: Path) -> None:
    """A folder of texts for each owner, and a list of them."""
    owners = {NAME: Owner(NAME, VERSION, (ROOT / "LICENSE",))}
    for owner in filter(None, map(owner_of, sources)):
        if owner.name not in owners or not owners[owner.name].texts:
            owners[owner.name] = owner
    emptied(folder)
    lines = [f"{TITLE} {VERSION} is made of these works. Each has its licence here.", ""]
    for owner in sorted(owners.values(), key=lambda owner: owner.name.lower()):
        _write_texts(owner, folder / owner.name)
        lines.append(f"  {owner.name} {owner.version}")
    (folder / "README.txt").write_text("\n".join([*lines, ""]), encoding="utf-8")
