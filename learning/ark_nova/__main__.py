"""Learns the weights of Ark Nova's traits by self-play, on two cores.

python -m learning.ark_nova --games 2000 --keep games --write
"""

from __future__ import annotations

import argparse
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from boardgames_qt.bots.ark_nova.learnt import LEARNT_FILE, Learnt, shipped
from boardgames_qt.bots.tuning import FIRST_SEED
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.resources import DATA
from learning.ark_nova.fitting import Experience
from learning.ark_nova.practice import Career, practise
from learning.ark_nova.writing import as_yaml

_GAMES_A_ROUND = 300


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=2000, help="how many more to play")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="game i uses seed + i")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="add the games to those here; learn from all"
    )
    parser.add_argument(
        "--refine", action="store_true", help="start from the present weights, and stay near them"
    )
    parser.add_argument("--write", action="store_true", help=f"replace data/{LEARNT_FILE}")
    return parser


def _kept_rounds(folder: Path | None) -> list[Path]:
    if folder is None:
        return []
    folder.mkdir(parents=True, exist_ok=True)
    return sorted(folder.glob("*.pkl"))


def _fit(experience: Experience, write: bool) -> Learnt:
    learnt = experience.fit()
    if write:
        (DATA / LEARNT_FILE).write_text(as_yaml(learnt), encoding="utf-8")
    return learnt


def main() -> None:
    args = _parser().parse_args()
    profile = profile_of("ark_nova", "normal")
    learnt = shipped() if args.refine else Learnt({})
    experience = Experience(profile.weights, learnt)
    if kept := _kept_rounds(args.keep):
        for path in kept:
            experience.add(pickle.loads(path.read_bytes()))
        learnt = _fit(experience, args.write)

    first = args.seed + len(kept) * _GAMES_A_ROUND
    seeds = range(first, first + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        for start in range(0, len(seeds), _GAMES_A_ROUND):
            of_round = seeds[start : start + _GAMES_A_ROUND]
            games = pool.map(partial(practise, profile, learnt), of_round, chunksize=10)
            careers: list[Career] = [career for game in games for career in game]
            if args.keep:
                (args.keep / f"{of_round[0]:012}.pkl").write_bytes(pickle.dumps(careers))
            experience.add(careers)
            learnt = _fit(experience, args.write)
            mean = fmean(career.score for career in careers)
            print(f"{start + len(of_round)} games; mean score of the latest {mean:.1f}", flush=True)


if __name__ == "__main__":
    main()
