"""The English and Korean catalogues say the same things, each in its own language."""

import re

import pytest

from boardgames_qt.models.core.korean import PARTICLES
from boardgames_qt.models.core.language import LANGUAGES, PLACEHOLDER, catalogue
from boardgames_qt.models.core.resources import DATA

SECTIONS = sorted({file.stem for file in (DATA / "i18n").glob("*/*.yaml")})
each_section = pytest.mark.parametrize("section", SECTIONS)

# What a Korean reader types or sees on a key, and names that have no Korean form.
LATIN_IN_KOREAN = {
    *("alhambra", "harmonies", "ark_nova", "human", "random", "easy", "normal", "hard", "expert"),
    *("boardgames", "match", "new", "help", "takeback", "true", "false", "id"),
    *("mm", "yyyy"),  # minutes and the year, in a date format
    *("python3", "packaging", "run", "py", "Python", "Qt", "PySide6", "OpenMoji", "Noto", "Sans"),
    *("Ctrl", "Shift", "Alt", "Esc", "Enter", "Tab", "Space", "Backspace", "Delete"),
}


def steps_in(text):
    return [step for _, spec in PLACEHOLDER.findall(text) if spec for step in spec.split("|")]


@each_section
def test_both_languages_have_the_same_keys(section):
    assert catalogue("en", section).keys() == catalogue("ko", section).keys()


@each_section
def test_both_languages_have_the_same_placeholders(section):
    def placeholders(language):
        return {
            key: {name for name, _ in PLACEHOLDER.findall(text)}
            for key, text in catalogue(language, section).items()
        }

    assert placeholders("en") == placeholders("ko")


@each_section
@pytest.mark.parametrize("language", LANGUAGES)
def test_placeholders_are_well_formed(section, language):
    for key, text in catalogue(language, section).items():
        assert not set("{}") & set(PLACEHOLDER.sub("", text)), key
        for step in steps_in(text):
            if "/" in step:
                assert (step in PARTICLES) == (language == "ko"), key
            elif "." in step:
                known = catalogue(language, step.partition(".")[0])
                assert any(other.startswith(f"{step}.") for other in known), key


@each_section
def test_no_english_is_left_in_korean(section):
    english, left = catalogue("en", section), {}
    for key, text in catalogue("ko", section).items():
        no_icons = re.sub(r"\[[\w= ]+\]", " ", PLACEHOLDER.sub(" ", text))
        prose = re.sub(r"<[^<>]+>|&\w+;|[a-zA-Z][\w:-]+/\S+|\*\.\w+", " ", no_icons)
        words = {w for w in re.findall(r"[A-Za-z]{2}[A-Za-z0-9_]*", prose) if not w.isupper()}
        if re.search("[가-힣]", prose):
            # A capitalised word that the English has too is a name, as in the credits.
            words = {w for w in words if not (w[0].isupper() and w in english.get(key, ""))}
        if words - LATIN_IN_KOREAN - {"English"}:
            left[key] = text
    assert left == {}


@each_section
def test_no_korean_particle_is_fixed_after_a_value_that_varies(section):
    forms = "|".join(form for pair in PARTICLES for form in pair.split("/"))
    fixed = re.compile(rf"\}}”?({forms})(?![가-힣(])")
    assert {key: text for key, text in catalogue("ko", section).items() if fixed.search(text)} == {}
