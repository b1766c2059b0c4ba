"""Records what the app plays, from a PulseAudio server of its own with a null sink.

    python -m tests.benchmarks.sound                     every cue, at the highest volume
    xvfb-run python -m tests.benchmarks.sound PROGRAM    a game in PROGRAM, such as a frozen bundle

It needs `pulseaudio` and `parec`. Levels are decibels of full scale, so 0 would be clipping.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
import wave
from array import array
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication

from boardgames_qt.bindings.preferences import VOLUME, VOLUMES
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.table.cues import SAMPLE, SOUNDS
from boardgames_qt.views.table.speaker import Speaker

RATE = 44_100
FULL_SCALE = 32_767
GAME_SECONDS = 15


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield
        finally:
            process.terminate()


class Recording:
    def __init__(self, file):
        self._file = file

    def take(self):
        """The samples since the last take."""
        data = self._file.read()
        if len(data) % 2:
            self._file.seek(-1, os.SEEK_CUR)
        return array("h", data[: len(data) // 2 * 2])


@contextmanager
def null_sink(folder):
    socket = folder / "pulse"
    tape = folder / "tape.raw"
    os.environ["PULSE_SERVER"] = f"unix:{socket}"
    os.environ["XDG_RUNTIME_DIR"] = str(folder / "run")  # away from the desktop's own PipeWire
    (folder / "run").mkdir(mode=0o700)
    server = (
        *("pulseaudio", "-n", "--exit-idle-time=-1", "--log-target=stderr", "--log-level=0"),
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        f"--load=module-null-sink sink_name=tape rate={RATE} norewinds=1",
    )
    recorder = ("parec", "--device=tape.monitor", "--channels=1", "--latency-msec=20")
    private = {**os.environ, "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with running(*server, env=private):
        while not socket.exists():
            time.sleep(0.1)
        with tape.open("wb") as out, tape.open("rb") as back, running(*recorder, stdout=out):
            while tape.stat().st_size == 0:
                time.sleep(0.1)
            yield Recording(back)


def level(samples):
    peak = max(map(abs, samples), default=0)
    return 20 * math.log10(peak / FULL_SCALE) if peak else -math.inf


def energy(samples):
    return sum(sample * sample for sample in samples)


def samples_of(file):
    with wave.open(str(file)) as sound:
        return array("h", sound.readframes(sound.getnframes()))


def heard(speaker, recording, files):
    for file in files:
        speaker.play(file)
        time.sleep(0.01)
    time.sleep(max(len(samples_of(file)) for file in files) / RATE + 0.5)
    return recording.take()


def delay(speaker, recording):
    """Milliseconds from asking for a sound until it has been recorded."""
    started = time.perf_counter()
    speaker.play(SAMPLE)
    while not any(recording.take()) and time.perf_counter() < started + 5:
        time.sleep(0.002)
    waited = time.perf_counter() - started
    time.sleep(1)
    recording.take()
    return waited * 1000


def own_megabytes(process):
    """Without the libraries that it shares."""
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("RssAnon")) / 1000


def record_cues(folder, recording):
    QCoreApplication([])
    settings = Settings(folder)
    settings.choose(VOLUME, "high")
    speaker = Speaker(settings)
    speaker.switch_on()
    print(f"the first sound, with the process to start: {delay(speaker, recording):.0f} ms")
    print(f"later ones: median {median(delay(speaker, recording) for _ in range(5)):.0f} ms")
    for game in GAMES:
        print(game)
        files = sorted((SOUNDS / game).iterdir())
        for file in files:
            samples = heard(speaker, recording, [file])
            share = energy(samples) / energy(samples_of(file))
            print(f"  {file.stem}: peak {level(samples):.1f}, {share:.0%} of the file's energy")
        print(f"  all at once: peak {level(heard(speaker, recording, files)):.1f}")
    for volume in VOLUMES:
        settings.choose(VOLUME, volume)
        time.sleep(0.9)
        print(f"the sample at {volume}: peak {level(recording.take()):.1f}")
    started = time.thread_time()
    speaker.play(SAMPLE)
    print(f"asking for a sound: {(time.thread_time() - started) * 1000:.2f} ms of CPU")
    print(f"the sound process's own memory: {own_megabytes(speaker.player.process):.0f} MB")
    speaker.player.stop()


def record_program(folder, recording, program):
    home = {**os.environ, "BOARDGAMES_HOME": str(folder / "home")}
    for game in GAMES:
        with running(*program, "new", game, "--seats", "easy,easy", "--seed", "1", env=home):
            time.sleep(GAME_SECONDS)
        print(f"{game}: peak {level(recording.take()):.1f} in {GAME_SECONDS} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, null_sink(Path(temporary)) as tape:
        if sys.argv[1:]:
            record_program(Path(temporary), tape, sys.argv[1:])
        else:
            record_cues(Path(temporary), tape)
