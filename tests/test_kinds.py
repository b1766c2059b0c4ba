"""The typed kinds are the catalogues' own, and each game's code uses the typed values."""

import ast
import re
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import boardgames_qt
from boardgames_qt.models.ark_nova import ids, kinds
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.core import values
from boardgames_qt.models.core.language import catalogue
from boardgames_qt.models.registry import GAMES

PACKAGE = Path(boardgames_qt.__file__).parent
NARROWED = {"Move", "Event", "Refusal", "Selection", "Decision"}


def worded(key):
    keys = catalogue("en", key.partition(".")[0])
    return {k.rpartition(".")[2].removesuffix("_secret") for k in keys if k.startswith(f"{key}.")}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_is_worded_and_nothing_else_is(game):
    own = import_module(f"boardgames_qt.models.{game}.kinds")
    assert set(get_args(own.EventKind)) == worded(f"{game}.event")
    assert set(get_args(own.RuleBroken)) == worded(f"{game}.refusal")
    assert set(get_args(own.DecisionKind)) == worded(f"{game}.prompt")


def test_so_are_the_common_kinds():
    assert set(get_args(values.CommonEventKind)) == worded("core.event")
    assert set(get_args(values.CommonRuleBroken)) == worded("core.refusal")


def test_ark_nova_has_code_for_each_step_and_a_decision_for_each_move():
    assert set(get_args(kinds.StepKind)) == set(STEPS)
    assert set(get_args(kinds.MoveKind)) == set(ids.MOVES)


@pytest.mark.parametrize("game", GAMES)
def test_no_file_of_a_game_slips_past_mypy_with_the_shared_values(game):
    slips = [
        (str(path.relative_to(PACKAGE)), name.name)
        for path in PACKAGE.glob(f"*/{game}/**/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and ".core." in node.module
        for name in node.names
        if name.name in NARROWED
    ]
    assert slips == []


@pytest.mark.parametrize("game", GAMES)
def test_no_table_looks_a_kind_up_in_a_bare_tuple(game):
    """mypy would pass a misspelt member, as long as one of the others is right."""
    slips = [
        f"{path.name}:{node.lineno}"
        for path in PACKAGE.glob(f"views/{game}/**/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare)
        and re.search(r"(kind|rule|step|step_of\(.*\))$", ast.unparse(node.left))
        and sum(isinstance(item, ast.Constant) for item in getattr(node.comparators[0], "elts", ()))
        > 1
    ]
    assert slips == []


@pytest.mark.parametrize("game", GAMES)
def test_a_teller_asks_a_chapter_only_for_kinds_that_there_are(game):
    known = get_args(import_module(f"boardgames_qt.models.{game}.kinds").EventKind)
    asked = {
        kind
        for path in PACKAGE.glob(f"views/{game}/*.py")
        for call in re.findall(r"\.of_kinds\((.*?)\)", path.read_text(encoding="utf-8"))
        for kind in re.findall(r'"(\w+)"', call)
    }
    assert asked
    assert asked <= set(known)
