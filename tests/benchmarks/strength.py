"""How well and how fast computer players play, with 95% confidence intervals.

python tests/benchmarks/strength.py harmonies --seats hard,normal --games 30
"""

import argparse
from statistics import fmean

from intervals import mean_interval, median_interval, share_interval, shown
from tqdm import tqdm

from boardgames_qt.bots.arena import play_game
from boardgames_qt.bots.levels import require_bots
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.setup import LEVELS, Seat
from boardgames_qt.models.registry import GAMES


def describe(level, seats, reports):
    """A game is one sample, even if the level has several seats in it. A shared win is split."""
    wins = sum(seat in r.winners and 1 / len(r.winners) for r in reports for seat in seats)
    totals = [fmean(r.totals[seat] for seat in seats) for r in reports]
    turns = [fmean(r.turns[seat] for seat in seats) for r in reports]
    thinking = [fmean(r.think_seconds[s] / max(r.turns[s], 1) for s in seats) for r in reports]
    print(f"{level} ({len(seats)} of {len(reports[0].totals)} seats)")
    print(f"  wins, %             {shown(share_interval(wins, len(reports)), 0)}")
    print(f"  mean score          {shown(mean_interval(totals))}")
    print(f"  median turns        {shown(median_interval(turns))}")
    print(f"  CPU seconds a turn  {shown(mean_interval(thinking), 3)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seats", required=True, help=f"from {', '.join(LEVELS)}, with commas")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="game i uses seed + i")
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    args = parser.parse_args()
    levels = args.seats.split(",")
    if args.games < 1 or not set(levels) <= set(LEVELS):
        parser.error("play at least one game, between computer players")
    options = dict(option.partition("=")[::2] for option in args.option)
    seats, seeds = tuple(map(Seat, levels)), range(args.seed, args.seed + args.games)
    try:
        setups = [GAMES[args.game].setup(seats, options, seed) for seed in seeds]
        require_bots(setups[0])
    except InputError as error:
        parser.error(Translator().error(error))
    reports = [play_game(setup)[1] for setup in tqdm(setups, disable=None, leave=False)]
    print(f"{sum(r.finished for r in reports)} of {len(reports)} games finished")
    for level in dict.fromkeys(levels):
        describe(level, [seat for seat, kind in enumerate(levels) if kind == level], reports)


if __name__ == "__main__":
    main()
