"""The archives that `write.py` made, one for each release."""

import json
import os
import tarfile
from functools import cache
from pathlib import Path

from boardgames_qt.models.saves import SUFFIX, open_match


class Release:
    def __init__(self, archive):
        self.name = archive.name.partition(".")[0]
        with tarfile.open(archive) as tar:
            self._files = {m.name: (tar.extractfile(m).read(), m.mtime) for m in tar}
        self.facts = json.loads(self.read("facts.json"))

    def __repr__(self):
        return self.name

    def read(self, name):
        return self._files[name][0]

    def save(self, name):
        return self.read(f"saves/{name}{SUFFIX}")

    def open_save(self, name, folder):
        path = folder / f"{name}{SUFFIX}"
        path.write_bytes(self.save(name))
        return open_match(path)

    def unpack(self, part, folder):
        """With the files' dates, by which games are listed."""
        for name, (content, written_at) in self._files.items():
            if name.startswith(f"{part}/"):
                path = folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                os.utime(path, (written_at, written_at))
        return folder / part


@cache
def releases():
    return [Release(archive) for archive in sorted(Path(__file__).parent.glob("*.tar.xz"))]


def kept_saves():
    return [(release, name) for release in releases() for name in release.facts["saves"]]
