"""The speed of the rules under random play, with 95% confidence intervals.

python tests/benchmarks/rules_speed.py [GAME]...
"""

import argparse
import itertools
import time

from intervals import mean_interval, shown

from boardgames_qt.bots.arena import play_game
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, rules_of

BATCHES = 10
MAX_DECISIONS = 1000  # random play may never end a game
VARIANTS = {"ark_nova": [{"marine_worlds": "true"}]}


def play_on_rules(setup):
    """List the moves, sample one, check it and make it. Gives the last state and the count."""
    rules, chance, count = rules_of(setup.game), Chance(setup.seed), 0
    state, _ = rules.start(len(setup.seats), setup.options, setup.seed)
    while count < MAX_DECISIONS and (decision := rules.decision(state)):
        rules.apply(state, decision.sample(chance))
        count += 1
    return state, count


def rates(work, seconds):
    """For each batch, how much `work` reports done per CPU second."""
    work()  # fills the caches
    found = []
    for _ in range(BATCHES):
        started, done = time.process_time(), 0
        while (spent := time.process_time() - started) < seconds / BATCHES:
            done += work()
        found.append(done / spent)
    return found


def measure(game, seats, options, seconds):
    rules = rules_of(game)
    setups = (GAMES[game].setup((Seat("random"),) * seats, options, n) for n in itertools.count(1))
    late, _ = play_on_rules(next(setups))
    bare = rates(lambda: play_on_rules(next(setups))[1], seconds)
    in_match = rates(lambda: play_game(next(setups))[1].decisions, seconds)
    copies = rates(lambda: len([rules.copy(late) for _ in range(100)]), seconds / 4)
    print(f"{game}, {seats} seats", *(f"{name}={choice}" for name, choice in options.items()))
    print(f"  decisions per CPU second, rules alone   {shown(mean_interval(bare), 0)}")
    print(f"  the same with views and history         {shown(mean_interval(in_match), 0)}")
    micros = mean_interval([1e6 / rate for rate in copies])
    print(f"  copy of a late state, microseconds      {shown(micros)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="all, if none is named")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=3, help="of CPU time for each figure")
    args = parser.parse_args()
    for game in args.games or GAMES:
        if game not in GAMES or not GAMES[game].least_seats <= args.seats <= GAMES[game].most_seats:
            parser.error(f"there is no game {game} for {args.seats} seats")
        for options in ({}, *VARIANTS.get(game, ())):
            measure(game, args.seats, options, args.seconds)


if __name__ == "__main__":
    main()
