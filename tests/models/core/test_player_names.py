import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.player_names import plain_name, shown_names
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Event
from boardgames_qt.models.registry import rules_of

HEBREW = "שרה"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Ana", "Bo", "Ana"], ["Ana (1)", "Bo", "Ana (3)"]),
        (["Ana", "ana\u200b"], ["Ana (1)", "ana\u200b (2)"]),
        (["Ana", "Ana", "Ana (2)"], ["Ana (1)", "Ana (2) (2)", "Ana (2) (3)"]),
        (["Player 2", ""], ["Player 2 (1)", "Player 2 (2)"]),
        (["\u202eAna", "\u202e "], ["Ana", "Player 2"]),
        ([f"{HEBREW} שלמה", "민수"], [f"\u2068{HEBREW}\u00a0שלמה\u2069", "민수"]),
    ],
)
def test_how_names_are_shown(typed, shown):
    setup = Setup("alhambra", tuple(Seat("human", name) for name in typed), {}, 1)
    assert setup.names(Translator()) == shown


@given(st.lists(st.text("aA (12)\n\u00a0\u202e\u2068\u2069ש", max_size=4), max_size=6))
def test_shown_names_differ_and_can_be_shown_again(names):
    shown = shown_names(names)
    assert len({plain_name(name) for name in shown}) == len(names)
    assert shown_names(shown) == shown


@pytest.mark.parametrize(
    ("names", "subject"),
    [
        ([f"{HEBREW}민준", "A"], f"\u2068{HEBREW}민준\u2069이"),
        ([f"{HEBREW}민수", "A"], f"\u2068{HEBREW}민수\u2069가"),
        ([HEBREW, "A"], f"\u2068{HEBREW}\u2069이(가)"),
        (["민수", "민수"], "민수 (1)이"),
    ],
)
def test_a_korean_particle_follows_the_name_as_it_is_read(names, subject):
    narrator = Narrator("ko", rules_of("alhambra"), names)
    assert narrator.event(Event("takeback", 0)).startswith(f"{subject} ")
