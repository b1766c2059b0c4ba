"""Whether a computer player uses Marine Worlds, and how long its games are with it and without.

python tests/benchmarks/ark_nova_expansion.py [--level hard] [--games 30] [--seed 1]

Each seed is played twice by two seats: with the expansion and drafted maps, and then without it on
the maps that were drafted.
"""

import argparse
from statistics import fmean
from typing import NamedTuple

from intervals import mean_interval, median_interval, shown

from boardgames_qt.bots.arena import play_game
from boardgames_qt.models.core.setup import LEVELS, Seat
from boardgames_qt.models.registry import GAMES

SEATS = 2


class Outcome(NamedTuple):
    """Of one game. The figures are means over its seats."""

    maps: list[str]
    turns: float
    score: float
    seconds: float  # of CPU time, a turn
    aquariums: float
    sea_animals: float


def play(level, seed, options):
    match, report = play_game(GAMES["ark_nova"].setup((Seat(level),) * SEATS, options, seed))
    assert report.finished, f"seed {seed} stalled"
    zoos, edition = match.state.zoos, match.state.edition
    built = [edition.buildings[building.kind] for zoo in zoos for building in zoo.buildings]
    animals = [edition.animals[card] for zoo in zoos for card in zoo.animals]
    return Outcome(
        maps=[zoo.map for zoo in zoos],
        turns=fmean(report.turns),
        score=fmean(report.totals),
        seconds=sum(report.think_seconds) / sum(report.turns),
        aquariums=sum(kind.aquarium and kind.group == "special" for kind in built) / SEATS,
        sea_animals=sum("sea_animal" in animal.icons for animal in animals) / SEATS,
    )


def play_pair(level, seed):
    marine = play(level, seed, {"map": "draft", "marine_worlds": "true"})
    same_maps = {f"seat_{seat}_map": each for seat, each in enumerate(marine.maps, 1)}
    base = play(level, seed, same_maps)
    assert base.maps == marine.maps
    print(f"seed {seed}: {marine}; without it, {base.turns} turns", flush=True)
    return marine, base


def describe(title, games):
    print(title)
    print(f"  median turns        {shown(median_interval([game.turns for game in games]))}")
    for name in ("turns", "score", "seconds", "aquariums", "sea_animals"):
        figures = [getattr(game, name) for game in games]
        print(f"  mean {name:15}{shown(mean_interval(figures), 2)}")
    using = sum(bool(game.aquariums and game.sea_animals) for game in games)
    print(f"  games with an aquarium and a sea animal: {using} of {len(games)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1, help="game i uses seed + i")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("play at least one game")
    pairs = [play_pair(args.level, args.seed + number) for number in range(args.games)]
    describe("With Marine Worlds", [marine for marine, _ in pairs])
    describe("Without", [base for _, base in pairs])
    more_turns = [marine.turns - base.turns for marine, base in pairs]
    print(f"Turns more with it, seed by seed: {shown(mean_interval(more_turns))}")


if __name__ == "__main__":
    main()
