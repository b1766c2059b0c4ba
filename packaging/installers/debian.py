"""The .deb, and its self-test in a system that has nothing else."""

from __future__ import annotations

import gzip
import hashlib
import os
import platform
import shutil
import tempfile
from email.utils import format_datetime
from pathlib import Path

from installers import bundle, desktop, publisher, stage
from installers.project import (
    AUTHORS,
    BUILD,
    DESCRIPTION,
    DIST,
    NAME,
    PACKAGING,
    ROOT,
    TITLE,
    VERSION,
    BuildError,
    answer,
    emptied,
    filled,
    kilobytes_in,
    release_date,
    require_programs,
    run,
)

_HOME = f"usr/lib/{NAME}"
_TREE = BUILD / "deb" / "debian" / NAME
# dpkg asks for the builder's own versions of these. Only Qt links them, and it was built elsewhere.
_OLDER_WILL_DO = {"libzstd1": "libzstd1 (>= 1.4.8)", "libx11-xcb1": "libx11-xcb1"}


def _documents() -> dict[str, bytes]:
    """By their places under /usr/share."""
    notice = filled(
        desktop.FILES / "copyright",
        introduction=filled(
            PACKAGING / "notices" / NAME / "README.txt", title=TITLE, version=VERSION
        ),
        licence=(ROOT / "LICENSE").read_text(encoding="utf-8"),
    )
    changelog = filled(
        desktop.FILES / "changelog",
        version=VERSION,
        maintainer=publisher.contact() or f"{AUTHORS} <>",  # the format wants the brackets
        date=format_datetime(release_date()),
    )
    overrides = (desktop.FILES / "lintian-overrides").read_bytes()
    if publisher.contact() is None:
        overrides += (desktop.FILES / "lintian-overrides-unpublished").read_bytes()
    return {
        f"doc/{NAME}/copyright": notice.encode(),
        f"doc/{NAME}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        f"lintian/overrides/{NAME}": overrides,
    }


def lay_out(folder: Path, tree: Path) -> None:
    """Put the bundle and the desktop's files under `tree`, as they will lie under /."""
    shutil.copytree(folder, tree / _HOME, symlinks=True)
    desktop.lay_out(folder, tree / "usr/share")
    for place, content in _documents().items():
        (tree / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        (tree / "usr/share" / place).write_bytes(content)
    for programs in ("usr/bin", "usr/games"):
        (tree / programs).mkdir()
        (tree / programs / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    for path in (tree, *tree.rglob("*")):  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / _HOME / NAME else 0o644)


def _files(tree: Path) -> list[Path]:
    return sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())


def _dependencies(tree: Path) -> str:
    """The packages of the libraries that the bundle links and does not carry."""
    (tree.parent / "control").touch()  # dpkg-shlibdeps insists on a debian/control
    linked = [tree / _HOME / NAME, *(path for path in _files(tree) if ".so" in path.suffixes)]
    inside = tree / _HOME / "_internal"
    carried = (f"-x{owner.name}" for owner in (inside / "licences").iterdir())
    found = answer("dpkg-shlibdeps", "-O", f"-l{inside}", *carried, *linked, cwd=tree.parents[1])
    return loosened(found.removeprefix("shlibs:Depends="))


def loosened(dependencies: str) -> str:
    entries = dependencies.split(", ")
    return ", ".join(_OLDER_WILL_DO.get(entry.split()[0], entry) for entry in entries)


def build() -> Path:
    require_programs({"dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"})
    tree = emptied(_TREE)
    lay_out(bundle.native(), tree)
    sums = "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n"
        for path in _files(tree)
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN").chmod(0o755)
    architecture = answer("dpkg", "--print-architecture")
    control = filled(
        desktop.FILES / "control",
        maintainer=publisher.maintainer(),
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


def _play_in_a_clean_system(package: Path) -> None:
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    downloads = BUILD / "debootstrap"
    downloads.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        system = Path(folder)
        system.chmod(0o755)
        print(f"Making a minimal {release} system", flush=True)
        answer("debootstrap", "--variant=minbase", f"--cache-dir={downloads}", release, system)
        shutil.copyfile(package, system / "package.deb")
        # Its mounts are private to it, and so are gone before the folder is deleted.
        step = ("unshare", "--mount", "sh", desktop.FILES / "clean-system.sh", system)
        run(*step, "install")
        launch = stage.launcher(*step, "run")
        stage.play(launch, with_sound=True)
        stage.play_on_wayland(launch)
        run(*step, "purge")


def self_test(package: Path) -> None:
    if os.getuid() != 0:
        raise BuildError("The .deb's self-test makes a chroot, so it must be run as root.")
    require_programs({"debootstrap": "debootstrap", "unshare": "util-linux", "lintian": "lintian"})
    run("lintian", "--allow-root", "--fail-on=error", "--tag-display-limit=0", package)
    desktop.validate(_TREE / "usr/share")
    _play_in_a_clean_system(package)
