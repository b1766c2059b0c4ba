"""A folder with a user's bots, sound and faulty, as the current one."""

import sys

import pytest

SOURCE = """
from boardgames_qt.api import Move

print("loading")

def firstMove(view, decision, chance):
    print("thinking")
    return decision.nth(0)

def cheats(view, decision, chance):
    return Move("win")

def divides(view, decision, chance):
    return 1 / 0

def exits(view, decision, chance):
    raise SystemExit(0)

def forgets(view, decision, chance):
    pass

def garbles(view, decision, chance):
    return Move("take", picks=[3])

def takes_nothing():
    pass
"""


@pytest.fixture
def bot_folder(tmp_path, monkeypatch):
    folder = tmp_path / "내 봇"
    folder.mkdir()
    (folder / "My_bots.py").write_text(SOURCE)
    (folder / "needs_more.py").write_text("import not_installed")
    (folder / "mistyped.py").write_text("def choose(:")
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(folder)
    yield folder
    sys.modules.pop("My_bots", None)
