"""Each book covers all of its game, and says what the rules say."""

import re
from functools import cache
from importlib import import_module
from typing import get_args

import pytest
from PySide6.QtCore import QSizeF

from boardgames_qt.models.alhambra import components as alhambra
from boardgames_qt.models.ark_nova.editions import EDITION_IDS, edition_named
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, PLACEHOLDER, catalogue
from boardgames_qt.models.core.rulebook import read_chapters
from boardgames_qt.models.core.values import CommonRuleBroken
from boardgames_qt.models.core.yaml_tree import parse_yaml
from boardgames_qt.models.harmonies import components as harmonies
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES
from boardgames_qt.views.registry import illustrator_for
from boardgames_qt.views.rulebook.book import Book
from boardgames_qt.views.rulebook.figures import Diagram, Gallery, Glossary, Table
from boardgames_qt.views.rulebook.markup import MARK
from boardgames_qt.views.table.pixmaps import render
from boardgames_qt.views.table.text import cut_texts

pytestmark = pytest.mark.usefixtures("qapp")
each_game = pytest.mark.parametrize("game", GAMES)


@cache
def book_of(game, language="en"):
    return Book(game, illustrator_for(game), language)


def figures(game):
    """As the outline asks for each, and as it is drawn."""
    book = book_of(game)
    for rule in book.rules.values():
        yield from zip(rule.figures, book.section(rule).figures, strict=True)


def figure(game, rule, id_):
    book = book_of(game)
    return next(one for one in book.section(book.rules[rule]).figures if one.id == id_)


def listed(game, *kinds):
    return {
        item.id
        for asked, drawn in figures(game)
        if asked.kind in kinds and isinstance(drawn.block, Gallery | Glossary)
        for item in drawn.block.items
    }


@each_game
def test_every_refusal_has_one_rule(game):
    own = import_module(f"boardgames_qt.models.{game}.kinds").RuleBroken
    covered = [broken for rule in book_of(game).rules.values() for broken in rule.refusals]
    assert sorted(covered) == sorted({*get_args(own), *get_args(CommonRuleBroken)})


@each_game
def test_every_decision_has_one_rule(game):
    kinds = set(get_args(import_module(f"boardgames_qt.models.{game}.kinds").DecisionKind))
    if game == "ark_nova":
        kinds |= set(get_args(StepKind))
    covered = [kind for rule in book_of(game).rules.values() for kind in rule.decisions]
    assert sorted(covered) == sorted(kinds)


@each_game
def test_the_rules_give_each_diagram_the_verdict_that_its_caption_tells_of(game):
    diagrams = [(a, drawn.block) for a, drawn in figures(game) if isinstance(drawn.block, Diagram)]
    assert [a.subject.path for a, diagram in diagrams if a.verdict != diagram.verdict] == []
    assert len({diagram.verdict for _, diagram in diagrams}) > 5


@each_game
def test_every_rule_of_play_has_a_figure(game):
    *own, _ = book_of(game).outline.chapters
    bare = {rule.id for chapter in own for rule in chapter.rules if not rule.figures}
    assert bare <= {"reminders"}


@each_game
def test_no_figure_is_written_into_the_text(game):
    words = catalogue("en", f"{game}_rulebook")
    prose = {key: MARK.sub("", PLACEHOLDER.sub("", text)) for key, text in words.items()}
    named_by_number = re.compile(r"[Mm]aps? (A and )?T?\d+a?")
    assert [k for k, text in prose.items() if re.search(r"\d", named_by_number.sub("", text))] == []


@each_game
def test_the_words_and_the_outline_match(game):
    book = book_of(game)
    asked = {chapter.key for chapter in book.outline.chapters}
    for rule in book.rules.values():
        asked |= {f"{rule.key}.{name}" for name in ("title", "text", *(f.id for f in rule.figures))}
    worded = [*catalogue("en", f"{game}_rulebook"), *catalogue("en", "rulebook")]
    assert {key for key in worded if key.split(".")[1] in ("rule", "chapter")} <= asked
    assert len(book.rules) == sum(len(chapter.rules) for chapter in book.outline.chapters)


@each_game
def test_both_languages_have_the_same_links_and_icons(game):
    def marks(language):
        words = catalogue(language, f"{game}_rulebook").items()
        return {key: {m["icon"] for m in MARK.finditer(text)} - {None} for key, text in words}

    assert marks("en") == marks("ko")
    for language in LANGUAGES:
        for key, text in catalogue(language, f"{game}_rulebook").items():
            assert text.count("**") % 2 == 0, key
            assert {m["link"] for m in MARK.finditer(text)} <= {None, *book_of(game).rules}, key


