"""What can be built, and build.py's command line."""

from __future__ import annotations

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from installers import bundle, debian, linux, macos, python_packages, qt_sources, windows
from installers.project import DIST, BuildError, require_small


class Target(NamedTuple):
    systems: tuple[str, ...]  # values of sys.platform that can build it
    build: Callable[[], Path]
    self_test: Callable[[Path], None]


_ANY_SYSTEM = ("linux", "win32", "darwin")
TARGETS = {
    "bundle": Target(_ANY_SYSTEM, bundle.native, bundle.self_test),
    "deb": Target(("linux",), debian.build, debian.self_test),
    "tar": Target(("linux",), linux.build, linux.self_test),
    "windows": Target(("win32", "linux"), windows.build, windows.self_test),
    "dmg": Target(("darwin",), macos.build, macos.self_test),
    "wheel": Target(_ANY_SYSTEM, python_packages.build_wheel, python_packages.self_test_wheel),
    "git": Target(_ANY_SYSTEM, python_packages.clone, python_packages.self_test_clone),
    "qt-sources": Target(_ANY_SYSTEM, qt_sources.build, qt_sources.self_test),
}


def build(names: Sequence[str], self_test: bool) -> None:
    for name in names:
        if sys.platform not in TARGETS[name].systems:
            raise BuildError(f"{name} is built on {' or '.join(TARGETS[name].systems)}.")
    DIST.mkdir(exist_ok=True)
    for name in names:
        made = TARGETS[name].build()
        print(f"Built {made}", flush=True)
        if made.is_file():
            print(f"Size: {require_small(made):.1f} MB", flush=True)
        if self_test:
            TARGETS[name].self_test(made)
            print(f"{made.name} passed its self-test.", flush=True)


def main(words: Sequence[str]) -> None:
    parser = ArgumentParser(description="Builds installers into dist/; see docs/packaging.md.")
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    parser.add_argument(
        "--self-test", action="store_true", help="install each, and play every game from it"
    )
    args = parser.parse_args(words)
    try:
        build(args.targets, args.self_test)
    except BuildError as error:
        sys.exit(str(error))
