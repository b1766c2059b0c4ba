import sys
from importlib import import_module
from unittest.mock import patch

import pytest

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.released.names import MEMBERS, MODULES, NAMES


@pytest.fixture
def forward(monkeypatch):
    """Adds a line to one of the tables, and imports that module afresh."""

    def imported(table, path, line):
        name = f"boardgames_qt.{path}"
        package, _, last = name.rpartition(".")
        monkeypatch.setitem(table, path, line)
        monkeypatch.setattr(import_module(package), last, sys.modules.get(name), raising=False)
        monkeypatch.setitem(sys.modules, name, sys.modules.get(name))
        del sys.modules[name]
        return import_module(name)

    return imported


def test_a_renamed_module_gives_the_same_objects(forward):
    old = forward(MODULES, "models.dice", "models.core.chance")
    assert old.Chance is Chance
    assert "Chance" in old.__all__


def test_a_module_keeps_its_own_names_beside_those_that_left(forward):
    old = forward(NAMES, "models.core.korean", {"Dice": "models.core.chance:Chance"})
    assert old.Dice is Chance
    assert old.with_particle("사자", "이/가") == "사자가"
    with pytest.raises(AttributeError, match="Die"):
        _ = old.Die


def test_a_class_keeps_a_method_that_left_it(forward):
    module = forward(MEMBERS, "models.core.chance", {"Chance.twin": "models.core.korean:twin"})
    with patch("boardgames_qt.models.core.korean.twin", lambda self: self.copy(), create=True):
        assert module.Chance(7).twin() == module.Chance(7)


def test_every_line_leads_somewhere():
    for old, new in MODULES.items():
        assert import_module(f"boardgames_qt.{old}").__all__, new
    for old, names in NAMES.items():
        for name in names:
            assert getattr(import_module(f"boardgames_qt.{old}"), name) is not None
