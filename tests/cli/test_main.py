"""What all the commands share: help, languages, consoles and exit codes."""

import json
import os
import subprocess
import sys

import pytest

from boardgames_qt.cli import main
from boardgames_qt.cli.arguments import COMMANDS
from boardgames_qt.cli.output import system_language
from tests.cli.commands import error_of, run


@pytest.fixture
def position(tmp_path):
    (tmp_path / "table.yaml").write_text("game: alhambra\nplayers: [name: 민준🙂]", "utf-8")
    return tmp_path / "table.yaml"


def start(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "boardgames_qt", *map(str, words)]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment, timeout=120
    )


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_command_has_help_in_both_languages(command, capsys):
    for language, words in {"en": "the language", "ko": "언어"}.items():
        with pytest.raises(SystemExit, match="0"):
            main.main([*command, "--help", "--lang", language])
        assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    ("lang", "language"),
    [("ko_KR.UTF-8", "ko"), ("ko", "ko"), ("Korean_Korea", "ko"), ("kok_IN", "en"), ("C", "en")],
)
def test_the_language_follows_the_system(monkeypatch, lang, language):
    monkeypatch.setenv("LC_ALL", lang)
    assert system_language() == language


def test_lang_may_stand_anywhere(position):
    assert "승자" in run("--lang", "KO", "score", position).out
    assert "파일이 없습니다" in error_of("score", "--lang=ko", "absent.yaml")
    assert "--lang" in error_of("score", position, "--lang", "fr")


def test_a_misspelt_command_gets_a_suggestion(position):
    assert "Did you mean “score”?" in error_of("scroe", position)


def test_json_is_right_on_any_console_and_needs_no_qt(position):
    done = start("score", position, "--json", PYTHONIOENCODING="cp949", PYTHONPROFILEIMPORTTIME="1")
    assert (done.returncode, json.loads(done.stdout)["winners"]) == (0, ["민준🙂"])
    assert b"boardgames_qt.cli.main" in done.stderr
    assert b"PySide6" not in done.stderr


def test_letters_that_a_console_lacks_are_replaced(position):
    done = start("score", position, PYTHONIOENCODING="cp949")
    assert (done.returncode, done.stdout.decode("cp949").splitlines()[0]) == (0, "민준?: 0")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_ends_the_command_quietly(position):
    reader, writer = os.pipe()
    os.close(reader)
    done = start("score", position, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "words",
    [
        "score {} --json",
        "fits {} tower-11",
        "score absent.yaml --json",
        "match alhambra --seats random,random",
        "score --help",
        "--version",
    ],
)
def test_output_to_a_full_disk_exits_with_2_and_a_message(position, words):
    with open("/dev/full", "w") as full:
        done = start(*(word.format(position) for word in words.split()), stdout=full)
    told = "The output cannot be written (No space left on device).\n"
    assert (done.returncode, done.stderr.decode()) == (2, told)


def test_ctrl_c_ends_the_command_quietly(monkeypatch):
    def interrupted(_words):
        raise KeyboardInterrupt

    monkeypatch.setattr(main, "main", interrupted)
    with pytest.raises(SystemExit, match="130"):
        main.run()
