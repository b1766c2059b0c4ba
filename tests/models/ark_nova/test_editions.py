"""New content comes as a new edition, by data alone, and leaves the released one as it was."""

import ast
import hashlib
import inspect
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import boardgames_qt
from boardgames_qt.models.ark_nova.card_text import amount_text, bonus_name
from boardgames_qt.models.ark_nova.edition_files import read_edition, read_listing
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_IDS, edition_for, edition_named
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.registry import GAMES
from tests.models.ark_nova.annex import checks
from tests.models.ark_nova.table import NARRATORS, new_match

PACKAGE = Path(boardgames_qt.__file__).parent
ANNEX = Path(checks.__file__).parent
CHECKS = [
    name
    for name, function in inspect.getmembers(checks, inspect.isfunction)
    if function.__module__ == checks.__name__ and not name.startswith("_")
]
# By catalogue and section, the line that the annex adds to it.
WORDS = {
    ("ark_nova_names", "card"): "901: Paper Dragon",
    ("ark_nova_names", "map"): "N1: Annex",
    ("ark_nova_cards", "icon"): "dragon: Dragon",
    ("ark_nova", "university"): "night_school: night school",
}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


@pytest.fixture(scope="module")
def app_with_annex(tmp_path_factory):
    """A copy of the app in which nothing but data/ has changed."""
    root = tmp_path_factory.mktemp("app")
    shutil.copytree(PACKAGE, root / PACKAGE.name)
    data = shutil.copytree(DATA, root / "data")
    game = data / "ark_nova"
    shutil.copytree(ANNEX, game / "annex", ignore=shutil.ignore_patterns("*.py"))
    append(game / "editions.yaml", (ANNEX / "editions.yaml").read_text(encoding="utf-8"))
    edit(game / "options.yaml", "draft]", "N1, draft]")
    append(game / "options.yaml", '- {name: annex, choices: ["false", "true"]}\n')
    for language in LANGUAGES:
        for (catalogue, section), line in WORDS.items():
            path = data / "i18n" / language / f"{catalogue}.yaml"
            text = "\n" + path.read_text(encoding="utf-8")
            text = text.replace(f"\n{section}:\n", f"\n{section}:\n  {line}\n")
            path.write_text(text, encoding="utf-8")
    return root


