"""Prompts, log lines and card text say what the rules do, and no more."""

import pytest

from boardgames_qt.models.ark_nova.card_text import card_text, map_text
from boardgames_qt.models.ark_nova.editions import BASE
from tests.models.ark_nova.table import NARRATORS, Table

ENGLISH = next(narrator for narrator in NARRATORS if narrator.language == "en")


def text(card, solo=False):
    return " ".join(ENGLISH.phrase(block.text) for block in card_text(str(card), solo))


def log(t):
    return [ENGLISH.event(event) for event in t.events]


@pytest.mark.parametrize(
    ("slot", "workers", "money", "prompt"),
    [
        (2, 2, 2, "You may donate 2 money for 1 conservation."),
        (5, 1, 2, "You may donate 2 money for 1 conservation."),
        (5, 2, 1, "You may perform another task of up to strength 3."),
        (5, 2, 2, "You may donate 2 money, or perform a task of up to strength 3."),
    ],
)
def test_after_a_task_the_prompt_offers_only_what_is_possible(slot, workers, money, prompt):
    t = Table(upgraded="association", workers=workers, money=money).act("association", slot)
    assert ENGLISH.prompt(t.do("task", "worker", "task_reputation").decision) == f"A: {prompt}"


def test_the_log_tells_of_reputation_lost_to_the_cap():
    def lines(**own):
        return log(Table(**own).act("association").do("task", "worker", "task_reputation"))

    assert "A missed 1 reputation: it stops at 9 until Cards is on side II." in lines(reputation=8)
    assert not any("missed" in line for line in lines(reputation=7))
    assert not any("missed" in line for line in lines(reputation=14, upgraded="cards"))


def test_the_log_tells_of_x_tokens_lost():
    t = Table(x_tokens=4, animals=[426]).support("103/3", token=7)
    assert "A missed 2 X-tokens: nobody holds more than 5." in log(t)


def test_releasing_a_reptile_that_takes_no_space_frees_none():
    t = Table(animals=[473], hand=[121], appeal=3)
    t.stand("reptile_house")
    lines = log(t.support("121/3", picks=[473]))
    assert "A released Common Agama." in lines
    assert not any("freed" in line for line in lines)


def test_a_waiver_is_of_one_icon_and_not_a_whole_condition():
    assert "may lack 1 icon of its conditions" in text(263)
    assert "may lack 1 icon of its conditions" in ENGLISH.phrase(map_text(BASE.maps["6"]))


@pytest.mark.parametrize("card", [449, 474, 456, 475])
def test_an_attack_says_whom_it_spares(card):
    assert text(card).endswith("Rivals below 5 appeal are safe.")
    assert "Rivals" not in text(card, solo=True)


def test_solo_text_follows_the_solo_rules():
    assert text(413, solo=True) == "Gain 3 money."
    assert "25 plus your starting appeal" in text(258, solo=True)
    assert "starting appeal" not in text(258) + text(261, solo=True)
