"""An X server, a session bus and a home folder that only one check uses."""

import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

_BUS = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
_FCITX_PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
[GroupOrder]
0=Default
"""
_QUIET_SECONDS = 0.15
_PATIENCE_SECONDS = 60


def wait_for(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.1)
    return result


def _activity(pid):
    """Its main thread's state, and its time on a processor."""
    state = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return state[0], state[11], state[12]


class Desktop(ExitStack):
    """Whatever it starts ends with it."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self._processes = []
        self._engines = []  # the ids of those that an input method starts
        (folder / "run").mkdir(mode=0o700, parents=True)
        self.environment = {
            **{name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ},
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "XDG_RUNTIME_DIR": str(folder / "run"),
            "GSETTINGS_BACKEND": "keyfile",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'bus'}",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }

    def switch_on(self):
        screen = ("-screen", "0", "1400x800x24", "-noreset", "-nolisten", "tcp")
        server = self.start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        (self.folder / "bus.conf").write_text(_BUS.format(socket=self.folder / "bus"))
        self.start("dbus-daemon", f"--config-file={self.folder / 'bus.conf'}")
        wait_for((self.folder / "bus").exists)
        self.start("openbox")
        self.settle()

    def start(self, *command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self.environment, stdout=stdout, stderr=stderr)
        self._processes.append(process)
        self.callback(self.stop, process)
        return process

    def stop(self, process):
        process.terminate()
        process.wait()

    def run(self, *command):
        words = list(map(str, command))
        done = subprocess.run(words, env=self.environment, capture_output=True, check=False)
        return done.stdout.decode()

    def settle(self):
        """Until everything sleeps. A fixed pause would be too short on a busy machine."""

        def is_quiet():
            running = [process.pid for process in self._processes if process.poll() is None]
            running += self._engines
            before = list(map(_activity, running))
            time.sleep(_QUIET_SECONDS)
            after = list(map(_activity, running))
            return before == after and all(state == "S" for state, *_ in after)

        wait_for(is_quiet)

    def start_ibus(self):
        """With only XMODIFIERS to tell of it, as under many window managers."""
        self.environment["XMODIFIERS"] = "@im=ibus"
        hangul = ("gsettings", "set", "org.freedesktop.ibus.engine.hangul")
        self.run(*hangul, "initial-input-mode", "hangul")
        self.run(*hangul, "off-keys", "")  # or Esc would leave Hangul mode
        daemon = self.start("ibus-daemon", "--panel=disable", "--emoji-extension=disable")

        def is_chosen():
            self.run("ibus", "engine", "hangul")
            return "hangul" in self.run("ibus", "engine")

        wait_for(is_chosen)
        for thread in Path(f"/proc/{daemon.pid}/task").iterdir():
            self._engines += (thread / "children").read_text().split()

    def start_fcitx(self):
        self.environment |= {"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "fcitx"}
        settings = self.folder / ".config" / "fcitx5"
        settings.mkdir(parents=True)
        (settings / "profile").write_text(_FCITX_PROFILE)
        (settings / "config").write_text("[Behavior]\nActiveByDefault=True\n")
        self.start("fcitx5")
        self.settle()
