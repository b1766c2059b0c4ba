"""The faces of the alternative action cards."""

import pytest
from PySide6.QtCore import QSizeF

from boardgames_qt.models.ark_nova.editions import edition_named
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.ark_nova.strength_table import BreakPush, strength_table
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art import action_card
from boardgames_qt.views.ark_nova.art.action_card import ActionCard, BothSides
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.draft_face import DRAFT_FACE, DraftFace
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES
from boardgames_qt.views.table import text
from boardgames_qt.views.table.pixmaps import render

pytestmark = pytest.mark.usefixtures("qapp")
MARINE = edition_named("marine_worlds")
ALTERNATIVES = [Alternative(card, MARINE) for card in MARINE.drafted_actions]
SIDES = [(card, upgraded) for card in ALTERNATIVES for upgraded in (False, True)]
SMALLEST = QSizeF(104, 102)  # in the row


def table_of(card, upgraded):
    zoo = Zoo("A", alternatives=(card.card,), edition_id=MARINE.id)
    return strength_table(zoo, card.action, upgraded)


def in_the_row(card, upgraded, language):
    push = BreakPush(2, False) if card.action in ("cards", "sponsors") else None
    table = table_of(card, upgraded)
    return ActionCard(card.action, language, upgraded, table, 3, "", push, alternative=card)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_of_the_forty_sides_has_a_formula_of_its_own(language):
    formulas = {tuple(card.formula(Translator(language), upgraded)) for card, upgraded in SIDES}
    assert len(formulas) == 39  # Cards 1 adds the same to both of its sides
    icons = {term.icon for formula in formulas for term in formula if not isinstance(term, str)}
    assert icons <= set(ICON_NAMES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overflows_in_the_row_enlarged_or_in_the_draft(language, monkeypatch):
    monkeypatch.setattr(text, "cut_texts", set())
    for card in ALTERNATIVES:
        tables = table_of(card, False), table_of(card, True)
        enlarged = BothSides(card.action, language, False, tables, 3, card)
        render(enlarged, enlarged.size(), 0.25)
        render(DraftFace(card, language), DRAFT_FACE, 0.25)
    for card, upgraded in SIDES:
        render(in_the_row(card, upgraded, language), SMALLEST, 0.25)
    assert not text.cut_texts


def test_the_smallest_card_has_a_legible_formula_and_strength_table(monkeypatch):
    formulas, rows = [], []

    def note_rows(painter, box, table, *_):
        rows.append(box.height() / action_card.row_count(table))

    monkeypatch.setattr(action_card, "draw_terms", lambda _, box, *a, **k: formulas.append(box))
    monkeypatch.setattr(action_card, "draw_strength_table", note_rows)
    for card, upgraded in SIDES:
        render(in_the_row(card, upgraded, "en"), SMALLEST, 0.1)
    assert len(formulas) == len(SIDES)
    assert min(box.height() for box in formulas) >= 14
    assert min(rows) >= 13


def test_the_draft_shows_a_strength_table_only_where_it_has_changed():
    changed = {card.card for card, upgraded in SIDES if card.changed_table(upgraded)}
    assert changed == {"build_3", "cards_1", "cards_3"}
    assert dict(Alternative("cards_3", MARINE).changed_table(True).lines)["snap"] == (0, 1, 1, 1, 2)
