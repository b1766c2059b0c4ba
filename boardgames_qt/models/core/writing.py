"""Writing and moving files so that nothing is lost, whenever we are killed."""

from __future__ import annotations

import errno
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.values import Phrase

TEMPORARY_FILES = ".*.tmp"

# On Windows a virus scanner or an indexer holds a fresh file for a moment.
_RETRY_PAUSES = (0.005, 0.015, 0.03, 0.05, 0.1)
_USUAL_MODE = 0o666  # less the umask
# The system words its errors in English, so the usual ones are in `core.error.disk`.
_REASONS: dict[int | None, str] = {
    errno.ENOSPC: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "denied",
    errno.EFBIG: "size_limit",
}


def write_atomically(path: Path, content: bytes) -> None:
    """The file holds all of the old content or all of the new. It keeps its mode and its links."""
    try:
        mode = _mode_of(path)
        if mode is None or stat.S_ISREG(mode):
            _write_and_swap(Path(os.path.realpath(path)), content, mode)
        else:
            path.write_bytes(content)  # a pipe or a device must not be replaced
    except OSError as error:
        raise InputError("cannot_write", str(path), reason=_reason(error)) from None


def move_file(source: Path, target: Path) -> None:
    """Replaces the target, if there is one."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace_patiently(source, target)
    except OSError as error:
        raise InputError("cannot_move", str(source), reason=_reason(error)) from None


def _reason(error: OSError) -> Phrase | str:
    if error.errno in _REASONS:
        return Phrase(f"core.error.disk.{_REASONS[error.errno]}")
    return error.strerror or str(error)


def _mode_of(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def _write_and_swap(path: Path, content: bytes, mode: int | None) -> None:
    permissions = _USUAL_MODE if mode is None else stat.S_IMODE(mode)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(TEMPORARY_FILES.replace("*", secrets.token_hex(8)))

    def create(name: str, flags: int) -> int:
        # Writable, since Windows cannot clear away a read-only file.
        return os.open(name, flags, permissions | stat.S_IWUSR)

    try:
        with open(temporary, "xb", opener=create) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace_patiently(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
    if mode is not None:
        with suppress(OSError):  # some file systems have no modes
            path.chmod(permissions)


def _replace_patiently(source: Path, target: Path) -> None:
    for pause in _RETRY_PAUSES:
        try:
            os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    os.replace(source, target)
