"""Placeholders and Korean particles."""

import pickle
import unicodedata

import pytest

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.korean import with_particle
from boardgames_qt.models.core.language import Translator, signed
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Event, Refusal
from boardgames_qt.models.registry import rules_of


@pytest.mark.parametrize(
    ("particle", "phrases"),
    [
        ("이/가", "탑+이 정자+가 민준+이 1+이 2+가 3+이 4+가 5+가 6+이 7+이 8+이 9+가 10+이 12+가"),
        ("을/를", "회랑+을 분수+를 정원(8)+을 “분수”+를 내실!+을"),
        ("은/는", "Tom+은 Ana+는 Bill+은 Anne+은 Kate+는 Jack+은 Matt+은 Peter+는 A+는 M+은"),
        ("과/와", "플로린+과 두카트+와"),
        ("으로/로", "탑+으로 정자+로 내실+로 1+로 3+으로 7+로 8+로 9+로 20+으로 Paul+로 R+로"),
        ("이/가", "李+이(가) 🙂+이(가) +이(가)"),
        ("으로/로", "Zoë+(으)로"),
    ],
)
def test_a_particle_suits_the_last_sound(particle, phrases):
    for phrase in phrases.split():
        assert with_particle(phrase.partition("+")[0], particle) == phrase.replace("+", "")


def test_hangul_stored_letter_by_letter_gets_the_same_particle():
    name = unicodedata.normalize("NFD", "민준")
    assert with_particle(name, "이/가") == f"{name}이"


@pytest.mark.parametrize(
    ("turn", "words"),
    [(1, "첫 번째 차례"), (2, "두 번째 차례"), (10, "열 번째 차례"), (17, "17번째 차례")],
)
def test_small_korean_ordinals_are_spelt_out(turn, words):
    assert Translator("ko")("shell.home.progress", turn=turn) == words


def test_english_counts_one_and_several():
    tr = Translator("en")
    assert tr("cli.places", piece="x", count=1) == "x fits in 1 place."
    assert tr("cli.places", piece="x", count=0) == "x fits in 0 places."
    assert [signed(3), signed(-2)] == ["+3", "−2"]


def test_a_list_is_worded_item_by_item_and_takes_one_particle():
    event = Event("took", 0, {"cards": ["denar-2a", "florin-1a"]})
    line = Narrator("ko", RULES, ["지수"]).event(event)
    assert line == "지수가 데나르 2, 플로린 1을 가져왔습니다."


@pytest.mark.parametrize("name", ["{0}", "{seat}", "<b>", r"\1", "%s"])
def test_a_name_stays_text(name):
    assert Narrator("en", RULES, [name]).event(Event("starts", 0)) == f"{name} starts."


def test_a_refusal_falls_back_on_the_shared_wording_and_gives_every_reason():
    narrator = Narrator("en", RULES, [])
    both = narrator.refusal(Refusal("fountain", also=(Refusal("game_over"),)))
    assert both == f"{narrator('alhambra.refusal.fountain')} {narrator('core.refusal.game_over')}"


def test_an_error_names_its_place_and_crosses_between_processes():
    hint = suggestion("tpo", ["top", "bottom"])
    error = InputError("unknown_key", "a.yaml", 3, "box.tpo", word="tpo", hint=hint)
    for one in (error, pickle.loads(pickle.dumps(error))):
        message = Translator("en").error(one)
        assert message == "a.yaml, line 3, box.tpo: Unknown key “tpo”. Did you mean “top”?"


@pytest.mark.parametrize(("language", "ending"), [("en", "Frog (+4)"), ("ko", "개구리(+4)")])
def test_a_gain_is_set_off_as_the_language_does(language, ending):
    tr = Narrator(language, rules_of("harmonies"), ["A"])
    assert tr("harmonies_journal.animal", card="frog", points=4).endswith(ending)
