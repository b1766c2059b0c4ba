"""The .tar.xz, which runs from wherever it is unpacked."""

from __future__ import annotations

import os
import platform
import shutil
from pathlib import Path

from installers import bundle, desktop, stage
from installers.project import BUILD, DIST, NAME, ROOT, VERSION, emptied, require_programs, run


def lay_out(folder: Path, tree: Path) -> None:
    """The bundle in `folder`, and what goes beside it."""
    shutil.copytree(folder, tree, symlinks=True)
    desktop.lay_out(folder, tree / "share")
    for file in (ROOT / "LICENSE", desktop.FILES / "README.txt", desktop.FILES / "menu-entry.sh"):
        shutil.copy(file, tree)


def build() -> Path:
    require_programs({"tar": "tar", "xz": "xz-utils"})
    parent = emptied(BUILD / "tar")
    lay_out(bundle.native(), parent / NAME)
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    plain = ("--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=go=u,go-w")
    all_cores = {"XZ_OPT": "--threads=0", **os.environ}
    create = ("tar", "--create", "--xz", *plain, "--file", archive)
    run(*create, "--directory", parent, NAME, env=all_cores)
    return archive


def self_test(archive: Path) -> None:
    with stage.awkward_folder() as folder:
        run("tar", "--extract", "--file", archive, "--directory", folder)
        run(folder / NAME / "menu-entry.sh", env={**os.environ, "XDG_DATA_HOME": str(folder)})
        desktop.validate(folder)
        stage.play(stage.launcher(folder / NAME / NAME), with_sound=True)
