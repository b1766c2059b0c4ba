"""Every promise of the contract holds in every game, with every option, at every asking step."""

import pickle

import msgspec
import pytest

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.setup import TAKEBACK, Seat
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import open_match, save_match
from tests.models.ark_nova.waiting import ARRANGED, match_waiting_at
from tests.models.asking_steps import ASKING_STEPS
from tests.models.varied_play import next_move
from tests.releases.facts import asking_step
from tests.releases.kept import kept_saves

RANDOM_MOVES = 120  # then mostly a beginner's, since random play may never end a game
MAX_MOVES = 3000
CHECK_EVERY = 150
SAVED_AT = (0, 50)
ANSWERS_CHECKED = 4


def choices_to_try(info, seats):
    """A long list is shared out among the player counts, and one that is repeated is sampled."""
    seen = set()
    counts = info.most_seats - info.least_seats + 1
    for option in info.options:
        needed = dict(choice.split("=") for choice in option.only_with[:1])
        if option == TAKEBACK or not info.choices(seats, needed).applies(option):
            continue
        choices = option.choices[1:]
        if len(choices) > counts:
            choices = choices[seats % counts :: counts]
            choices = choices[-1:] if seen.issuperset(choices) else choices
            seen.update(option.choices)
        yield from ({**needed, option.name: choice} for choice in choices)


# Ark Nova's options, together.
_WIDE = {"map": "draft", "map_pool": "wide_alternative"}
COMBINED = [
    (1, {"marine_worlds": "true", "challenge": "true", **_WIDE}),
    (2, {"marine_worlds": "true", "peaceful": "true", "map": "11", "seat_2_map": "12"}),
    (2, {"marine_worlds": "true", "first_game": "true", "map": "14", "seat_1_map": "9"}),
    (3, {"marine_worlds": "true", "seat_1_map": "10", "seat_2_map": "13", **_WIDE}),
]


def combined_setups():
    for seed, (seats, options) in enumerate(COMBINED):
        people = (Seat("human"),) * seats
        setup = GAMES["ark_nova"].setup(people, {**options, "takeback": "true"}, seed)
        yield pytest.param(setup, id=f"ark_nova-{seats}-combined-{seed}")


def setups():
    """Every player count with the defaults, and with other choices of each option."""
    seed = 0
    for info in GAMES.values():
        for seats in range(info.least_seats, info.most_seats + 1):
            for options in ({}, *choices_to_try(info, seats)):
                seed += 1
                name = "-".join([info.id, str(seats), *(f"{k}={v}" for k, v in options.items())])
                setup = info.setup((Seat("human"),) * seats, {**options, "takeback": "true"}, seed)
                yield pytest.param(setup, id=name)


def check_copy(match, move):
    rules, before = match.rules, msgspec.json.encode(match.state)
    one, other = rules.copy(match.state), pickle.loads(pickle.dumps(match.state))
    assert one == other == match.state
    assert rules.apply(one, move) == rules.apply(other, move)
    assert one == other
    assert msgspec.json.encode(match.state) == before, "a copy shares something with its original"


def check_snapshot(match):
    rules = match.rules
    assert rules.options_in(match.state).items() <= match.setup.options.items()
    restored = msgspec.json.decode(msgspec.json.encode(match.state), type=rules.state_type)
    assert restored == match.state
    assert rules.decision(restored) == match.decision


def check_save(match, folder, is_arranged=False):
    save_match(match, folder / "game.bgsave")
    opened, replayed = open_match(folder / "game.bgsave")
    assert replayed != is_arranged
    assert opened.state == match.state
    assert list(opened.log(0)) == list(match.log(0))


def check_secrets(match, chance):
    rules = match.rules
    for seat in [*range(len(match.setup.seats)), None]:
        view = match.view(seat)
        assert view.chance.generator is None
        reshuffled = rules.deal(view, chance)
        rules.audit(reshuffled)
        assert rules.view(reshuffled, seat) == view == match.view(seat)
        assert len(rules.scores(view)) == len(match.setup.seats)
        if seat == match.decision.seat:
            assert rules.decision(view) == rules.decision(reshuffled) == match.decision


