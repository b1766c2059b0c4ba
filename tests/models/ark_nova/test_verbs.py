"""Each verb's record is whole, and so is each map's power."""

from typing import get_args

import pytest

from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effect_icons import effect_icon
from boardgames_qt.models.ark_nova.effects import TALLIES, Effect, Verb
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.map_powers import POWERS
from boardgames_qt.models.ark_nova.maps import FeatureRule
from boardgames_qt.models.ark_nova.verbs import LAST, VERBS
from boardgames_qt.models.core.language import LANGUAGES, catalogue
from boardgames_qt.models.core.resources import ASSETS

ICONS = {file.stem for file in (ASSETS / "ark_nova" / "icons").glob("*.svg")}


def keys_under(language, key):
    keys = catalogue(language, key.partition(".")[0])
    return {each.removeprefix(f"{key}.") for each in keys if each.startswith(f"{key}.")}


def test_every_verb_has_a_record():
    assert set(VERBS) == set(get_args(Verb))


def test_every_step_that_a_verb_starts_exists():
    asking = [step for record in VERBS.values() for step in record.steps]
    assert "snap" in asking
    assert set(asking) <= set(STEPS)


def test_the_records_stand_in_their_order_and_only_the_last_ones_tie():
    orders = [record.order for record in VERBS.values()]
    ranked = [order for order in orders if order != LAST]
    assert orders == sorted(orders)
    assert len(set(ranked)) == len(ranked)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_have_each_verbs_name_and_exactly_its_sentences(language):
    worded = set(VERBS) - {"gain"}  # a gain is named by its resource
    sentences = set(worded)
    for verb, record in VERBS.items():
        sentences |= {f"{verb}_{form}" for form, has in record.text._asdict().items() if has}
    assert keys_under(language, "ark_nova.verb") == worded
    assert keys_under(language, "ark_nova_cards.effect") == sentences


def test_every_icon_is_drawn():
    assert {record.icon for record in VERBS.values()} <= ICONS
    assert {effect_icon(effect, BASE) for effect in BASE.bonuses.values()} <= ICONS
    kinds = ("enclosure_2", "kiosk", "reptile_house", "sponsor_243")
    icons = [effect_icon(Effect("build", kinds=(kind,)), BASE) for kind in kinds]
    assert icons == ["enclosure", "kiosk", "action_build", "action_build"]


def test_the_prices_name_exactly_the_computers_weights():
    weights = {name for name in profile_of("ark_nova", "hard").weights if "effect_" in name}
    prices = [record.price for record in VERBS.values()]
    assert {price.weight for price in prices if price.like == "weight"} == weights
    assert not any(price.weight for price in prices if price.like != "weight")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_has_its_class_text_and_icon(language):
    assert set(POWERS) == set(get_args(FeatureRule))
    assert keys_under(language, "ark_nova_cards.feature") == set(POWERS) - {""}
    assert set(POWERS) - {""} <= ICONS
    assert {power.count_name for power in POWERS.values()} <= {"", *TALLIES}
