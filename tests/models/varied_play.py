"""Seeded games that come to an end, and to the rare steps on the way."""

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.registry import GAMES, rules_of

ODD_MOVE_EVERY = 6
NAMES = ("Ana", "민준", "Zoë", "D", "E", "F")


def new_match(game, seats, options, seed):
    people = tuple(Seat("human", name) for name in NAMES[:seats])
    return Match(rules_of(game), GAMES[game].setup(people, options, seed))


def next_move(match, chance):
    """Mostly a beginner's, so that games end; now and then any, so that rare steps come up."""
    level = "easy" if chance.below(ODD_MOVE_EVERY) else "random"
    return question_for(match, level).answer()


def make_a_move(match, chance):
    assert not isinstance(match.submit(next_move(match, chance)), Refusal)


def varied_match(game, seed):
    """From seed to seed, the seats and each option go round at their own pace."""
    info = GAMES[game]
    seat_counts = range(info.least_seats, info.most_seats + 1)
    options = {
        option.name: option.choices[seed // pace % len(option.choices)]
        for pace, option in enumerate(info.options, 1)
    }
    seats = seat_counts[(seed - 1) % len(seat_counts)]
    return new_match(game, seats, info.choices(seats, options).settled(), seed)