def check_moves(match, chance, earlier_moves):
    """`check` agrees with the decision, explains itself, and changes nothing."""
    rules, decision = match.rules, match.decision
    before, view = rules.copy(match.state), match.view(decision.seat)
    offered = [decision.sample(chance) for _ in range(5)]
    if decision.suggested is not None:
        offered.append(decision.suggested)
    for move in offered:
        assert decision.allows(move)
        assert rules.check(view, move) is None
        rules.scores(rules.preview(view, move))
    garbled = [Move(move.kind, "nonsense", "nowhere", ("x", "x"), -7) for move in offered]
    for move in [Move("nonsense"), *garbled, *earlier_moves[-30:]]:
        if not decision.allows(move):
            refusal = rules.apply(match.state, move)
            assert isinstance(refusal, Refusal), move
            assert all(narrator.refusal(refusal) for narrator in narrators(match))
    assert match.state == before
    assert view == match.view(decision.seat)


def check_stepping_back(match, move):
    before = match.rules.copy(match.state)
    events = list(match.submit(move))
    after = match.rules.copy(match.state)
    if match.can_undo:
        assert after.chance.reveals == before.chance.reveals
        match.undo()
        assert match.state == before
        assert match.redo() == events
        assert match.state == after
    match.take_back()
    assert match.state == before


def narrators(match):
    names = [f"P{seat}" for seat in range(len(match.setup.seats))]
    return [Narrator(language, match.rules, names) for language in LANGUAGES]


def check_promises(match, move, chance, earlier_moves):
    check_copy(match, move)
    check_snapshot(match)
    check_secrets(match, chance.fork())
    check_moves(match, chance.fork(), earlier_moves)
    check_stepping_back(match, move)


def check_wording(match):
    voices = narrators(match)
    for seat in (0, None):
        for event in match.log(seat):
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
            assert all(narrator.event(event) for narrator in voices)
            assert match.rules.is_sound_event(match.state, event), event
    for score in match.rules.scores(match.state):
        assert all(narrator.part(part) for narrator in voices for part in score.parts)


def check_the_end(match):
    rules = match.rules
    totals = [score.total for score in rules.scores(match.state)]
    winners = rules.winners(match.state)
    assert winners or len(totals) == 1
    assert all(totals[seat] == max(totals) for seat in winners)
    assert rules.scores(match.view(None)) == rules.scores(match.state)
    assert rules.check(match.state, match.steps[-1].move).rule == "game_over"


@pytest.mark.parametrize("setup", [*setups(), *combined_setups()])
def test_a_whole_game_keeps_the_contract(setup, tmp_path, request):
    every = 1 if request.config.getoption("--full-sweep") else CHECK_EVERY
    match = Match(rules_of(setup.game), setup)
    chance = Chance(setup.seed)
    voices = narrators(match)
    steps_seen = set()
    moves = []
    while decision := match.decision:
        assert len(moves) < MAX_MOVES, "the game does not end"
        assert decision.count() > 0, f"dead end at {decision}"
        assert all(narrator.prompt(decision) for narrator in voices)
        match.rules.audit(match.state)
        move = decision.sample(chance) if len(moves) < RANDOM_MOVES else next_move(match, chance)
        if asking_step(decision) not in steps_seen or len(moves) % every == 0:
            steps_seen.add(asking_step(decision))
            check_promises(match, move, chance, moves)
        if len(moves) in SAVED_AT:
            check_save(match, tmp_path)
        assert not isinstance(match.submit(move), Refusal)
        moves.append(move)

    match.rules.audit(match.state)
    check_the_end(match)
    check_save(match, tmp_path)
    check_wording(match)


def match_at(game, step, folder):
    """From a kept save or, for a step that no release has had, from an arranged table."""
    for release, name in kept_saves():
        if name == f"{game}-{step}":
            return release.open_save(name, folder).match
    return match_waiting_at(step)


@pytest.mark.parametrize(
    ("game", "step"), [(game, step) for game in GAMES for step in sorted(ASKING_STEPS[game])]
)
def test_every_asking_step_keeps_the_contract(game, step, tmp_path):
    match = match_at(game, step, tmp_path)
    assert asking_step(match.decision) == step
    match.setup.options[TAKEBACK.name] = "true"
    chance = Chance(1)
    earlier_moves = [made.move for made in match.steps]
    for _ in range(ANSWERS_CHECKED):
        move = match.decision.sample(chance)
        check_promises(match, move, chance, earlier_moves)
    match.submit(move)
    match.rules.audit(match.state)
    check_save(match, tmp_path, is_arranged=step in ARRANGED)
    check_wording(match)
