"""Where an option applies, and what follows from that for set-ups, records and the pad."""

import pytest

from boardgames_qt import api
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.pad import option_choices
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.unusual_choices import choice_in_words, unusual_choices
from boardgames_qt.models.first_player import dealt_to_start, seated_to_start, starting_seat
from boardgames_qt.models.registry import GAMES, rules_of

ARK_NOVA = GAMES["ark_nova"]


def set_up(seats, seed=1, **options):
    return ARK_NOVA.setup(tuple(Seat("human", name) for name in "ABCD"[:seats]), options, seed)


def opening(setup):
    return rules_of(setup.game).start(len(setup.seats), setup.options, setup.seed)[0]


@pytest.mark.parametrize(
    ("seats", "options", "said"),
    [
        (2, {"challenge": True}, "challenge=true is for a solo game, and this one has 2 seats"),
        (1, {"challenge": True, "map": 3}, "map=3 cannot be combined with challenge=true"),
        (1, {"challenge": True, "map": "A"}, "map=A cannot be combined with challenge=true"),
        (1, {"seat_1_map": 3}, "seat_1_map=3 needs at least 2 seats"),
        (1, {"first_game": True, "challenge": True}, "first_game=true cannot be combined with"),
        (2, {"seat_3_map": 5}, "seat_3_map=5 needs at least 3 seats, and this game has 2"),
        (1, {"peaceful": True}, "peaceful=true needs at least 2 seats"),
        (2, {"map_pool": "wide"}, "map_pool=wide applies only with map=draft"),
        (2, {"map_pool": "wide", "map": "draft", "seat_1_map": 3, "seat_2_map": 4}, "only with"),
    ],
)
def test_a_choice_that_cannot_apply_is_refused_with_the_reason(seats, options, said):
    with pytest.raises(InputError) as refusal:
        api.new_match("ark_nova", ["easy"] * seats, 1, options)
    assert said in Translator("en").error(refusal.value)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (3, {"start_appeal": "0"}),
        (2, {"challenge": "false", "seat_4_map": "same", "map_pool": "base"}),
        (2, {"seat_2_map": "draft", "map_pool": "wide"}),
        (1, {"challenge": "true", "map_pool": "wide", "start_appeal": "10"}),
        (1, {"challenge": "true", "map": "draft"}),
    ],
)
def test_an_accepted_set_up_keeps_its_choices_and_is_accepted_again(seats, options):
    setup = set_up(seats, **options)
    assert options.items() <= setup.options.items()
    assert set_up(seats, **setup.options) == setup


def test_a_challenge_chosen_for_one_seat_leaves_the_map_to_two():
    chosen = {"challenge": "true", "map": "3", "first_game": "true", "map_pool": "wide"}

    def settled(seats):
        return [ARK_NOVA.choices(seats, chosen).settled()[name] for name in chosen]

    assert settled(1) == ["true", "draft", "false", "wide"]
    assert settled(2) == ["false", "3", "true", "base"]


@pytest.mark.parametrize(
    ("seats", "options", "words"),
    [
        (2, {"start_appeal": "0", "seat_3_map": "5", "map_pool": "wide"}, []),
        (2, {"seat_1_map": "5", "seat_2_map": "5"}, ["Map 5"]),
        (2, {"map": "5", "seat_1_map": "A", "seat_2_map": "A"}, []),
        (4, {"seat_1_map": "1", "seat_2_map": "2", "seat_4_map": "T1"}, ["Different maps"]),
        (1, {"challenge": "true", "map": "draft", "peaceful": "true"}, ["Solo challenge"]),
        (2, {"map": "draft", "marine_worlds": "true"}, ["Map draft", "Marine Worlds"]),
    ],
)
def test_a_game_is_described_by_the_choices_that_apply_to_it(seats, options, words):
    unusual = unusual_choices(ARK_NOVA.choices(seats, options))
    assert [choice_in_words(Translator("en"), o.name, choice) for o, choice in unusual] == words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("info", GAMES.values(), ids=GAMES)
def test_every_choice_has_words_and_every_limit_names_a_real_choice(info, language):
    tr = Translator(language)
    known = {f"{option.name}={choice}" for option in info.options for choice in option.choices}
    for option in info.options:
        assert tr.has(f"options.{option.name}.name")
        assert all(tr.has(option.choice_name(choice).key) for choice in option.choices)
        assert {*option.only_with, *option.not_with} <= known


def test_the_pad_asks_for_three_things():
    def asked(seats):
        return [choice.name for choice in option_choices(ARK_NOVA, seats)]

    assert asked(1) == ["map", "marine_worlds", "start_appeal"]
    assert asked(4) == ["map", "marine_worlds", "peaceful"]


@pytest.mark.parametrize("options", [{"seat_2_map": "draft"}, {"marine_worlds": "true"}])
def test_the_starting_seat_is_not_the_first_to_draft(options):
    setups = [set_up(3, seed, **options) for seed in range(8)]
    assert [starting_seat(setup) for setup in setups] == [opening(s).first for s in setups]
    assert opening(dealt_to_start(setups[0], 2)).first == 2


@pytest.mark.parametrize("first", range(3))
def test_a_seats_own_map_follows_its_player_to_another_seat(first):
    setup = seated_to_start(set_up(3, map="4", seat_1_map="9", seat_3_map="T1"), first)
    state = opening(setup)
    maps = {seat.name: zoo.map for seat, zoo in zip(setup.seats, state.zoos, strict=True)}
    assert maps == {"A": "9", "B": "4", "C": "T1"}
    assert setup.seats[state.first].name == "ABC"[first]
