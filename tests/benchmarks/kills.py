"""Kills a process that autosaves without pause, and opens what it leaves.

python -m tests.benchmarks.kills [KILLS]
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from boardgames_qt.bindings.autosave import Autosave
from boardgames_qt.bindings.library import Library
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, rules_of


def play_and_save(folder):
    """Prints the number of each move as it is made, before it is saved."""
    setup = GAMES["alhambra"].setup((Seat("random"),) * 6, {}, 1)
    match, chance = Match(rules_of(setup.game), setup), Chance(1)
    autosave = Autosave(Library(folder), match)
    autosave.write()
    while not match.finished:
        # Redesigns and taking money keep the game going for as long as it takes.
        moves = match.decision.moves
        match.submit(chance.choice(moves) if moves else match.decision.sample(chance))
        print(len(match.steps), flush=True)
        autosave.write()


def kill_during_autosaves(folder, kills):
    """How many moves each kill lost."""
    chance, lost = random.Random(1), []
    for kill in range(kills):
        home = folder / str(kill)
        command = [sys.executable, "-m", __spec__.name, "--child", str(home)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as child:
            output = child.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            child.kill()
            output += child.stdout.read()
        library = Library(home)
        (entry,) = library.unfinished()
        (match, replayed), fell_back = library.open(entry.path)
        assert replayed and not fell_back
        lost.append(int(output.split()[-1]) - len(match.steps))
    return lost


if __name__ == "__main__":
    if sys.argv[1:2] == ["--child"]:
        play_and_save(Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as temporary:
            losses = kill_during_autosaves(
                Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 200
            )
        print(
            f"{len(losses)} kills; moves lost:", {n: losses.count(n) for n in sorted(set(losses))}
        )
