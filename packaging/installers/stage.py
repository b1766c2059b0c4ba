"""What a self-test plays on: an old home folder, a sound server and a Wayland compositor."""

from __future__ import annotations

import os
import sys
import tarfile
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, Popen

from installers.project import ROOT, BuildError, emptied, require_programs, run

AWKWARD_NAME = "보드 게임"
_OLD_RELEASE = ROOT / "tests" / "releases" / "7371f15.tar.xz"
_PATIENCE_SECONDS = 30
_AUDIBLE = 500  # of 32,767

# Runs the installed program with these words and these variables, in that folder.
Launch = Callable[[tuple[str, ...], Mapping[str, str], Path], None]


@contextmanager
def awkward_folder() -> Iterator[Path]:
    """An empty folder outside the checkout, with Korean letters and a space in its name."""
    with tempfile.TemporaryDirectory() as parent:
        yield emptied(Path(parent, AWKWARD_NAME))


def qt_platform() -> dict[str, str]:
    """A self-test opens a real window wherever there is a screen."""
    has_screen = sys.platform != "linux" or os.environ.get("DISPLAY")
    chosen = os.environ.get("QT_QPA_PLATFORM") or ("" if has_screen else "offscreen")
    return {"QT_QPA_PLATFORM": chosen} if chosen else {}


def launcher(*program: str | Path, env: Mapping[str, str] = os.environ) -> Launch:
    def launch(words: tuple[str, ...], variables: Mapping[str, str], folder: Path) -> None:
        # Nothing of the checkout may stand in for what the installer lacks.
        own = {name: value for name, value in env.items() if name != "PYTHONPATH"}
        run(*program, *words, env={**own, **variables}, cwd=folder)

    return launch


@contextmanager
def _folder_with_old_home() -> Iterator[Path]:
    with awkward_folder() as folder, tarfile.open(_OLD_RELEASE) as release:
        for member in release:
            content = release.extractfile(member)
            if content and member.name.startswith("home/"):
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(content.read())
        yield folder


@contextmanager
def _folder_for_sockets() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)  # the .deb is played by another user
        yield Path(folder)


@contextmanager
def _running(*command: str | Path, until: Path, env: Mapping[str, str]) -> Iterator[None]:
    """A helper program, which is ready once it has made the file `until`."""
    with Popen(command, env={**os.environ, **env}, stdin=DEVNULL, stdout=DEVNULL) as process:
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while not until.exists():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise BuildError(f"{command[0]} did not start.")
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def require_audible(recording: Path) -> None:
    content = recording.read_bytes()
    samples = array("h", content[: len(content) // 2 * 2])
    if max(samples, default=0) < _AUDIBLE:
        raise BuildError("The sound server heard nothing from the app.")


@contextmanager
def _listening(socket: Path) -> Iterator[None]:
    """A PulseAudio of our own, with no device, which must have been played to by the end."""
    require_programs({"pulseaudio": "pulseaudio", "parec": "pulseaudio-utils"})
    with tempfile.TemporaryDirectory() as private:
        recording = Path(private, "recording")
        env = {"HOME": private, "XDG_RUNTIME_DIR": private, "PULSE_SERVER": f"unix:{socket}"}
        modules = (
            "--load=module-null-sink",
            f'--load=module-native-protocol-unix auth-anonymous=1 socket="{socket}"',
        )
        server = ("pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error", *modules)
        recorder = ("parec", "--device=null.monitor", "--format=s16ne", "--latency-msec=50")
        with (
            _running(*server, until=socket, env=env),
            _running(*recorder, "--channels=1", recording, until=recording, env=env),
        ):
            yield
        require_audible(recording)


def play(launch: Launch, with_sound: bool = False) -> None:
    """Plays every game, Marine Worlds included, in the home folder of an earlier release."""
    words = ("self-test", "--home", "home", "--option", "marine_worlds=true")
    with _folder_with_old_home() as folder:
        if not with_sound:
            launch(words, qt_platform(), folder)
            return
        with _folder_for_sockets() as sockets, _listening(sockets / "pulse"):
            server = {"PULSE_SERVER": f"unix:{sockets / 'pulse'}"}
            launch((*words, "--sound"), qt_platform() | server, folder)


def play_on_wayland(launch: Launch) -> None:
    """With no X server to fall back on."""
    require_programs({"weston": "weston"})
    with awkward_folder() as folder, _folder_for_sockets() as sockets:
        socket = sockets / "wayland"
        screen = ("--backend=headless-backend.so", "--width=1400", "--height=800", "--no-config")
        weston = ("weston", *screen, f"--socket={socket.name}", f"--log={os.devnull}")
        with _running(*weston, until=socket, env={"XDG_RUNTIME_DIR": str(sockets)}):
            socket.chmod(0o777)
            display = {"WAYLAND_DISPLAY": str(socket), "DISPLAY": ""}
            launch(("self-test",), {"QT_QPA_PLATFORM": "wayland", **display}, folder)
