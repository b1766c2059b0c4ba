"""Random play keeps every promise of the contract, in every game and with every option."""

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

MAX_DECISIONS = 600  # random play may never end a game
CHECK_EVERY = 50


def setups():
    """Every player count with the defaults, and with each other choice of each option."""
    seed = 0
    for info in GAMES.values():
        for seats in range(info.least_seats, info.most_seats + 1):
            variations = [{}] + [
                {option.name: choice}
                for option in info.options
                if option != TAKEBACK and (seats == 1 or not option.solo_only)
                for choice in option.choices[1:]
            ]
            for options in variations:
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
    restored = msgspec.json.decode(msgspec.json.encode(match.state), type=rules.state_type)
    assert restored == match.state
    assert rules.decision(restored) == match.decision


def check_save(match, folder):
    save_match(match, folder / "game.bgsave")
    opened, replayed = open_match(folder / "game.bgsave")
    assert replayed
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


@pytest.mark.parametrize("setup", list(setups()))
def test_random_play_keeps_the_contract(setup, tmp_path, request):
    every = 1 if request.config.getoption("--full-sweep") else CHECK_EVERY
    match, chance = Match(rules_of(setup.game), setup), Chance(setup.seed)
    kinds_seen, moves, voices = set(), [], narrators(match)
    while match.decision is not None and len(moves) < MAX_DECISIONS:
        decision = match.decision
        assert decision.count() > 0, f"dead end at {decision}"
        assert all(narrator.prompt(decision) for narrator in voices)
        move = decision.sample(chance)
        if decision.kind not in kinds_seen or len(moves) % every == 0:
            kinds_seen.add(decision.kind)
            match.rules.audit(match.state)
            check_copy(match, move)
            check_snapshot(match)
            check_secrets(match, chance.fork())
            check_moves(match, chance.fork(), moves)
            check_stepping_back(match, move)
            if len(moves) % CHECK_EVERY == 0 and len(moves) <= 2 * CHECK_EVERY:
                check_save(match, tmp_path)
        assert not isinstance(match.submit(move), Refusal)
        moves.append(move)

    match.rules.audit(match.state)
    check_save(match, tmp_path)
    for seat in (0, None):
        for event in match.log(seat):
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
            assert all(narrator.event(event) for narrator in voices)
    for score in match.rules.scores(match.state):
        assert all(narrator.part(part) for narrator in voices for part in score.parts)