@pytest.mark.parametrize("check", CHECKS)
def test_with_a_new_edition(check, app_with_annex):
    paths = os.pathsep.join(map(str, (app_with_annex, PACKAGE.parent)))
    result = subprocess.run(
        [sys.executable, "-c", f"import {checks.__name__} as checks; checks.{check}()"],
        cwd=app_with_annex,
        env={**os.environ, "PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr


def test_the_base_editions_lists_are_as_released():
    lists = (BASE.cards, BASE.buildings, BASE.maps, BASE.tiles, BASE.bonus_tiles, BASE.draft_maps)
    spelt = ";".join(",".join(ids) for ids in (*lists, BASE.icons))
    assert hashlib.sha256(spelt.encode()).hexdigest()[:16] == "2b4b6b126f5cf29b"


def test_a_snapshot_that_names_no_edition_is_of_the_base_game():
    state = new_match(2).state
    snapshot = msgspec.to_builtins(state)
    assert snapshot.pop("edition") == "base"
    assert msgspec.convert(snapshot, State) == state


def test_the_options_offer_every_map_and_reach_every_edition():
    options = {option.name: option.choices for option in GAMES["ark_nova"].options}
    editions = set(map(edition_named, EDITION_IDS))
    assert set(options["map"]) == {"draft"}.union(*(edition.maps for edition in editions))
    switches = [{}, *({name: "true"} for name in options if "true" in options[name])]
    reached = {edition_for({"map": m, **switch}) for m in options["map"] for switch in switches}
    assert reached == editions


@pytest.mark.parametrize("edition", EDITION_IDS)
def test_a_plain_bonus_is_named_as_it_pays(edition):
    for bonus, effect in edition_named(edition).bonuses.items():
        if effect.do == "gain" and not effect.price:
            assert bonus_name(bonus) == amount_text(effect.what, effect.n)


A_MAP = (ANNEX / "maps.yaml").read_text(encoding="utf-8").removeprefix("- ")


def extension(folder, kind="animals", entry="", more=""):
    """An edition over the base game, with one entry on line 2 of one file."""
    (folder / "new.yaml").write_text(f"# new\n- {entry}\n")
    files = f"{kind}: new.yaml" if entry else ""
    listing = folder / "editions.yaml"
    listing.write_text(f"- id: base\n- {{id: new, over: base, files: {{{files}}}, {more}}}\n")
    return read_edition(listing, read_listing(listing)["new"], BASE)


@pytest.mark.parametrize(
    ("kind", "entry", "word"),
    [
        ("animals", '{id: "901", latin: x, cost: 1, abilities: {flying: 2}}', "flying"),
        ("animals", '{id: "901", latin: x, cost: 1, abilities: {boost: naps}}', "naps"),
        ("animals", '{id: "901", latin: x, cost: 1, special: igloo}', "igloo"),
        ("animals", '{id: "507", latin: x, cost: 1}', "507"),
        ("animals", '{id: "243", latin: x, cost: 1}', "243"),
        ("sponsors", '{id: "901", level: 1, income: [{do: build, kinds: [castle]}]}', "castle"),
        ("sponsors", '{id: "901", level: 1, building: sponsor_901}', "sponsor_901"),
        ("buildings", "{id: folly, group: unique, shape: [[0, 0]]}", "sponsor_"),
        ("action_cards", "{id: naps_1, action: naps}", "naps"),
        ("maps", A_MAP.replace("money_12", "money_13"), "money_13"),
        ("maps", A_MAP.replace("g4", "z9"), "z9"),
        ("maps", A_MAP.replace("worker, null]", "worker]"), "partner_zoo_bonuses"),
    ],
    ids=lambda value: value[:12],
)
def test_a_faulty_entry_fails_at_load_with_its_line(kind, entry, word, tmp_path):
    with pytest.raises(InputError) as caught:
        extension(tmp_path, kind, entry)
    assert (Path(caught.value.where).name, caught.value.line) == ("new.yaml", 2)
    assert word in NARRATORS[0].error(caught.value)


@pytest.mark.parametrize(
    ("more", "word"),
    [
        ('reprints: ["507"]', "507"),
        ("bonus_tiles: [money_13]", "money_13"),
        ('draft_maps: ["9"]', "9"),
        ('draft_maps: ["1", "2"]', "draft_maps"),
    ],
)
def test_a_faulty_listing_fails_at_load_with_its_line(more, word, tmp_path):
    with pytest.raises(InputError) as caught:
        extension(tmp_path, more=more)
    assert (Path(caught.value.where).name, caught.value.line) == ("editions.yaml", 2)
    assert word in caught.value.phrase.values["reason"]


def test_no_call_in_the_app_leaves_the_edition_to_its_default():
    """The default is for released callers. Here it would read the base game in any edition."""
    paths = PACKAGE.glob("*/ark_nova/**/*.py")
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in paths}
    places = {}  # of the edition, among each such function's parameters
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef) and "BASE" in map(ast.unparse, node.args.defaults):
            places[node.name] = [arg.arg for arg in node.args.args].index("edition") + 1
    places["Prices"] = places.pop("__init__") - 1
    assert "placements" in places
    slips = [
        f"{name}:{node.lineno}"
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and len(node.args) < places.get(ast.unparse(node.func), 0)
        and "edition" not in [keyword.arg for keyword in node.keywords]
        and not any(ast.unparse(arg).endswith("edition") for arg in node.args)  # after a `*`
    ]
    assert slips == []
