"""How well and how fast computer players play, with 95% confidence intervals.

python tests/benchmarks/strength.py harmonies --seats expert,hard --rotate --log games.jsonl
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

import msgspec
from intervals import mean_interval, median_interval, share_interval, shown
from tqdm import tqdm

from boardgames_qt.bots.arena import GameReport, play
from boardgames_qt.bots.levels import require_bots
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import LEVELS, Seat, Setup
from boardgames_qt.models.registry import GAMES, rules_of


class Played(msgspec.Struct):
    """One game, and one line of the log."""

    setup: Setup
    report: GameReport
    longest_turns: list[float]  # by seat, in CPU seconds

    def seats_of(self, level):
        return [index for index, seat in enumerate(self.setup.seats) if seat.kind == level]

    def mean(self, level, figures):
        return fmean(figures[seat] for seat in self.seats_of(level))

    def share_of_win(self, level):
        winners = self.report.winners
        return sum(1 / len(winners) for seat in self.seats_of(level) if seat in winners)

    def margin(self, level):
        """Over the mean of the other levels' seats."""
        totals, own = self.report.totals, self.seats_of(level)
        others = [total for seat, total in enumerate(totals) if seat not in own]
        return self.mean(level, totals) - fmean(others)

    @property
    def seconds_a_turn(self):
        pairs = zip(self.report.think_seconds, self.report.turns, strict=True)
        return [seconds / max(turns, 1) for seconds, turns in pairs]


def play_timed(setup):
    match = Match(rules_of(setup.game), setup)
    spent = [Counter() for _ in setup.seats]
    turns, started = match.state.turns[:], time.process_time()

    def note(_match, step):
        nonlocal turns, started
        spent[step.seat][turns[step.seat]] += time.process_time() - started
        turns, started = match.state.turns[:], time.process_time()

    report = play(match, on_step=note)
    return Played(setup, report, [round(max(own.values(), default=0), 3) for own in spent])


def read_log(log):
    lines = log.read_bytes().splitlines() if log else []
    return [msgspec.json.decode(line, type=Played) for line in lines]


def play_all(setups, logged, log):
    """Those that the log lacks are played and added to it. Ctrl+C keeps what is finished."""
    games = [game for game in logged if game.setup in setups]
    done = [game.setup for game in games]
    try:
        for setup in tqdm([s for s in setups if s not in done], disable=None, leave=False):
            games.append(play_timed(setup))
            if log:
                with log.open("ab") as file:
                    file.write(msgspec.json.encode(games[-1]) + b"\n")
    except KeyboardInterrupt:
        print(f"Stopped after {len(games)} of {len(setups)} games")
    return games


def describe(level, games):
    """A game is one sample, even if the level has several seats in it. A shared win is split."""
    seats, table = len(games[0].seats_of(level)), len(games[0].setup.seats)
    wins = sum(game.share_of_win(level) for game in games)
    totals = [game.mean(level, game.report.totals) for game in games]
    turns = [game.mean(level, game.report.turns) for game in games]
    thinking = [game.mean(level, game.seconds_a_turn) for game in games]
    longest = max(game.longest_turns[seat] for game in games for seat in game.seats_of(level))
    print(f"{level} ({seats} of {table} seats)")
    print(f"  wins, %             {shown(share_interval(wins, len(games)), 0)}")
    print(f"  mean score          {shown(mean_interval(totals))}")
    if seats < table:
        print(f"  margin, by deal     {shown(mean_interval(margins_by_deal(level, games)))}")
    print(f"  median turns        {shown(median_interval(turns))}")
    print(f"  CPU seconds a turn  {shown(mean_interval(thinking), 3)}, at most {longest:.1f}")


def margins_by_deal(level, games):
    """The games of one deal are one sample, so that the luck of a seat cancels out."""
    margins = defaultdict(list)
    for game in games:
        margins[game.setup.seed].append(game.margin(level))
    return [fmean(of_deal) for of_deal in margins.values()]


def seatings(levels, rotate):
    shifts = range(len(levels) if rotate else 1)
    orders = (tuple(map(Seat, levels[shift:] + levels[:shift])) for shift in shifts)
    return list(dict.fromkeys(orders))


def options_for(options, seed):
    """Several values of an option take turns."""
    choices = {name: values.split(",") for name, values in options.items()}
    return {name: values[seed % len(values)] for name, values in choices.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seats", required=True, help=f"from {', '.join(LEVELS)}, with commas")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="deal i uses seed + i")
    parser.add_argument(
        "--option", action="append", default=[], metavar="K=V", help="K=V,W changes with the seed"
    )
    parser.add_argument("--rotate", action="store_true", help="play each deal from every seat")
    parser.add_argument(
        "--log",
        type=Path,
        metavar="FILE",
        help="add each game to this file, and skip those in it; delete it when a player changes",
    )
    args = parser.parse_args()
    levels = args.seats.split(",")
    if args.games < 1 or not set(levels) <= set(LEVELS):
        parser.error("play at least one game, between computer players")
    options = dict(option.partition("=")[::2] for option in args.option)
    orders = seatings(levels, args.rotate)
    try:
        setups = [
            GAMES[args.game].setup(orders[order], options_for(options, seed), seed)
            for deal, order in (divmod(number, len(orders)) for number in range(args.games))
            for seed in [args.seed + deal]
        ]
        require_bots(setups[0])
        if args.log:
            args.log.touch()  # to fail before the first game, not after it
        logged = read_log(args.log)
    except InputError as error:
        parser.error(Translator().error(error))
    except (OSError, msgspec.DecodeError) as error:
        parser.error(f"--log: {error}")
    games = play_all(setups, logged, args.log)
    print(f"{sum(game.report.finished for game in games)} of {len(games)} games finished")
    for level in dict.fromkeys(levels) if games else ():
        describe(level, games)


if __name__ == "__main__":
    main()
