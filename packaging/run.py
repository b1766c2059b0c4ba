#!/usr/bin/env python3
"""Sets up what is missing, then starts the app.

    python3 packaging/run.py [WORDS]        runs `boardgames WORDS`
    python3 packaging/run.py test [WORDS]   runs `pytest WORDS`, with no screen

It needs only the standard library, and keeps its virtual environment in `.venv`.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 10)
HEADLESS_WORDS = {"match", "replay", "review", "score", "fits", "--help", "-h", "--version"}

# What Qt links on Linux: the library, and its package on Debian and on Arch.
ANY_WINDOW = [
    ("libEGL.so.1", "libegl1", "libglvnd"),
    ("libGL.so.1", "libgl1", "libglvnd"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
]
X11_WINDOW = [
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    ("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    ("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    ("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    ("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
]
# Without these the app is silent.
SOUND = [
    ("libpulse.so.0", "libpulse0", "libpulse"),
    ("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
    ("libbrotlidec.so.1", "libbrotli1", "brotli"),
    ("libva.so.2", "libva2", "libva"),
    ("libva-drm.so.2", "libva-drm2", "libva"),
]


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    # Standard output belongs to the app, whose JSON may be piped.
    return subprocess.run(command, stdout=sys.stderr, check=False).returncode == 0


def is_present(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_command(missing: list[tuple[str, str, str]]) -> str | None:
    libraries, debian, arch = (sorted(set(names)) for names in zip(*missing, strict=True))
    if shutil.which("apt-get"):
        return f"apt-get update; apt-get install -y --no-install-recommends {shlex.join(debian)}"
    if shutil.which("dnf"):
        return f"dnf install -y {shlex.join(f'{library}()(64bit)' for library in libraries)}"
    if shutil.which("pacman"):
        return f"pacman -S --needed --noconfirm {shlex.join(arch)}"
    return None


def succeeds_as_root(command: str) -> bool:
    """Only where that needs no password."""
    shell = ("env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", command)
    if os.geteuid() == 0:
        return succeeds(*shell)
    return shutil.which("sudo") is not None and succeeds("sudo", "-n", *shell)


def run_as_root(command: str) -> None:
    """Or else stop, and say what to type."""
    if not succeeds_as_root(command):
        sys.exit(f"Run this, then try again:\n\n    sudo sh -c {shlex.quote(command)}\n")


def install_system_libraries(needed: list[tuple[str, str, str]]) -> None:
    missing = [entry for entry in needed if not is_present(entry[0])]
    if missing:
        names = ", ".join(entry[0] for entry in missing)
        note(f"Qt needs system libraries that are missing: {names}")
        command = install_command(missing)
        if command is None:
            sys.exit("Install them with your package manager, then try again.")
        run_as_root(command)


def offer_sound() -> None:
    """The app runs without it, so this is tried once and never stops a start."""
    stamp = VENV / "sound.stamp"
    if stamp.exists():
        return
    missing = [entry for entry in SOUND if not is_present(entry[0])]
    command = install_command(missing) if missing else None
    if command is not None and not succeeds_as_root(command):
        note(f"For sound, run this:\n\n    sudo sh -c {shlex.quote(command)}\n")
    stamp.touch()


def create_environment() -> None:
    create = (sys.executable, "-m", "venv", "--clear", VENV)
    if succeeds(*create):
        return
    if shutil.which("apt-get"):  # Debian's Python comes without venv's pip
        run_as_root("apt-get update; apt-get install -y python3-venv")
        if succeeds(*create):
            return
    sys.exit(f"The virtual environment {VENV} could not be made; see the message above.")


def install_packages(for_tests: bool) -> None:
    """Only when pyproject.toml has changed, or the checkout has moved."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    app_stamp, test_stamp = VENV / "app.stamp", VENV / "test.stamp"
    stamps = [app_stamp, test_stamp] if for_tests else [app_stamp]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    note("Installing the Python packages. This takes a minute, once.")
    if not (PYTHON.exists() and app_stamp.exists()):
        create_environment()
    project = f"{ROOT}[dev]" if for_tests else str(ROOT)
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not succeeds(*pip, "install", "--editable", project):
        sys.exit("The packages could not be installed; see the message above.")
    for stamp in stamps:
        stamp.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("This needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    is_test = words[:1] == ["test"]
    needs_qt = is_test or not HEADLESS_WORDS.intersection(words)
    if sys.platform == "linux" and needs_qt:
        install_system_libraries(ANY_WINDOW if is_test else ANY_WINDOW + X11_WINDOW)
    install_packages(for_tests=is_test)
    if sys.platform == "linux" and needs_qt:
        offer_sound()
    if is_test:
        offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *words[1:]]
        return subprocess.call(pytest, cwd=ROOT, env=offscreen)
    return subprocess.call([str(PYTHON), "-m", "boardgames_qt", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
