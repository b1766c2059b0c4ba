import errno
import os
import stat
import sys
import time

import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.writing import move_file, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs modes, links and pipes")


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "game"
    write_atomically(made, b"old")
    return made


@pytest.fixture
def hold_file(monkeypatch):
    """Refuses renames until that many seconds have been slept, as Windows does during a scan."""

    def hold(seconds):
        slept, replace = [], os.replace

        def replace_unless_held(source, target):
            if sum(slept) < seconds:
                raise PermissionError(errno.EACCES, "Access is denied")
            replace(source, target)

        monkeypatch.setattr(time, "sleep", slept.append)
        monkeypatch.setattr(os, "replace", replace_unless_held)
        return slept

    return hold


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_fails_leaves_the_old_file_and_no_litter(path, monkeypatch, step):
    def disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, disk_full)
    with pytest.raises(InputError, match="No space"):
        write_atomically(path, b"new")
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == b"old"


def test_the_old_file_stays_whole_until_the_new_one_is_on_disk(path, monkeypatch):
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda _: seen.append({f.read_bytes() for f in path.parent.iterdir()})
    )
    write_atomically(path, b"new")
    assert (seen, path.read_bytes()) == ([{b"old", b"new"}], b"new")


def test_missing_folders_are_made(tmp_path):
    write_atomically(tmp_path / "저장 폴더" / "deeper" / "game", b"new")
    assert (tmp_path / "저장 폴더" / "deeper" / "game").read_bytes() == b"new"


def test_a_file_held_for_a_moment_is_written_and_moved(path, hold_file):
    hold_file(0.15)
    write_atomically(path, b"new")
    hold_file(0.15)
    move_file(path, path.with_name("moved"))
    assert path.with_name("moved").read_bytes() == b"new"


def test_a_file_held_for_long_is_given_up(path, hold_file):
    slept = hold_file(60)
    with pytest.raises(InputError, match="Permission denied"):
        write_atomically(path, b"new")
    assert sum(slept) == pytest.approx(0.2)


@posix_only
@pytest.mark.parametrize("target", ["game", "not yet there"])
def test_a_link_stays_and_its_target_is_written(path, target):
    link = path.with_name("link")
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert path.with_name(target).read_bytes() == b"new"


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o440], ids=oct)
def test_a_file_keeps_its_mode_and_is_never_more_open(path, monkeypatch, mode):
    path.chmod(mode)
    while_writing = []
    monkeypatch.setattr(os, "fsync", lambda file: while_writing.append(os.fstat(file).st_mode))
    write_atomically(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == mode
    assert while_writing[0] & 0o077 & ~mode == 0


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"new")
    assert os.read(reader, 10) == b"new"
    os.close(reader)
