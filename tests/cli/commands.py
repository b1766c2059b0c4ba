"""Runs the command line inside the test's process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from boardgames_qt.cli.main import main


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def run(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        code = main([str(word) for word in words])
    return Outcome(code, out.getvalue(), err.getvalue())


def run_json(*words):
    code, out, err = run(*words, "--json")
    assert out.isascii()
    assert err == ""
    return code, json.loads(out)


def error_of(*words):
    """Unusable input: exit 2, with the same message as JSON and on standard error."""
    code, report = run_json(*words)
    assert (code, list(report)) == (2, ["error"])
    assert run(*words) == (2, "", report["error"] + "\n")
    return report["error"]
