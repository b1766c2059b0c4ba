"""Whether a review's advice holds: both moves of each finding are played on to the game's end.

python tests/benchmarks/review.py harmonies --keep /tmp/reviews
"""

import argparse
import shelve
import tempfile
import time
from hashlib import blake2b
from itertools import count
from pathlib import Path
from statistics import fmean

from intervals import mean_interval, share_interval, shown
from tqdm import tqdm

from boardgames_qt.bots.levels import bots_of, question_for
from boardgames_qt.bots.playouts import Fork, quick_bot
from boardgames_qt.bots.review import Review
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import HUMAN, LEVELS, Seat
from boardgames_qt.models.registry import GAMES, rules_of


def reviewed_game(game, levels, seed):
    """The first level stands in for the person. Gives the CPU seconds, and each finding's case."""
    seats = (Seat(HUMAN), *map(Seat, levels[1:]))
    match = Match(rules_of(game), GAMES[game].setup(seats, {}, seed))
    while match.decision is not None:
        match.submit(question_for(match, levels[match.decision.seat]).answer())
    started = time.process_time()
    review = Review(match)
    list(review.run())
    seconds = time.process_time() - started
    questions = {question.step: question for question in review.questions}
    return seconds, [(seed, questions[found.step], found) for found in review.findings]


def gain_on_a_deal(game, level, case, number):
    """The deal's seed has nothing to do with those that the review drew."""
    seed, question, found = case
    digest = blake2b(f"benchmark/{seed}/{found.step}/{number}".encode(), digest_size=7).digest()
    deal = int.from_bytes(digest, "big")
    bot = bots_of(game)[level] if level else quick_bot(game)
    fork = Fork(game, question.view, found.seat, bot)
    return fork.play(found.better_moves, deal).margin - fork.play(question.moves, deal).margin


def report(seconds, cases, gains):
    means = [fmean(row) for row in gains]
    held = sum(mean > 0 for mean in means)
    print(f"{len(cases)} findings from {len(seconds)} reviews, {len(gains[0])} deals each")
    print(f"  advised move did better   {held}: {shown(share_interval(held, len(means)), 0)}%")
    print(f"  points claimed            {fmean(found.loss for *_, found in cases):.1f}")
    print(f"  points measured           {shown(mean_interval(means))}")
    print(f"  CPU seconds a review      {fmean(seconds):.1f}, at most {max(seconds):.1f}")


def measure(args, store):
    def kept(work, *values, key):
        if key not in store:
            store[key] = work(args.game, *values)
            store.sync()
        return store[key]

    seconds, cases, seeds = [], [], count(args.seed)
    while len(cases) < args.findings:
        seed = next(seeds)
        spent, found = kept(reviewed_game, args.seats.split(","), seed, key=f"{seed}")
        seconds.append(spent)
        cases += found[: args.findings - len(cases)]
    gains = [[] for _ in cases]
    for number in tqdm(range(args.deals), disable=None, leave=False):
        for case, row in zip(cases, gains, strict=True):
            key = f"{case[0]}/{case[2].step}/{args.level}/{number}"
            row.append(kept(gain_on_a_deal, args.level, case, number, key=key))
    report(seconds, cases, gains)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seats", default="easy,normal", help="the first is reviewed")
    parser.add_argument("--findings", type=int, default=40)
    parser.add_argument("--deals", type=int, default=24, help="for each finding")
    parser.add_argument("--level", choices=LEVELS, help="who plays on, if not the quick player")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--keep", type=Path, help="a folder of results, to go on from later")
    args = parser.parse_args()
    if min(args.findings, args.deals) < 1 or not set(args.seats.split(",")) <= set(LEVELS):
        parser.error("take at least one finding and one deal, from computer players' games")
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        with shelve.open(str(folder / f"{args.game}-{args.seats}")) as store:
            measure(args, store)


if __name__ == "__main__":
    main()
