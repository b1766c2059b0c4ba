"""Takes out of a Linux bundle what only the builder's machine has use for."""

from __future__ import annotations

from pathlib import Path

from installers.project import answer, run


def strip(bundle: Path) -> None:
    for library in sorted(bundle.rglob("*")):
        if library.is_symlink() or ".so" not in library.suffixes:
            continue
        headers = answer("readelf", "--section-headers", "--dynamic", "--wide", library)
        # In this order: strip may misread a file that patchelf has changed.
        if ".symtab" in headers:
            run("strip", "--strip-unneeded", "--remove-section=.comment", library)
        if "path: [/" in headers:  # a RUNPATH or RPATH outside the bundle
            run("patchelf", "--remove-rpath", library)
