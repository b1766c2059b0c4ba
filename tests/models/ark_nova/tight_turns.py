"""Seeded games in which every turn starts with venom, or before a bonus, and with little money."""

from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.queries import card_facts
from boardgames_qt.models.core.chance import Chance

MAPS = "A012345678"
FIRST_TIGHT_TURN = 4


def _tighten(state, chance):
    zoo = state.zoos[state.seat]
    zoo.hand += tuple(state.deck.pop() for _ in range(min(len(state.deck), 5 - len(zoo.hand))))
    prices = [
        card_facts(state, state.seat, card).price for card in zoo.hand if card in BASE.animals
    ]
    zoo.money = chance.choice([0, 2, 4, *prices]) + chance.below(2)
    if chance.below(4):
        zoo.venom = (chance.choice(zoo.row),)
        zoo.owes_venom = True
    if not chance.below(3):
        zoo.upgraded = tuple(sorted({*zoo.upgraded, "animals", "cards"}))
        zoo.row = (*(action for action in zoo.row if action != "animals"), "animals")
        zoo.reputation = chance.choice([7, 9, 10, 12, 13])
        zoo.money = max(0, zoo.money - chance.below(6))


def tight_game(seed, turns):
    """Yields the state before each decision, to be looked at only. Half the turns are random."""
    options = {"map": MAPS[seed % len(MAPS)], "start_appeal": "0"}
    state, _ = RULES.start(2 + seed % 3, options, seed)
    chance, bots = Chance(seed), bots_of("ark_nova")
    bot = bots["easy"]
    while state.stack and max(state.turns) < turns:
        starts_turn = state.stack[-1].step == "action" and not state.harbor_used
        if starts_turn and min(state.turns) >= FIRST_TIGHT_TURN:
            _tighten(state, chance)
            bot = bots[chance.choice(["easy", "random"])]
        yield state
        decision = RULES.decision(state)
        move = bot(RULES.view(state, decision.seat), decision, chance)
        assert decision.allows(move)
        assert RULES.check(state, move) is None
        RULES.perform(state, move)
