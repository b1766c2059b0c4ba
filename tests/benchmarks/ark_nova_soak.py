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
from boardgames_qt.models.ark_nova.editions import edition_named
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES

EVERYTHING = edition_named("marine_worlds")
MAP_OPTIONS = [*EVERYTHING.maps, "draft"]
SIDES = [f"{card} {side}" for card in EVERYTHING.drafted_actions for side in ("I", "II")]
AUDIT_EVERY = 25


def setup_of(seed):
    """Three games in four have the expansion, and one in five each variant that applies."""
    chance, seats = Chance(seed), 1 + seed % 4
    chosen = {
        "map": MAP_OPTIONS[seed // 4 % len(MAP_OPTIONS)] if seed % 3 else "draft",
        "map_pool": chance.choice(["base", *EVERYTHING.map_pools]),
        "seat_2_map": chance.choice(MAP_OPTIONS),
        "marine_worlds": str(chance.below(4) > 0).lower(),
        "start_appeal": chance.choice(["20", "10", "0"]),
        **{name: "true" for name in ("peaceful", "first_game", "challenge") if not chance.below(5)},
    }
    choices = GAMES["ark_nova"].choices(seats, chosen)
    options = {option.name: choices.in_force(option) for option in choices.applying()}
    return GAMES["ark_nova"].setup((Seat("random"),) * seats, options, seed)


def note_use(state, event, used):
    if event.kind in ("played", "supported", "end_gain"):
        used[event.values.get("card") or event.values["source"]] += 1
    elif event.kind == "action":
        card = state.zoos[event.values["owner"]].alternative(event.values["action"])
        used[f"{card} {event.values['side']}"] += 1
    elif event.kind == "turn":
        used[f"map {state.zoos[event.seat].map}"] += 1


def play(level, seed, used):
    setup = setup_of(seed)
    state, _ = RULES.start(len(setup.seats), setup.options, seed)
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
            note_use(state, event, used)
        decisions += 1
        if decisions % AUDIT_EVERY == 0:
            RULES.audit(state)
    RULES.audit(state)
    return state, decisions


def main(games):
    used, is_sound = Counter(), True
    for level in ("easy", "random"):
        started = time.process_time()
        results = [play(level, seed, used) for seed in range(games)]
        turns = [max(state.turns) for state, _ in results if not state.solo]
        unfinished = [seed for seed, (state, _) in enumerate(results) if state.phase != "over"]
        is_sound &= not unfinished
        print(
            f"{level}: {games - len(unfinished)} of {games} finished (not: {unfinished}),",
            f"{sum(decisions for _, decisions in results)} decisions,",
            f"median {statistics.median(turns)} turns a seat (most {max(turns)}),",
            f"{time.process_time() - started:.0f} s",
        )
    maps = [f"map {zoo_map}" for zoo_map in EVERYTHING.maps]
    for name, things in (("cards", EVERYTHING.cards), ("action card sides", SIDES), ("maps", maps)):
        never = [thing for thing in things if not used[thing]]
        is_sound &= not never
        print(f"{len(things) - len(never)} of {len(things)} {name} played; never played: {never}")
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
