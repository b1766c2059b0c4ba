#!/usr/bin/env python3
"""Gathers the notices of code inside Qt, Python and msgspec, which their binaries come without.

    python3 packaging/make_notices.py qt|python|msgspec SOURCE...

Each SOURCE is an unpacked source archive. Where two describe the same part, the later one counts.
"""

from __future__ import annotations

import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent / "notices"
_RULE = "=" * 79

# Qt's names for the modules in a bundle. It files Wayland's protocols under the compositor.
_QT_MODULES = (
    *("qtcore", "qtdbus", "qtgui", "qtmultimedia", "qtnetwork", "qtsvg", "qtwidgets"),
    *("qtwaylandcompositor", "qtforpython"),
)
# Parts that only build Qt, or are in plug-ins or for systems that no bundle has.
_QT_PARTS_LEFT_OUT = ("android", "dejayvu", "extra-cmake", "ffmpeg", "kwin", "libjpeg")

Notices = dict[str, str]  # by the name of the part


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip("\n")


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _is_bundled(part: dict[str, Any]) -> bool:
    return (
        part["QDocModule"].lower() in _QT_MODULES
        and "libs" in part.get("QtParts", ["libs"])
        and not part["Id"].startswith(_QT_PARTS_LEFT_OUT)
    )


def _qt_licence(part: dict[str, Any], folder: Path, source: Path) -> str:
    names = _listed(part.get("LicenseFiles") or part.get("LicenseFile") or [])
    # A part with no file of its own is under one of the module's standard texts.
    files = [folder / name for name in names] or [source / "LICENSES" / f"{part['LicenseId']}.txt"]
    return "\n\n".join(map(_read, files))


def _qt_parts(source: Path) -> Iterator[tuple[dict[str, Any], Path]]:
    for file in sorted(source.rglob("qt_attribution.json")):
        content = json.loads(_read(file), strict=False)
        for part in content if isinstance(content, list) else [content]:
            if _is_bundled(part):
                yield part, file.parent


def qt_notices(sources: Sequence[Path]) -> Notices:
    """Parts under the very same text share one copy of it."""
    parts = {}
    for source in sources:
        for part, folder in _qt_parts(source):
            heading = "\n".join([part["Name"], *_listed(part["Copyright"])])
            parts[part["Id"], part["Name"]] = heading, _qt_licence(part, folder, source)
    headings: dict[str, list[str]] = {}
    for heading, licence in sorted(parts.values(), key=lambda pair: pair[0].lower()):
        headings.setdefault(licence, []).append(heading)
    return {"\n\n".join(names): licence for licence, names in headings.items()}


def python_notices(sources: Sequence[Path]) -> Notices:
    notices: Notices = {}
    for source in sources:
        page = _read(source / "Doc" / "license.rst").partition("Incorporated Software\n")[2]
        _, *sections = re.split(r"^(.+)\n-{4,}\n", page, flags=re.MULTILINE)
        notices.update(zip(sections[::2], sections[1::2], strict=True))
    return notices


def msgspec_notices(sources: Sequence[Path]) -> Notices:
    """Each borrowed file opens with a comment that holds its notice."""
    files = (file for source in sources for file in sorted(source.rglob("*.h")))
    comments = {file.name: _read(file).partition("*/")[0] + "*/" for file in files}
    return {name: comment for name, comment in comments.items() if "Copyright" in comment}


_GATHERERS = {"qt": qt_notices, "python": python_notices, "msgspec": msgspec_notices}


def document(notices: Notices, sources: Sequence[Path]) -> str:
    origin = "Gathered from the sources of:\n" + "".join(f"  {one.name}\n" for one in sources)
    sections = (f"{_RULE}\n{name}\n{_RULE}\n\n{text.strip()}\n" for name, text in notices.items())
    return "\n".join([origin, *sections])


def main() -> None:
    parser = ArgumentParser(description="Writes notices/OWNER/third-party.txt.")
    parser.add_argument("owner", choices=_GATHERERS)
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE")
    args = parser.parse_args()
    notices = _GATHERERS[args.owner](args.sources)
    if not notices:
        parser.error(f"These sources hold no notices of {args.owner}.")
    if blank := [name for name, text in notices.items() if not text.strip()]:
        parser.error(f"These have a blank notice: {', '.join(blank)}")
    file = FOLDER / args.owner / "third-party.txt"
    file.write_text(document(notices, args.sources), encoding="utf-8")
    print(f"Wrote {len(notices)} notices to {file}")


if __name__ == "__main__":
    main()
