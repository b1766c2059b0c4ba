"""Plays many whole games, looking for a crash, a dead end, a lost card or a card never played.

python tests/benchmarks/ark_nova_soak.py [GAMES]
"""

import statistics
import sys
import time
from collections import Counter

from boardgames_qt.bots.arena import MAX_TURNS
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.narrator import Narrator

MAP_OPTIONS = [*BASE.maps, "draft"]
AUDIT_EVERY = 25


def play(level, seed, used):
    seats = 1 + seed % 4
    options = {"map": MAP_OPTIONS[seed % len(MAP_OPTIONS)], "start_appeal": "20"}
    state, _ = RULES.start(seats, options, seed)
    bot, chance, decisions = bots_of("ark_nova")[level], Chance(seed), 0
    narrator = Narrator(("en", "ko")[seed // 4 % 2], RULES, "ABCD")
    while (decision := RULES.decision(state)) and min(state.turns) < MAX_TURNS:
        assert decision.count() > 0, f"{level}, seed {seed}: dead end at {decision}"
        assert narrator.prompt(decision)
        view = RULES.view(state, decision.seat) if level != "random" else None
        move = bot(view, decision, chance)
        assert decision.allows(move), f"{level}, seed {seed}: {move}"
        for event in RULES.perform(state, move):
            assert narrator.event(event)
            if event.kind in ("played", "supported", "end_gain"):
                used[event.values.get("card") or event.values["source"]] += 1
        decisions += 1
        if decisions % AUDIT_EVERY == 0:
            RULES.audit(state)
    RULES.audit(state)
    return state, decisions


def main(games):
    used = Counter()
    for level in ("easy", "random"):
        started = time.process_time()
        results = [play(level, seed, used) for seed in range(games)]
        turns = [max(state.turns) for state, _ in results if not state.solo]
        print(
            f"{level}: {sum(state.phase == 'over' for state, _ in results)} of {games} finished,",
            f"{sum(decisions for _, decisions in results)} decisions,",
            f"median {statistics.median(turns)} turns a seat (most {max(turns)}),",
            f"{time.process_time() - started:.0f} s",
        )
    never = [card for card in BASE.cards if not used[card]]
    print(
        f"{len(BASE.cards) - len(never)} of {len(BASE.cards)} cards played; never played: {never}"
    )
    return 1 if never else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
