import wave
from array import array

import make_sounds
import pytest
import run

KEPT = make_sounds.FOLDER


def names_in(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def read(path):
    with wave.open(str(path)) as file:
        return file.getparams(), array("h", file.readframes(file.getnframes()))


def test_the_kept_sounds_are_what_the_script_makes(tmp_path):
    make_sounds.write_all(tmp_path)
    assert names_in(tmp_path) == names_in(KEPT)
    for name in names_in(KEPT):
        layout, made = read(tmp_path / name)
        kept_layout, kept = read(KEPT / name)
        assert layout == kept_layout, name
        # Another system's sine may round the other way.
        assert all(abs(one - other) <= 1 for one, other in zip(made, kept, strict=True)), name


def test_every_sound_is_short_and_quiet_and_has_no_sudden_edge():
    for name in names_in(KEPT):
        layout, samples = read(KEPT / name)
        assert layout.nframes / layout.framerate < (2.5 if name.stem == "end" else 1.2), name
        assert 2000 < max(map(abs, samples)) <= 8192, name
        assert max(map(abs, samples[:2] + samples[-50:])) < 10, name


def test_no_two_sounds_are_alike():
    assert len({(KEPT / name).read_bytes() for name in names_in(KEPT)}) == len(names_in(KEPT))


@pytest.mark.parametrize("may_install", [True, False])
def test_the_sound_libraries_are_tried_once_and_never_stop_a_start(
    monkeypatch, tmp_path, capsys, may_install
):
    commands = []
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "is_present", lambda library: library != "libpulse.so.0")
    monkeypatch.setattr(run.shutil, "which", lambda program: program == "apt-get")
    monkeypatch.setattr(run, "succeeds_as_root", lambda line: commands.append(line) or may_install)
    run.offer_sound()
    run.offer_sound()
    assert [command.split()[-1] for command in commands] == ["libpulse0"]
    assert capsys.readouterr().err.count("libpulse0") == (0 if may_install else 1)
