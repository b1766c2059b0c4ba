"""The .deb, and its self-test in a system that has nothing else."""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from installers import bundle
from installers.project import (
    BUILD,
    DESCRIPTION,
    DIST,
    NAME,
    PACKAGING,
    ROOT,
    VERSION,
    BuildError,
    emptied,
    kilobytes_in,
    require_programs,
    run,
)

_HOME = f"usr/lib/{NAME}"


def lay_out(folder: Path, tree: Path) -> None:
    """Put the bundle and the desktop's files under `tree`, as they will lie under /."""
    shutil.copytree(folder, tree / _HOME, symlinks=True)
    copies = {
        f"applications/{NAME}.desktop": PACKAGING / "linux" / f"{NAME}.desktop",
        f"mime/packages/{NAME}.xml": PACKAGING / "linux" / f"{NAME}.xml",
        f"icons/hicolor/scalable/apps/{NAME}.svg": ROOT / "assets" / "icon.svg",
        f"icons/hicolor/256x256/apps/{NAME}.png": bundle.icon_of(folder, "png"),
        f"doc/{NAME}/copyright": PACKAGING / "linux" / "copyright",
    }
    for place, source in copies.items():
        (tree / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / "usr/share" / place)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    for path in (tree, *tree.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / _HOME / NAME else 0o644)


def _files(tree: Path) -> list[Path]:
    return sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())


def _answer(*command: str | Path, cwd: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise BuildError(done.stderr)
    return done.stdout.strip()


def _dependencies(tree: Path) -> str:
    """The packages of the libraries that the bundle links and does not carry."""
    (tree.parent / "control").touch()  # dpkg-shlibdeps insists on a debian/control
    linked = [tree / _HOME / NAME, *(path for path in _files(tree) if ".so" in path.suffixes)]
    inside = tree / _HOME / "_internal"
    carried = (f"-x{owner.name}" for owner in (inside / "licences").iterdir())
    found = _answer("dpkg-shlibdeps", "-O", f"-l{inside}", *carried, *linked, cwd=tree.parents[1])
    return found.removeprefix("shlibs:Depends=")


def build() -> Path:
    require_programs({"dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"})
    tree = emptied(BUILD / "deb") / "debian" / NAME
    lay_out(bundle.native(), tree)
    sums = "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n"
        for path in _files(tree)
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN").chmod(0o755)
    architecture = _answer("dpkg", "--print-architecture")
    control = (PACKAGING / "linux" / "control").read_text(encoding="utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        kilobytes=kilobytes_in(tree),
        dependencies=_dependencies(tree),
        description=DESCRIPTION,
    )
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    (tree / "DEBIAN" / "md5sums").write_text(sums, encoding="utf-8")
    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def self_test(package: Path) -> None:
    if os.getuid() != 0:
        raise BuildError("The .deb's self-test makes a chroot, so it must be run as root.")
    require_programs({"debootstrap": "debootstrap", "unshare": "util-linux"})
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    downloads = BUILD / "debootstrap"
    downloads.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        system = Path(folder)
        system.chmod(0o755)
        run("debootstrap", "--variant=minbase", f"--cache-dir={downloads}", release, system)
        shutil.copyfile(package, system / "package.deb")
        # Its mounts are private to it, and so are gone before the folder is deleted.
        script = PACKAGING / "linux" / "clean-system-test.sh"
        run("unshare", "--mount", "sh", script, system, env={**os.environ, **bundle.qt_platform()})
