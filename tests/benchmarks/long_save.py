"""Saving and opening a game of the usual length, and one ten times as long.

python -m tests.benchmarks.long_save
"""

import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.saves import open_match, save_match
from tests.views.driver import new_match, play_until


def stalled(usual, length):
    """The first half of a game, and then nothing but redesigns, which never end it."""
    match, chance = usual.branch(len(usual.steps) // 2), Chance(1)
    while len(match.steps) < length:
        moves = [move for move in match.decision.moves if move.kind != "take"]
        match.submit(chance.choice(moves) if moves else match.decision.sample(chance))
    return match


def milliseconds(action, *arguments):
    timer = timeit.Timer(partial(action, *arguments), timer=time.process_time)
    return min(timer.repeat(repeat=7, number=1)) * 1000


if __name__ == "__main__":
    usual = play_until(new_match("alhambra", "easy,easy,easy"), lambda match: False)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.bgsave")
        for match in (usual, stalled(usual, 10 * len(usual.steps))):
            saving, opening = milliseconds(save_match, match, path), milliseconds(open_match, path)
            print(f"{len(match.steps)} moves: save {saving:.2f} ms, open {opening:.1f} ms")
