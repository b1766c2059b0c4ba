"""Tunes a game's weights by self-play: `python -m boardgames_qt.bots.tuning GAME --write`.

The method is SPSA. Each round nudges all the weights at once, each up or down by its step, plays
that player against its mirror image, and moves the weights towards whichever did better. The
answer is the mean of the second half of the rounds.

A game's `GameBots.make_bot` makes the players; its sheet names the weights to tune.
"""

from __future__ import annotations

import argparse
import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from statistics import fmean

from tqdm import tqdm

from boardgames_qt.bots import arena
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.registry import game_bots
from boardgames_qt.bots.weights import Profile, bot_sheet, sheet_path, write_weights
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import OWN_BOT, Seat, Setup
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.registry import GAMES, rules_of

FIRST_SEED = 1_000_000  # strength is measured on seeds below this
MAX_TURNS = 80  # a seat; a nudged player that stalls is scored as it stands

Weights = dict[str, float]
# From two sets of weights and a round's number, to how much better the first did.
Duel = Callable[[Weights, Weights, int], float]


def play(setup: Setup, bots: Sequence[Bot], seed: int) -> list[int]:
    """The totals of one game."""
    chances = Chance(~seed & 0xFFFF_FFFF_FFFF)

    def ask(view: object, decision: Decision, _: Chance) -> Move:
        return decision.sole_move() or bots[decision.seat](view, decision, chances.fork())

    seats = (Seat(OWN_BOT),) * len(bots)
    match = Match(rules_of(setup.game), Setup(setup.game, seats, setup.options, seed))
    return arena.play(match, dict.fromkeys(range(len(bots)), ask), max_turns=MAX_TURNS).totals


def margin(setup: Setup, one: Bot, other: Bot, seed: int) -> float:
    """`one`'s lead over two games with the same deal, in which the two change seats."""
    leads = []
    for parity in (0, 1):
        is_one = [seat % 2 == parity for seat in range(len(setup.seats))]
        totals = play(setup, [one if mine else other for mine in is_one], seed)
        leads += [total if mine else -total for mine, total in zip(is_one, totals, strict=True)]
    return 2 * fmean(leads)


def self_play_gain(setup: Setup, one: Bot, other: Bot, seed: int) -> float:
    """How much more a table of `one` scores than a table of `other`, from the same deal."""
    first, second = (play(setup, [bot] * len(setup.seats), seed) for bot in (one, other))
    return fmean(first) - fmean(second)


OBJECTIVES = {"margin": margin, "total": self_play_gain}


def spsa(
    start: Weights, steps: Mapping[str, float], duel: Duel, rate: float, chance: Chance
) -> Iterator[Weights]:
    """The weights after each round, without end. A usual lead moves them by `rate` steps."""
    weights, squares, rounds = dict(start), 0.0, 0
    while True:
        nudge = {name: step * chance.choice((-1, 1)) for name, step in steps.items()}
        lead = duel(_moved(weights, nudge, 1), _moved(weights, nudge, -1), rounds)
        rounds += 1
        squares += lead * lead
        if lead:
            weights = _moved(weights, nudge, rate * lead / math.sqrt(squares / rounds))
        yield weights


def _moved(weights: Weights, nudge: Weights, factor: float) -> Weights:
    return {name: weight + factor * nudge.get(name, 0) for name, weight in weights.items()}


def settled(history: Sequence[Weights]) -> Weights:
    later = history[len(history) // 2 :]
    return {name: fmean(weights[name] for weights in later) for name in later[0]}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Tune a game's weights by self-play.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    parser.add_argument("--objective", choices=OBJECTIVES, default="margin")
    parser.add_argument("--rounds", type=int, default=200, help="of two games each")
    parser.add_argument("--cpu-minutes", type=float, default=math.inf, help="stop early")
    parser.add_argument("--rate", type=float, default=0.1, help="steps moved by a usual lead")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--write", action="store_true", help="put the result in bots.yaml")
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    parser = _parser()
    args = parser.parse_args(argv)
    options = dict(option.partition("=")[::2] for option in args.option)
    try:
        sheet = bot_sheet(args.game)
        setup = GAMES[args.game].setup((Seat(args.level),) * args.seats, options, args.seed)
    except InputError as error:
        parser.error(Translator().error(error))
    if args.level not in sheet.levels:
        parser.error(f"--level: the sheet has only {', '.join(sheet.levels)}")
    if args.rounds < 1:
        parser.error("--rounds: at least 1")
    profile, steps = sheet.profile(args.level), sheet.tuning.steps
    if unknown := steps.keys() - profile.weights.keys():
        parser.error(f"tuning.steps names no weight: {', '.join(sorted(unknown))}")
    make_bot = game_bots(args.game).make_bot
    with_weights = partial(Profile, search={**profile.search, **sheet.tuning.search})

    def duel(one: Weights, other: Weights, number: int) -> float:
        bots = make_bot(with_weights(one)), make_bot(with_weights(other))
        return OBJECTIVES[args.objective](setup, *bots, args.seed + number)

    history = []
    rounds = islice(spsa(profile.weights, steps, duel, args.rate, Chance(args.seed)), args.rounds)
    stop = time.process_time() + 60 * args.cpu_minutes
    for weights in tqdm(rounds, total=args.rounds, disable=None, leave=False):
        history.append(weights)
        if time.process_time() > stop:
            break
    tuned = {name: weight for name, weight in settled(history).items() if name in steps}
    print(f"{len(history)} rounds")
    for name, weight in tuned.items():
        print(f"{name:>24}: {profile.weights[name]:8.3f} -> {weight:8.3f}")
    if args.write:
        write_weights(sheet_path(args.game), args.level, tuned)


if __name__ == "__main__":
    main()
