"""Plays games in which money is always short, looking for a dead end and for a slow decision.

Every second game has Marine Worlds, on a later map.

PYTHONPATH=. python tests/benchmarks/ark_nova_look_ahead.py [GAMES]
"""

import sys
import time

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.obligations import venom_shortfall
from boardgames_qt.models.ark_nova.steps.base import DONE
from tests.models.ark_nova.tight_turns import tight_game

TURNS = 45


def main(games):
    timings = []
    for seed in range(games):
        for state in tight_game(seed, TURNS, marine_worlds=seed % 2 == 1):
            started = time.process_time()
            decision = RULES.decision(state)
            timings.append((1000 * (time.process_time() - started), seed, decision.values["about"]))
            assert decision.count() > 0, f"seed {seed}: dead end"
            if decision.ends_turn and DONE in decision.moves:
                assert not venom_shortfall(state.zoos[state.seat]), f"seed {seed}: unpaid venom"
    timings.sort()
    print(f"{len(timings)} decisions, no dead end, no unpaid venom")
    for share in (0.5, 0.99, 0.999):
        print(f"  {share:.1%} within {timings[int(share * len(timings))][0]:.1f} ms")
    for millis, seed, step in timings[-5:]:
        print(f"  {millis:.0f} ms at {step}, seed {seed}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