@pytest.mark.parametrize(
    ("game", "rule", "id_", "values"),
    [
        ("alhambra", "outer_wall", "long", {"length": 9}),
        ("alhambra", "outer_wall", "broken", {"points": 4}),
        ("alhambra", "ties", "top", {"a": 9, "b": 9, "c": 0}),
        ("alhambra", "example", "table", {"tower_a": 9, "garden_c": 12, "total_a": 24}),
        ("alhambra", "last_market", "won", {"seat": 1, "total": 8}),
        ("alhambra", "last_market", "tied", {"seat": None, "total": 6}),
        ("harmonies", "river", "branch", {"length": 5, "water": 11}),
        ("harmonies", "river", "pond", {"length": 3}),
        ("harmonies", "fields", "apart", {"fields": 10}),
        ("harmonies", "islands", "three", {"islands": 3, "water": 15}),
        ("harmonies", "example", "board", {"buildings": 5, "animals": 11, "total": 67}),
        ("harmonies", "last_round", "full", {"empty": 2}),
        ("ark_nova", "first_turns", "second", {"money": 11, "appeal": 4, "strength": 2}),
        ("ark_nova", "sponsors_action", "money", {"money": 29, "break_steps": 2, "x_tokens": 1}),
        ("ark_nova", "reputation_track", "capped", {"reputation": 9}),
        ("ark_nova", "price", "elephant", {"from_hand": 30, "from_display": 32}),
        ("ark_nova", "income", "kiosk", {"appeal_income": 18, "kiosk_income": 2}),
        ("ark_nova", "emptying", "wet", {"size": 3}),
        ("ark_nova", "reef", "first", {"appeal": 5}),
        ("ark_nova", "reef", "second", {"appeal": 11, "money_before": 16, "money": 7}),
        ("ark_nova", "waves", "washed", {"waves": ["536"], "washed": ["405"]}),
        ("ark_nova", "challenge", "passed", {"scores": [-8, 4, 5], "sum": 1}),
        ("ark_nova", "end_trigger", "short", {"score": -1}),
        ("ark_nova", "end_trigger", "met", {"score": 0}),
    ],
)
def test_an_example_shows_what_its_caption_means_it_to(game, rule, id_, values):
    shown = figure(game, rule, id_).block.values
    assert {name: shown[name] for name in values} == values


@each_game
def test_every_diagram_can_be_painted_with_its_words_whole(game):
    cut_texts.clear()
    for language in LANGUAGES:
        book = book_of(game, language)
        for drawn in (one for rule in book.rules.values() for one in book.section(rule).figures):
            if isinstance(drawn.block, Diagram):
                scene = drawn.block.scene
                render(scene, QSizeF(scene.width, scene.height), 0.2)
    assert not cut_texts


def test_a_caption_follows_the_rules_when_they_change(monkeypatch):
    monkeypatch.setitem(alhambra.PRIZES, "tower", ((6,), (31, 6), (21, 13, 6)))
    book = Book("alhambra", illustrator_for("alhambra"), "en")
    assert "share 31 + 6, and get 18 each" in book.section(book.rules["ties"]).figures[0].caption
    prizes = book.section(book.rules["majorities"]).figures[1].block
    assert isinstance(prizes, Table)
    assert prizes.rows[-1][2] == "31 · 6"


def test_the_galleries_hold_every_tile_and_card():
    assert listed("alhambra", "tiles") == set(alhambra.TILES)
    faces = {(card.currency, card.value) for card in alhambra.CARDS.values()}
    assert len(listed("alhambra", "cards")) == len(faces)
    assert listed("harmonies", "cards") == set(harmonies.CARDS)


@pytest.mark.parametrize("edition_id", EDITION_IDS)
def test_ark_nova_lists_all_that_an_edition_holds(edition_id):
    edition = edition_named(edition_id)
    assert set(edition.cards) <= listed("ark_nova", "deck")
    assert set(edition.abilities) <= listed("ark_nova", "abilities")
    assert set(edition.maps) <= listed("ark_nova", "maps")
    assert set(edition.drafted_actions) <= listed("ark_nova", "alternatives")
    assert {*edition.icons, *ICON_NAMES} == listed("ark_nova", "icons")


def test_a_slip_in_an_outline_is_named_with_its_line():
    outline = parse_yaml("turn:\n  buy:\n    refusal: [money]\n", "rulebook.yaml")
    with pytest.raises(InputError, match=r"line 3.*“refusals”"):
        read_chapters(outline, "x")
