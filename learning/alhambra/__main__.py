"""Learns the weights of Alhambra's `expert` by self-play, on two cores.

python -m learning.alhambra --write
"""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import cycle

from boardgames_qt.bots.alhambra.stages import KNOTS, LEARNT_FILE, TABLES, Learnt
from boardgames_qt.bots.tuning import FIRST_SEED
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.resources import DATA
from learning.alhambra.fitting import Experience
from learning.alhambra.practice import practise

_GAMES_A_ROUND = 400
_KEPT_A_ROUND = 0.75  # of the earlier games' weight, since a weaker player played them


def _learn(pool: Executor, seat_counts: Sequence[int], seeds: range) -> Learnt:
    profile = profile_of("alhambra", "expert")
    experience = Experience(profile.weights)
    learnt: Learnt = {}
    for start in range(0, len(seeds), _GAMES_A_ROUND):
        play = partial(practise, profile, learnt)
        of_round = seeds[start : start + _GAMES_A_ROUND]
        experience.fade(_KEPT_A_ROUND)
        for game in filter(None, pool.map(play, cycle(seat_counts), of_round, chunksize=20)):
            experience.add(game)
        learnt = experience.fit()
    return learnt


def _as_yaml(tables: Mapping[str, Learnt]) -> str:
    lines = [
        "# Written by `python -m learning.alhambra --write`.",
        f"# Each feature's weight when {list(KNOTS)} tiles are still to come to a seat.",
    ]
    for table, learnt in tables.items():
        lines += [f"{table}:", *(f"  {name}: {list(weights)}" for name, weights in learnt.items())]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=2400, help="for each table of weights")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="game i uses seed + i")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--write", action="store_true", help=f"replace data/{LEARNT_FILE}")
    args = parser.parse_args()
    if args.games < 1 or args.jobs < 1:
        parser.error("play at least one game, with at least one job")
    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        text = _as_yaml({name: _learn(pool, counts, seeds) for name, counts in TABLES.items()})
    print(text, end="")
    if args.write:
        (DATA / LEARNT_FILE).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
