"""The .tar.xz, which runs from wherever it is unpacked."""

from __future__ import annotations

import os
import platform
from pathlib import Path

from installers import bundle
from installers.project import DIST, NAME, VERSION, require_programs, run


def build() -> Path:
    require_programs({"tar": "tar", "xz": "xz-utils"})
    folder = bundle.native()
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    plain = ("--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=go=u,go-w")
    all_cores = {"XZ_OPT": "--threads=0", **os.environ}
    create = ("tar", "--create", "--xz", *plain, "--file", archive)
    run(*create, "--directory", folder.parent, NAME, env=all_cores)
    return archive


def self_test(archive: Path) -> None:
    with bundle.awkward_folder() as folder:
        run("tar", "--extract", "--file", archive, "--directory", folder)
        bundle.self_test(folder / NAME)
