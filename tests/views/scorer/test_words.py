"""Every scorer's words fit, in both languages, from an empty table to a full one."""

from functools import cache

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.harmonies.components import CARDS
from boardgames_qt.models.registry import GAMES, tableau_type
from boardgames_qt.views.table import text
from tests.views.driver import new_match, play_until

TABS = ("tab:animals", "tab:sponsors", "tab:finals", "tab:buildings")
HOARDS = {"harmonies": list(CARDS), "ark_nova": [*BASE.final_cards, *BASE.sponsors]}


@cache
def full_table(game):
    seats = GAMES[game].most_seats
    level = "random" if game == "harmonies" else "easy"  # whichever ends the game sooner
    match = play_until(new_match(game, ",".join([level] * seats)), lambda match: False, level)
    return tableau_type(game).of_view(match.view(0), [""] * seats)


def check_all_is_in_sight(table):
    for sprite in table.view.pointer.picker.sprites:
        assert table.view.canvas.contains(sprite.rect.center()), sprite.id


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_cut_short(game, language, window, clerk):
    text.cut_texts.clear()
    table = clerk(game)
    window.settings.choose_language(language)
    assert table.text("button:save") == {"en": "Save…", "ko": "저장…"}[language]
    table.click("player:remove")
    for tab in filter(table.sprite, TABS):
        table.click(tab)
    table.scorer.change(full_table(game))
    for seat in range(GAMES[game].most_seats):
        table.click(f"sheet:{seat}:head")
        check_all_is_in_sight(table)
    hoard = table.scorer.tableau
    for count, card in enumerate(HOARDS.get(game, ()), 1):
        hoard = hoard.dealt(table.scorer.seat, card)
        if count in (10, len(HOARDS[game])):
            table.scorer.change(hoard)
    table.click("tool:rules")
    window.grab()
    assert text.cut_texts == set()
