"""The speed of Ark Nova's rules: random play, and a copy, view and deal of a late state.

python tests/benchmarks/ark_nova_speed.py
"""

import time
import timeit

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance

TURNS = 40  # a seat: the length of a game between people


def random_game(seats, seed):
    state, _ = RULES.start(seats, {"map": "A", "start_appeal": "20"}, seed)
    chance, decisions = Chance(seed), 0
    while min(state.turns) < TURNS and (decision := RULES.decision(state)):
        RULES.perform(state, decision.sample(chance))
        decisions += 1
    return state, decisions


def main():
    late, _ = random_game(4, 0)
    started = time.process_time()
    decisions = sum(random_game(2, seed)[1] for seed in range(200))
    print(f"random play: {decisions / (time.process_time() - started):,.0f} decisions a CPU second")
    view, chance = RULES.view(late, 0), Chance(1)
    for name, call in {
        "copy": lambda: RULES.copy(late),
        "view": lambda: RULES.view(late, 0),
        "deal": lambda: RULES.deal(view, chance),
    }.items():
        milliseconds = timeit.Timer(call, timer=time.process_time).timeit(1000)
        print(f"{name} of a late four-player state: {milliseconds:.3f} ms")


if __name__ == "__main__":
    main()
