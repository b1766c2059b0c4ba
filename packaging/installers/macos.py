"""The macOS disk image."""

from __future__ import annotations

import platform
from pathlib import Path

from installers import bundle, stage
from installers.project import (
    BUILD,
    COPYRIGHT,
    DIST,
    NAME,
    SAVE_MIME_TYPE,
    SAVE_SUFFIX,
    TITLE,
    VERSION,
    emptied,
    run,
)

IDENTIFIER = f"app.{NAME}"
_APP, _SAVE_TYPE = f"{TITLE}.app", f"{IDENTIFIER}.save"

INFO_PLIST = {
    "CFBundleName": TITLE,
    "CFBundleDisplayName": TITLE,
    "CFBundleLocalizations": ["en", "ko"],  # or the system's dialogs stay in English
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": "12.0",
    "NSHumanReadableCopyright": COPYRIGHT,
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Saved game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_TYPE,
            "UTTypeDescription": "Saved game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {
                "public.filename-extension": [SAVE_SUFFIX.lstrip(".")],
                "public.mime-type": [SAVE_MIME_TYPE],
            },
        }
    ],
}


def build() -> Path:
    volume = emptied(BUILD / "dmg")
    run("ditto", bundle.native().with_name(_APP), volume / _APP)  # keeps links and signatures
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    lzma = ("-format", "ULMO", "-fs", "HFS+")
    run("hdiutil", "create", "-ov", "-volname", TITLE, "-srcfolder", volume, *lzma, image)
    return image


def self_test(image: Path) -> None:
    with stage.awkward_folder() as folder:
        volume = folder / "volume"
        run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
        try:
            run("ditto", volume / _APP, folder / _APP)
        finally:
            run("hdiutil", "detach", "-force", volume)
        stage.play(stage.launcher(folder / _APP / "Contents" / "MacOS" / NAME))
