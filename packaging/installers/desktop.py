"""What a Linux desktop needs to show the app: its menu entry, icons, file type and description."""

from __future__ import annotations

import shutil
from pathlib import Path
from xml.sax.saxutils import escape

from installers import bundle, publisher
from installers.project import (
    AUTHORS,
    NAME,
    PACKAGING,
    ROOT,
    VERSION,
    filled,
    release_date,
    require_programs,
    run,
)

FILES = PACKAGING / "linux"
_IDENTIFIER = f"app.{NAME}.BoardGames"
_MENU_ENTRY = f"applications/{NAME}.desktop"
_METAINFO = f"metainfo/{_IDENTIFIER}.metainfo.xml"


def _metainfo() -> str:
    homepage = publisher.homepage()
    return filled(
        FILES / "metainfo.xml",
        identifier=_IDENTIFIER,
        authors=AUTHORS,
        homepage=f'<url type="homepage">{escape(homepage)}</url>' if homepage else "",
        version=VERSION,
        date=release_date().date(),
    )


def lay_out(folder: Path, share: Path) -> None:
    """For the bundle in `folder`."""
    copies = {
        _MENU_ENTRY: FILES / f"{NAME}.desktop",
        f"mime/packages/{NAME}.xml": FILES / f"{NAME}.xml",
        f"icons/hicolor/scalable/apps/{NAME}.svg": ROOT / "assets" / "icon.svg",
        f"icons/hicolor/256x256/apps/{NAME}.png": bundle.icon_of(folder, "png"),
    }
    for place in (*copies, _METAINFO):
        (share / place).parent.mkdir(parents=True, exist_ok=True)
    for place, source in copies.items():
        shutil.copyfile(source, share / place)
    (share / _METAINFO).write_text(_metainfo(), encoding="utf-8")


def validate(share: Path) -> None:
    require_programs({"appstreamcli": "appstream", "desktop-file-validate": "desktop-file-utils"})
    run("desktop-file-validate", share / _MENU_ENTRY)
    run("appstreamcli", "validate", "--no-net", share / _METAINFO)
