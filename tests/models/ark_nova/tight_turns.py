"""Seeded games in which every turn starts with venom, or before a bonus, and with little money."""

from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.queries import card_facts
from boardgames_qt.models.core.chance import Chance

MAPS = "A012345678"
LATER_MAPS = ("9", "10", "11", "12", "13", "14", "T1", "3a", "4a")
KEPT_TILES = ("sponsor_for_money", "extra_shift", "ignore_conditions")
FIRST_TIGHT_TURN = 4


def _tighten(state, chance):
    zoo = state.zoos[state.seat]
    zoo.hand += tuple(state.deck.pop() for _ in range(min(len(state.deck), 5 - len(zoo.hand))))
    animals = (card for card in zoo.hand if card in state.edition.animals)
    prices = [card_facts(state, state.seat, card).price for card in animals]
    if state.edition.drafted_actions and not zoo.kept and not chance.below(3):
        zoo.kept = (chance.choice(KEPT_TILES),)
    zoo.money = chance.choice([0, 2, 4, *prices]) + chance.below(2)
    if chance.below(4):
        zoo.venom = (chance.choice(zoo.row),)
        zoo.owes_venom = True
    if not chance.below(3):
        zoo.upgraded = tuple(sorted({*zoo.upgraded, "animals", "cards"}))
        zoo.row = (*(action for action in zoo.row if action != "animals"), "animals")
        zoo.reputation = chance.choice([7, 9, 10, 12, 13])
        zoo.money = max(0, zoo.money - chance.below(6))


def tight_game(seed, turns, marine_worlds=False):
    """Yields the state before each decision, to be looked at only. Half the turns are random."""
    options = {"map": MAPS[seed % len(MAPS)], "start_appeal": "0"}
    if marine_worlds:
        options |= {"marine_worlds": "true", "map": LATER_MAPS[seed % len(LATER_MAPS)]}
    state, _ = RULES.start(2 + seed % 3, options, seed)
    chance, bots = Chance(seed), bots_of("ark_nova")
    bot, turn = bots["easy"], 0
    while state.stack and max(state.turns) < turns:
        starts_turn = state.stack[-1].step == "action" and turn != sum(state.turns)
        if starts_turn and min(state.turns) >= FIRST_TIGHT_TURN:
            turn = sum(state.turns)
            _tighten(state, chance)
            bot = bots[chance.choice(["easy", "random"])]
        yield state
        decision = RULES.decision(state)
        move = bot(RULES.view(state, decision.seat), decision, chance)
        assert decision.allows(move)
        assert RULES.check(state, move) is None
        RULES.perform(state, move)
