import sys
from pathlib import Path

import pytest

# packaging/ is a folder of scripts; as a package it would hide the library of that name.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))

if sys.version_info < (3, 11):  # installers are built with 3.11 or later
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def write(tmp_path):
    def write_file(name, text=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write_file
